import { describe, expect, test } from 'vitest';
import { DRAWING, deckIndexOf, MOST_CARDS, Shoe } from '../../../src/analysis/simulator/shoe.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { sumOf } from '../../../src/core/lists.ts';
import { below, seededRandom } from '../../../src/core/random.ts';

const ONE_DECK = { ...PRESETS.classic, decks: 1 };
const SHUFFLES = 20_000;
const inOrder = () => Array.from({ length: 52 }, (_, card) => card);

/** How many standard deviations the chi-square of "which card lies in which place" is above what chance gives. */
function unevenness(shuffle) {
  const counts = new Array(52 * 52).fill(0);
  for (let round = 0; round < SHUFFLES; round++) shuffle().forEach((card, place) => void counts[card * 52 + place]++);
  const expected = SHUFFLES / 52;
  const chiSquare = (sumOf(counts, (count) => (count - expected) ** 2 / expected) * 51) / 52;
  return (chiSquare - 51 ** 2) / Math.sqrt(2 * 51 ** 2);
}

function dealAll(shoe) {
  shoe.shuffle();
  shoe.beginDeal();
  return inOrder().map(() => deckIndexOf(shoe.draw()));
}

describe('the shuffle', () => {
  test('puts each card of a new deck in each place equally often', () => {
    const shoe = new Shoe(ONE_DECK, 1, 0);
    // Shuffling on from the last order would even out any bias, so each round starts from a new deck.
    const fromNewDeck = () => dealAll(Object.assign(shoe, { ranOut: true }));
    expect(Math.abs(unevenness(fromNewDeck))).toBeLessThan(4);
  });

  test('leaves no trace of the order before', () => {
    const shoe = new Shoe(ONE_DECK, 2, 0);
    let before = dealAll(shoe);
    const placesBefore = () => {
      const last = before;
      before = dealAll(shoe);
      return before.map((card) => last.indexOf(card));
    };
    expect(Math.abs(unevenness(placesBefore))).toBeLessThan(4);
  });

  test.each([
    ['swaps with any place', (random) => below(random, 52)],
    ['never leaves a card in its place', (random, last) => below(random, last)],
    ['takes a byte without rejecting any', (random, last) => ((random() >>> 24) * (last + 1)) >> 8],
  ])('the same test fails a shuffle that %s', (_, choose) => {
    const random = seededRandom(3);
    const biased = () => {
      const cards = inOrder();
      for (let last = 51; last > 0; last--) {
        const other = choose(random, last);
        [cards[last], cards[other]] = [cards[other], cards[last]];
      }
      return cards;
    };
    expect(unevenness(biased)).toBeGreaterThan(10);
  });

  test('gives every card exactly the same share of the random numbers', () => {
    for (const left of [1, 2, 3, 51, 52, 255, 256, 257, 311, 312, MOST_CARDS]) {
      const shares = new Int32Array(left);
      for (let spun = 0; spun < left * 2 ** 16; spun += left) if (DRAWING.isFair(spun, left - 1)) shares[spun >>> 16]++;
      expect([...new Set(shares)]).toEqual([Math.floor(2 ** 16 / left)]);
    }
  });

  test('deals the same cards again after a rewind', () => {
    const shoe = new Shoe(ONE_DECK, 4, 0);
    const first = dealAll(shoe);
    shoe.rewind(52);
    expect(inOrder().map(() => deckIndexOf(shoe.draw()))).toEqual(first);
  });
});
