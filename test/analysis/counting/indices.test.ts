import { expect, test } from 'vitest';
import { readIndices } from '../../../src/analysis/counting/index-file.ts';
import { indexMove } from '../../../src/analysis/counting/indices.ts';
import { COUNTS, initialCount, playingCount } from '../../../src/analysis/counting/tags.ts';
import { addPoints, NO_CARDS } from '../../../src/blackjack/hand.ts';
import { pointsIn, reference } from '../reference.ts';

const [{ chart }] = reference('presets');
const { indices } = readIndices(`
  16 vs 9 stand >= 5
  16 vs 9 surrender >= 7
  10 vs T double >= 4
  T,T vs 5 split >= 5
  13 vs 2 hit < -1`);

test.each([
  ['T 6', 9, 4, 'hit', 'hit'],
  ['T 6', 9, 5, 'hit', 'stand'],
  ['T 6', 9, 7, 'hit surrender', 'surrender'],
  ['T 2 4', 9, 7, 'hit', 'stand'],
  ['8 8', 9, 9, 'hit split', 'split'],
  ['8 8', 9, 5, 'hit', 'stand'],
  ['5 5', 10, 4, 'hit double split', 'double'],
  ['2 3 5', 10, 4, 'hit', 'hit'],
  ['T T', 5, 5, 'hit split', 'split'],
  ['T T', 5, 5, 'hit', 'stand'],
  ['T 3', 2, -1, 'hit', 'stand'],
  ['T 3', 2, -2, 'hit', 'hit'],
])('%s against %i at a count of %i, with %s allowed: %s', (cards, upcard, count, allowed, move) => {
  const points = pointsIn(cards);
  const pair = points.length === 2 && points[0] === points[1] ? points[0] : null;
  const hand = { total: points.reduce(addPoints, NO_CARDS), pair };
  expect(indexMove(chart, indices, hand, upcard, allowed.split(' '), count)).toBe(move);
});

test('a balanced count is floored for each deck unseen, and an unbalanced one runs from its start', () => {
  expect([5, -1, -4].map((running) => playingCount(COUNTS['hi-lo'], running, 104))).toEqual([2, -1, -2]);
  expect(playingCount(COUNTS.ko, -7, 104)).toBe(-7);
  expect([initialCount(COUNTS.ko, 6), initialCount(COUNTS.ko, 1), initialCount(COUNTS.zen, 6)]).toEqual([-20, 0, 0]);
});
