/** The whole analysis, and advice for one hand, against the time that the yardstick needs for 75,000 deals. */
import { analyse } from '../dist/analysis/analyse.js';
import { adviseHand } from '../dist/analysis/hand-advice.js';
import { PRESETS } from '../dist/blackjack/rules.js';
import { besideYardstick, cpuSeconds, perCpuSecond, report } from './yardstick.ts';

const YARDSTICK_DEALS = 75_000;
const POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Six decks, peek, S17, double on any two cards and after a split, four hands. */
const USUAL = { ...PRESETS.classic, doubleOn: 'any', doubleAfterSplit: true, maxHands: 4 } as const;

const repeated = (work: () => unknown, times: number) => (): number => {
  for (let call = 0; call < times; call++) work();
  return times;
};

const milliseconds = (time: number): string => `${(1000 * time).toFixed(1)} ms`;

/** One unit of the work may take as long as the yardstick needs for `deals`. */
function compare(name: string, work: () => number, deals: number): void {
  const { own, peer, ratio } = besideYardstick(work, 11);
  report(name, `${milliseconds(1 / own)}, allowed ${milliseconds(deals / peer)}`, ratio * deals, 1);
}

const first = cpuSeconds(() => analyse(USUAL));
console.log(`  The first analysis, while the code is cold, takes ${milliseconds(first)}.`);

for (const [name, rules] of Object.entries({ '4 hands': USUAL, ragaz: PRESETS.ragaz })) {
  const analysing = repeated(() => analyse(rules), 3);
  compare(`analysis, ${name}`, analysing, YARDSTICK_DEALS);
  // A pair has the most moves, and the lowest ones have the most ways to go on.
  const pairs = POINTS.flatMap((card) => POINTS.map((upcard) => ({ hand: [card, card], upcard })));
  const once = pairs.map((query) => ({ query, time: cpuSeconds(() => adviseHand(rules, query)) }));
  const suspects = once.sort((a, b) => b.time - a.time).slice(0, 10);
  const [slowest] = suspects
    .map(({ query }) => repeated(() => adviseHand(rules, query), 10))
    .map((advising) => ({ advising, rate: perCpuSecond(advising, 3) }))
    .sort((a, b) => a.rate - b.rate);
  if (slowest) compare(`slowest advice, ${name}`, slowest.advising, YARDSTICK_DEALS / 10);
}
