/** What a hand returns when it is played on, by the best play or by a given strategy. */
import { mayDouble } from '../../blackjack/hand.ts';
import { TIE } from '../values.ts';
import { HANDS, totalOfHand } from './card-sets.ts';
import { type HandWeights, unknowns } from './hand-weights.ts';

const { next: NEXT, points: TOTALS } = HANDS;

export interface Strategy {
  /** Where it is a choice between hitting and standing. */
  hits(hand: number): boolean;
  /** For two cards that may double. */
  doubles(hand: number): boolean;
}

/** The weighted returns of hands that are played to the end. Without a strategy, each hand takes its better move. */
export class Play implements Strategy {
  readonly weights: HandWeights;
  private readonly strategy: Strategy | null;
  /** By hand: what comes back from there on. */
  private readonly onward: Float64Array;

  /** `memory` is overwritten, for a play that is too short-lived to be worth its own. */
  constructor(weights: HandWeights, strategy: Strategy | null = null, memory?: Float64Array) {
    this.onward = unknowns(memory);
    this.weights = weights;
    this.strategy = strategy;
  }

  hit(hand: number): number {
    const { onward } = this;
    let back = 0;
    for (let at = hand * 10; at < hand * 10 + 10; at++) {
      const drawn = NEXT[at] as number;
      if (drawn < 0) break;
      const known = onward[drawn] as number;
      back += Number.isNaN(known) ? this.hitOrStand(drawn) : known;
    }
    return back;
  }

  private hitOrStand(hand: number): number {
    const { weights, strategy } = this;
    let back: number;
    if (strategy) back = this.hits(hand) ? this.hit(hand) : weights.stand(hand);
    else back = TOTALS[hand] === 21 ? weights.stand(hand) : Math.max(this.hit(hand), weights.stand(hand));
    this.onward[hand] = back;
    return back;
  }

  hits(hand: number): boolean {
    if (TOTALS[hand] === 21) return false;
    if (this.strategy) return this.strategy.hits(hand);
    const known = this.onward[hand] as number;
    const better = Number.isNaN(known) ? this.hitOrStand(hand) : known;
    const gain = better - this.weights.stand(hand);
    return gain > 0 && gain > TIE * this.weights.chance(hand);
  }

  doubles(hand: number): boolean {
    if (this.strategy) return this.strategy.doubles(hand);
    const { weights } = this;
    return 2 * weights.oneCard(hand) - weights.cost(hand) > this.hitOrStand(hand) + TIE * weights.chance(hand);
  }

  /** The weighted result of a move, with its stakes taken off. */
  value(hand: number, move: 'hit' | 'stand' | 'double' | 'surrender'): number {
    const cost = this.weights.cost(hand);
    // An early surrender also saves half of what a dealer's blackjack would take.
    if (move === 'surrender')
      return this.weights.matchup.rules.holeCard === 'peek' ? -cost / 2 : this.weights.chance(hand) / 2 - cost;
    if (move === 'double') return 2 * (this.weights.oneCard(hand) - cost);
    return (move === 'hit' ? this.hit(hand) : this.weights.stand(hand)) - cost;
  }
}

export const doublesAfterSplit = ({ matchup }: HandWeights, strategy: Strategy, hand: number): boolean =>
  mayDouble(matchup.rules, totalOfHand(hand), true) && strategy.doubles(hand);
