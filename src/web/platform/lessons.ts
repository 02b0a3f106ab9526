/** How far this device has come in each game's guided deals. */
import type { GameName } from '../../table/protocol/protocol.ts';
import { useSignal } from './signal.ts';
import { isObject, stored } from './storage.ts';

export interface Progress {
  /** From 0. It is one past the last when the lesson is finished. */
  readonly chapter: number;
  /** What the learner has done in that chapter. The table checks each when it is played again. */
  readonly steps: readonly { readonly type: string }[];
}

export const NO_PROGRESS: Progress = { chapter: 0, steps: [] };

const isStep = (step: unknown): boolean => isObject(step) && typeof step.type === 'string';

const isProgress = (found: unknown): found is Progress =>
  isObject(found) &&
  Number.isInteger(found.chapter) &&
  Number(found.chapter) >= 0 &&
  Array.isArray(found.steps) &&
  found.steps.every(isStep);

/** A game is listed once its lesson has been offered or opened. */
const kept = stored(
  'lessons',
  1,
  (found): Partial<Record<GameName, Progress>> =>
    Object.fromEntries(Object.entries(isObject(found) ? found : {}).filter(([, progress]) => isProgress(progress))),
);

export const progressIn = (game: GameName): Progress | undefined => kept.get()[game];
export const useProgress = (game: GameName): Progress | undefined => useSignal(kept)[game];
export const keepProgress = (game: GameName, progress: Progress): void => kept.set({ ...kept.get(), [game]: progress });
