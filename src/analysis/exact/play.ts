/** What a hand returns when it is played on, by the best play or by a given strategy. */
import { mayDouble } from '../../blackjack/hand.ts';
import { TIE } from '../values.ts';
import { HANDS, totalOfHand } from './card-sets.ts';
import { type Line, unknowns } from './line.ts';

const { next: NEXT, points: TOTALS } = HANDS;

export interface Strategy {
  /** Where it is a choice between hitting and standing. */
  hits(hand: number): boolean;
  /** For two cards that may double. */
  doubles(hand: number): boolean;
}

/** The weighted returns of one line's hands. Without a strategy, each hand takes its better move. */
export class Play implements Strategy {
  readonly line: Line;
  private readonly strategy: Strategy | null;
  /** By hand: what comes back from there on. */
  private readonly onward: Float64Array;

  /** `memory` is overwritten, for a play that is too short-lived to be worth its own. */
  constructor(line: Line, strategy: Strategy | null = null, memory?: Float64Array) {
    this.onward = unknowns(memory);
    this.line = line;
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
    const { line, strategy } = this;
    let back: number;
    if (strategy) back = this.hits(hand) ? this.hit(hand) : line.stand(hand);
    else back = TOTALS[hand] === 21 ? line.stand(hand) : Math.max(this.hit(hand), line.stand(hand));
    this.onward[hand] = back;
    return back;
  }

  hits(hand: number): boolean {
    if (TOTALS[hand] === 21) return false;
    if (this.strategy) return this.strategy.hits(hand);
    const known = this.onward[hand] as number;
    const better = Number.isNaN(known) ? this.hitOrStand(hand) : known;
    const gain = better - this.line.stand(hand);
    return gain > 0 && gain > TIE * this.line.chance(hand);
  }

  doubles(hand: number): boolean {
    if (this.strategy) return this.strategy.doubles(hand);
    const { line } = this;
    return 2 * line.oneCard(hand) - line.cost(hand) > this.hitOrStand(hand) + TIE * line.chance(hand);
  }

  /** The weighted result of a move, with its stakes taken off. */
  value(hand: number, move: 'hit' | 'stand' | 'double' | 'surrender'): number {
    const cost = this.line.cost(hand);
    if (move === 'surrender') return -cost / 2;
    if (move === 'double') return 2 * (this.line.oneCard(hand) - cost);
    return (move === 'hit' ? this.hit(hand) : this.line.stand(hand)) - cost;
  }
}

export const doublesAfterSplit = ({ matchup }: Line, strategy: Strategy, hand: number): boolean =>
  mayDouble(matchup.rules, totalOfHand(hand), true) && strategy.doubles(hand);
