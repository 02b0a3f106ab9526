/**
 * A shoe is shuffled ahead of the deal, but only about as far as it will be dealt. Beside each place it notes the
 * running count, so a deal only reads, and can be played again if it turns out to need more cards than were ready.
 *
 * A shoe is known by its first place, which is 0 or `PLACES`.
 */
import { PAIR_BASE, PLACES, POINTS_MASK } from '../encoding';
import { DECK_SIZE, deck, initialCount, MOST_CARDS, shoeSize, tags } from './tables';

/** Cards are picked, swapped and counted this many at a time. */
const BLOCK = 8;

export const cards = memory.data(2 * PLACES, 16);
/** By place: its card's points; those and the next card's as one number; the running count and cards left before it. */
const points = memory.data(2 * PLACES, 16);
const pairs = memory.data(2 * PLACES, 16);
const running = memory.data(2 * PLACES * 2, 16);
const left = memory.data(2 * PLACES * 2, 16);
/** By shoe: the place up to which it is shuffled. */
const ready = memory.data(2 * 4, 16);

/** Four sfc32 generators side by side: 16 words, which the host seeds. */
export const generator = memory.data(64, 16);
/** By place: the place whose card it swaps with. */
const picks = memory.data(2 * PLACES * 2, 16);
/** Counting down from `MOST_CARDS`: the cards to pick from, and how many 16-bit numbers to reject for a fair pick. */
const bounds = memory.data((MOST_CARDS + BLOCK) * 2, 16);
const rejects = memory.data((MOST_CARDS + BLOCK) * 2, 16);

for (let at = 0; at < MOST_CARDS + BLOCK; at++) {
  const bound = max(1, MOST_CARDS - at);
  store<u16>(at << 1, bound, bounds);
  store<u16>(at << 1, 65536 % bound, rejects);
}
// A deal that reads too far must still come to an end, so it finds mixed cards there.
for (let place = 0; place < 2 * PLACES; place++) {
  store<u8>(place, 1 + (place % 10), cards);
  store<u8>(place, 1 + (place % 10), points);
  store<u8>(place, (1 + (place % 10)) * PAIR_BASE + 1 + ((place + 1) % 10), pairs);
}

export function shoeOf(place: i32): i32 {
  return place & PLACES;
}

/** The number of cards that lie before a place in its shoe. */
export function dealtFrom(place: i32): i32 {
  return place & (PLACES - 1);
}

export function readyIn(shoe: i32): i32 {
  return load<i32>(u32(shoe) / (PLACES / 4), ready);
}

function setReady(shoe: i32, place: i32): void {
  store<i32>(u32(shoe) / (PLACES / 4), place, ready);
}

export function cardAt(place: i32): i32 {
  return load<u8>(place, cards);
}

export function pointsAt(place: i32): i32 {
  return load<u8>(place, points);
}

export function pairAt(place: i32): i32 {
  return load<u8>(place, pairs);
}

export function runningAt(place: i32): i32 {
  return load<i16>(place << 1, running);
}

export function leftAt(place: i32): i32 {
  return load<i16>(place << 1, left);
}

/** Picks a card for each place by Lemire's method, eight at a time. One unfair number discards all eight. */
function pickCards(from: i32, to: i32, end: i32): void {
  let a = v128.load(generator);
  let b = v128.load(generator, 16);
  let c = v128.load(generator, 32);
  let counter = v128.load(generator, 48);
  let places = i16x8.add(i16x8.splat(i16(from)), i16x8(0, 1, 2, 3, 4, 5, 6, 7));
  for (let place = from; place < to; ) {
    const noise = i32x4.add(i32x4.add(a, b), counter);
    counter = i32x4.add(counter, i32x4.splat(1));
    a = v128.xor(b, i32x4.shr_u(b, 9));
    b = i32x4.add(c, i32x4.shl(c, 3));
    c = i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), noise);

    const row = (MOST_CARDS - end + place) << 1;
    const bound = v128.load(row, bounds);
    if (v128.any_true(i16x8.sub_sat_u(v128.load(row, rejects), i16x8.mul(noise, bound)))) continue;
    const low = i32x4.extmul_low_i16x8_u(noise, bound);
    const high = i32x4.extmul_high_i16x8_u(noise, bound);
    const offsets = i16x8.narrow_i32x4_u(i32x4.shr_u(low, 16), i32x4.shr_u(high, 16));
    v128.store(place << 1, i16x8.add(places, offsets), picks);
    places = i16x8.add(places, i16x8.splat(i16(BLOCK)));
    place += BLOCK;
  }
  v128.store(generator, a);
  v128.store(generator, b, 16);
  v128.store(generator, c, 32);
  v128.store(generator, counter, 48);
}

