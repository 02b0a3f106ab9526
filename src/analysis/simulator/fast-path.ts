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
const { HAND_OVER, ONE_DEAL, ROW, START } = rows;
const { pointsIn } = shoes;
const { hiLoIn, isFair, spin, takeCard } = shoes.DRAWING;

/** No chart and no rules need more than 5,000 rows. */
const table = new Uint16Array(5000 * ROW);

/** Like the shoe, a thread has one table at a time. */
export function loadDealTable(deals: DealTable): void {
  table.set(deals.table);
}

const advance = (state: number, card: shoes.CardCode): number => table[(state + pointsIn(card)) | 0] as number;
const scoreAt = (state: number): number => table[state] as number;

/** An ending's result, in tenths of the stake. */
export const resultOfEnding = (state: number): number => scoreAt(state) - ONE_DEAL;

/** Takes `ONE_DEAL` out of a sum of scores, and out of the sum of their squares, which may have wrapped at 32 bits. */
function enterScores(ledger: Ledger, stake: Rappen, scores: number, squares: number): void {
  const deals = ((scores + ONE_DEAL / 2) / ONE_DEAL) | 0;
  const sum = scores - deals * ONE_DEAL;
  ledger.enterPlainDeals(deals, stake, sum, (squares - Math.imul(ONE_DEAL, scores + sum)) | 0);
}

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
    state = advance(state, card);
    if (state <= HAND_OVER) break;
  }
  shoe.left = left;
  shoe.noiseAt = noiseAt;
  shoe.count = count;
  return state;
}

/**
 * Plays at one stake until a deal ends with no more than `stopAt` cards left, or until one must be handed over, and
 * returns the last state. Between deals there is no branch, so none is mispredicted. The sums are kept in registers: a
 * store to a place that depends on the state would hold up the next card's shuffling, and halve the speed.
 */
export function runThroughShoe(shoe: Shoe, stopAt: number, ledger: Ledger, stake: Rappen): number {
  const stop = stopAt | 0;
  let left = shoe.left | 0;
  let noiseAt = shoe.noiseAt | 0;
  let state = START;
  let scores = 0;
  let squares = 0;
  run: do {
    // Everything rare leaves the inner loop, which is then a straight line.
    for (;;) {
      const spun = spin(noiseAt, left);
      noiseAt = (noiseAt + 1) | 0;
      const last = (left - 1) | 0;
      if (!isFair(spun, last)) break;
      left = last;
      state = advance(state, takeCard(spun, last));
      const score = scoreAt(state);
      scores = (scores + score) | 0;
      squares = (squares + Math.imul(score, score)) | 0;
      if (state === HAND_OVER) break run;
      if (left <= stop) break;
    }
  } while (left > stop || state > HAND_OVER);
  shoe.left = left;
  shoe.noiseAt = noiseAt;
  enterScores(ledger, stake, scores, squares);
  return state;
}

/** The same for a number of deals, each from a full shoe. */
export function runAtShuffler(shoe: Shoe, deals: number, ledger: Ledger, stake: Rappen): number {
  const full = shoe.left | 0;
  let left = full;
  let noiseAt = shoe.noiseAt | 0;
  let state = START;
  let toGo = deals | 0;
  let scores = 0;
  let squares = 0;
  while (toGo > 0 && state !== HAND_OVER) {
    const spun = spin(noiseAt, left);
    noiseAt = (noiseAt + 1) | 0;
    const last = (left - 1) | 0;
    if (!isFair(spun, last)) continue;
    left = last;
    state = advance(state, takeCard(spun, last));
    const score = scoreAt(state);
    // All bits set at an ending, else none.
    const ended = (state - HAND_OVER) >> 31;
    toGo = (toGo + ended) | 0;
    scores = (scores + score) | 0;
    squares = (squares + Math.imul(score, score)) | 0;
    left = (left + ((full - left) & ended)) | 0;
  }
  shoe.left = left;
  shoe.noiseAt = noiseAt;
  enterScores(ledger, stake, scores, squares);
  return state;
}
