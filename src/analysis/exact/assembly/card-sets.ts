/** Hands as sets of cards without their order. Nothing here depends on a shoe. */
import { BLACKJACK, BUST, SOFT_ROWS } from '../encoding';

export const KINDS = 10;
/** A set's key holds its count of each kind of card, from the aces up, in this many bits. */
const BITS = 5;
const MOST_SETS = 4096;

export function countIn(key: i64, kind: i32): i32 {
  return i32(key >> (BITS * kind)) & 31;
}

/** Gives numbers from 0 to keys, in the order in which it first meets them. */
export class Numbering {
  count: i32 = 0;
  keys: StaticArray<i64>;
  private slots: StaticArray<u16>;

  /** `most` is a power of two. */
  constructor(most: i32) {
    this.keys = new StaticArray<i64>(most);
    this.slots = new StaticArray<u16>(2 * most);
  }

  clear(): void {
    this.count = 0;
    memory.fill(changetype<usize>(this.slots), 0, this.slots.length * 2);
  }

  numberOf(key: i64): i32 {
    const last = this.slots.length - 1;
    let slot = i32((key * 0x2545f4914f6cdd1d) >>> 40) & last;
    while (this.slots[slot] !== 0 && this.keys[this.slots[slot] - 1] !== key) slot = (slot + 1) & last;
    if (this.slots[slot] === 0) {
      this.keys[this.count] = key;
      this.slots[slot] = u16(++this.count);
    }
    return this.slots[slot] - 1;
  }
}

/** Every set up to 21 that can be drawn to a first card, the shorter ones first. */
class Sets {
  numbering: Numbering = new Numbering(MOST_SETS);
  sizes: StaticArray<u8> = new StaticArray<u8>(MOST_SETS);
  points: StaticArray<u8> = new StaticArray<u8>(MOST_SETS);
  soft: StaticArray<bool> = new StaticArray<bool>(MOST_SETS);
  /** In how many orders the cards can be drawn. */
  orders: StaticArray<f64> = new StaticArray<f64>(MOST_SETS);
  /** Ten for each set: what it becomes with one more card, or `BUST`. */
  next: StaticArray<i16> = new StaticArray<i16>(MOST_SETS * KINDS);

  /** `first` is 0 for no card. The masks have a bit for each hard and each soft total that draws. */
  grow(first: i32, drawsHard: i32, drawsSoft: i32): void {
    const numbering = this.numbering;
    numbering.clear();
    this.note(numbering.numberOf(0), 0, first, first === 1);
    this.orders[0] = 1;
    for (let set = 0; set < numbering.count; set++) {
      const soft = this.soft[set];
      const hard = i32(this.points[set]) - (soft ? 10 : 0);
      const room = ((soft ? drawsSoft : drawsHard) >> this.points[set]) & 1 ? 21 - hard : 0;
      for (let kind = 0; kind < KINDS; kind++) {
        let drawn = BUST;
        if (kind < room) {
          const known = numbering.count;
          drawn = numbering.numberOf(numbering.keys[set] + (i64(1) << (BITS * kind)));
          if (drawn === known) this.note(drawn, this.sizes[set] + 1, hard + kind + 1, soft || kind === 0);
          this.orders[drawn] += this.orders[set];
        }
        this.next[set * KINDS + kind] = i16(drawn);
      }
    }
  }

  private note(set: i32, size: i32, hard: i32, hasAce: bool): void {
    this.sizes[set] = u8(size);
    this.soft[set] = hasAce && hard <= 11;
    this.points[set] = u8(this.soft[set] ? hard + 10 : hard);
    this.orders[set] = 0;
  }
}

/** The different ways in which some sets hold the kinds from `first` on. Thousands of sets share about a hundred. */
export class Part {
  ways: Numbering = new Numbering(256);
  /** For each set, the number of its way. */
  ofSet: StaticArray<u8>;
  first: i32;
  width: i32;

  constructor(keys: StaticArray<i64>, count: i32, first: i32, width: i32) {
    this.first = first;
    this.width = width;
    this.ofSet = new StaticArray<u8>(count);
    const mask = ((i64(1) << (BITS * width)) - 1) << (BITS * first);
    for (let set = 0; set < count; set++) this.ofSet[set] = u8(this.ways.numberOf(keys[set] & mask));
  }
}

/** Every hand that a player can hold. A hand is its number here, which is lower than that of any hand it draws to. */
export const hands = new Sets();
hands.grow(0, -1, -1);
export const handCount = hands.numbering.count;
/** The twos to fours, and the fives to tens. */
export const handLows = new Part(hands.numbering.keys, handCount, 1, 3);
export const handHighs = new Part(hands.numbering.keys, handCount, 4, 6);

export function keyOf(hand: i32): i64 {
  return hands.numbering.keys[hand];
}

export function withCard(hand: i32, kind: i32): i32 {
  return hands.next[hand * KINDS + kind];
}

const aceless = new StaticArray<i16>(handCount);
for (let hand = 0; hand < handCount; hand++) {
  if (countIn(keyOf(hand), 0) === 0) aceless[hand] = i16(hand);
  if (withCard(hand, 0) !== BUST) aceless[withCard(hand, 0)] = aceless[hand];
}

export function withoutAces(hand: i32): i32 {
  return aceless[hand];
}

export function rowOf(hand: i32): i32 {
  return i32(hands.points[hand]) + (hands.soft[hand] ? SOFT_ROWS : 0);
}

const drawn = new Sets();
/** This prime sets like hands apart in the list, as adding to one sum twice in a row makes the processor wait. */
const STRIDE = 7919;

/** What a dealer can draw to an upcard without busting, from the best result down. */
export class DealerHands {
  keys: StaticArray<i64>;
  sizes: StaticArray<u8>;
  orders: StaticArray<f64>;
  /** By a total, up to one above a blackjack: where the hands that reach at least that total end. */
  reaching: StaticArray<i32>;
  lows: Part;
  highs: Part;

  constructor(upcard: i32, drawsHard: i32, drawsSoft: i32) {
    drawn.grow(upcard, drawsHard, drawsSoft);
    const sets = drawn.numbering.count;
    const keys = new StaticArray<i64>(sets);
    const sizes = new StaticArray<u8>(sets);
    const orders = new StaticArray<f64>(sets);
    const reaching = new StaticArray<i32>(BLACKJACK + 2);
    let count = 0;
    for (let rank = BLACKJACK; rank >= 0; rank--) {
      for (let turn = 0; turn < sets && rank >= 17; turn++) {
        const set = (turn * STRIDE) % sets;
        const points = i32(drawn.points[set]);
        const stands = (((drawn.soft[set] ? drawsSoft : drawsHard) >> points) & 1) === 0;
        if (!stands || (points === 21 && drawn.sizes[set] === 1 ? BLACKJACK : points) !== rank) continue;
        keys[count] = drawn.numbering.keys[set];
        sizes[count] = drawn.sizes[set];
        orders[count++] = drawn.orders[set];
      }
      reaching[rank] = count;
    }
    this.sizes = sizes;
    this.keys = keys;
    this.orders = orders;
    this.reaching = reaching;
    this.lows = new Part(keys, count, 1, 3);
    this.highs = new Part(keys, count, 4, 6);
  }
}
