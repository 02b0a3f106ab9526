export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);

export const sumOf = <T>(items: readonly T[], amount: (item: T) => number): number =>
  items.reduce((total, item) => total + amount(item), 0);

/** A copy in which every item that `matches` is changed. */
export const changed = <T>(
  items: readonly T[],
  matches: (item: T, index: number) => boolean,
  change: (item: T) => T,
): T[] => items.map((item, index) => (matches(item, index) ? change(item) : item));

/** For a look-up that can only fail through a bug. */
export function known<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
