import { isObject, stored } from './storage.ts';

/** One value for each of the latest `most` tables, stored as a list with the latest first. */
export function storedByTable<T extends object>(
  name: string,
  format: number,
  most: number,
  isValue: (found: Record<string, unknown>) => boolean,
) {
  type Kept = T & { readonly table: string };
  const isKept = (found: unknown): found is Kept =>
    isObject(found) && typeof found.table === 'string' && isValue(found);
  const all = stored(name, format, (found): readonly Kept[] => (Array.isArray(found) ? found.filter(isKept) : []));
  return {
    all,
    at: (table: string, among = all.get()): T | undefined => among.find((kept) => kept.table === table),
    keep(table: string, value: T): void {
      const others = all.get().filter((kept) => kept.table !== table);
      all.set([{ ...value, table }, ...others].slice(0, most));
    },
  };
}
