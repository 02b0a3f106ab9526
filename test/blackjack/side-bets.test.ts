import { expect, it } from 'vitest';
import { PRESETS } from '../../src/blackjack/rules.ts';
import { houseMoneyResult, perfectPairsResult } from '../../src/blackjack/side-bets.ts';
import { DECK } from '../../src/core/cards.ts';

const SHOE = Array.from({ length: 6 }, () => DECK).flat();
const HANDS = SHOE.length * (SHOE.length - 1);

const overAllHands = (result) =>
  SHOE.reduce(
    (total, first, i) => SHOE.reduce((sum, second, j) => (i === j ? sum : sum + result(first, second)), total),
    0,
  );

it('Perfect Pairs is worth exactly -19/311 from six decks', () => {
  expect(overAllHands(perfectPairsResult) * 311).toBe(-19 * HANDS);
});

it('House Money is worth exactly -1071/4043 from six decks', () => {
  expect(overAllHands((first, second) => houseMoneyResult(PRESETS.ragaz, first, second)) * 4043).toBe(-1071 * HANDS);
});
