import { availableParallelism } from 'node:os';
import { playChunk, prepareSimulation, type SimulationOptions } from '../dist/analysis/simulator/simulate.js';
import { PRESETS } from '../dist/blackjack/rules.js';
import { simulateOnThreads } from '../dist/cli/commands/simulate/threads.js';
import { besideYardstick, median, perCpuSecond, report } from './yardstick.ts';

/** The yardstick's game. */
const rules = {
  ...PRESETS.classic,
  penetration: 0.75,
  doubleOn: 'any',
  doubleAfterSplit: true,
  maxHands: 4,
} as const;

const millions = (deals: number): string => `${(deals / 1e6).toFixed(2)} million deals`;

function playing(options: SimulationOptions): () => number {
  const simulation = prepareSimulation(options);
  return () => {
    for (let chunk = 0; chunk < simulation.chunks; chunk++) playChunk(simulation, chunk);
    return simulation.deals;
  };
}

/** By the clock on the wall, with the start of the workers. */
async function dealsPerSecond(threads: number): Promise<number> {
  const simulation = prepareSimulation({ rules, deals: 500_000_000 });
  const start = performance.now();
  await simulateOnThreads(simulation, { threads });
  return simulation.deals / ((performance.now() - start) / 1000);
}

const hiLo = { spread: [1, 1, 2, 4, 8], insureFrom: 3 };
const TARGETS: [string, SimulationOptions, number][] = [
  ['flat bet', { rules, deals: 10_000_000 }, 50],
  ['ragaz', { rules: PRESETS.ragaz, deals: 5_000_000 }, 20],
  ['Hi-Lo', { rules, hiLo, deals: 5_000_000 }, 15],
];
for (const [name, options, target] of TARGETS) {
  const { own, peer, ratio } = besideYardstick(playing(options));
  console.log(`  yardstick: ${millions(peer)} a CPU-second`);
  report(name, `${millions(own)} a CPU-second`, ratio, target);
}

const sideBets = { rules: PRESETS.ragaz, perfectPairs: 500, houseMoney: 500 };
const OTHERS: [string, SimulationOptions][] = [
  ['ragaz with both side bets', { ...sideBets, deals: 1_000_000 }],
  ['the same on seven boxes', { ...sideBets, boxes: 7, deals: 250_000 }],
];
for (const [name, options] of OTHERS)
  console.log(`  ${name}: ${millions(perCpuSecond(playing(options)))} a CPU-second`);

if (availableParallelism() < 2) {
  console.log('  Two threads cannot be measured on one core.');
} else {
  const pairs = [];
  while (pairs.length < 7) pairs.push({ one: await dealsPerSecond(1), two: await dealsPerSecond(2) });
  const speed = `${millions(median(pairs.map(({ two }) => two)))} a second`;
  report('two threads against one', speed, median(pairs.map(({ one, two }) => two / one)), 1.8);
}
