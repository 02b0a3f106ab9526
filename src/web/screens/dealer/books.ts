/** The shift in progress and the best of each level, kept on this device. */
import { type BlackjackRules, checkBlackjackRules } from '../../../blackjack/rules.ts';
import { isObject, stored } from '../../platform/storage.ts';
import { type Books, LEVEL_NAMES, type LevelName, type Score } from './work/shift.ts';
import { SKILLS } from './work/tasks.ts';

export interface Shift {
  readonly level: LevelName;
  readonly rules: BlackjackRules;
  /** From 1. One more than the level has, once the shift is over. */
  readonly deal: number;
  /** Of the deal, which follows from it. `null` until it is drawn. */
  readonly seed: number | null;
  readonly step: number;
  /** The task of this step has been got wrong, and is in the books already. */
  readonly slipped: boolean;
  readonly books: Books;
}

interface Kept {
  readonly shift: Shift | null;
  readonly bests: Readonly<Partial<Record<LevelName, Score>>>;
}

const areNumbers = (...values: unknown[]): boolean => values.every(Number.isFinite);

const isSlip = (found: unknown): boolean =>
  isObject(found) && SKILLS.some((skill) => skill === found.skill) && areNumbers(found.deal, found.overpaid);

function isShift(found: unknown): found is Shift {
  if (!isObject(found) || !isObject(found.books) || !isObject(found.rules)) return false;
  const { tasks, slips, milliseconds } = found.books;
  return (
    LEVEL_NAMES.some((level) => level === found.level) &&
    checkBlackjackRules(found.rules as unknown as BlackjackRules) === null &&
    areNumbers(found.deal, found.seed ?? 0, found.step, tasks, milliseconds) &&
    Array.isArray(slips) &&
    slips.every(isSlip)
  );
}

export const kept = stored('dealer', 1, (found): Kept => {
  const { shift, bests } = isObject(found) ? found : {};
  const scores = Object.entries(isObject(bests) ? bests : {}).filter(
    ([, score]) => isObject(score) && areNumbers(score.accuracy, score.secondsAStep),
  );
  return { shift: isShift(shift) ? shift : null, bests: Object.fromEntries(scores) };
});

export const keepShift = (shift: Shift | null): void => kept.set({ ...kept.get(), shift });
