/**
 * The inner loops: the chance of a hand together with a range of the dealer's hands, as a sum of products of falling
 * factorials. The aces are left for last, so that hands which differ only in their aces share the long part of the sum.
 *
 * The loops work in fixed arrays, which V8 reads twice as fast as any that are passed in, and they read them with
 * `as number`, because `?? 0` would halve their speed again. What the arrays hold follows from the last `load`.
 */
import { BLACKJACK, type DealerHands, HANDS } from './card-sets.ts';
import { type Groups, tallyOf } from './groups.ts';
import { fallingFactorials, LONGEST, type Matchup } from './matchup.ts';

/** How often a hand is played, given the cards that it and the dealer take. That is once, except after a split. */
export interface Frequency {
  readonly groups: Groups;
  at(tally: number): number;
}

export interface Weighing {
  readonly matchup: Matchup;
  readonly frequency: Frequency;
  /** By tally; NaN until first needed. */
  readonly weights: Float64Array;
}

const { low: LOW, high: HIGH, aceless: ACELESS, counts: HAND_COUNTS } = HANDS;

const WAYS = 128;
const MOST_TERMS = 2048;

const FALLING = new Float64Array(10 * LONGEST);
const ORDERS = new Float64Array(MOST_TERMS);
/** A row for each way in which a hand holds low cards, then for high cards; a column for each of the dealer's ways. */
const PRODUCTS = new Float64Array((LOW.ways + HIGH.ways) * WAYS);
const ROW_READY = new Uint8Array(LOW.ways + HIGH.ways);

const TERMS = new Int32Array(MOST_TERMS);
const MARKS = new Int32Array(MOST_TERMS);
/**
 * Hands that differ only in their aces share a block of rows, with a column for each group: the ways to draw the hand
 * and any of the group's, aces apart. The first row is empty, and each further one takes in the dealer's next result.
 */
const SUMS = new Float64Array(2 ** 19);
const UNREACHED = BLACKJACK + 1;
const BLOCK_ROWS = 7;
const rowFor = (total: number): number => Math.min(UNREACHED - total, BLOCK_ROWS - 1);
/** For each block: where it starts, how many of its rows are filled, and the tally of its cards. */
const STARTS = new Int32Array(ACELESS.ways);
const FILLED = new Uint8Array(ACELESS.ways);
const TALLIES = new Int32Array(ACELESS.ways);
let sumsUsed = 0;

const WEIGHTS = new Float64Array(2 ** 16);

let loaded: Weighing | undefined;

export function weighingOf(matchup: Matchup, frequency: Frequency): Weighing {
  const weights = new Float64Array(LONGEST * Math.max(...frequency.groups.steps)).fill(Number.NaN);
  return { matchup, frequency, weights };
}

function forgetSums(): void {
  FILLED.fill(0);
  sumsUsed = 0;
}

function load(weighing: Weighing): void {
  const { matchup, frequency } = weighing;
  if (loaded?.matchup !== matchup) {
    for (const [kind, count] of matchup.shoe.entries()) FALLING.set(fallingFactorials(count, LONGEST), kind * LONGEST);
    ORDERS.set(matchup.dealer.orders);
    ROW_READY.fill(0);
  }
  if (loaded?.matchup !== matchup || loaded.frequency.groups !== frequency.groups) {
    TERMS.set(frequency.groups.terms);
    MARKS.set(frequency.groups.marks);
    forgetSums();
  }
  WEIGHTS.set(weighing.weights);
  loaded = weighing;
}

/** The ways to draw what a hand holds of some kinds of cards, and then what the dealer holds of them. */
function fillRow(row: number, dealer: DealerHands): void {
  const low = row < LOW.ways;
  const { first, width, ways, counts } = low ? dealer.low : dealer.high;
  const held = low ? LOW.counts : HIGH.counts;
  const way = low ? row : row - LOW.ways;
  PRODUCTS.fill(1, row * WAYS, row * WAYS + ways);
  for (let kind = 0; kind < width; kind++) {
    const start = (first + kind) * LONGEST + (held[way * width + kind] as number);
    for (let at = 0; at < ways; at++) {
      const factor = FALLING[start + (counts[at * width + kind] as number)] as number;
      PRODUCTS[row * WAYS + at] = (PRODUCTS[row * WAYS + at] as number) * factor;
    }
  }
  ROW_READY[row] = 1;
}

const waysOf = (term: number, lows: number, highs: number): number =>
  (PRODUCTS[lows + (term & 255)] as number) * (PRODUCTS[highs + ((term >> 8) & 255)] as number);

function addToGroup(sums: number, term: number, ways: number): void {
  const at = sums + (term >> 16);
  SUMS[at] = (SUMS[at] as number) + ways;
}

