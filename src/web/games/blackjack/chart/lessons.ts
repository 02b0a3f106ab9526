/** The cells of the strategy card as things to learn, and how much each matters. */
import type { Answer } from '../../../../analysis/advice.ts';
import { type AddAgainst, twoCardsName } from '../../../../analysis/chart.ts';
import type { StartingHand } from '../../../../analysis/starts.ts';
import { known, sumOf } from '../../../../core/lists.ts';
import { decisionOn, hasMoves, type Kind, placeOf } from './rows.ts';

/** One cell of the strategy card. */
export interface Cell {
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
export function lossOf({ kind, move }: Pick<Cell, 'kind' | 'move'>, hand: StartingHand, answer: Answer): number {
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
function weightOf(lesson: Omit<Cell, 'weight'>): number {
  const atStake = sumOf(lesson.hands, (hand) => {
    const others = answersTo(lesson.kind, hand).filter((answer) => answer !== lesson.move);
    const slip = Math.min(DEAREST_SLIP, ...others.map((answer) => Math.abs(lossOf(lesson, hand, answer))));
    return hand.chance * slip;
  });
  return Math.sqrt(atStake * (lesson.kind === 'houseMoney' ? HOUSE_MONEY_SHARE : 1));
}

export const lessonId = (kind: Kind, key: string, upcard: number, move: Answer): string =>
  `${kind} ${key} ${upcard} ${move}`;

export function lessonsOf(starts: readonly StartingHand[], addAgainst: AddAgainst = {}): Cell[] {
  const lessons = new Map<string, Omit<Cell, 'weight'>>();
  const add = (kind: Kind, key: string, move: Answer, hand: StartingHand): void => {
    const id = lessonId(kind, key, hand.upcard, move);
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
