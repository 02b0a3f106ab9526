/** A run is cut into chunks, each with its own stream of the seed, so any thread can play any of them. */
import { Kernel } from './kernel.ts';
import type { Plan } from './plan.ts';
import type { Tally } from './tally.ts';

/** Plain data, which can be sent to a worker. */
export interface Simulation {
  readonly plan: Plan;
  readonly deals: number;
  readonly seed: number;
  readonly chunks: number;
}

export const CHUNK_DEALS = 1_000_000;

/** Enough to know the standard error itself within about one percent. */
const BATCHES_IN_CHUNK = 5000;

/** Returns a function that plays any chunk of the run, counting from 0. */
export function chunkPlayer({ plan, deals, seed }: Simulation): (chunk: number) => Tally {
  const kernel = new Kernel(plan);
  return (chunk) => {
    const chunkDeals = Math.min(CHUNK_DEALS, deals - chunk * CHUNK_DEALS);
    kernel.begin(seed, chunk);
    return kernel.play(chunkDeals, Math.ceil(chunkDeals / BATCHES_IN_CHUNK));
  };
}
