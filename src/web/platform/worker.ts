import { type Remote, wrap } from 'comlink';

/**
 * Puts questions to a worker that starts with the first of them. One that cannot be loaded, as without a network,
 * would never answer: its questions are rejected instead, and the next one tries again.
 */
export function workerOnDemand<Api>(
  create: () => Worker,
): <T>(question: (api: Remote<Api>) => Promise<T>) => Promise<T> {
  let running: { readonly api: Remote<Api>; readonly failure: Promise<never> } | null = null;

  function start(): NonNullable<typeof running> {
    const worker = create();
    const failure = new Promise<never>((_, reject) =>
      worker.addEventListener('error', () => {
        running = null;
        worker.terminate();
        reject(new Error('The worker could not be loaded'));
      }),
    );
    return { api: wrap<Api>(worker), failure };
  }

  return (question) => {
    running ??= start();
    return Promise.race([question(running.api), running.failure]);
  };
}
