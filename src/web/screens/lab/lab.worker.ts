import { expose } from 'comlink';
import { deriveIndices } from '../../../analysis/counting/derive.ts';
import { type CountName, type Tags, tagsOf } from '../../../analysis/counting/tags.ts';
import { bettingCorrelation, effectsOfRemoval } from '../../../analysis/removal.ts';
import { chunkPlayer } from '../../../analysis/simulator/chunks.ts';
import { prepareSimulation, type SimulationOptions } from '../../../analysis/simulator/simulate.ts';
import type { BlackjackRules } from '../../../blackjack/rules.ts';
import { known } from '../../../core/lists.ts';

let playChunk: ReturnType<typeof chunkPlayer> | undefined;

const lab = {
  derive: (rules: BlackjackRules, count: CountName | Tags) => ({
    ...deriveIndices(rules, { count }),
    correlation: bettingCorrelation(tagsOf(count), effectsOfRemoval(rules).removal),
  }),
  /** Returns the number of chunks. */
  prepare(options: SimulationOptions): number {
    const simulation = prepareSimulation(options);
    playChunk = chunkPlayer(simulation);
    return simulation.chunks;
  },
  play: (chunk: number) => known(playChunk, 'simulation')(chunk),
};

export type Lab = typeof lab;

expose(lab);
