import { expect, test } from 'vitest';
import { multipleAt } from '../../../src/analysis/counting/spread.ts';
import { COUNTS } from '../../../src/analysis/counting/tags.ts';
import { totalOf } from '../../../src/blackjack/hand.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { adviseRamser } from '../../../src/bots/ramser/advice.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { ramser } from '../../../src/ramser/game.ts';
import {
  betShoe,
  DEPTHS,
  firstMoves,
  indexHand,
  TRUE_COUNTS,
  trayQuestion,
  trueCountShoe,
} from '../../../src/web/screens/drills/counting/questions.ts';
import {
  HOUSE_HANDS,
  houseHand,
  payout,
  SIDE_BET_HANDS,
  sideBetHand,
  TOTALS,
  totalHand,
} from '../../../src/web/screens/drills/dealing/questions.ts';
import { CALLS, callPuzzle, DUTIES, dutyPuzzle } from '../../../src/web/screens/drills/ramser/positions.ts';

const many = (draw, count = 40) => Array.from({ length: count }, (_, seed) => draw(seededRandom(seed)));

test.each(Object.keys(HOUSE_HANDS))('the house could hold a hand of the lesson %s', (lesson) => {
  const before = many((random) => totalOf(houseHand(random, lesson).slice(0, -1)).points);
  expect(Math.max(...before)).toBeLessThan(17);
});

test.each(Object.keys(TOTALS))('the totals of the lesson %s vary', (lesson) => {
  expect(new Set(many((random) => totalOf(totalHand(random, lesson)).points)).size).toBeGreaterThan(4);
});

test('side-bet hands hold every line, and those that only look like one', () => {
  const results = (lesson) => [...new Set(many((random) => sideBetHand(random, PRESETS.ragaz, lesson).result))].sort();
  expect(Object.fromEntries(Object.keys(SIDE_BET_HANDS).map((lesson) => [lesson, results(lesson)]))).toEqual({
    ...{ mixedPair: [6], colouredPair: [12], perfectPair: [25], noPair: [-1] },
    ...{ straight: [1], pair: [3], straightFlush: [4], royalFlush: [9], ace: [-1, 1, 4, 9], nothing: [-1] },
  });
});

test('payouts follow the chosen rules', () => {
  const odds = (rules, lesson) =>
    new Set(many((random) => payout(random, rules, lesson).payment).map(({ net, amount }) => net / amount));
  expect(odds(PRESETS.ragaz, 'awkward')).toEqual(new Set([1.5]));
  expect(odds({ ...PRESETS.ragaz, blackjackPays: '6:5' }, 'odd')).toEqual(new Set([1.2]));
  expect(odds(PRESETS.ragaz, 'insurance')).toEqual(new Set([2]));
  expect(odds(PRESETS.ragaz, 'perfectPairs')).toEqual(new Set([6, 12, 25]));
});

test.each([1, 2, 3, 6, 8])('the right answer is the nearest to a tray of %i decks', (decks) => {
  for (const { left, options, discards } of DEPTHS.flatMap((depth) =>
    many((random) => trayQuestion(random, decks, depth)),
  )) {
    const off = (option) => Math.abs(option - (decks - discards / 52));
    expect(options.toSorted((a, b) => off(a) - off(b))[0]).toBe(left);
  }
});

test('a true count is rounded down, below nought too', () => {
  const shoes = Object.keys(TRUE_COUNTS).flatMap((lesson) =>
    many((random) => trueCountShoe(random, COUNTS['hi-lo'], 6, lesson)),
  );
  expect(shoes.some(({ running, left }) => running < 0 && !Number.isInteger(running / left))).toBe(true);
  expect(shoes.filter(({ running, left, count }) => count !== Math.floor(running / left) + 0)).toEqual([]);
});

test.each(['hi-lo', 'ko'])('each step of a spread comes up with %s', (name) => {
  const spread = { spread: [0, 1, 4, 8], spreadFrom: -1 };
  for (const multiple of spread.spread) {
    expect(many((random) => multipleAt(spread, betShoe(random, COUNTS[name], 6, spread, multiple).count))).toContain(
      multiple,
    );
  }
});

test('an index is asked on both of its sides, with the moves that the table allows', () => {
  const index = { hand: 'hard', points: 16, upcard: 10, move: 'stand', when: '>=', count: 0 };
  const asked = many((random) => indexHand(random, index));
  expect(new Set(asked.map(({ count }) => count >= 0)).size).toBe(2);
  expect(new Set(asked.map(({ hand, upcard }) => firstMoves(PRESETS.classic, hand, upcard).join()))).toEqual(
    new Set(['hit,stand']),
  );
  expect(firstMoves(PRESETS.classic, ['5h', '5s'], '6d')).toEqual(['hit', 'stand', 'double', 'split']);
});

test.each(DUTIES)('a puzzle on %s bars just the cards that the table would not offer', (lesson) => {
  for (const { view, barred } of many((random) => dutyPuzzle(random, lesson), 5)) {
    expect(view.hand.filter((card) => !barred.has(card)).sort()).toEqual(
      ramser
        .legal(view)
        .map(({ card }) => card)
        .sort(),
    );
  }
});

test.each(CALLS)('another search agrees with the answer to a puzzle on %s', async (lesson) => {
  const { view, advice } = await callPuzzle(seededRandom(3), lesson, async (asked) => adviseRamser(asked, 1, 1500));
  expect(adviseRamser(view, 2, 1500).move).toEqual(advice.move);
});
