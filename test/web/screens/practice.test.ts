import { expect, test } from 'vitest';
import { startingHands } from '../../../src/analysis/starts.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { houseMoneyLine } from '../../../src/blackjack/side-bets.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { lessonsOf } from '../../../src/web/games/blackjack/chart/lessons.ts';
import { recordOf } from '../../../src/web/games/blackjack/chart/record.ts';
import { decisionOn } from '../../../src/web/games/blackjack/chart/rows.ts';
import { sampleCards } from '../../../src/web/games/blackjack/chart/sample-cards.ts';
import { reasonFor } from '../../../src/web/games/blackjack/coach/reasons.ts';
import { KNOWN_CHARTS, narrowed } from '../../../src/web/screens/practice/focus.ts';
import { loadText } from '../../../src/web/text/store.ts';
import { missedOf, NO_PROGRESS, nextLesson, withAnswer } from '../../../src/web/ui/drill/recall.ts';
import { reference } from '../../analysis/reference.ts';

await Promise.all(['de', 'en'].map((language) => loadText(language, ['reasons'])));

const lessons = lessonsOf(startingHands(PRESETS.ragaz), reference('presets')[0].addAgainst);
const lesson = (id) => lessons.find((each) => each.id === id);

test('common hands and dear mistakes weigh more', () => {
  expect(lesson('hard 12 10 hit').weight).toBeGreaterThan(2 * lesson('pairs 6,6 10 hit').weight);
  expect(lesson('hard 16 7 hit').weight).toBeGreaterThan(lesson('hard 16 9 hit').weight);
  expect(lesson('hard 13 10 hit').weight).toBeGreaterThan(3 * lesson('hard 16 10 hit').weight);
});

test('a missed hand returns at growing gaps until it has been right three times', () => {
  const random = seededRandom(1);
  const missed = 'hard 11 10 hit';
  const returns = [];
  let progress = withAnswer(NO_PROGRESS, missed, false);
  for (let last = missed; progress.answered < 40; ) {
    last = nextLesson(random, lessons, progress, last).id;
    progress = withAnswer(progress, last, true);
    if (last === missed) returns.push(progress.answered);
  }
  expect(returns).toEqual([4, 13, 39]);
  expect(missedOf(lessons, progress)).toEqual([]);
  expect(progress).toMatchObject({ answered: 40, right: 39, streak: 39, bestStreak: 39 });
});

test('a question about House Money shows cards that win it', () => {
  const random = seededRandom(2);
  const asked = lessons.filter(({ kind }) => kind === 'houseMoney');
  expect(asked).toHaveLength(200);
  expect(
    asked.filter(({ hands }) => !houseMoneyLine(PRESETS.ragaz, ...sampleCards(random, hands[0], true).hand)),
  ).toEqual([]);
});

test.for([
  ['hard 11 10 hit', 'double', 'makes blackjack 8% of the time'],
  ['hard 9 8 hit', 'double', 'too weak for a second stake'],
  ['hard 16 7 hit', 'stand', 'busts only 26%'],
  ['hard 13 6 stand', 'hit', 'dealer busts 42%'],
  ['pairs T,T 6 stand', 'split', 'does better than the two'],
  ['pairs 8,8 9 split', 'hit', 'lose less'],
])('the reason in "%s", against %s', ([id, made, words]) => {
  const { kind, hands } = lesson(id);
  expect(reasonFor('en', PRESETS.ragaz, decisionOn(kind, hands[0]), made)).toContain(words);
});

test('Bad Ragaz differs from the usual chart where a dealer blackjack takes raises, and in aces', () => {
  const usual = lessonsOf(startingHands(KNOWN_CHARTS.standsSoft17));
  expect(
    narrowed('differences', lessons, NO_PROGRESS, usual)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['hard 11 10 hit', 'pairs 8,8 1 hit', 'pairs 8,8 10 hit']);
});

test('practice can be narrowed to one mistake, which is then asked again and again', () => {
  const progress = withAnswer(NO_PROGRESS, 'soft 18 9 hit', false);
  const mistakes = narrowed('mistakes', lessons, progress, []);
  expect(nextLesson(seededRandom(1), mistakes, progress, 'soft 18 9 hit').id).toBe('soft 18 9 hit');
  expect(new Set(narrowed('pairs', lessons, progress, []).map(({ kind }) => kind))).toEqual(new Set(['pairs']));
});

test('a cell of the card shows the record of all its totals', () => {
  const row = { kind: 'hard', keys: ['13', '14'] };
  const right = withAnswer(NO_PROGRESS, 'hard 13 2 stand', true);
  expect(recordOf(right, row, 2, 'S')).toBe('known');
  expect(recordOf(right, row, 3, 'S')).toBeUndefined();
  expect(recordOf(withAnswer(right, 'hard 14 2 stand', false), row, 2, 'S')).toBe('missed');
});
