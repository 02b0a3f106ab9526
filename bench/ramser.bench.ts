/** The Ramser bot: its rollouts beside the engine's own deals, and how long the expert thinks. */
import { playArena, playArenaRounds } from '../dist/bots/ramser/arena.js';
import { baselineBot } from '../dist/bots/ramser/baseline.js';
import { playAtLevel } from '../dist/bots/ramser/bot.js';
import { Rollout } from '../dist/bots/ramser/kernel/rollout.js';
import { choiceOf, positionOf } from '../dist/bots/ramser/search/position.js';
import { Sampler } from '../dist/bots/ramser/search/sampler.js';
import { lineUpOf } from '../dist/bots/ramser/styles/levels.js';
import { seededRandom } from '../dist/core/random.js';
import { ramser } from '../dist/ramser/game.js';
import type { RamserView } from '../dist/ramser/state.js';
import { cpuSeconds, perCpuSecond, report, yardstick } from './yardstick.ts';

const MOVE_BUDGET_MS = 100;

/** Every real choice of one seat in whole rounds, so that those near the target are among them. */
function choices(players: number): RamserView[] {
  const views: RamserView[] = [];
  const challenger = (view: RamserView) => {
    if (view.mat && ramser.legal(view).length > 1) views.push(view);
    return baselineBot(view);
  };
  playArenaRounds({ players, rounds: 3, challenger });
  return views;
}

/** Rollouts from the first question to the last trick, each on other cards than the one before. */
function wholeDealRollouts(views: readonly RamserView[]): () => number {
  const jobs = views
    .filter(({ mat }) => mat?.keptHand.length === 0 && mat.tookBlind === null)
    .flatMap((view, seed) => {
      const position = positionOf(view);
      const choice = choiceOf(view, baselineBot(view));
      const sampler = new Sampler(position, [lineUpOf(view, [])], seededRandom(seed));
      const rollout = new Rollout(position.now, sampler.styles);
      sampler.restart();
      return Array.from({ length: 300 }, () => {
        sampler.next();
        return { rollout, start: position.now, choice, piles: structuredClone(sampler.piles) };
      });
    });
  const PASSES = 20;
  return () => {
    for (let pass = 0; pass < PASSES; pass++) {
      for (const { rollout, start, choice, piles } of jobs) {
        rollout.reset(start, piles);
        rollout.make(choice.yes, 0, 0);
        rollout.finish(pass);
      }
    }
    return PASSES * jobs.length;
  };
}

const peer = yardstick();
for (const players of [4, 5]) {
  const views = choices(players);
  // Before anything else has warmed the code up, as at a table.
  const times = views
    .map((view, seed) => 1000 * cpuSeconds(() => playAtLevel(view, seed, 'expert')))
    .sort((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? Number.NaN;
  const rollouts = perCpuSecond(wholeDealRollouts(views));
  const engine = perCpuSecond(() => players * playArena({ players, deals: 100, challenger: baselineBot }).deals, 3);

  const rate = `${(rollouts / 1e6).toFixed(2)} million a CPU-second`;
  const ratios = `${(rollouts / peer).toFixed(1)}× yardstick, ${Math.round(rollouts / engine)}× the engine`;
  console.log(`  ${`whole-deal rollouts, ${players} players`.padEnd(34)} ${rate.padEnd(32)} ${ratios}`);
  const spread = `${at(0.99).toFixed(1)} ms (median ${at(0.5).toFixed(1)}, n ${times.length})`;
  report(`100 ms ÷ 99th percentile, ${players} players`, spread, MOVE_BUDGET_MS / at(0.99), 1);
}
