/** The best column of a chart: first for the hands as dealt, then with close calls tried on split hands too. */
import { mayDouble, maySurrender, type Total } from '../../blackjack/hand.ts';
import type { HandMove } from '../../blackjack/moves.ts';
import { DECK } from '../../core/cards.ts';
import { known } from '../../core/lists.ts';
import { CHART_CODES, type ChartCode } from '../chart.ts';
import type { Values } from '../values.ts';
import { once } from '../wasm.ts';
import { allStarts, type Column, firstMoves, isBlackjack, type Start } from './column.ts';
import { SUMS_OF_ROW, TRACE } from './encoding.ts';
import { ROWS, rowOfHand, totalOfHand } from './kernel.ts';
import { type Cells, firstMove, laterMove, Play, strategyOf } from './play.ts';
import { splitEstimate } from './split.ts';

export interface ColumnCodes {
  readonly cells: Cells;
  /** From aces to tens. */
  readonly pairs: readonly ChartCode[];
}

function codesFor({ rules, upcard }: Column, total: Total): ChartCode[] {
  if (total.points === 21) return ['S'];
  const codes: ChartCode[] = ['S', 'H'];
  if (mayDouble(rules, total, false)) codes.push('Dh', 'Ds');
  if (maySurrender(rules, upcard)) codes.push('Rh', 'Rs');
  return codes;
}

/** By row: the weighted results of all its hands for each move, and their weight. */
type Sums = Record<HandMove | 'chance', Float64Array>;

function noSums(): Sums {
  const zeros = (): Float64Array => new Float64Array(ROWS.length);
  return { hit: zeros(), stand: zeros(), double: zeros(), split: zeros(), surrender: zeros(), chance: zeros() };
}

function addToRow(sums: Float64Array, hand: number, amount: number): void {
  const row = rowOfHand(hand);
  sums[row] = (sums[row] as number) + amount;
}

const choosingStarts = once(() => allStarts().filter((start) => !isBlackjack(start)));

function sumStarts({ weights, rules, upcard }: Column, play: Play): Sums {
  const sums = noSums();
  for (const start of choosingStarts()) {
    const { hand } = start;
    // A pair has a cell of its own.
    const weight = start.first === start.second ? TRACE : start.orders;
    addToRow(sums.chance, hand, weight * weights.chance(hand));
    for (const move of firstMoves(rules, upcard, start))
      if (move !== 'split') addToRow(sums[move], hand, weight * play.value(hand, move));
  }
  return sums;
}

/** The sums of the hands with three cards or more. Each counts as often as hitting `hitStarts` leads to it. */
function sumLongerHands(play: Play, hitStarts: readonly Start[]): (of: keyof Sums, row: number) => number {
  const { kernel } = play.weights.matchup;
  for (const { hand, orders } of hitStarts) kernel.drawFrom(hand, orders);
  kernel.sumLongerHands(play.hitting);
  return (of, row) => kernel.rowSum(row * SUMS_OF_ROW + ['chance', 'hit', 'stand'].indexOf(of));
}

/** The first of the best. */
function bestOf<T>(options: readonly T[], value: (option: T) => number): T {
  const values = options.map(value);
  return known(options[Math.max(0, values.indexOf(Math.max(...values)))], 'option');
}

/**
 * For each unit staked. A split takes only a few more cards out of the shoe, and a chart gives up little against
 * the best play, so neither can overturn a wider margin.
 */
const CLOSE = 0.05;

/** Within a row, split hands differ from the others only by the cards that are gone, which matter less in a larger shoe. */
const closeInRow = ({ weights }: Column): number => (CLOSE * DECK.length) / weights.matchup.size;

/** Each row's best code, followed by those that come close. */
function rankCodes(
  column: Column,
  play: Play,
  opening: (start: Start) => HandMove,
  usual?: ColumnCodes,
): ChartCode[][] {
  const hitStarts = choosingStarts().filter((start) => opening(start) === 'hit');
  const [twoCards, moreCards] = [sumStarts(column, play), sumLongerHands(play, hitStarts)];
  const close = closeInRow(column);
  return ROWS.map((total, row) => {
    if (total.points < (total.soft ? 12 : 4)) return ['S'];
    const two = (of: keyof Sums): number => twoCards[of][row] ?? 0;
    const more = (of: keyof Sums): number => moreCards(of, row);
    if (usual && two('chance') + more('chance') === 0) return [known(usual.cells[row], 'cell')];
    const options = codesFor(column, total).map((code) => {
      const [first, later] = [firstMove(code), laterMove(code)];
      return { code, first, later, score: two(first) + more(later) + TRACE * two(later) };
    });
    const best = bestOf(options, ({ score }) => score);
    const rivals = options.filter(({ first, later, score }) => {
      const affected = (first === best.first ? 0 : two('chance')) + (later === best.later ? 0 : more('chance'));
      return best.score - score < close * affected;
    });
    return [best, ...rivals].map(({ code }) => code);
  });
}

