import { isMoney, type Rappen } from '../../core/money.ts';
import { CHUNK_DEALS, chunkPlayer, type Simulation } from './chunks.ts';
import { type Play, planOf } from './plan.ts';
import { addTallies, NO_DEALS, resultOf, type SimulationResult } from './tally.ts';

export interface SimulationOptions extends Play {
  readonly deals: number;
  /** Any safe integer. Default: 1. */
  readonly seed?: number;
  /** Adds `riskOfRuin` to the result. It does not limit the bets. */
  readonly bankroll?: Rappen;
}

/** Beyond this, the chunks would run out of streams. */
export const MOST_DEALS = 10 ** 14;

/** Throws a `RangeError` for options that cannot be played. */
export function prepareSimulation(options: SimulationOptions): Simulation {
  const { deals, seed = 1, bankroll = 0 } = options;
  if (!(Number.isInteger(deals) && deals >= 1 && deals <= MOST_DEALS)) {
    throw new RangeError(`deals must be a whole number from 1 to ${MOST_DEALS}, not ${deals}`);
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError(`seed must be a safe integer, not ${seed}`);
  if (!isMoney(bankroll)) throw new RangeError(`bankroll must be whole Rappen, not ${bankroll}`);
  return { plan: planOf(options), deals, seed, chunks: Math.ceil(deals / CHUNK_DEALS) };
}

/** Plays a whole run on this thread. */
export function simulate(options: SimulationOptions): SimulationResult {
  const simulation = prepareSimulation(options);
  const playChunk = chunkPlayer(simulation);
  let tally = NO_DEALS;
  for (let chunk = 0; chunk < simulation.chunks; chunk++) tally = addTallies(tally, playChunk(chunk));
  return resultOf(tally, options);
}
