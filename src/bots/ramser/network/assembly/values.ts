/** The network itself: a sum of rows, and a weighted sum of that. In whole numbers, so that all machines agree. */
import { MOST_OPTIONS, ROWS, WIDTH } from '../encoding';
import { FIRST_TRUMP } from './deal';
import { CARD_FEATURES, describe, describeCard, features, MOST_SHARED, readout, shared } from './features';

export const ROW_BYTES = 2 * WIDTH;

export const weights = memory.data(ROWS * ROW_BYTES, 64);
/** For each option of the last decision: its card, its score, and a row of sums at the hidden units. */
export const cards = memory.data(4 * MOST_OPTIONS, 16);
export const scores = memory.data(4 * MOST_OPTIONS, 16);
export const hidden = memory.data(MOST_OPTIONS * ROW_BYTES, 64);
const sharedSums = memory.data(ROW_BYTES, 64);
const zeros = memory.data(ROW_BYTES, 64);

/** Adds the rows of some features to a row of sums. It is written out, so that the sums stay in registers. */
function addRows(from: usize, first: i32, count: i32, to: usize): void {
  let a = v128.load(from, 0);
  let b = v128.load(from, 16);
  let c = v128.load(from, 32);
  let d = v128.load(from, 48);
  let e = v128.load(from, 64);
  let f = v128.load(from, 80);
  let g = v128.load(from, 96);
  let h = v128.load(from, 112);
  for (let index = first; index < first + count; index++) {
    const row = weights + load<i32>(features + 4 * index) * ROW_BYTES;
    a = i16x8.add(a, v128.load(row, 0));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
    e = i16x8.add(e, v128.load(row, 64));
    f = i16x8.add(f, v128.load(row, 80));
    g = i16x8.add(g, v128.load(row, 96));
    h = i16x8.add(h, v128.load(row, 112));
  }
  v128.store(to, a, 0);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
  v128.store(to, e, 64);
  v128.store(to, f, 80);
  v128.store(to, g, 96);
  v128.store(to, h, 112);
}

/** The hidden units above zero, each times its weight in the readout's row. */
function readOut(sums: usize): i32 {
  const row = weights + readout * ROW_BYTES;
  let total = i32x4.splat(0);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const active = i16x8.max_s(v128.load(sums + at), i16x8.splat(0));
    total = i32x4.add(total, i32x4.dot_i16x8_s(active, v128.load(row + at)));
  }
  total = i32x4.add(total, i32x4.shuffle(total, total, 2, 3, 0, 1));
  return i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
}

export function scoreCall(plain: i32, trumps: i32, sure: bool): i32 {
  describe(plain, trumps, sure);
  addRows(zeros, 0, shared, hidden);
  return readOut(hidden);
}

/** Scores the legal cards of a hand, lowest first, and returns the index of the first of the best. */
export function scoreCards(plain: i32, trumps: i32, legalPlain: i32, legalTrumps: i32, sure: bool): i32 {
  describe(plain, trumps, sure);
  addRows(zeros, 0, shared, sharedSums);
  let best = 0;
  let bestScore = i32.MIN_VALUE;
  let option = 0;
  for (let left = <i64>legalPlain | ((<i64>legalTrumps) << FIRST_TRUMP); left !== 0; left &= left - 1) {
    const card = <i32>ctz(left);
    const sums = hidden + option * ROW_BYTES;
    describeCard(card, option);
    addRows(sharedSums, MOST_SHARED + option * CARD_FEATURES, CARD_FEATURES, sums);
    const score = readOut(sums);
    store<i32>(cards + 4 * option, card);
    store<i32>(scores + 4 * option, score);
    best = select(option++, best, score > bestScore);
    bestScore = max(score, bestScore);
  }
  return best;
}
