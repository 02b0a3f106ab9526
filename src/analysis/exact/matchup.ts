/** One shoe against one upcard, and the products of falling factorials that all its chances are made of. */
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { sum } from '../../core/lists.ts';
import type { Counts } from '../counts.ts';
import { type DealerHands, dealerHands, HANDS, type Part } from './card-sets.ts';

/** More cards than a hand and the dealer can hold together. */
export const LONGEST = 40;

/** For one part of the cards: the ways to draw what the player holds of it, and then what the dealer does. */
class Products {
  readonly values: Float64Array;
  private readonly ready: Uint8Array;
  private readonly player: Part;
  private readonly dealer: Part;
  private readonly falling: Float64Array;

  constructor(player: Part, dealer: Part, falling: Float64Array) {
    this.player = player;
    this.dealer = dealer;
    this.falling = falling;
    this.values = new Float64Array(player.ways * dealer.ways);
    this.ready = new Uint8Array(player.ways);
  }

  /** Where the hand's products start in `values`. */
  rowOf(hand: number): number {
    const way = this.player.ofSet[hand] ?? 0;
    if (this.ready[way] === 0) this.fill(way);
    return way * this.dealer.ways;
  }

  private fill(way: number): void {
    const { values, falling } = this;
    const { first, width, ways, counts } = this.dealer;
    const row = way * ways;
    values.fill(1, row, row + ways);
    for (let kind = 0; kind < width; kind++) {
      const held = (first + kind) * LONGEST + (this.player.counts[way * width + kind] ?? 0);
      for (let at = 0; at < ways; at++) {
        values[row + at] = (values[row + at] ?? 0) * (falling[held + (counts[at * width + kind] ?? 0)] ?? 0);
      }
    }
    this.ready[way] = 1;
  }
}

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
  readonly upcard: number;
  readonly dealer: DealerHands;
  readonly low: Products;
  readonly high: Products;
  /** By a number of cards: one over the ways to draw that many, or 0 if the shoe holds fewer. */
  readonly perOrder: readonly number[];
}

export function matchupOf(rules: BlackjackRules, shoe: Counts, upcard: number): Matchup {
  const dealer = dealerHands(rules, upcard);
  const falling = new Float64Array(shoe.length * LONGEST);
  for (const [kind, count] of shoe.entries()) falling.set(fallingFactorials(count, LONGEST), kind * LONGEST);
  const size = sum(shoe);
  return {
    rules,
    shoe,
    size,
    upcard,
    dealer,
    low: new Products(HANDS.low, dealer.low, falling),
    high: new Products(HANDS.high, dealer.high, falling),
    perOrder: fallingFactorials(size, LONGEST).map((ways) => (ways > 0 ? 1 / ways : 0)),
  };
}

export const takesRaises = (rules: BlackjackRules): boolean =>
  rules.holeCard === 'none' && rules.dealerBlackjackTakes === 'all';
