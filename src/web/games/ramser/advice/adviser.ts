/** The search bot as an adviser, off the main thread. */
import { workerOnDemand } from '../../../platform/worker.ts';
import type { Adviser } from './adviser.worker.ts';

/** Fixed, so that the same position always gets the same opinion, on every device. */
export const SEED = 1;

export const consult = workerOnDemand<Adviser>(
  () => new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' }),
);
