/** The coach's books, which tell luck from skill. */
import type { Advice } from '../../../../analysis/advice.ts';
import { sumOf } from '../../../../core/lists.ts';
import type { Rappen } from '../../../../core/money.ts';
import type { Made } from '../../../../review/blackjack/cost.ts';

/** The sums of one player's finished deals at one table. */
export interface Books {
  readonly deals: number;
  /** The table's deals are counted up to this one, played or not. */
  readonly lastDeal: number;
  readonly decisions: number;
  readonly mistakes: number;
  readonly cost: Rappen;
  /** In Rappen, not rounded. */
  readonly expected: number;
  readonly net: Rappen;
}

export const NO_DEALS: Books = { deals: 0, lastDeal: 0, decisions: 0, mistakes: 0, cost: 0, expected: 0, net: 0 };

export interface Judged {
  readonly advice: Advice;
  readonly made: Made;
  readonly cost: Rappen;
}

/** What a player did in some finished deals. */
export interface Review {
  readonly deals: number;
  readonly moves: readonly Judged[];
  readonly expected: number;
  readonly net: Rappen;
}

export const withReview = (books: Books, { deals, moves, expected, net }: Review, lastDeal: number): Books => ({
  deals: books.deals + deals,
  lastDeal,
  decisions: books.decisions + moves.length,
  mistakes: books.mistakes + moves.filter(({ cost }) => cost > 0).length,
  cost: books.cost + sumOf(moves, ({ cost }) => cost),
  expected: books.expected + expected,
  net: books.net + net,
});

/** Three parts that add up to the net result. */
export function partsOf({ net, expected, cost }: Books): Record<'edge' | 'skill' | 'luck', Rappen> {
  const edge = Math.round(expected);
  return { edge, skill: -cost, luck: net - edge + cost };
}
