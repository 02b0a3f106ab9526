/** Card counting systems: what each card counts, and the count that a player goes by. */
import { DECK } from '../../core/cards.ts';
import { sumOf } from '../../core/lists.ts';
import { type Counts, countOf, fullShoe, POINTS } from '../counts.ts';

/** What a seen card adds to the running count: ten numbers, from the ace to the tens. */
export type Tags = readonly number[];

export const COUNTS = {
  'hi-lo': [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1],
  'hi-opt-1': [0, 0, 1, 1, 1, 1, 0, 0, 0, -1],
  'hi-opt-2': [0, 1, 1, 2, 2, 1, 1, 0, 0, -2],
  'omega-2': [0, 1, 1, 2, 2, 2, 1, 0, -1, -2],
  zen: [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2],
  ko: [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1],
} as const satisfies Record<string, Tags>;

export type CountName = keyof typeof COUNTS;

export const COUNT_NAMES = Object.keys(COUNTS) as CountName[];

export const COUNT_TITLES: Readonly<Record<CountName, string>> = {
  'hi-lo': 'Hi-Lo',
  'hi-opt-1': 'Hi-Opt I',
  'hi-opt-2': 'Hi-Opt II',
  'omega-2': 'Omega II',
  zen: 'Zen',
  ko: 'KO',
};

/** Tags go in halves, as in Wong's Halves count, up to this size. */
export const MOST_TAG = 20;

/** A count that lies further from 0 is taken as this one. */
export const MOST_COUNT = 99;

/** Tags that are all alike would count the cards and say nothing about them. */
export const areTags = (tags: unknown): tags is Tags =>
  Array.isArray(tags) &&
  tags.length === POINTS.length &&
  tags.every((tag) => typeof tag === 'number' && Number.isInteger(2 * tag) && Math.abs(tag) <= MOST_TAG) &&
  new Set(tags).size > 1;

export const tagsOf = (count: CountName | Tags): Tags => (typeof count === 'string' ? COUNTS[count] : count);

export const nameOfTags = (tags: Tags): CountName | undefined =>
  COUNT_NAMES.find((name) => String(COUNTS[name]) === String(tags));

export const tagOf = (tags: Tags, points: number): number => tags[points - 1] ?? 0;

/** What these cards count together. */
export const tagSum = (tags: Tags, cards: Counts): number =>
  sumOf(POINTS, (points) => tagOf(tags, points) * countOf(cards, points));

/** The tags of a whole deck add up to 0. */
export const isBalanced = (tags: Tags): boolean => tagSum(tags, fullShoe(1)) === 0;

/**
 * The running count after a shuffle. An unbalanced count starts low, so that it ends the shoe at the sum of one deck
 * whatever the number of decks: KO starts six decks at -20.
 */
export const initialCount = (tags: Tags, decks: number): number => 0 - (decks - 1) * tagSum(tags, fullShoe(1));

/** The count to bet and play by: the true count of a balanced system, or else the running count, rounded down. */
export function playingCount(tags: Tags, running: number, unseenCards: number): number {
  const count = isBalanced(tags) ? (running * DECK.length) / Math.max(1, unseenCards) : running;
  return Math.max(-MOST_COUNT, Math.min(MOST_COUNT, Math.floor(count))) + 0;
}

const keyOf = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/** A system's name as people write it, or ten tags with commas or spaces between them. `null` if it is neither. */
export function readCount(text: string): CountName | Tags | null {
  const typed = text.replace(/[‐-―−]/g, '-').trim();
  const name = COUNT_NAMES.find((each) => [each, COUNT_TITLES[each]].map(keyOf).includes(keyOf(typed)));
  const tags = typed
    .split(/\s*[,;]\s*|\s+/)
    .map((tag) => (/^[+-]?\d*\.?\d+$/.test(tag) ? Number(tag) + 0 : Number.NaN));
  if (name || !areTags(tags)) return name ?? null;
  // Books print the ace last. Read from the ace, a known count in that order would be a useless one.
  return nameOfTags([...tags.slice(-1), ...tags.slice(0, -1)]) ? null : tags;
}
