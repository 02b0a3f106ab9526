/** Playing indices: the counts at which a counter leaves the chart. */
import type { HandMove } from '../../blackjack/moves.ts';
import { CHART_CODES, type Chart, type ChartHand, chartMove, columnOf, pointsName } from '../chart.ts';

/** One line such as `16 vs T stand >= 0`. */
export interface Index {
  readonly hand: 'hard' | 'soft' | 'pair';
  /** The total, or the points of each card of a pair. An ace is 1, here and as the upcard. */
  readonly points: number;
  readonly upcard: number;
  readonly move: HandMove;
  /** The move is made from `count` up, or below it. */
  readonly when: '>=' | '<';
  readonly count: number;
}

export const holdsAt = ({ when, count }: Index, now: number): boolean => (when === '>=' ? now >= count : now < count);

/** Where several indices hold for a hand, they are asked in the order in which a player decides. */
const PRECEDENCE: readonly HandMove[] = ['surrender', 'split', 'double', 'stand', 'hit'];

/** The indices that can decide this hand: those of the pair, and those of its total unless the chart splits it. */
export function indicesFor(
  chart: Chart,
  indices: readonly Index[],
  { total, pair }: ChartHand,
  upcard: number,
  allowed: readonly HandMove[],
): Index[] {
  const code = pair === null ? undefined : chart.pairs[pointsName(pair)]?.[columnOf(upcard)];
  const splits = code !== undefined && allowed.includes('split') && CHART_CODES[code].some((move) => move === 'split');
  const about = (hand: Index['hand'], points: number | null): Index[] =>
    indices
      .filter((index) => index.hand === hand && index.points === points && index.upcard === upcard)
      .filter(({ move }) => move === 'stand' || allowed.includes(move))
      .sort((a, b) => PRECEDENCE.indexOf(a.move) - PRECEDENCE.indexOf(b.move));
  return [...about('pair', pair), ...(splits ? [] : about(total.soft ? 'soft' : 'hard', total.points))];
}

/** A counter's move among those `allowed`: that of the first index that holds at `count`, or else the chart's. */
export function indexMove(
  chart: Chart,
  indices: readonly Index[],
  hand: ChartHand,
  upcard: number,
  allowed: readonly HandMove[],
  count: number,
): HandMove {
  const holding = indicesFor(chart, indices, hand, upcard, allowed).find((index) => holdsAt(index, count));
  return holding?.move ?? chartMove(chart, hand, upcard, allowed);
}
