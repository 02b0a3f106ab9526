/** A strategy chart, and how to read it. */

import { handMoves } from '../blackjack/answers.ts';
import { handAt } from '../blackjack/felt.ts';
import { ACE, pointsOf, TEN, type Total, totalOf } from '../blackjack/hand.ts';
import type { HandMove } from '../blackjack/moves.ts';
import type { Felt, HandPlace } from '../blackjack/state.ts';
import { known } from '../core/lists.ts';

/** The moves that each code stands for: the first that is allowed is made. */
export const CHART_CODES = {
  H: ['hit'],
  S: ['stand'],
  P: ['split'],
  Dh: ['double', 'hit'],
  Ds: ['double', 'stand'],
  Rh: ['surrender', 'hit'],
  Rs: ['surrender', 'stand'],
  Rp: ['surrender', 'split'],
} as const satisfies Record<string, readonly HandMove[]>;

export type ChartCode = keyof typeof CHART_CODES;

/** Rows by name, each with a cell for every upcard. */
export type ChartRows = Readonly<Record<string, readonly ChartCode[]>>;

export interface Chart {
  /** The columns: 2 to 9, T, A. */
  readonly upcards: readonly string[];
  /** Totals 4 to 21. A hard or soft row serves hands of any length, split or not. */
  readonly hard: ChartRows;
  /** Totals 12 to 21. */
  readonly soft: ChartRows;
  /** A, 2 to 9, T. A pair that should split but may not goes by its total. */
  readonly pairs: ChartRows;
}

/** The points of the upcards, in the order of a chart's columns. */
export const UPCARDS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, TEN, ACE];

export const POINTS_NAMES = 'A23456789T';

export const pointsName = (points: number): string => POINTS_NAMES.charAt(points - 1);

const totalsFrom = (first: number): string[] => Array.from({ length: 22 - first }, (_, step) => String(first + step));
const CODES = Object.keys(CHART_CODES) as ChartCode[];
/** Only a pair can be split. */
const TOTAL_CODES = CODES.filter((code) => code !== 'P' && code !== 'Rp');

/** The rows of each table in a chart, and what their cells may hold. */
export const CHART_SHAPE = {
  hard: { rows: totalsFrom(4), codes: TOTAL_CODES },
  soft: { rows: totalsFrom(12), codes: TOTAL_CODES },
  pairs: { rows: UPCARDS.map(pointsName), codes: CODES },
} as const;

export const columnOf = (upcard: number): number => (upcard === ACE ? 9 : upcard - 2);

export interface ChartHand {
  readonly total: Total;
  /** The points of each card of a two-card pair, else `null`. */
  readonly pair: number | null;
}

/** The chart's move among those `allowed`. Standing is always allowed. */
export function chartMove(chart: Chart, hand: ChartHand, upcard: number, allowed: readonly HandMove[]): HandMove {
  const movesIn = (rows: ChartRows, row: string | number): readonly HandMove[] =>
    CHART_CODES[known(rows[row]?.[columnOf(upcard)], 'chart cell')];
  const asPair = hand.pair === null ? [] : movesIn(chart.pairs, pointsName(hand.pair));
  const byTotal = movesIn(hand.total.soft ? chart.soft : chart.hard, hand.total.points);
  return [...asPair, ...byTotal].find((move) => move === 'stand' || allowed.includes(move)) ?? 'stand';
}

/** The chart's move for a hand that lies open on the felt. */
export function chartMoveAt(chart: Chart, felt: Felt, place: HandPlace): HandMove {
  const { cards } = handAt(felt, place);
  const [first, second] = cards.map((card) => pointsOf(known(card, 'open card')));
  const pair = cards.length === 2 && first === second ? known(first, 'card') : null;
  const upcard = pointsOf(known(felt.dealer[0], 'upcard'));
  return chartMove(chart, { total: totalOf(cards), pair }, upcard, handMoves(felt, place));
}

/** By two cards' points, the lower first (`A,T`, `4,5`): the upcards against which to add House Money (`2345T`). */
export type AddAgainst = Readonly<Record<string, string>>;

export const twoCardsName = (first: number, second: number): string =>
  `${pointsName(Math.min(first, second))},${pointsName(Math.max(first, second))}`;

export const addsHouseMoney = (table: AddAgainst, first: number, second: number, upcard: number): boolean =>
  table[twoCardsName(first, second)]?.includes(pointsName(upcard)) ?? false;
