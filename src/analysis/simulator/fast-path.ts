/**
 * Runs the state machines, at a few nanoseconds a card.
 * Each loop spells out `Shoe.draw`, since a call cannot keep the shoe's counters in registers.
 */
import type { Rappen } from '../../core/money.ts';
import type { DealTable } from './deal-table.ts';
import type { Ledger } from './ledger.ts';
import * as rows from './rows.ts';
import type { Shoe } from './shoe.ts';
import * as shoes from './shoe.ts';

// The JIT folds a module's own constants into the code, and reads imports again at each use.
const { HAND_OVER, ROW, START } = rows;
const { pointsIn } = shoes;
const { hiLoIn, isFair, spin, takeCard } = shoes.DRAWING;

/** No chart and no rules need more than 5,000 rows. */
const table = new Uint16Array(5000 * ROW);

/** Like the shoe, a thread has one table at a time. */
export function loadDealTable(deals: DealTable): void {
  table.set(deals.table);
}

const advance = (state: number, card: shoes.CardCode): number => {
  const next = table[(state + pointsIn(card)) | 0] as number;
  table[next] = (table[next] as number) + 1;
  return next;
};

/** Runs until the machine stops. Here and below, the shoe must hold enough cards for the longest deal. */
export function runFrom(shoe: Shoe, start: number): number {
  // `| 0` keeps these in plain registers, and spares the checks for overflow.
  let left = shoe.left | 0;
  let noiseAt = shoe.noiseAt | 0;
  let count = shoe.count | 0;
  let state = start | 0;
  for (;;) {
    const spun = spin(noiseAt, left);
    noiseAt = (noiseAt + 1) | 0;
    const last = (left - 1) | 0;
    if (!isFair(spun, last)) continue;
    left = last;
    const card = takeCard(spun, last);
    count = (count + hiLoIn(card)) | 0;
    state = table[(state + pointsIn(card)) | 0] as number;
    if (state <= HAND_OVER) break;
  }
  shoe.left = left;
  shoe.noiseAt = noiseAt;
  shoe.count = count;
  return state;
}

/**
 * Plays until a deal ends with no more than `stopAt` cards left, or until one must be handed over, and returns the
 * last state. Between deals there is no branch, so none is mispredicted.
 */
export function runThroughShoe(shoe: Shoe, stopAt: number): number {
  const stop = stopAt | 0;
  let left = shoe.left | 0;
  let noiseAt = shoe.noiseAt | 0;
  let state = START;
  for (;;) {
    const spun = spin(noiseAt, left);
    noiseAt = (noiseAt + 1) | 0;
    const last = (left - 1) | 0;
    if (!isFair(spun, last)) continue;
    left = last;
    state = advance(state, takeCard(spun, last));
    if (state === HAND_OVER || (left <= stop && state < HAND_OVER)) break;
  }
  shoe.left = left;
  shoe.noiseAt = noiseAt;
  return state;
}

/** The same with a full shoe for every deal. It returns the deals finished: fewer, if one must be handed over. */
export function runAtShuffler(shoe: Shoe, deals: number): number {
  const full = shoe.left | 0;
  let left = full;
  let noiseAt = shoe.noiseAt | 0;
  let toGo = deals | 0;
  let state = START;
  while (toGo > 0 && state !== HAND_OVER) {
    const spun = spin(noiseAt, left);
    noiseAt = (noiseAt + 1) | 0;
    const last = (left - 1) | 0;
    if (!isFair(spun, last)) continue;
    left = last;
    state = advance(state, takeCard(spun, last));
    // All bits set at an ending, else none.
    const ended = (state - HAND_OVER) >> 31;
    toGo = (toGo + ended) | 0;
    left = (left + ((full - left) & ended)) | 0;
  }
  shoe.left = left;
  shoe.noiseAt = noiseAt;
  return deals - toGo;
}

/** Enters the deals that have ended since the last time, all at one stake. */
export function enterEndings({ results }: DealTable, ledger: Ledger, stake: Rappen): void {
  let deals = 0;
  let sum = 0;
  let squares = 0;
  for (let ending = 0; ending < HAND_OVER; ending += ROW) {
    const times = table[ending] as number;
    const result = results[ending] as number;
    table[ending] = 0;
    deals += times;
    sum += Math.imul(times, result);
    squares += Math.imul(times, Math.imul(result, result));
  }
  ledger.enterPlainDeals(deals, stake, sum, squares);
}
