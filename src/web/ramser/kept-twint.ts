/** A TWINT number is never sent to the table, so the device on which it was typed keeps it. */
import { useSignal } from '../app/signal.ts';
import { isObject, stored } from '../app/storage.ts';
import type { Twint } from '../evening/index.ts';

type Kept = Twint & { readonly table: string };

const TABLES_KEPT = 10;

const isKept = (found: unknown): found is Kept =>
  isObject(found) && [found.table, found.buyer, found.typed].every((field) => typeof field === 'string');

/** The latest table first. */
const numbers = stored('twint', 1, (found): readonly Kept[] => (Array.isArray(found) ? found.filter(isKept) : []));

export function useKeptTwint(table: string): [Twint | null, (twint: Twint) => void] {
  const all = useSignal(numbers);
  const others = all.filter((kept) => kept.table !== table);
  return [
    all.find((kept) => kept.table === table) ?? null,
    (twint) => numbers.set([{ ...twint, table }, ...others].slice(0, TABLES_KEPT)),
  ];
}
