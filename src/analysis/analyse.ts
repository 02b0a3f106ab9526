/** The best chart for a table's rules, and what each of its bets costs. */
import { type BlackjackRules, checkBlackjackRules } from '../blackjack/rules.ts';
import { known, sumOf } from '../core/lists.ts';
import { type Chart, type ChartRows, columnOf, pointsName, UPCARDS } from './chart.ts';
import { fullShoe, POINTS } from './counts.ts';
import { type BestColumn, bestColumn, rowOf } from './exact/best-column.ts';
import { addedWorth, Column, startOf } from './exact/column.ts';
import { type HandWorth, type HouseMoneyOdds, houseMoneyOdds, perfectPairsValue } from './side-bets.ts';

/** All results are for each unit staked, off the top of a full shoe and without insurance; a house edge is negative. */
export interface Analysis extends Partial<HouseMoneyOdds> {
  readonly chart: Chart;
  /** Playing the chart. */
  readonly ev: number;
  /** Playing each hand by the very cards in it. */
  readonly evComposition: number;
  readonly perfectPairs?: number;
}

export interface SolvedColumn extends BestColumn {
  readonly column: Column;
}

/** In the order of a chart's columns. */
export function solveColumns(rules: BlackjackRules, shoe = fullShoe(rules.decks)): SolvedColumn[] {
  const refusal = checkBlackjackRules(rules);
  if (refusal) throw new RangeError(`These blackjack rules cannot be analysed: ${JSON.stringify(refusal)}`);
  return UPCARDS.map((upcard) => {
    const column = new Column(rules, shoe, upcard);
    return { column, ...bestColumn(column) };
  });
}

function chartOf(columns: readonly BestColumn[]): Chart {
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

const handWorth =
  (columns: readonly SolvedColumn[]): HandWorth =>
  (first, second, upcard) => {
    const { column, value } = known(columns[columnOf(upcard)], 'column');
    const start = startOf(first, second);
    return addedWorth(column.rules, start, column.outright(start, value) / column.weights.chance(start.hand));
  };

export function summarise(rules: BlackjackRules, columns: readonly SolvedColumn[]): Analysis {
  return {
    chart: chartOf(columns),
    ev: sumOf(columns, ({ column, value }) => column.chance * column.total(value)),
    evComposition: sumOf(columns, ({ column, bestValue }) => column.chance * column.total(bestValue)),
    ...(rules.perfectPairs && { perfectPairs: perfectPairsValue(rules.decks) }),
    ...(rules.houseMoney && houseMoneyOdds(rules, handWorth(columns))),
  };
}

/** Works everything out afresh. Throws a RangeError for rules that cannot be played. */
export const analyse = (rules: BlackjackRules): Analysis => summarise(rules, solveColumns(rules));

/** Enough for the rules in use on a busy server, at a few kilobytes each. */
const MOST_KEPT = 256;
const kept = new Map<string, Analysis>();

/** As `analyse`, but remembers its latest answers. */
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
