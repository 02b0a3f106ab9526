/**
 * The host of the WebAssembly kernel in `assembly/`. A hand is a number there, which stands for a set of cards.
 * A thread has one kernel, which keeps the lists of hands between analyses, and holds one matchup at a time.
 */
import { dealerDraws, type Total } from '../../blackjack/hand.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { known, sum, sumOf } from '../../core/lists.ts';
import type { Counts } from '../counts.ts';
import { type HasMemory, kernelFrom, once } from '../wasm.ts';
import { BUST, SOFT_ROWS } from './encoding.ts';
import { BYTES } from './kernel.generated.ts';

/** A kind of card is its points less 1. `assembly/index.ts` says what each function does. */
interface Exports extends HasMemory {
  withCard(hand: number, kind: number): number;
  rowOf(hand: number): number;
  setCount(kind: number, count: number): void;
  openMatchup(upcard: number, drawsHard: number, drawsSoft: number): void;
  openWeights(pairKind: number, doubling: number, pairs: number, doubles: number, others: number): number;
  addHistory(weights: number, pairs: number, doubles: number, others: number, count: number): void;
  chance(weights: number, hand: number): number;
  dealerReaches(weights: number, hand: number, total: number): number;
  stand(weights: number, hand: number): number;
  oneCard(weights: number, hand: number): number;
  hit(weights: number, strategy: number, hand: number): number;
  onward(weights: number, strategy: number, hand: number): number;
  hits(strategy: number, hand: number): 0 | 1;
  drawFrom(hand: number, count: number): void;
  sumLongerHands(strategy: number): void;
  rowSum(at: number): number;
}

const kernel = once(kernelFrom<Exports>(BYTES));

export const rowOf = ({ points, soft }: Total): number => points + (soft ? SOFT_ROWS : 0);

/** The total of each row of a chart, by `rowOf`. */
export const ROWS: readonly Total[] = Array.from({ length: 2 * SOFT_ROWS }, (_, row) => ({
  points: row % SOFT_ROWS,
  soft: row >= SOFT_ROWS,
}));

/** The hand with one more card, or `BUST`. */
export const withCard = (hand: number, points: number): number =>
  hand === BUST ? BUST : kernel().withCard(hand, points - 1);

/** The hand of these points, or `BUST`. */
export const handOf = (cards: readonly number[]): number => cards.reduce(withCard, 0);

export const rowOfHand = (hand: number): number => kernel().rowOf(hand);

export const totalOfHand = (hand: number): Total => known(ROWS[rowOfHand(hand)], 'row');

let loaded: Matchup | undefined;

/** One shoe against one upcard. Making a matchup ends the one before, so take all figures from it first. */
export class Matchup {
  readonly rules: BlackjackRules;
  /** With the player's cards still in it, but not the upcard. */
  readonly shoe: Counts;
  readonly size: number;
  readonly upcard: number;

  constructor(rules: BlackjackRules, shoe: Counts, upcard: number) {
    this.rules = rules;
    this.shoe = shoe;
    this.size = sum(shoe);
    this.upcard = upcard;
    const drawing = (soft: boolean): number =>
      sumOf(ROWS, (total) => (total.soft === soft && dealerDraws(rules, total) ? 1 << total.points : 0));
    for (const [kind, count] of shoe.entries()) kernel().setCount(kind, count);
    kernel().openMatchup(upcard, drawing(false), drawing(true));
    loaded = this;
  }

  get kernel(): Exports {
    if (loaded !== this) throw new Error('Another matchup has taken the kernel');
    return kernel();
  }
}
