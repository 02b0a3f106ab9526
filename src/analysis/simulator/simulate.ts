/** A run is cut into chunks, each with its own stream of the seed, so any thread can play any of them. */
import type { DealTable } from './deal-table.ts';
import { Dealer, machineFor } from './dealer.ts';
import { type Plan, type Play, planOf } from './plan.ts';
import { Shoe } from './shoe.ts';
import { addTallies, ChunkTally, NO_DEALS, resultOf, type SimulationResult, type Tally } from './tally.ts';

export interface SimulationOptions extends Play {
  readonly deals: number;
  /** Any safe integer. Default: 1. */
  readonly seed?: number;
}

/** Plain data, which can be sent to a worker. */
export interface Simulation {
  readonly plan: Plan;
  readonly machine: DealTable | null;
  readonly deals: number;
  readonly seed: number;
  readonly chunks: number;
}

export const CHUNK_DEALS = 250_000;

/** Beyond this, the chunks would run out of streams. */
export const MOST_DEALS = 10 ** 14;

/** Enough to know the standard error itself within about one percent. */
const BATCHES_IN_CHUNK = 5000;

/** Throws a `RangeError` for options that cannot be played. */
export function prepareSimulation(options: SimulationOptions): Simulation {
  const { deals, seed = 1 } = options;
  if (!(Number.isInteger(deals) && deals >= 1 && deals <= MOST_DEALS)) {
    throw new RangeError(`deals must be a whole number from 1 to ${MOST_DEALS}, not ${deals}`);
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError(`seed must be a safe integer, not ${seed}`);
  const plan = planOf(options);
  return { plan, machine: machineFor(plan), deals, seed, chunks: Math.ceil(deals / CHUNK_DEALS) };
}

/** `chunk` counts from 0. */
export function playChunk({ plan, machine, deals, seed }: Simulation, chunk: number): Tally {
  const chunkDeals = Math.min(CHUNK_DEALS, deals - chunk * CHUNK_DEALS);
  const batchDeals = Math.ceil(chunkDeals / BATCHES_IN_CHUNK);
  const dealer = new Dealer(plan, machine, new Shoe(plan.rules, seed, chunk));
  const tally = new ChunkTally();
  while (tally.deals < chunkDeals) {
    dealer.playBatch(batchDeals, chunkDeals - tally.deals);
    tally.addBatch(dealer.ledger, plan);
  }
  return tally.close();
}

/** Plays a whole run on this thread. */
export function simulate(options: SimulationOptions): SimulationResult {
  const simulation = prepareSimulation(options);
  let tally = NO_DEALS;
  for (let chunk = 0; chunk < simulation.chunks; chunk++) tally = addTallies(tally, playChunk(simulation, chunk));
  return resultOf(tally);
}
