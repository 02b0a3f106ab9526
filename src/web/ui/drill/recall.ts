/** Which lesson of a drill to ask next, so that what was missed comes back. */
import { known, sumOf } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';

/** One kind of question. Progress is stored under its id, so an id never changes its meaning. */
export interface Lesson {
  readonly id: string;
  readonly weight: number;
}

export const evenly = <Id extends string>(ids: readonly Id[]): (Lesson & { readonly id: Id })[] =>
  ids.map((id) => ({ id, weight: 1 }));

export interface Mark {
  /** Right answers in a row. */
  readonly run: number;
  /** After a miss: the count of answers at which the lesson comes back. */
  readonly due: number | null;
}

export interface Progress {
  readonly answered: number;
  readonly right: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** By the lesson's id. */
  readonly marks: Readonly<Record<string, Mark>>;
}

export const NO_PROGRESS: Progress = { answered: 0, right: 0, streak: 0, bestStreak: 0, marks: {} };

/** A missed lesson returns after this many others, then after more each time that it is right. */
const RETURNS_AFTER = [2, 8, 25];

export function withAnswer(progress: Progress, id: string, right: boolean): Progress {
  const answered = progress.answered + 1;
  const before = progress.marks[id] ?? { run: 0, due: null };
  const run = right ? before.run + 1 : 0;
  const gap = right && before.due === null ? undefined : RETURNS_AFTER[run];
  const streak = right ? progress.streak + 1 : 0;
  return {
    answered,
    right: progress.right + Number(right),
    streak,
    bestStreak: Math.max(streak, progress.bestStreak),
    marks: { ...progress.marks, [id]: { run, due: gap === undefined ? null : answered + gap } },
  };
}

const dueOf = ({ marks }: Progress, { id }: Lesson): number => marks[id]?.due ?? Number.POSITIVE_INFINITY;

/** The lessons that were missed and are still to come back, the next one first. */
export const missedOf = <L extends Lesson>(lessons: readonly L[], progress: Progress): L[] =>
  lessons
    .filter((each) => Number.isFinite(dueOf(progress, each)))
    .sort((a, b) => dueOf(progress, a) - dueOf(progress, b));

/** The share of the lessons, by weight, whose last answer was right. */
export const knownShare = (lessons: readonly Lesson[], { marks }: Progress): number =>
  sumOf(lessons, ({ id, weight }) => (marks[id]?.run ? weight : 0)) / sumOf(lessons, ({ weight }) => weight);

export function pickBy<T>(random: Random, items: readonly T[], weight: (item: T) => number): T {
  let left = (random() / 2 ** 32) * sumOf(items, weight);
  for (const item of items) {
    left -= weight(item);
    if (left < 0) return item;
  }
  return known(items.at(-1), 'item');
}

/** Each right answer in a row makes a lesson this much rarer. */
const FADING = 0.25;

/** `last` is the id of the lesson that was just asked. */
export function nextLesson<L extends Lesson>(
  random: Random,
  lessons: readonly L[],
  progress: Progress,
  last?: string,
): L {
  const others = lessons.filter(({ id }) => id !== last || lessons.length === 1);
  const waiting = missedOf(others, progress);
  const [missed] = waiting;
  if (missed && (dueOf(progress, missed) <= progress.answered || waiting.length === others.length)) return missed;
  return pickBy(random, others, (lesson) =>
    Number.isFinite(dueOf(progress, lesson))
      ? 0
      : lesson.weight * FADING ** Math.min(4, progress.marks[lesson.id]?.run ?? 0),
  );
}