/** Two at a time, so that the processor can overlap their reads. */
function addTerms(sums: number, lows: number, highs: number, from: number, to: number): void {
  let set = from;
  for (; set + 1 < to; set += 2) {
    const first = TERMS[set] as number;
    const second = TERMS[set + 1] as number;
    const firstWays = waysOf(first, lows, highs) * (ORDERS[set] as number);
    const secondWays = waysOf(second, lows, highs) * (ORDERS[set + 1] as number);
    addToGroup(sums, first, firstWays);
    addToGroup(sums, second, secondWays);
  }
  const last = TERMS[set] as number;
  if (set < to) addToGroup(sums, last, waysOf(last, lows, highs) * (ORDERS[set] as number));
}

/** For rows this short, a loop is faster than `copyWithin`. */
function copyRow(from: number, to: number, width: number): void {
  for (let group = 0; group < width; group++) SUMS[to + group] = SUMS[from + group] as number;
}

function openBlock({ marks, steps }: Groups, block: number, hand: number): void {
  const size = BLOCK_ROWS * marks.length;
  if (sumsUsed + size > SUMS.length) forgetSums();
  SUMS.fill(0, sumsUsed, sumsUsed + size);
  STARTS[block] = sumsUsed;
  FILLED[block] = 1;
  TALLIES[block] = tallyOf(steps, HAND_COUNTS, hand) - (HAND_COUNTS[hand * 10] as number) * (steps[0] as number);
  sumsUsed += size;
}

function fillBlock({ matchup: { dealer }, frequency: { groups } }: Weighing, hand: number, lastRow: number): void {
  const block = ACELESS.ofSet[hand] as number;
  if (FILLED[block] === 0) openBlock(groups, block, hand);
  const lowRow = LOW.ofSet[hand] as number;
  const highRow = LOW.ways + (HIGH.ofSet[hand] as number);
  if (ROW_READY[lowRow] === 0) fillRow(lowRow, dealer);
  if (ROW_READY[highRow] === 0) fillRow(highRow, dealer);
  const width = groups.marks.length;
  for (let row = FILLED[block] as number; row <= lastRow; row++) {
    const sums = (STARTS[block] as number) + row * width;
    const total = UNREACHED - row;
    copyRow(sums - width, sums, groups.reaching[total + 1] as number);
    addTerms(
      sums,
      lowRow * WAYS,
      highRow * WAYS,
      dealer.reaching[total + 1] as number,
      dealer.reaching[total] as number,
    );
  }
  FILLED[block] = lastRow + 1;
}

function sumGroups(one: number, other: number, aces: number, tally: number, end: number): number {
  let sum = 0;
  for (let group = 0; group < end; group++) {
    const mark = MARKS[group] as number;
    const ways = (SUMS[one + group] as number) + (SUMS[other + group] as number);
    sum += ways * (FALLING[aces + (mark & 255)] as number) * (WEIGHTS[tally + (mark >> 8)] as number);
  }
  return sum;
}

function weightAt({ matchup, frequency, weights }: Weighing, tally: number): number {
  if (Number.isNaN(weights[tally])) weights[tally] = frequency.at(tally) * (matchup.perOrder[tally % LONGEST] ?? 0);
  return weights[tally] as number;
}

function fillWeights(weighing: Weighing, handTally: number, to: number): void {
  WEIGHTS[handTally] = weightAt(weighing, handTally);
  for (let group = 0; group < to; group++) {
    const tally = handTally + ((MARKS[group] as number) >> 8);
    if (Number.isNaN(WEIGHTS[tally])) WEIGHTS[tally] = weightAt(weighing, tally);
  }
}

/** The hand's own weight. */
export function weighAlone(weighing: Weighing, hand: number): number {
  const ways = weighing.matchup.ways[hand] as number;
  return ways && ways * weightAt(weighing, tallyOf(weighing.frequency.groups.steps, HAND_COUNTS, hand));
}

/**
 * The hand's own weight times `own`, less its weight with the dealer's hands that reach `total`, less that with those
 * that reach `higher`.
 */
export function weigh(weighing: Weighing, hand: number, own: number, total: number, higher: number): number {
  const ways = weighing.matchup.ways[hand] as number;
  if (ways === 0) return 0;
  if (loaded !== weighing) load(weighing);
  const { steps, reaching, marks } = weighing.frequency.groups;
  const block = ACELESS.ofSet[hand] as number;
  if ((FILLED[block] as number) <= rowFor(total)) fillBlock(weighing, hand, rowFor(total));
  const one = (STARTS[block] as number) + rowFor(total) * marks.length;
  const other = (STARTS[block] as number) + rowFor(higher) * marks.length;
  const aces = HAND_COUNTS[hand * 10] as number;
  const tally = (TALLIES[block] as number) + aces * (steps[0] as number);
  const end = reaching[total] as number;
  for (;;) {
    const sum = own * ways * (WEIGHTS[tally] as number) - sumGroups(one, other, aces, tally, end);
    // A missing weight shows in the sum, which keeps the test for it out of the loop.
    if (!Number.isNaN(sum)) return sum;
    fillWeights(weighing, tally, end);
  }
}
