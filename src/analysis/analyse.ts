/** The best chart for a table's rules, and what each of its bets costs. */
import { type BlackjackRules, checkBlackjackRules } from '../blackjack/rules.ts';
import { known, sumOf } from '../core/lists.ts';
import { type Chart, type ChartRows, columnOf, pointsName, UPCARDS } from './chart.ts';
import { type Counts, fullShoe, POINTS } from './counts.ts';
import { bestColumn, type ColumnCodes } from './exact/best-column.ts';
import { codesIn, playChart } from './exact/chart-play.ts';
import { addedWorth, allStarts, Column, type Start, startOf } from './exact/column.ts';
import { rowOf } from './exact/kernel.ts';
import { type Mistake, mistakesIn } from './mistakes.ts';
import { checkShoeForDeal } from './shoe-check.ts';
import { type HouseMoneyOdds, houseMoneyOdds, perfectPairsValue } from './side-bets.ts';

export interface AnalysisOptions {
  /** Ten counts: the aces, the twos to nines, and all cards worth ten. Default: the full shoe of the rules. */
  readonly shoe?: Counts | undefined;
  /** A player's own chart, to be valued in place of the best. */
  readonly chart?: Chart | undefined;
}

/** All results are for each unit staked on the next deal, without insurance; a house edge is negative. */
export interface Analysis extends Partial<HouseMoneyOdds> {
  /** The best chart, also where another was given. */
  readonly chart: Chart;
  /** Playing the given chart, or else the best. */
  readonly ev: number;
  /** Playing each hand by the very cards in it. */
  readonly evComposition: number;
  readonly perfectPairs?: number;
  /** With a given chart: the result of the best chart, and the wrong cells, dearest first. */
  readonly evBestChart?: number;
  readonly mistakes?: readonly Mistake[];
  /** With a given shoe. It is false where the shoe might run out in the deal: the results are then estimates. */
  readonly exact?: boolean;
}

/** What one way of playing makes against one upcard. */
interface ColumnResult {
  /** Its part of the whole result. */
  readonly ev: number;
  /** By start: what each unit of added House Money makes. */
  readonly worths: ReadonlyMap<Start, number>;
}

function resultOf(column: Column, value: (start: Start) => number): ColumnResult {
  const { rules, weights } = column;
  const worth = (start: Start): number => column.outright(start, value) / weights.chance(start.hand) || 0;
  const starts = rules.houseMoney ? allStarts() : [];
  return {
    ev: column.chance * column.total(value),
    worths: new Map(starts.map((start) => [start, addedWorth(rules, start, worth(start))])),
  };
}

function chartOf(columns: readonly ColumnCodes[]): Chart {
  const totals = (from: number, soft: boolean): ChartRows =>
    Object.fromEntries(
      Array.from({ length: 22 - from }, (_, row) => from + row).map((points) => [
        points,
        columns.map(({ cells }) => known(cells[rowOf({ points, soft })], 'cell')),
      ]),
    );
  const pairs = POINTS.map((points) => [
    pointsName(points),
    columns.map((column) => known(column.pairs[points - 1], 'pair')),
  ]);
  return {
    upcards: UPCARDS.map(pointsName),
    hard: totals(4, false),
    soft: totals(12, true),
    pairs: Object.fromEntries(pairs),
  };
}

function check(rules: BlackjackRules, shoe: Counts | undefined): void {
  const badRules = checkBlackjackRules(rules);
  if (badRules) throw new RangeError(`These blackjack rules cannot be analysed: ${JSON.stringify(badRules)}`);
  const badShoe = shoe === undefined ? null : checkShoeForDeal(shoe);
  if (badShoe) throw new RangeError(`This shoe cannot be analysed: ${JSON.stringify(badShoe)}`);
}

/** Works everything out afresh. Throws a RangeError for rules that cannot be played, or a shoe that cannot be dealt. */
export function analyse(rules: BlackjackRules, options: AnalysisOptions = {}): Analysis {
  check(rules, options.shoe);
  const { shoe = fullShoe(rules.decks), chart: ownChart } = options;
  const usualChart = options.shoe && strategyFor(rules).chart;
  const best = UPCARDS.map((upcard) => {
    const column = new Column(rules, shoe, upcard);
    const { cells, pairs, value, bestValue } = bestColumn(column, usualChart && codesIn(usualChart, upcard));
    const evComposition = column.chance * column.total(bestValue);
    return { cells, pairs, evComposition, exact: !usualChart || !column.mayRunOut(), ...resultOf(column, value) };
  });
  const chart = chartOf(best);
  const own =
    ownChart &&
    UPCARDS.map((upcard) => {
      const column = new Column(rules, shoe, upcard);
      return { mistakes: mistakesIn(column, chart, ownChart), ...resultOf(column, playChart(column, ownChart).value) };
    });
  const played: readonly ColumnResult[] = own ?? best;
  const worth = (first: number, second: number, upcard: number): number =>
    known(played[columnOf(upcard)]?.worths.get(startOf(first, second)), 'worth');
  return {
    chart,
    ev: sumOf(played, ({ ev }) => ev),
    evComposition: sumOf(best, ({ evComposition }) => evComposition),
    ...(rules.perfectPairs && { perfectPairs: perfectPairsValue(rules, shoe) }),
    ...(rules.houseMoney && houseMoneyOdds(rules, shoe, worth)),
    ...(own && {
      evBestChart: sumOf(best, ({ ev }) => ev),
      mistakes: own.flatMap(({ mistakes }) => mistakes).sort((a, b) => b.cost - a.cost),
    }),
    ...(options.shoe && { exact: best.every(({ exact }) => exact) }),
  };
}

/** Enough for the rules in use on a busy server, at a few kilobytes each. */
const MOST_KEPT = 256;
const kept = new Map<string, Analysis>();

/** As `analyse` for the full shoe, but remembers its latest answers. */
export function strategyFor(rules: BlackjackRules): Analysis {
  // Tables that differ only in what cannot move the odds share an answer.
  const { minBet, maxBet, coPlayers, penetration, insurance, doubleFaceDown, ...deciding } = rules;
  const key = JSON.stringify(deciding, Object.keys(deciding).sort());
  const analysis = kept.get(key) ?? analyse(rules);
  kept.delete(key);
  kept.set(key, analysis);
  if (kept.size > MOST_KEPT) kept.delete(known(kept.keys().next().value, 'oldest analysis'));
  return analysis;
}
