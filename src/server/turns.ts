/** A busy server rests this many times as long. */
export const LONGER_WHEN_BUSY = 4;

/** Tells whether the event loop has worked for more than half of the time since the last call. */
export function busyMeter(): () => boolean {
  let last = performance.eventLoopUtilization();
  return () => {
    const before = last;
    last = performance.eventLoopUtilization();
    return performance.eventLoopUtilization(last, before).utilization > 0.5;
  };
}

/**
 * Long jobs wait for a turn before each slice. One slice runs in each round of the event loop, in the order of
 * asking, so that moves get in between, however many such jobs there are. With `restMilliseconds`, the server also
 * rests between two slices, so that such jobs cannot fill a core.
 */
export function takingTurns(restMilliseconds = 0, isBusy = () => false): () => Promise<void> {
  const rest = (ring: () => void) => setTimeout(ring, restMilliseconds * (isBusy() ? LONGER_WHEN_BUSY : 1));
  const later = restMilliseconds > 0 ? rest : setImmediate;
  const waiting: (() => void)[] = [];
  function giveTurn(): void {
    waiting.shift()?.();
    if (waiting.length > 0) later(giveTurn);
  }
  return () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === 1) later(giveTurn);
    });
}

/** Lets one holder in at a time, in the order of asking. */
export class Lock {
  #last: Promise<void> = Promise.resolve();

  /** Resolves to the function that lets the next one in. */
  acquire(): Promise<() => void> {
    const before = this.#last;
    return new Promise((acquired) => {
      this.#last = new Promise((release) => void before.then(() => acquired(release)));
    });
  }
}
