import { useEffect, useState } from 'react';
import { writeIndices } from '../../../analysis/counting/index-file.ts';
import { chosenCounting } from '../../games/blackjack/counting/chosen-counting.ts';
import type { Choices } from './entries.ts';
import type { Lab } from './lab.worker.ts';
import { onWorker } from './workers.ts';

export type Derived = ReturnType<Lab['derive']>;

export const BEST_INDICES = 18;

interface Deriving {
  /** `null` while it is being worked out for these rules and this count. */
  readonly derived: Derived | null;
  readonly failed: boolean;
}

/** Derives the indices whenever rules or count change, and makes the chosen set of them the player's. */
export function useDerived({ rules, count, indexSet }: Choices): Deriving {
  const question = JSON.stringify([rules, count]);
  const [answer, setAnswer] = useState<{ question: string; derived: Derived | null }>();
  useEffect(() => {
    const stop = new AbortController();
    const [rules, count] = JSON.parse(question) as Parameters<Lab['derive']>;
    onWorker(stop.signal, (lab) => lab.derive(rules, count)).then(
      (derived) => derived && setAnswer({ question, derived }),
      () => setAnswer({ question, derived: null }),
    );
    return () => stop.abort();
  }, [question]);

  const derived = answer?.question === question ? answer.derived : null;
  useEffect(() => {
    if (!derived || indexSet === 'own') return;
    const most = { none: 0, best: BEST_INDICES, all: undefined }[indexSet];
    const indices = writeIndices(derived.indices.slice(0, most));
    chosenCounting.set({ ...chosenCounting.get(), indices, insureFrom: derived.insureFrom });
  }, [derived, indexSet]);
  return { derived, failed: answer?.question === question && !derived };
}
