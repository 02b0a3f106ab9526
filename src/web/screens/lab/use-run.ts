import { useEffect, useState } from 'react';
import { resultOf } from '../../../analysis/simulator/tally.ts';
import { indicesOf } from '../../games/blackjack/counting/chosen-counting.ts';
import { type Choices, changeEntries, playKey } from './entries.ts';
import { simulateOnAllCores } from './workers.ts';

export interface Running {
  /** The share of the deals that is played, or `null` between runs. */
  readonly progress: number | null;
  readonly failed: boolean;
  start(): void;
  stop(): void;
}

/** A run ends early when it is stopped, when the screen is left, or when what it plays is changed. It keeps its deals. */
export function useRun(choices: Choices): Running {
  const [current, setCurrent] = useState<{ play: string; stop: AbortController } | null>(null);
  const [progress, setProgress] = useState(0);
  const [failed, setFailed] = useState(false);
  const play = playKey(choices);
  useEffect(() => {
    if (current && current.play !== play) current.stop.abort();
    return () => current?.stop.abort();
  }, [current, play]);

  async function start(): Promise<void> {
    const { rules, boxes, count, insureFrom, runLength } = choices;
    const counting = { count, spread: [1], insureFrom, indices: indicesOf(choices) };
    const stop = new AbortController();
    setCurrent({ play, stop });
    setProgress(0);
    setFailed(false);
    try {
      const options = { rules, boxes, counting, deals: runLength };
      const tally = await simulateOnAllCores(options, stop.signal, (deals) =>
        setProgress(Math.floor((1000 * deals) / runLength) / 1000),
      );
      const { deals, byCount } = tally.deals > 0n ? resultOf(tally, options) : {};
      if (deals && byCount) changeEntries({ run: { play, deals, byCount } });
    } catch {
      setFailed(true);
    }
    setCurrent(null);
  }

  return { progress: current && progress, failed, start, stop: () => current?.stop.abort() };
}
