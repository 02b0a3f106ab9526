/** Runs the state machine of `deal-table.ts`: one box without side bets, at a few nanoseconds a card. */
import * as machine from './deal-table.ts';
import type { Shoe } from './shoe.ts';
import * as shoes from './shoe.ts';

// The JIT folds a module's own constants into the code, and reads imports again at each use.
const { HAND_OVER, START } = machine;
const { isFair, pointsIn, spin, takeCard } = shoes;

const table = new Uint16Array(2 ** 16);

/** Like the shoe, a thread has one table at a time. */
export function loadDealTable(deals: machine.DealTable): void {
  table.set(deals.table);
}

/**
 * Plays until a deal ends with no more than `stopAt` cards left, or until one must be handed over, and returns the
 * last state. The shoe must not run out before that. Between deals there is no branch, so none is mispredicted.
 */
export function runMachine(shoe: Shoe, stopAt: number): number {
  let { left, noiseAt } = shoe;
  let state = START;
  for (;;) {
    const spun = spin(noiseAt, left);
    // `| 0` spares the checks for overflow.
    noiseAt = (noiseAt + 1) | 0;
    if (!isFair(spun, left)) continue;
    left = (left - 1) | 0;
    state = table[(state + pointsIn(takeCard(spun, left))) | 0] as number;
    table[state] = (table[state] as number) + 1;
    if (state === HAND_OVER || (left <= stopAt && state < HAND_OVER)) break;
  }
  shoe.left = left;
  shoe.noiseAt = noiseAt;
  return state;
}

/** How often a state was reached since the last time that this was asked. */
export function takeVisits(state: number): number {
  const visits = table[state] as number;
  table[state] = 0;
  return visits;
}
