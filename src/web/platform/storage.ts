import { type Signal, signal } from './signal.ts';

/** Why a value lives in memory only: the browser refuses, or what is stored must not be overwritten. */
export type StorageTrouble = 'blocked' | 'newer';

export interface Stored<T> extends Signal<T> {
  trouble(): StorageTrouble | null;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * A value kept in localStorage as `{ format, value }`, and in step between tabs.
 * `read` turns whatever was found, or `undefined`, into a valid value.
 */
export function stored<T>(name: string, format: number, read: (found: unknown, format: number) => T): Stored<T> {
  const key = `spieltisch.${name}`;
  let trouble: StorageTrouble | null = null;

  /** What lies there now. Text that cannot be read counts as nothing. */
  function look(): { format: number; value: unknown } | null {
    try {
      const found: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
      if (isObject(found) && typeof found.format === 'number') return { format: found.format, value: found.value };
    } catch (error) {
      if (error instanceof DOMException) trouble = 'blocked';
    }
    return null;
  }

  function load(): T {
    const found = look();
    if (found && found.format <= format) return read(found.value, found.format);
    if (found) trouble = 'newer';
    return read(undefined, format);
  }

  function save(value: T): StorageTrouble | null {
    // A tab that was asleep has not heard that a newer release has written here since.
    if ((look()?.format ?? format) > format) return 'newer';
    try {
      localStorage.setItem(key, JSON.stringify({ format, value }));
      return null;
    } catch {
      return 'blocked';
    }
  }

  const current = signal(load());
  addEventListener('storage', (event) => {
    if (event.key === key) current.set(load());
  });
  return {
    ...current,
    set(value) {
      trouble = save(value);
      current.set(value);
    },
    trouble: () => trouble,
  };
}
