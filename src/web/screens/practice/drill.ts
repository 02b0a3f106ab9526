/** Which hand to ask next, and what the answers have shown. */
import type { Answer } from '../../../analysis/advice.ts';
import { type AddAgainst, twoCardsName } from '../../../analysis/chart.ts';
import type { StartingHand } from '../../../analysis/starts.ts';
import { known, sumOf } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { decisionOn, hasMoves, type Kind, placeOf } from '../../games/blackjack/chart/rows.ts';

/** One cell of the strategy card. */
export interface Lesson {
  /** It holds the right move, so progress carries over to other rules just where the answer is the same. */
  readonly id: string;
  readonly kind: Kind;
  readonly key: string;
  readonly upcard: number;
  readonly move: Answer;
  readonly hands: readonly StartingHand[];
  readonly weight: number;
}

/** What an answer gives away for each unit staked, against the card's move. It is right unless that is positive. */
export function lossOf({ kind, move }: Pick<Lesson, 'kind' | 'move'>, hand: StartingHand, answer: Answer): number {
  const { values } = decisionOn(kind, hand);
  return known(values[move], 'value') - known(values[answer], 'value');
}

export const answersTo = (kind: Kind, hand: StartingHand): Answer[] =>
  (['stand', 'hit', 'surrender', 'split', 'double', 'cash', 'add'] as const).filter(
    (answer) => answer in decisionOn(kind, hand).values,
  );

/** Nobody makes a mistake that costs more than this for each unit, such as hitting 20. */
const DEAREST_SLIP = 0.2;
/** House Money is a smaller bet, and only some of these hands win it. */
const HOUSE_MONEY_SHARE = 0.1;

/** How often the cell comes up, times what its most tempting mistake costs. The root gives rare hands their turn. */
function weightOf(lesson: Omit<Lesson, 'weight'>): number {
  const atStake = sumOf(lesson.hands, (hand) => {
    const others = answersTo(lesson.kind, hand).filter((answer) => answer !== lesson.move);
    const slip = Math.min(DEAREST_SLIP, ...others.map((answer) => Math.abs(lossOf(lesson, hand, answer))));
    return hand.chance * slip;
  });
  return Math.sqrt(atStake * (lesson.kind === 'houseMoney' ? HOUSE_MONEY_SHARE : 1));
}

export function lessonsOf(starts: readonly StartingHand[], addAgainst: AddAgainst = {}): Lesson[] {
  const lessons = new Map<string, Omit<Lesson, 'weight'>>();
  const add = (kind: Kind, key: string, move: Answer, hand: StartingHand): void => {
    const id = `${kind} ${key} ${hand.upcard} ${move}`;
    lessons.set(id, { id, kind, key, upcard: hand.upcard, move, hands: [...(lessons.get(id)?.hands ?? []), hand] });
  };
  for (const hand of starts) {
    const { kind, key } = placeOf(hand);
    const cards = twoCardsName(...hand.cards);
    if (hasMoves(hand)) add(kind, key, hand.move, hand);
    if (cards in addAgainst) add('houseMoney', cards, hand.worth > 0 ? 'add' : 'cash', hand);
  }
  return [...lessons.values()].map((lesson) => ({ ...lesson, weight: weightOf(lesson) }));
}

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

/** A missed hand returns after this many others, then after more each time that it is right. */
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
export const missedOf = (lessons: readonly Lesson[], progress: Progress): Lesson[] =>
  lessons
    .filter((each) => Number.isFinite(dueOf(progress, each)))
    .sort((a, b) => dueOf(progress, a) - dueOf(progress, b));

/** The share of the card, by weight, whose last answer was right. */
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
export function nextLesson(random: Random, lessons: readonly Lesson[], progress: Progress, last?: string): Lesson {
  const others = lessons.filter(({ id }) => id !== last);
  const [missed] = missedOf(others, progress);
  if (missed && dueOf(progress, missed) <= progress.answered) return missed;
  return pickBy(random, others, (lesson) =>
    Number.isFinite(dueOf(progress, lesson))
      ? 0
      : lesson.weight * FADING ** Math.min(4, progress.marks[lesson.id]?.run ?? 0),
  );
}
