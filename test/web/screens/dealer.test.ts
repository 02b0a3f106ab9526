import { describe, expect, test } from 'vitest';
import { strategyFor } from '../../../src/analysis/analyse.ts';
import { totalOf } from '../../../src/blackjack/hand.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { sumOf } from '../../../src/core/lists.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { playDeal } from '../../../src/web/games/blackjack/guests/deal.ts';
import { trayFor } from '../../../src/web/games/blackjack/paying/payment.ts';
import { paymentText } from '../../../src/web/games/blackjack/paying/words.ts';
import { correction } from '../../../src/web/screens/dealer/pit-boss.ts';
import {
  beats,
  EMPTY_BOOKS,
  LEVELS,
  mispaid,
  scoreOf,
  seedFor,
  stepsFor,
  weakSpots,
  withTry,
} from '../../../src/web/screens/dealer/work/shift.ts';
import { stepsOf } from '../../../src/web/screens/dealer/work/steps.ts';
import { skillOf } from '../../../src/web/screens/dealer/work/tasks.ts';
import { loadText, textIn } from '../../../src/web/text/store.ts';

await loadText('en', ['dealer', 'paying', 'shared/names', 'shared/blackjack']);

const TABLES = {
  ragaz: PRESETS.ragaz,
  classic: PRESETS.classic,
  original: { ...PRESETS.ragaz, dealerBlackjackTakes: 'original', dealerHitsSoft17: true },
  early: { ...PRESETS.ragaz, surrender: 'early', addedMoneyWinsBlackjack: false },
  surrender: { ...PRESETS.classic, surrender: 'late', blackjackPays: '6:5' },
};

const tasksOf = (steps, kind) => steps.flatMap(({ task }) => (task?.kind === kind ? [task] : []));

describe.each(Object.entries(TABLES))('at %s', (_, rules) => {
  const { chart } = strategyFor(rules);
  const deals = Array.from({ length: 120 }, (_, seed) => {
    const random = seededRandom(seed);
    const turns = playDeal(random, rules, chart, LEVELS.full);
    return { events: turns.flatMap((turn) => turn.events), steps: stepsOf(random, turns, true) };
  });

  test('whoever does each step has moved every card and every Rappen as the engine did', () => {
    for (const { events, steps } of deals) {
      const places = events.flatMap((event) => event.to ?? (event.type === 'turnedUp' ? event.at : []));
      expect(tasksOf(steps, 'card').map(({ to }) => to)).toEqual(places);
      for (const { player, net } of events.at(-1).nets) {
        expect(sumOf(tasksOf(steps, 'settle'), (task) => (task.player === player ? task.payment.net : 0))).toBe(net);
      }
      expect(tasksOf(steps, 'say').filter(({ phrase }) => phrase === 'stand')).toHaveLength(1);
    }
  });

  test('every amount can be counted out of the tray, and every choice holds the right one once', () => {
    const [smallest] = trayFor(rules);
    const steps = deals.flatMap((deal) => deal.steps);
    const isCountable = (amount) => amount % smallest === 0;
    expect(tasksOf(steps, 'settle').filter(({ payment }) => !isCountable(Math.abs(payment.net)))).toEqual([]);
    for (const { options, right } of [...tasksOf(steps, 'total'), ...tasksOf(steps, 'sum')]) {
      expect([new Set(options).size, options.includes(right)]).toEqual([4, true]);
    }
  });

  test('guests ask for what is allowed and what is not, and the pit boss has a sentence for every step', () => {
    const steps = deals.flatMap((deal) => deal.steps).filter(({ task }) => task);
    expect(new Set(tasksOf(steps, 'request').map(({ refusal }) => refusal?.code)).size).toBeGreaterThan(5);
    expect(tasksOf(steps, 'request').some(({ refusal }) => refusal === null)).toBe(true);
    const said = new Set(steps.map(({ felt, task }) => correction(felt, task, 'en')));
    expect([...said].filter((words) => !words.endsWith('.') || /undefined|NaN|null/.test(words))).toEqual([]);
  });

  test('the pit boss says "draws to 16" only below 17, and "stands from 17" only from there', () => {
    const { house } = textIn('en', 'paying');
    for (const { felt, task } of deals
      .flatMap(({ steps }) => steps)
      .filter(({ task }) => task && skillOf(task) === 'house')) {
      const { points } = totalOf(felt.dealer);
      expect(correction(felt, task, 'en')).not.toBe(task.kind === 'card' ? house.stands(points) : house.draws(points));
    }
  });
});

test('a bust is taken before the next card falls', () => {
  const { chart } = strategyFor(PRESETS.ragaz);
  const steps = Array.from({ length: 30 }, (_, seed) => stepsFor(PRESETS.ragaz, chart, LEVELS.three, seed)).flat();
  const busts = steps.flatMap(({ task }, at) =>
    task?.kind === 'total' && task.of !== 'dealer' && task.right > 21 ? [at] : [],
  );
  expect(busts.length).toBeGreaterThan(5);
  for (const at of busts)
    expect(steps[at + 1].task).toMatchObject({ at: steps[at].task.of, payment: { reason: 'bust' } });
});

test('a deal is drawn so that it calls for the skill to practise', () => {
  const { chart } = strategyFor(PRESETS.ragaz);
  const seed = seedFor(seededRandom(1), PRESETS.ragaz, chart, LEVELS.odd, 'blackjack');
  expect(
    tasksOf(stepsFor(PRESETS.ragaz, chart, LEVELS.odd, seed), 'settle').map(({ payment }) => payment.reason),
  ).toContain('blackjack');
});

test('the books hold first tries, and what they would have cost', () => {
  const payment = { bet: 'stake', reason: 'blackjack', amount: 1250, net: 1875 };
  const task = { kind: 'settle', payment };
  expect(paymentText(payment, 'en')).toMatch(/3:2: 12.50\s×\s3\s÷\s2\s=\s18.75/);
  expect(paymentText({ ...payment, amount: 5250, added: 4000, net: 5875 }, 'en')).toMatch(
    /12.50\s×\s3\s÷\s2\s\+\s40\s=\s58.75/,
  );
  const books = [1875, 1900, 1250, 1875].reduce(
    (so, net) => withTry(so, 1, task, { kind: 'settle', net }, 3000),
    EMPTY_BOOKS,
  );
  expect(mispaid(books)).toEqual({ over: 25, under: 625 });
  expect(weakSpots(books)).toEqual([{ skill: 'blackjack', slips: 2 }]);
  expect(scoreOf(books)).toEqual({ accuracy: 0.5, secondsAStep: 3 });
  expect(beats({ accuracy: 0.4, secondsAStep: 1 }, scoreOf(books))).toBe(false);
  expect(beats({ accuracy: 0.5, secondsAStep: 2 }, scoreOf(books))).toBe(true);
});
