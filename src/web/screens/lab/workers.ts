/** The lab's work, on workers that are ended as soon as it is done or no longer wanted. */
import { type Remote, wrap } from 'comlink';
import type { SimulationOptions } from '../../../analysis/simulator/simulate.ts';
import { addTallies, NO_DEALS, type Tally } from '../../../analysis/simulator/tally.ts';
import type { Lab } from './lab.worker.ts';

/** Rejects if the worker cannot be loaded, and gives `null` if `signal` ends it first. */
export function onWorker<T>(signal: AbortSignal, work: (lab: Remote<Lab>) => Promise<T>): Promise<T | null> {
  const worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<T | null>((resolve, reject) => {
    worker.addEventListener('error', () => reject(new Error('The worker could not be loaded')));
    signal.addEventListener('abort', () => resolve(null));
    work(wrap<Lab>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

/** Each core takes the next chunk that is free. A run that is stopped gives the deals that were played by then. */
export async function simulateOnAllCores(
  options: SimulationOptions,
  signal: AbortSignal,
  onProgress: (deals: number) => void,
): Promise<Tally> {
  let total = NO_DEALS;
  let next = 0;
  async function takeChunks(lab: Remote<Lab>): Promise<void> {
    const chunks = await lab.prepare(options);
    while (next < chunks) {
      const tally = await lab.play(next++);
      total = addTallies(total, tally);
      onProgress(Number(total.deals));
    }
  }
  await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, () => onWorker(signal, takeChunks)));
  return total;
}
