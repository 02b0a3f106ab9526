/**
 * Every figure here is weighted: it is multiplied by the chance of drawing the hand's cards in one given order.
 * So a hand's figure after a hit is the plain sum over the next card, and a bust adds nothing.
 */
import { BLACKJACK, HANDS } from './card-sets.ts';
import { groupsOf } from './groups.ts';
import { type Frequency, type Weighing, weigh, weighAlone, weighingOf } from './kernel.ts';
import { type Matchup, takesRaises } from './matchup.ts';

const { next: NEXT, points: TOTALS, sizes: SIZES } = HANDS;

const CARDS_ONLY = Array<number>(10).fill(1);
const once = (): number => 1;

const UNKNOWNS = new Float64Array(HANDS.length).fill(Number.NaN);

/** A figure for every hand, none of them known yet. */
export function unknowns(figures: Float64Array = new Float64Array(HANDS.length)): Float64Array {
  figures.set(UNKNOWNS);
  return figures;
}

/** The weighted figures of every hand against one upcard, either as dealt or as they arise after a split. */
export class HandWeights {
  readonly matchup: Matchup;
  private readonly weighing: Weighing;
  private readonly stands = unknowns();
  private readonly dealt: boolean;

  constructor(matchup: Matchup, frequency?: Frequency) {
    this.matchup = matchup;
    this.weighing = weighingOf(matchup, frequency ?? { groups: groupsOf(matchup.dealer, CARDS_ONLY), at: once });
    this.dealt = !frequency;
  }

  /** The hand's weight itself. */
  chance(hand: number): number {
    if (!this.dealt) return weighAlone(this.weighing, hand);
    const { ways, perOrder } = this.matchup;
    return (ways[hand] as number) * (perOrder[SIZES[hand] as number] as number);
  }

  /** The weight of the dealer's reaching at least this total without busting. */
  dealerReaches(hand: number, total: number): number {
    if (this.matchup.dealer.reaching[total] === 0) return 0;
    return 0 - weigh(this.weighing, hand, 0, total, total) / 2;
  }

  dealerBlackjack(hand: number): number {
    return this.dealerReaches(hand, BLACKJACK);
  }

  /** What a stake on the hand costs. Unless a blackjack takes raises too, the caller adds `lostToBlackjack`. */
  cost(hand: number): number {
    return this.chance(hand) - (takesRaises(this.matchup.rules) ? 0 : this.dealerBlackjack(hand));
  }

  /** What comes back for a stake that stands. Starting from a win and subtracting spares summing the hands that the dealer loses. */
  stand(hand: number): number {
    const known = this.stands[hand] as number;
    if (!Number.isNaN(known)) return known;
    const points = TOTALS[hand] as number;
    const back = weigh(this.weighing, hand, 2, points, points + 1);
    this.stands[hand] = back;
    return back;
  }

  /** What comes back for a stake that takes exactly one card. */
  oneCard(hand: number): number {
    let back = 0;
    for (let at = hand * 10; at < hand * 10 + 10; at++) {
      const drawn = NEXT[at] as number;
      if (drawn > 0) back += this.stand(drawn);
    }
    return back;
  }
}
