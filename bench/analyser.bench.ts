/** The whole analysis, and advice for one hand, against the time that the yardstick needs for 75,000 deals. */
import { analyse } from '../dist/analysis/analyse.js';
import { adviseHand } from '../dist/analysis/hand-advice.js';
import { PRESETS } from '../dist/blackjack/rules.js';
import { cpuSeconds, perCpuSecond, report, yardstick } from './yardstick.ts';

const YARDSTICK_DEALS = 75_000;
const POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Six decks, peek, S17, double on any two cards and after a split, four hands. */
const USUAL = { ...PRESETS.classic, doubleOn: 'any', doubleAfterSplit: true, maxHands: 4 } as const;

function seconds(work: () => unknown, times: number): number {
  const calls = () => {
    for (let call = 0; call < times; call++) work();
    return times;
  };
  return 1 / perCpuSecond(calls);
}

const allowed = YARDSTICK_DEALS / yardstick();
const milliseconds = (time: number): string => `${(1000 * time).toFixed(1)} ms`;
const compare = (name: string, time: number, limit: number): void =>
  report(name, `${milliseconds(time)}, allowed ${milliseconds(limit)}`, limit / time, 1);

const first = cpuSeconds(() => analyse(USUAL));
console.log(`  The first analysis, while the code is cold, takes ${milliseconds(first)}.`);

for (const [name, rules] of Object.entries({ '4 hands': USUAL, ragaz: PRESETS.ragaz })) {
  compare(
    `analysis, ${name}`,
    seconds(() => analyse(rules), 3),
    allowed,
  );
  // A pair has the most moves, and the lowest ones have the most ways to go on.
  const pairs = POINTS.flatMap((card) => POINTS.map((upcard) => ({ hand: [card, card], upcard })));
  const once = pairs.map((query) => ({ query, time: cpuSeconds(() => adviseHand(rules, query)) }));
  const suspects = once.sort((a, b) => b.time - a.time).slice(0, 10);
  const slowest = Math.max(...suspects.map(({ query }) => seconds(() => adviseHand(rules, query), 2)));
  compare(`slowest advice, ${name}`, slowest, allowed / 10);
}
