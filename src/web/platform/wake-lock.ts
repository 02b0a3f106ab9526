import { useEffect } from 'react';

/** The browser lets go whenever the page is hidden, and Safari grants the lock only during a tap. */
const OCCASIONS = ['visibilitychange', 'click'] as const;

/** Keeps the screen on, where the browser can. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: WakeLockSentinel | undefined;
    let wanted = true;
    const holding = () => held?.released === false;
    async function hold() {
      if (document.visibilityState !== 'visible' || holding()) return;
      const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
      if (wanted && !holding()) held = lock;
      else await lock?.release();
    }
    void hold();
    for (const occasion of OCCASIONS) document.addEventListener(occasion, hold, true);
    return () => {
      wanted = false;
      for (const occasion of OCCASIONS) document.removeEventListener(occasion, hold, true);
      void held?.release();
    };
  }, []);
}
