/** The analyser against the time of Eric Farmer's, which is known as a number of either yardstick's deals. */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { analyse } from '../dist/analysis/analyse.js';
import { adviseHand } from '../dist/analysis/hand-advice.js';
import { PRESETS } from '../dist/blackjack/rules.js';
import { compileCounter, SHOE_GAME } from './counter.ts';
import { cpuSeconds, inTurns, perCpuSecond, rateOf, report, yardstickWork } from './yardstick.ts';

const FARMER_DEALS = { counter: 3.4e6, npm: 150_000 };
const POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const GAME = ['--game', 'classic', '--rules', '6D S17 DOA DAS SP4 75%'];

const counterRate = compileCounter();
const npmWork = yardstickWork();
const farmerRate = (): number =>
  counterRate ? counterRate(2e6, 1) / FARMER_DEALS.counter : rateOf(npmWork) / FARMER_DEALS.npm;

const repeated = (work: () => unknown, times: number) => (): number => {
  for (let call = 0; call < times; call++) work();
  return times;
};

const milliseconds = (time: number): string => `${(1000 * time).toFixed(1)} ms`;

function compare(name: string, ownRate: () => number, target: number): void {
  const { own, peer, ratio } = inTurns(ownRate, farmerRate);
  report(name, `${milliseconds(1 / own)}, Farmer ${milliseconds(1 / peer)}`, ratio, target);
}

/** By the clock on the wall, from the start of Node to its end. */
function nodeSeconds(...words: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, words);
  return (performance.now() - start) / 1000;
}

compare('the command edge', () => 1 / nodeSeconds(MAIN, 'edge', ...GAME), 1);
console.log(
  `  Of that, Node itself takes ${milliseconds(Math.min(nodeSeconds('-e', ''), nodeSeconds('-e', '')))} to start.`,
);

for (const [name, rules] of Object.entries({ '4 hands': SHOE_GAME, ragaz: PRESETS.ragaz })) {
  compare(`analysis, ${name}`, () => rateOf(repeated(() => analyse(rules), 4)), 4);
  // A pair has the most moves, and the lowest ones have the most ways to go on.
  const pairs = POINTS.flatMap((card) => POINTS.map((upcard) => ({ hand: [card, card], upcard })));
  const once = pairs.map((query) => ({ query, time: cpuSeconds(() => adviseHand(rules, query)) }));
  const suspects = once.sort((a, b) => b.time - a.time).slice(0, 10);
  const [slowest] = suspects
    .map(({ query }) => repeated(() => adviseHand(rules, query), 10))
    .map((advising) => ({ advising, rate: perCpuSecond(advising, 3) }))
    .sort((a, b) => a.rate - b.rate);
  if (slowest) compare(`slowest advice, ${name}`, () => rateOf(slowest.advising), 20);
}

const deriving = nodeSeconds(MAIN, 'indices', ...GAME);
report('the command indices in a minute', `${deriving.toFixed(1)} s`, 60 / deriving, 1);
