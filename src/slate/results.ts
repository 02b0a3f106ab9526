/** What somebody won and paid, and how people are ranked by it. */

import type { Rappen } from '../core/money.ts';
import type { Person, PersonKey } from './person.ts';

export interface Result extends Person {
  readonly key: PersonKey;
  readonly sausages: number;
  readonly tricks: number;
  readonly fines: Rappen;
  /** Their part of the bill. */
  readonly share: Rappen;
}

/** One result for each key, in the order in which they first come. */
export function summed(results: readonly Result[]): Result[] {
  const byKey = new Map<PersonKey, Result>();
  for (const result of results) {
    const soFar = byKey.get(result.key);
    if (!soFar) byKey.set(result.key, result);
    else {
      byKey.set(result.key, {
        ...soFar,
        sausages: soFar.sausages + result.sausages,
        tricks: soFar.tricks + result.tricks,
        fines: soFar.fines + result.fines,
        share: soFar.share + result.share,
      });
    }
  }
  return [...byKey.values()];
}

/** More sausages, then more tricks, then fewer fines. */
export const bestFirst = (a: Result, b: Result): number =>
  b.sausages - a.sausages || b.tricks - a.tricks || a.fines - b.fines;

export type Ranked<Item> = Item & { readonly rank: number };

/** Equals share a rank, and the ranks after them are left out: 1, 2, 2, 4. */
export function ranked<Item>(items: readonly Item[], order: (a: Item, b: Item) => number): Ranked<Item>[] {
  const sorted = items.toSorted(order);
  return sorted.map((item) => ({ ...item, rank: sorted.findIndex((other) => order(other, item) === 0) + 1 }));
}
