/**
 * The inner loop: the chance of a hand together with a range of the dealer's hands, as a sum of products of falling
 * factorials. It works in fixed arrays, which V8 reads twice as fast as any that are passed in, and it reads them
 * with `as number`, because `?? 0` would halve its speed again. What they hold follows from the last `load`.
 */
import { type CardSets, HANDS } from './card-sets.ts';
import { fallingFactorials, LONGEST, type Matchup } from './matchup.ts';

/** How often a hand is played, given the cards that it and the dealer take. That is once, except after a split. */
export interface Frequency {
  /** What each card adds to a tally, by its points. The tally modulo `LONGEST` is the number of cards. */
  readonly steps: readonly number[];
  at(tally: number): number;
}

export interface Weighing {
  readonly matchup: Matchup;
  readonly frequency: Frequency;
  /** For each of the dealer's hands: its tally, and its ways of holding high and low cards, in 16, 8 and 8 bits. */
  readonly terms: Int32Array;
  /** By tally; NaN until first needed. */
  readonly weights: Float64Array;
}

const { low: LOW, high: HIGH, counts: HAND_COUNTS } = HANDS;

const WAYS = 256;
const MOST_TERMS = 2048;

const FALLING = new Float64Array(10 * LONGEST);
const STEPS = new Int32Array(10);
const TERMS = new Int32Array(MOST_TERMS);
const ORDERS = new Float64Array(MOST_TERMS);
const WEIGHTS = new Float64Array(2 ** 16);
/** A row for each way in which a hand holds low cards, then for high cards; a column for each of the dealer's ways. */
const PRODUCTS = new Float64Array((LOW.ways + HIGH.ways) * WAYS);
const ROW_READY = new Uint8Array(LOW.ways + HIGH.ways);

let loaded: Weighing | undefined;

function tallyOf(counts: Uint8Array, set: number): number {
  let tally = 0;
  for (let kind = 0; kind < 10; kind++) tally += (counts[set * 10 + kind] as number) * (STEPS[kind] as number);
  return tally;
}

export function weighingOf(matchup: Matchup, frequency: Frequency): Weighing {
  const { dealer } = matchup;
  const terms = new Int32Array(dealer.length);
  const weights = new Float64Array(LONGEST * Math.max(...frequency.steps)).fill(Number.NaN);
  const weighing = { matchup, frequency, terms, weights };
  load(weighing);
  for (let set = 0; set < dealer.length; set++) {
    terms[set] =
      (tallyOf(dealer.counts, set) << 16) |
      ((dealer.high.ofSet[set] as number) << 8) |
      (dealer.low.ofSet[set] as number);
  }
  TERMS.set(terms);
  return weighing;
}

function load(weighing: Weighing): void {
  const { matchup } = weighing;
  if (loaded?.matchup !== matchup) {
    for (const [kind, count] of matchup.shoe.entries()) FALLING.set(fallingFactorials(count, LONGEST), kind * LONGEST);
    ORDERS.set(matchup.dealer.orders);
    ROW_READY.fill(0);
  }
  STEPS.set(weighing.frequency.steps);
  TERMS.set(weighing.terms);
  WEIGHTS.set(weighing.weights);
  loaded = weighing;
}

/** The ways to draw what a hand holds of some kinds of cards, and then what the dealer holds of them. */
function fillRow(row: number, dealer: CardSets): void {
  const low = row < LOW.ways;
  const { first, width, ways, counts } = low ? dealer.low : dealer.high;
  const held = low ? LOW.counts : HIGH.counts;
  const way = low ? row : row - LOW.ways;
  for (let kind = 0; kind < width; kind++) {
    const start = (first + kind) * LONGEST + (held[way * width + kind] as number);
    for (let at = 0; at < ways; at++) {
      const factor = FALLING[start + (counts[at * width + kind] as number)] as number;
      PRODUCTS[row * WAYS + at] = kind === 0 ? factor : (PRODUCTS[row * WAYS + at] as number) * factor;
    }
  }
  ROW_READY[row] = 1;
}

function sumTerms(lows: number, highs: number, tally: number, from: number, to: number): number {
  let sum = 0;
  for (let set = from; set < to; set++) {
    const term = TERMS[set] as number;
    const ways = (PRODUCTS[lows + (term & 255)] as number) * (PRODUCTS[highs + ((term >> 8) & 255)] as number);
    sum += ways * (ORDERS[set] as number) * (WEIGHTS[tally + (term >>> 16)] as number);
  }
  return sum;
}

function fillWeights({ matchup, frequency, weights }: Weighing, handTally: number, to: number): void {
  for (let set = 0; set < to; set++) {
    const tally = handTally + ((TERMS[set] as number) >>> 16);
    if (!Number.isNaN(WEIGHTS[tally])) continue;
    weights[tally] = frequency.at(tally) * (matchup.perOrder[tally % LONGEST] ?? 0);
    WEIGHTS[tally] = weights[tally];
  }
}

/**
 * The hand's own weight times `own`, plus that of the dealer's hands before `middle` times `upper`, plus that of
 * those from there to `end` times `lower`.
 */
export function weigh(
  weighing: Weighing,
  hand: number,
  own: number,
  middle: number,
  upper: number,
  end: number,
  lower: number,
): number {
  if (loaded !== weighing) load(weighing);
  const lowRow = LOW.ofSet[hand] as number;
  const highRow = LOW.ways + (HIGH.ofSet[hand] as number);
  if (ROW_READY[lowRow] === 0) fillRow(lowRow, weighing.matchup.dealer);
  if (ROW_READY[highRow] === 0) fillRow(highRow, weighing.matchup.dealer);
  const lows = lowRow * WAYS;
  const highs = highRow * WAYS;
  const tally = tallyOf(HAND_COUNTS, hand);
  for (;;) {
    const chance = sumTerms(lows, highs, tally, 0, 1);
    if (chance === 0) return 0;
    const sum =
      own * chance +
      upper * sumTerms(lows, highs, tally, 1, middle) +
      lower * sumTerms(lows, highs, tally, middle, end);
    // A missing weight shows in the sum, which keeps the test for it out of the loop.
    if (!Number.isNaN(sum)) return sum;
    fillWeights(weighing, tally, end);
  }
}
