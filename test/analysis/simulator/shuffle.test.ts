import { describe, expect, test } from 'vitest';
import { Kernel } from '../../../src/analysis/simulator/kernel.ts';
import { planOf } from '../../../src/analysis/simulator/plan.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { DECK } from '../../../src/core/cards.ts';
import { sumOf } from '../../../src/core/lists.ts';
import { below, seededRandom } from '../../../src/core/random.ts';
import { reference } from '../reference.ts';

const SHUFFLES = 10_000;
/** Every shoe is dealt at least this far. */
const PLACES = 47;
const NUMBERS = new Map(DECK.map((card, number) => [card, number]));

/** How many standard deviations the chi-square of "which card lies in which place" is above what chance gives. */
function unevenness(shuffle) {
  const counts = new Array(52 * PLACES).fill(0);
  for (let round = 0; round < SHUFFLES; round++) {
    for (const [place, card] of shuffle(round).slice(0, PLACES).entries()) counts[card * PLACES + place]++;
  }
  const expected = SHUFFLES / 52;
  const chiSquare = sumOf(counts, (count) => (count - expected) ** 2 / expected);
  return (chiSquare - 51 * PLACES) / Math.sqrt(2 * 51 * PLACES);
}

const rules = { ...PRESETS.classic, decks: 1, penetration: 0.9 };
const kernel = new Kernel(planOf({ rules, chart: reference('presets')[2].chart }));

/** An evening deals from one shoe only, so this plays one to its cut card. */
function dealShoe() {
  let cards = [];
  do {
    kernel.playEvening(1, 0);
    [cards] = kernel.dealtCards();
  } while (cards.length < PLACES);
  return cards.map((card) => NUMBERS.get(card));
}

describe('the shuffle', () => {
  test('puts each card of a new deck in each place equally often', () => {
    // Shuffling on from the last order would even out any bias, so each round starts from a new deck.
    const fromNewDeck = (round) => {
      kernel.begin(1, round, 1e9);
      return dealShoe();
    };
    expect(Math.abs(unevenness(fromNewDeck))).toBeLessThan(4);
  });

  test('leaves no trace of the order before', () => {
    kernel.begin(2, 0, 1e9);
    let before = dealShoe();
    const placesBefore = () => {
      // The cards behind the cut card were not seen, so they take the last places in a fixed order.
      const last = [...new Set([...before.slice(0, PLACES), ...NUMBERS.values()])];
      before = dealShoe();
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
      const cards = [...NUMBERS.values()];
      for (let last = 51; last > 0; last--) {
        const other = choose(random, last);
        [cards[last], cards[other]] = [cards[other], cards[last]];
      }
      return cards;
    };
    expect(unevenness(biased)).toBeGreaterThan(6);
  });
});
