import { isObject, stored } from '../../platform/storage.ts';
import type { Mark, Progress } from './drill.ts';

const isCount = (found: unknown): found is number => Number.isSafeInteger(found) && Number(found) >= 0;

const isMark = (found: unknown): found is Mark =>
  isObject(found) && isCount(found.run) && (found.due === null || isCount(found.due));

export const progress = stored('practice', 1, (found): Progress => {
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
});
