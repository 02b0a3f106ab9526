import { availableParallelism } from 'node:os';
import { chunkPlayer } from '../dist/analysis/simulator/chunks.js';
import { prepareSimulation, type SimulationOptions } from '../dist/analysis/simulator/simulate.js';
import { PRESETS } from '../dist/blackjack/rules.js';
import { simulateOnThreads } from '../dist/cli/commands/simulate/threads.js';
import { COUNTING, compileCounter, SHOE_GAME } from './counter.ts';
import { besideYardstick, inTurns, median, perCpuSecond, rateOf, report } from './yardstick.ts';

const millions = (deals: number): string => `${(deals / 1e6).toFixed(1)} million deals`;

function playing(options: SimulationOptions): () => number {
  const simulation = prepareSimulation(options);
  const playChunk = chunkPlayer(simulation);
  return () => {
    for (let chunk = 0; chunk < simulation.chunks; chunk++) playChunk(chunk);
    return simulation.deals;
  };
}

const counterRate = compileCounter();
for (const [boxes, deals] of [
  [1, 4e6],
  [4, 2e6],
  [7, 1e6],
] as const) {
  const name = `indices on ${boxes} ${boxes === 1 ? 'box' : 'boxes'}`;
  const work = playing({ rules: SHOE_GAME, counting: COUNTING, boxes, deals });
  if (counterRate) {
    const { own, peer, ratio } = inTurns(
      () => rateOf(work),
      () => counterRate(deals / 2, boxes),
    );
    report(name, `${millions(own)}, C ${(peer / 1e6).toFixed(1)}`, ratio, 1.5);
  } else {
    console.log(`  ${name}: ${millions(perCpuSecond(work))} a CPU-second. There is no C compiler to compare with.`);
  }
}

const TARGETS: [string, SimulationOptions, number][] = [
  ['flat bet', { rules: SHOE_GAME, deals: 8e6 }, 50],
  ['ragaz', { rules: PRESETS.ragaz, deals: 4e6 }, 20],
  ['Hi-Lo without indices', { rules: SHOE_GAME, hiLo: { spread: [1, 1, 2, 4, 8], insureFrom: 3 }, deals: 4e6 }, 15],
];
for (const [name, options, target] of TARGETS) {
  const { own, peer, ratio } = besideYardstick(playing(options));
  report(name, `${millions(own)}, npm ${(peer / 1e6).toFixed(2)}`, ratio, target);
}

const sideBets = { rules: PRESETS.ragaz, perfectPairs: 500, houseMoney: 500, deals: 1e6 };
console.log(`  ragaz with both side bets: ${millions(perCpuSecond(playing(sideBets)))}`);
console.log(`  the same on seven boxes: ${millions(perCpuSecond(playing({ ...sideBets, boxes: 7 }), 3))}`);

/** By the clock on the wall, with the start of the workers. */
async function dealsPerSecond(threads: number): Promise<number> {
  const simulation = prepareSimulation({ rules: SHOE_GAME, counting: COUNTING, deals: 150e6 });
  const start = performance.now();
  await simulateOnThreads(simulation, { threads });
  return simulation.deals / ((performance.now() - start) / 1000);
}

if (availableParallelism() < 2) {
  console.log('  Two threads cannot be measured on one core.');
} else {
  const pairs = [];
  while (pairs.length < 3) pairs.push({ one: await dealsPerSecond(1), two: await dealsPerSecond(2) });
  const speed = `${millions(median(pairs.map(({ two }) => two)))} a second`;
  report('two threads against one', speed, median(pairs.map(({ one, two }) => two / one)), 1.8);
}
