import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { Thinker } from '../../table/ports.ts';
import { inPackage } from '../package.ts';
import type { Thought } from './think.ts';

const MOST_THREADS = 4;

/**
 * With n thoughts ahead on its thread, a bot gives 1/(n+1)² of its effort. These add up to less than 2, so however
 * long the queue, it costs less than two full thoughts on top of the least that each bot does.
 */
export const effortFor = (ahead: number, threads: number): number => 1 / (1 + Math.floor(ahead / threads)) ** 2;

/** Bots think beside the thread that serves the sockets. The queue is as long as there are bots to move. */
export function thinkerPool(): Thinker & { close(): Promise<void> } {
  const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  const filename = inPackage('dist/server/workers/think.js').href;
  // A server without bots starts no thread, and one at rest gives its threads back.
  // A thread would fail on flags that it inherits, such as those of `node --eval`.
  const pool = new Tinypool({ filename, execArgv: [], minThreads: 0, maxThreads: threads, idleTimeout: 600_000 });
  // A thread that fails rejects its thought, which the table reports and asks for again.
  pool.on('error', () => {});
  let pending = 0;
  return {
    async think(situation, seed) {
      const thought: Thought = { situation, seed, effort: effortFor(pending++, threads) };
      try {
        return await pool.run(thought);
      } finally {
        pending--;
      }
    },
    close: () => pool.destroy(),
  };
}
