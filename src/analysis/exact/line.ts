/**
 * The kernel. Every figure here is weighted: it is multiplied by the chance of drawing the hand's cards in one
 * given order. So a hand's figure after a hit is the plain sum over the next card, and a bust adds nothing.
 */
import { BLACKJACK, type CardSets, HANDS } from './card-sets.ts';
import { LONGEST, type Matchup, takesRaises } from './matchup.ts';

/** How often a hand is played, given the cards that it and the dealer take. That is once, except after a split. */
export interface Frequency {
  /** What each card adds to a tally, by its points. The tally modulo `LONGEST` is the number of cards. */
  readonly steps: readonly number[];
  at(tally: number): number;
}

const ONCE: Frequency = { steps: Array<number>(10).fill(1), at: () => 1 };

function tallyOf({ counts }: CardSets, set: number, steps: readonly number[]): number {
  let tally = 0;
  for (let kind = 0; kind < 10; kind++) tally += (counts[set * 10 + kind] ?? 0) * (steps[kind] ?? 0);
  return tally;
}

/** A figure for every hand, none of them known yet. */
export const unknowns = (): Float64Array => new Float64Array(HANDS.length).fill(Number.NaN);

/** One way of coming to hold hands: dealt, or after a split. */
export class Line {
  readonly matchup: Matchup;
  private readonly frequency: Frequency;
  private readonly dealerTallies: Int32Array;
  /** By tally, filled in when first needed. */
  private readonly weights: Float64Array;
  private readonly stands = unknowns();

  constructor(matchup: Matchup, frequency = ONCE) {
    const { dealer } = matchup;
    this.matchup = matchup;
    this.frequency = frequency;
    this.dealerTallies = new Int32Array(dealer.length);
    for (let set = 0; set < dealer.length; set++) this.dealerTallies[set] = tallyOf(dealer, set, frequency.steps);
    this.weights = new Float64Array(LONGEST * Math.max(...frequency.steps)).fill(Number.NaN);
  }

  /** The hand's weight itself. */
  chance(hand: number): number {
    return this.sum(hand, 0, 1);
  }

  dealerBlackjack(hand: number): number {
    return this.sum(hand, 1, this.reaching(BLACKJACK));
  }

  /** What a stake on the hand costs. Unless a blackjack takes raises too, its toll is left for the caller to add. */
  cost(hand: number): number {
    return this.chance(hand) - (takesRaises(this.matchup.rules) ? 0 : this.dealerBlackjack(hand));
  }

  /** What comes back for a stake that stands. Counting down from a win leaves out all hands that the dealer loses. */
  stand(hand: number): number {
    const known = this.stands[hand] ?? 0;
    if (!Number.isNaN(known)) return known;
    const points = HANDS.points[hand] ?? 0;
    const better = this.reaching(points + 1);
    const chance = this.chance(hand);
    const back = chance && 2 * (chance - this.sum(hand, 1, better)) - this.sum(hand, better, this.reaching(points));
    this.stands[hand] = back;
    return back;
  }

  /** What comes back for a stake that takes exactly one card. */
  oneCard(hand: number): number {
    let back = 0;
    for (let at = hand * 10; at < hand * 10 + 10; at++) {
      const drawn = HANDS.next[at] ?? 0;
      if (drawn > 0) back += this.stand(drawn);
    }
    return back;
  }

  /** The weight of the dealer's reaching at least this total without busting. */
  dealerReaches(hand: number, total: number): number {
    return this.sum(hand, 1, this.reaching(total));
  }

  private reaching(total: number): number {
    return this.matchup.dealer.reaching[total] ?? 0;
  }

  /** The weight of the hand together with the dealer's hands `from` up to `to`. */
  private sum(hand: number, from: number, to: number): number {
    const { dealer, low, high } = this.matchup;
    const { weights, dealerTallies } = this;
    const { orders } = dealer;
    const lowRow = low.rowOf(hand);
    const highRow = high.rowOf(hand);
    const lows = low.values;
    const highs = high.values;
    const lowWays = dealer.low.ofSet;
    const highWays = dealer.high.ofSet;
    const tally = tallyOf(HANDS, hand, this.frequency.steps);
    let sum = 0;
    for (let set = from; set < to; set++) {
      const ways = (lows[lowRow + (lowWays[set] ?? 0)] ?? 0) * (highs[highRow + (highWays[set] ?? 0)] ?? 0);
      sum += ways * (orders[set] ?? 0) * (weights[tally + (dealerTallies[set] ?? 0)] ?? 0);
    }
    // A missing weight shows in the sum, which keeps the test for it out of the loop.
    if (!Number.isNaN(sum)) return sum;
    this.weigh(tally, from, to);
    return this.sum(hand, from, to);
  }

  private weigh(handTally: number, from: number, to: number): void {
    for (let set = from; set < to; set++) {
      const tally = handTally + (this.dealerTallies[set] ?? 0);
      if (!Number.isNaN(this.weights[tally])) continue;
      this.weights[tally] = this.frequency.at(tally) * (this.matchup.perOrder[tally % LONGEST] ?? 0);
    }
  }
}
