/** What this device remembers about its blackjack tables. */
import { useEffect } from 'react';
import { useSignal } from '../../../platform/signal.ts';
import { isObject, stored } from '../../../platform/storage.ts';

interface Memory {
  /** Whether the coach is on at a table without friends. */
  readonly coach: boolean;
  /** The latest table first. */
  readonly played: readonly { readonly table: string; readonly seconds: number }[];
}

const TABLES_KEPT = 50;
const TICK_SECONDS = 5;

export const memory = stored('blackjack', 1, (found): Memory => {
  const { coach, played } = isObject(found) ? found : {};
  return {
    coach: coach === true,
    played: (Array.isArray(played) ? played : [])
      .filter(isObject)
      .flatMap(({ table, seconds }) =>
        typeof table === 'string' && typeof seconds === 'number' ? [{ table, seconds }] : [],
      ),
  };
});

const secondsAt = ({ played }: Memory, table: string): number =>
  played.find((each) => each.table === table)?.seconds ?? 0;

/** Counts only the time in which the table is on the screen. */
export function useMinutesPlayed(table: string, counts: boolean): number {
  useEffect(() => {
    if (!counts) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      const before = memory.get();
      const others = before.played.filter((each) => each.table !== table).slice(0, TABLES_KEPT - 1);
      memory.set({ ...before, played: [{ table, seconds: secondsAt(before, table) + TICK_SECONDS }, ...others] });
    }, TICK_SECONDS * 1000);
    return () => clearInterval(timer);
  }, [table, counts]);
  return Math.floor(secondsAt(useSignal(memory), table) / 60);
}
