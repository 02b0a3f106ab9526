import { useState } from 'react';

/** State that outlives a reload and a visit to another page, for as long as the tab is open. */
export function useDraft<T>(name: string, initial: T): [T, (value: T) => void, () => void] {
  const key = `spieltisch.draft.${name}`;
  // Where the browser refuses its storage, a draft lives in memory only.
  const quietly = <Result>(use: () => Result): Result | undefined => {
    try {
      return use();
    } catch {
      return undefined;
    }
  };
  const [value, setValue] = useState<T>(
    () => quietly(() => JSON.parse(sessionStorage.getItem(key) ?? 'null')) ?? initial,
  );
  const set = (next: T): void => {
    setValue(next);
    quietly(() => sessionStorage.setItem(key, JSON.stringify(next)));
  };
  return [value, set, () => quietly(() => sessionStorage.removeItem(key))];
}
