/** What each drill has shown, kept on this device. */
import { isObject, type Stored, stored } from '../../platform/storage.ts';
import { type Mark, NO_PROGRESS, type Progress } from './recall.ts';

const isCount = (found: unknown): found is number => Number.isSafeInteger(found) && Number(found) >= 0;

const isMark = (found: unknown): found is Mark =>
  isObject(found) && isCount(found.run) && (found.due === null || isCount(found.due));

function readProgress(found: unknown): Progress {
  const { answered, right, streak, bestStreak, marks } = isObject(found) ? found : ({} as Record<string, unknown>);
  const count = (value: unknown): number => (isCount(value) ? value : 0);
  const entries = Object.entries(isObject(marks) ? marks : {});
  return {
    answered: count(answered),
    right: count(right),
    streak: count(streak),
    bestStreak: count(bestStreak),
    marks: Object.fromEntries(entries.filter((entry): entry is [string, Mark] => isMark(entry[1]))),
  };
}

export const strategyProgress = stored('practice', 1, readProgress);

const allDrills = stored('drills', 1, (found) =>
  Object.fromEntries(Object.entries(isObject(found) ? found : {}).map(([name, each]) => [name, readProgress(each)])),
);

export const progressOf = (drill: string): Stored<Progress> => ({
  ...allDrills,
  get: () => allDrills.get()[drill] ?? NO_PROGRESS,
  set: (progress) => allDrills.set({ ...allDrills.get(), [drill]: progress }),
});
