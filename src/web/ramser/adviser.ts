/** The search bot as an adviser, off the main thread. */
import { type Remote, wrap } from 'comlink';
import type { Adviser } from './adviser.worker.ts';

/** Fixed, so that the same position always gets the same opinion, on every device. */
export const SEED = 1;

let running: { readonly adviser: Remote<Adviser>; readonly failed: Promise<never> } | null = null;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      running = null;
      worker.terminate();
      reject(new Error('The adviser could not be loaded'));
    }),
  );
  return { adviser: wrap<Adviser>(worker), failed };
}

/** Rejects if the worker cannot be loaded, as without a network; the next call tries again. */
export function consult<T>(question: (adviser: Remote<Adviser>) => Promise<T>): Promise<T> {
  running ??= start();
  return Promise.race([question(running.adviser), running.failed]);
}
