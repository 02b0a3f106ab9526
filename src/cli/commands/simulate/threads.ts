/**
 * Spreads a simulation's chunks over threads. Each takes its next chunk from a shared counter, so none waits to be
 * given work, and this thread plays too, so a run is under way while the workers are still starting.
 */
import { setImmediate as breathe } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { chunkPlayer, type Simulation } from '../../../analysis/simulator/chunks.ts';
import { addTallies, NO_DEALS, type Tally } from '../../../analysis/simulator/tally.ts';

export interface Work {
  readonly simulation: Simulation;
  /** One shared cell: the first chunk that nobody has taken. */
  readonly nextChunk: Int32Array;
}

export interface Played {
  readonly chunk: number;
  readonly tally: Tally;
}

/** Returns a function that takes the next chunk and plays it. That gives `null` once every chunk is taken. */
export function chunkTaker({ simulation, nextChunk }: Work): () => Played | null {
  const playChunk = chunkPlayer(simulation);
  return () => {
    const chunk = Atomics.add(nextChunk, 0, 1);
    return chunk < simulation.chunks ? { chunk, tally: playChunk(chunk) } : null;
  };
}

export interface Threading {
  readonly threads: number;
  /** Ends the run early, though not before its first chunk. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (deals: number) => void;
}

/** Chunks are counted in order, so a run that was stopped is the same as a shorter one from its seed. */
export async function simulateOnThreads(simulation: Simulation, threading: Threading): Promise<Tally> {
  const { threads, signal, onProgress } = threading;
  const work: Work = { simulation, nextChunk: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
  const early = new Map<number, Tally>();
  let counted = 0;
  let total = NO_DEALS;
  let failure: unknown;
  let wake = (): void => {};

  function count({ chunk, tally }: Played): void {
    early.set(chunk, tally);
    for (let next = early.get(counted); next; next = early.get(counted)) {
      total = addTallies(total, next);
      early.delete(counted++);
    }
    onProgress?.(Number(total.deals));
    wake();
  }

  const workers = Array.from({ length: Math.min(threads, simulation.chunks) - 1 }, () =>
    new Worker(new URL('./worker.js', import.meta.url), { workerData: work })
      .on('message', count)
      .on('error', (error) => {
        failure = error;
        wake();
      }),
  );
  const playNextChunk = chunkTaker(work);
  try {
    while (counted < simulation.chunks && !(signal?.aborted && counted > 0)) {
      if (failure) throw failure;
      const played = playNextChunk();
      if (played) count(played);
      // Either lets the workers' results and Ctrl-C in.
      await (played ? breathe() : new Promise<void>((resolve) => (wake = resolve)));
    }
    return total;
  } finally {
    for (const worker of workers) worker.off('message', count);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
