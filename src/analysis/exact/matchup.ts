/** One shoe against one upcard. */
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { sum } from '../../core/lists.ts';
import type { Counts } from '../counts.ts';
import { type DealerHands, dealerHands, waysToDraw } from './card-sets.ts';

/** More cards than a hand and the dealer can hold together. */
export const LONGEST = 40;

/** n, n·(n−1), n·(n−1)·(n−2) and so on, after a leading 1. */
export function fallingFactorials(n: number, length: number, scale = 1): number[] {
  const products = [1];
  for (let k = 0; k < length - 1; k++) products.push((products[k] ?? 0) * Math.max(0, n - k) * scale);
  return products;
}

export interface Matchup {
  readonly rules: BlackjackRules;
  /** With the player's cards still in it, but not the upcard. */
  readonly shoe: Counts;
  readonly size: number;
  readonly dealer: DealerHands;
  /** By hand: the ways to draw its cards in one given order. */
  readonly ways: Float64Array;
  /** By a number of cards: one over the ways to draw that many, or 0 if the shoe holds fewer. */
  readonly perOrder: Float64Array;
}

export function matchupOf(rules: BlackjackRules, shoe: Counts, upcard: number): Matchup {
  const size = sum(shoe);
  const perOrder = new Float64Array(fallingFactorials(size, LONGEST).map((ways) => (ways > 0 ? 1 / ways : 0)));
  return { rules, shoe, size, dealer: dealerHands(rules, upcard), ways: waysToDraw(shoe), perOrder };
}

export const takesRaises = (rules: BlackjackRules): boolean =>
  rules.holeCard === 'none' && rules.dealerBlackjackTakes === 'all';