/** Moves the card that is picked to its place, and returns the card that lay there to the undealt ones. */
function swap(place: i32, pick: i32): void {
  const card = load<u8>(pick, cards);
  store<u8>(pick, load<u8>(place, cards), cards);
  store<u8>(place, card, cards);
}

/** The steps of Fisher-Yates for the places up to `to`, among the cards up to `end`. */
function shuffleCards(from: i32, to: i32, end: i32): void {
  pickCards(from, to, end);
  for (let place = from; place < to; place += 4) {
    const at = place << 1;
    swap(place, load<u16>(at, picks));
    swap(place + 1, load<u16>(at, picks + 2));
    swap(place + 2, load<u16>(at, picks + 4));
    swap(place + 3, load<u16>(at, picks + 6));
  }
}

function pointsFrom(place: i32): v128 {
  return v128.and(v128.load(place, cards), i8x16.splat(i8(POINTS_MASK)));
}

function notePoints(from: i32, to: i32): void {
  for (let place = from; place < to; place += 16) {
    v128.store(place, pointsFrom(place), points);
    // No product passes 255, so bytes can be multiplied two at a time.
    const firsts = i16x8.mul(pointsFrom(place), i16x8.splat(i16(PAIR_BASE)));
    v128.store(place, i8x16.add(firsts, pointsFrom(place + 1)), pairs);
  }
}

/** Notes the running count after each card, by sums over eight at a time. */
function noteCounts(from: i32, to: i32, before: i32): void {
  const none = i16x8.splat(0);
  const tagsByPoints = v128.load(tags);
  let carry = i16x8.splat(i16(before));
  for (let place = from; place < to; place += BLOCK) {
    let sums = i16x8.extend_low_i8x16_s(i8x16.swizzle(tagsByPoints, pointsFrom(place)));
    sums = i16x8.add(sums, i64x2.shl(sums, 16));
    sums = i16x8.add(sums, i64x2.shl(sums, 32));
    sums = i16x8.add(sums, i16x8.shuffle(none, sums, 0, 0, 0, 0, 11, 11, 11, 11));
    v128.store((place + 1) << 1, i16x8.add(sums, carry), running);
    carry = i16x8.add(carry, i16x8.shuffle(sums, sums, 7, 7, 7, 7, 7, 7, 7, 7));
  }
}

function noteLeft(from: i32, end: i32): void {
  for (let place = from + 1; place <= end; place++) store<i16>(place << 1, end - place, left);
}

/** Puts new decks in a shoe, so that what follows depends on the generator alone. */
export function fill(shoe: i32): void {
  for (let place = shoe; place < shoe + shoeSize; place += DECK_SIZE) memory.copy(cards + place, deck, DECK_SIZE);
  noteLeft(shoe - 1, shoe + shoeSize);
  store<i16>(shoe << 1, initialCount, running);
}

function shuffleOn(shoe: i32, from: i32, wanted: i32, counting: bool): void {
  const end = shoe + shoeSize;
  const to = min(end, (from + wanted + BLOCK - 1) & -BLOCK);
  inline.always(shuffleCards(from, to, end));
  inline.always(notePoints(max(shoe, from - 1), to));
  if (counting) inline.always(noteCounts(from, to, runningAt(from)));
  setReady(shoe, to);
}

/** Takes every card back, and makes at least `wanted` of them ready. Their old order does not matter. */
export function shuffle(shoe: i32, wanted: i32, counting: bool): void {
  shuffleOn(shoe, shoe, wanted, counting);
}

/** When the shoe has run out, the discards follow it, or a fresh deck if there are none. */
function refill(shoe: i32, dealStart: i32): void {
  const from = readyIn(shoe);
  const discards = from === shoe + shoeSize ? dealStart - shoe : 0;
  const end = from + (discards > 0 ? discards : DECK_SIZE);
  memory.copy(cards + from, discards > 0 ? cards + shoe : deck, end - from);
  shuffleCards(from, end, end);
  notePoints(from - 1, end);
  // The discards are unseen again, so only the cards on the table still count.
  noteCounts(from, end, runningAt(from) - runningAt(shoe + discards) + initialCount);
  noteLeft(from, end);
  setReady(shoe, end);
}

/** For a deal that began at `dealStart`, and has used more cards than were ready. */
export function provideMore(dealStart: i32): void {
  const shoe = shoeOf(dealStart);
  if (readyIn(shoe) < shoe + shoeSize) shuffleOn(shoe, readyIn(shoe), BLOCK, true);
  else refill(shoe, dealStart);
}
