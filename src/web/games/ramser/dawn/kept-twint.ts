/** A TWINT number is never sent to the table, so the device on which it was typed keeps it. */
import { storedByTable } from '../../../platform/by-table.ts';
import { useSignal } from '../../../platform/signal.ts';
import type { Twint } from '../evening/index.ts';

const TABLES_KEPT = 10;

const numbers = storedByTable<Twint>('twint', 1, TABLES_KEPT, ({ buyer, typed }) =>
  [buyer, typed].every((field) => typeof field === 'string'),
);

export const useKeptTwint = (table: string): [Twint | null, (twint: Twint) => void] => [
  numbers.at(table, useSignal(numbers.all)) ?? null,
  (twint) => numbers.keep(table, twint),
];