export interface BestColumn extends ColumnCodes {
  /** The weighted result of a start that is played by this column. */
  value(start: Start): number;
  /** The same with the best play for the cards held. */
  bestValue(start: Start): number;
}

const pairStarts = once(() => allStarts().filter(({ first, second }) => first === second));

/** A split's estimate never falls short by this much of the stake, off the top of any full shoe. */
const HOPELESS = 0.1;

/** A split that cannot be the best move need not be worked out. */
function isHopeless({ rules, upcard, weights, best }: Column, pair: Start): boolean {
  const others = firstMoves(rules, upcard, pair).flatMap((move) =>
    move === 'split' ? [] : [best.value(pair.hand, move)],
  );
  return Math.max(...others) - splitEstimate(best, pair.first) > HOPELESS * weights.chance(pair.hand);
}

/** Policy iteration settles in two or three rounds; the limit only guards against a cycle between equal charts. */
const MOST_ROUNDS = 10;

/**
 * `usual` is the full shoe's column, for any other shoe. It fills the cells of hands that cannot come up. The margins
 * that spare work on a full shoe are not known to hold for such a shoe, so every split is then worked out.
 */
export function bestColumn(column: Column, usual?: ColumnCodes): BestColumn {
  const { rules, upcard, weights, best } = column;
  const bestSplits = pairStarts().map((pair) =>
    !usual && isHopeless(column, pair) ? Number.NEGATIVE_INFINITY : column.value(best, pair, 'split'),
  );
  const bestValue = (start: Start, move: HandMove): number =>
    move === 'split' ? (bestSplits[start.first - 1] ?? 0) : column.value(best, start, move);
  const bestMoves = new Map(
    allStarts().map((start) => [start, bestOf(firstMoves(rules, upcard, start), (move) => bestValue(start, move))]),
  );
  const bestMove = (start: Start): HandMove => known(bestMoves.get(start), 'move');
  const worthSplitting = pairStarts().filter(
    (pair) => usual || bestValue(pair, bestMove(pair)) - bestValue(pair, 'split') < CLOSE * weights.chance(pair.hand),
  );

  /** The column that these cells make, with each pair's best code. */
  function complete(cells: Cells): Omit<BestColumn, 'bestValue'> & { total: number } {
    const play = new Play(weights, strategyOf(cells));
    const pairs = pairStarts().map((pair) => {
      if (usual && weights.chance(pair.hand) === 0)
        return { code: known(usual.pairs[pair.first - 1], 'pair'), value: 0 };
      const split = worthSplitting.includes(pair) ? column.value(play, pair, 'split') : Number.NEGATIVE_INFINITY;
      const values: Values<HandMove> = { split };
      function value(move: HandMove): number {
        values[move] ??= column.value(play, pair, move);
        return values[move];
      }
      const codes: ChartCode[] = [...codesFor(column, totalOfHand(pair.hand)), 'P'];
      if (maySurrender(rules, upcard)) codes.push('Rp');
      const code = bestOf(codes, (each) => value(firstMove(each)) + TRACE * value(CHART_CODES[each].at(-1) ?? 'stand'));
      return { code, value: value(firstMove(code)) };
    });
    const value = (start: Start): number =>
      start.first === start.second
        ? known(pairs[start.first - 1], 'pair').value
        : column.value(play, start, firstMove(known(cells[rowOfHand(start.hand)], 'cell')));
    return { cells, pairs: pairs.map(({ code }) => code), value, total: column.total(value) };
  }

  const leaders = (ranked: ChartCode[][]): Cells => ranked.map((codes) => known(codes[0], 'code'));
  let ranked = rankCodes(column, best, bestMove, usual);
  for (let round = 0, before = ''; round < MOST_ROUNDS && String(leaders(ranked)) !== before; round++) {
    const cells = leaders(ranked);
    before = String(cells);
    ranked = rankCodes(
      column,
      new Play(weights, strategyOf(cells)),
      (start) =>
        start.first === start.second ? bestMove(start) : firstMove(known(cells[rowOfHand(start.hand)], 'cell')),
      usual,
    );
  }

  let leader = complete(leaders(ranked));
  for (let improved = true; improved; ) {
    improved = false;
    for (const [row, codes] of ranked.entries()) {
      for (const code of codes.filter((each) => each !== leader.cells[row])) {
        const rival = complete(leader.cells.with(row, code));
        if (rival.total > leader.total + 1e-15) [leader, improved] = [rival, true];
      }
    }
  }
  return { ...leader, bestValue: (start) => bestValue(start, bestMove(start)) };
}
