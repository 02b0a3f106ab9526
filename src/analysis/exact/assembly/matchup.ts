/** One shoe against one upcard: the products of falling factorials that every weight is made of. */
import { countIn, DealerHands, handCount, handHighs, handLows, KINDS, keyOf, Part, withCard } from './card-sets';

/** More cards than a hand and the dealer can hold together. */
export const LONGEST = 40;
const MOST_WAYS = 128;

/** By kind and a number of cards: n, n·(n−1), n·(n−1)·(n−2) and so on, after a leading 1. */
export const falling = new StaticArray<f64>(KINDS * LONGEST);
/** By a number of cards: one over the ways to draw that many, or 0 if the shoe holds fewer. */
export const perOrder = new StaticArray<f64>(LONGEST);
/** By hand: the ways to draw its cards in one given order. */
export const ways = new StaticArray<f64>(handCount);

/** With the player's cards still in it, but not the upcard. Counts need not be whole. */
const shoe = new StaticArray<f64>(KINDS);
const dealerLists = new StaticArray<DealerHands | null>(2 * (KINDS + 1));
let current: DealerHands | null = null;

export function dealer(): DealerHands {
  return changetype<DealerHands>(current);
}

/** A row for each way in which a hand holds low cards, then for high cards; a column for each of the dealer's ways. */
const productRows = handLows.ways.count + handHighs.ways.count;
const products = new StaticArray<f64>(productRows * MOST_WAYS);
const rowIsReady = new StaticArray<bool>(productRows);

export function setCount(kind: i32, count: f64): void {
  shoe[kind] = count;
}

function fillWays(): void {
  ways[0] = 1;
  for (let hand = 0; hand < handCount; hand++) {
    // Adding no card above the hand's lowest reaches each hand just once.
    for (let kind = 0; kind < KINDS; kind++) {
      const held = countIn(keyOf(hand), kind);
      const drawn = withCard(hand, kind);
      if (drawn > 0) ways[drawn] = ways[hand] * max(0, shoe[kind] - held);
      if (held > 0 || drawn < 0) break;
    }
  }
}

/** The masks have a bit for each hard and each soft total on which the dealer draws. Only soft 17 can differ. */
export function loadMatchup(upcard: i32, drawsHard: i32, drawsSoft: i32): void {
  const list = 2 * upcard + ((drawsSoft >> 17) & 1);
  if (dealerLists[list] === null) dealerLists[list] = new DealerHands(upcard, drawsHard, drawsSoft);
  current = dealerLists[list];
  let size: f64 = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    size += shoe[kind];
    for (let cards = 0, product: f64 = 1; cards < LONGEST; product *= max(0, shoe[kind] - cards++)) {
      falling[kind * LONGEST + cards] = product;
    }
  }
  for (let cards = 0, product: f64 = 1; cards < LONGEST; product *= max(0, size - cards++)) {
    perOrder[cards] = product > 0 ? 1 / product : 0;
  }
  fillWays();
  memory.fill(changetype<usize>(rowIsReady), 0, productRows);
}

/** The ways to draw what a hand holds of some kinds of cards, and then what the dealer holds of them. */
function productRow(row: i32, held: i64, part: Part): usize {
  if (!rowIsReady[row]) {
    for (let way = 0; way < part.ways.count; way++) {
      const both = held + part.ways.keys[way];
      let product: f64 = 1;
      for (let kind = part.first; kind < part.first + part.width; kind++) {
        product *= falling[kind * LONGEST + countIn(both, kind)];
      }
      products[row * MOST_WAYS + way] = product;
    }
    rowIsReady[row] = true;
  }
  return changetype<usize>(products) + row * MOST_WAYS * 8;
}

/** The address of a product for each of the dealer's ways to hold low cards. */
export function lowProducts(hand: i32): usize {
  const way = i32(handLows.ofSet[hand]);
  return productRow(way, handLows.ways.keys[way], dealer().lows);
}

export function highProducts(hand: i32): usize {
  const way = i32(handHighs.ofSet[hand]);
  return productRow(handLows.ways.count + way, handHighs.ways.keys[way], dealer().highs);
}
