/** The exact analyser, in a worker of its own. */
import { type Remote, wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Analyser } from './analyser.worker.ts';

type Task = keyof Analyser;
export type Question<T extends Task> = Parameters<Analyser[T]>[0];
export type Answer<T extends Task> = ReturnType<Analyser[T]>;

let running: { remote: Remote<Analyser>; failure: Promise<never> } | undefined;

function start() {
  const worker = new Worker(new URL('./analyser.worker.ts', import.meta.url), { type: 'module' });
  // A worker that cannot be loaded never answers. The next question starts a new one.
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      running = undefined;
      worker.terminate();
      reject(new Error('The analyser could not be started'));
    });
  });
  return { remote: wrap<Analyser>(worker), failure };
}

export function ask<T extends Task>(task: T, question: Question<T>): Promise<Answer<T>> {
  running ??= start();
  const call = running.remote[task] as unknown as (question: Question<T>) => Promise<Answer<T>>;
  return Promise.race([call(question), running.failure]);
}

export interface Asked<T> {
  /** The latest, which is to an earlier question while `busy`. */
  readonly answer: T | undefined;
  readonly busy: boolean;
  readonly failed: boolean;
  retry(): void;
}

/** Asks whenever `question` is a new object. Of questions that come faster than their answers, only the last is asked. */
export function useAnswer<T extends Task>(task: T, question: Question<T>): Asked<Answer<T>> {
  const [last, setLast] = useState<{ question?: Question<T>; answer?: Answer<T>; failed?: true }>({});
  const queue = useRef<Promise<void>>(Promise.resolve());
  const answered = last.question === question;
  useEffect(() => {
    if (answered) return;
    let wanted = true;
    queue.current = queue.current.then(async () => {
      if (!wanted) return;
      const result = await ask(task, question).then(
        (answer) => ({ answer }),
        () => ({ failed: true as const }),
      );
      if (wanted) setLast({ question, ...result });
    });
    return () => {
      wanted = false;
    };
  }, [task, question, answered]);
  return { answer: last.answer, busy: !answered, failed: answered && last.failed === true, retry: () => setLast({}) };
}
