/** The exact analyser, in a worker of its own. */

import { useEffect, useRef, useState } from 'react';
import { workerOnDemand } from '../../../platform/worker.ts';
import type { Analyser } from './analyser.worker.ts';

type Task = keyof Analyser;
export type Question<T extends Task> = Parameters<Analyser[T]>[0];
export type Answer<T extends Task> = ReturnType<Analyser[T]>;

const consult = workerOnDemand<Analyser>(
  () => new Worker(new URL('./analyser.worker.ts', import.meta.url), { type: 'module' }),
);

export const ask = <T extends Task>(task: T, question: Question<T>): Promise<Answer<T>> =>
  consult((analyser) => (analyser[task] as unknown as (question: Question<T>) => Promise<Answer<T>>)(question));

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
