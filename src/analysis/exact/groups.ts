/** The dealer's hands in groups that a player's aces and the weights cannot tell apart. */
import type { DealerHands } from './card-sets.ts';

/** A group's hands have as many aces and the same tally. The groups are in the order of their first hands. */
export interface Groups {
  /** What each card adds to a tally, by its points. The tally modulo `LONGEST` is the number of cards. */
  readonly steps: Int32Array;
  /** For each hand: its group, and its ways of holding high and low cards, in 16, 8 and 8 bits. */
  readonly terms: Int32Array;
  /** For each group: its tally and, in the lowest 8 bits, its aces. */
  readonly marks: Int32Array;
  /** By a total: where the groups with a hand that reaches at least that total end. */
  readonly reaching: Int32Array;
}

export function tallyOf(steps: Int32Array, counts: Uint8Array, set: number): number {
  let tally = 0;
  for (let kind = 0; kind < 10; kind++) tally += (counts[set * 10 + kind] as number) * (steps[kind] as number);
  return tally;
}

export function groupsOf(dealer: DealerHands, stepByPoints: readonly number[]): Groups {
  const { counts, low, high } = dealer;
  const steps = new Int32Array(stepByPoints);
  const terms = new Int32Array(dealer.orders.length);
  const reaching = new Int32Array(dealer.reaching.length);
  const marks: number[] = [];
  const places = new Map<number, number>();
  for (let total = reaching.length - 1, set = 0; total >= 0; total--) {
    for (; set < (dealer.reaching[total] as number); set++) {
      const mark = (tallyOf(steps, counts, set) << 8) | (counts[set * 10] as number);
      const group = places.get(mark) ?? marks.length;
      if (group === marks.length) {
        places.set(mark, group);
        marks.push(mark);
      }
      terms[set] = (group << 16) | ((high.ofSet[set] as number) << 8) | (low.ofSet[set] as number);
    }
    reaching[total] = marks.length;
  }
  return { steps, terms, marks: new Int32Array(marks), reaching };
}
