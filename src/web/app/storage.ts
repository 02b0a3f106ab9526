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

  function load(): T {
    try {
      const found: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
      if (isObject(found) && typeof found.format === 'number') {
        if (found.format <= format) return read(found.value, found.format);
        trouble = 'newer';
      }
    } catch (error) {
      if (error instanceof DOMException) trouble = 'blocked';
    }
    return read(undefined, format);
  }

  function save(value: T): void {
    try {
      localStorage.setItem(key, JSON.stringify({ format, value }));
      trouble = null;
    } catch {
      trouble = 'blocked';
    }
  }

  const current = signal(load());
  addEventListener('storage', (event) => {
    if (event.key === key) current.set(load());
  });
  return {
    ...current,
    set(value) {
      if (trouble !== 'newer') save(value);
      current.set(value);
    },
    trouble: () => trouble,
  };
}
