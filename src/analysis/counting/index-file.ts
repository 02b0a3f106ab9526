/** Indices as text: a line for each, such as `16 vs T stand >= 0`, with comments after a `#`. */
import { ACE, TEN } from '../../blackjack/hand.ts';
import type { HandMove } from '../../blackjack/moves.ts';
import { pointsName } from '../chart.ts';
import { holdsAt, type Index } from './indices.ts';
import { MOST_COUNT } from './tags.ts';

export interface IndexFile {
  readonly indices: readonly Index[];
  /** The count of a line such as `insurance >= 3`, if there is one. */
  readonly insureFrom?: number;
}

/** What is wrong with a line, which counts from 1. `text` is the part that is wrong. */
export interface IndexFault {
  readonly code: 'notAnIndex' | 'badHand' | 'badUpcard' | 'badMove' | 'badCount' | 'splitsNoPair' | 'contradicts';
  readonly line: number;
  readonly text: string;
}

type Read<T> = T | Omit<IndexFault, 'line'>;

export function indexHandName({ hand, points }: Pick<Index, 'hand' | 'points'>): string {
  if (hand === 'pair') return `${pointsName(points)},${pointsName(points)}`;
  return hand === 'soft' ? `soft ${points}` : String(points);
}

export const writeIndex = (index: Index): string =>
  `${indexHandName(index)} vs ${pointsName(index.upcard)} ${index.move} ${index.when} ${index.count}`;

export const writeIndices = (indices: readonly Index[]): string =>
  indices.map((index) => `${writeIndex(index)}\n`).join('');

const MOVE_WORDS: Readonly<Record<HandMove, readonly string[]>> = {
  hit: ['hit', 'h', 'karte', 'ziehen', 'carte', 'tirer'],
  stand: ['stand', 's', 'stay', 'stehen', 'rester'],
  double: ['double', 'd', 'dd', 'double down', 'verdoppeln', 'doubler'],
  split: ['split', 'p', 'splitten', 'séparer'],
  surrender: ['surrender', 'r', 'aufgeben', 'abandonner'],
};

const RANK = '10|[2-9tjqka]';
const CONDITION = String.raw`(>=|<=|>|<) ?([+-]?) ?(\S+)`;
const INDEX_LINE = new RegExp(String.raw`^(.+?) ?(?:vs\.?|v\.?|gegen|contre) ?(\w+)[ :,;]+(.+?)[ :,;]*${CONDITION}$`);
const INSURANCE_LINE = new RegExp(`^(?:insurance|insure|versicherung|assurance)[ :]*${CONDITION}$`);
const TOTAL = /^(hard|soft|h|s)? ?(\d{1,2})$/;
const TWO_CARDS = new RegExp(`^(${RANK})[ ,/-]*(${RANK})$`);

/** No index is longer, and the limit keeps the patterns quick. */
const LONGEST_LINE = 100;

const pointsOfRank = (rank: string): number => (rank === 'a' ? ACE : Number(rank) || TEN);

function readHand(text: string): Read<Pick<Index, 'hand' | 'points'>> {
  const [, kind = '', total] = TOTAL.exec(text) ?? [];
  const hand = kind.startsWith('s') ? 'soft' : 'hard';
  if (Number(total) >= (hand === 'soft' ? 12 : 4) && Number(total) <= 20) return { hand, points: Number(total) };
  const [low = 0, high = 0] = (TWO_CARDS.exec(text)?.slice(1) ?? []).map(pointsOfRank).sort((a, b) => a - b);
  if (low > 0 && low === high) return { hand: 'pair', points: low };
  return low === ACE && high < TEN ? { hand: 'soft', points: 11 + high } : { code: 'badHand', text };
}

/** Counts are whole, so `> 2` is `>= 3`. */
function readCondition([sign = '', minus = '', digits = '']: readonly string[]): Read<Pick<Index, 'when' | 'count'>> {
  const count = Number(minus + digits) + (sign === '>' || sign === '<=' ? 1 : 0);
  if (!/^\d+$/.test(digits) || Math.abs(count) > MOST_COUNT) return { code: 'badCount', text: minus + digits };
  return { when: sign.startsWith('>') ? '>=' : '<', count };
}

function readIndex(text: string): Read<Index> {
  const [, handText, upcardText = '', moveText = '', ...rest] = INDEX_LINE.exec(text) ?? [];
  if (handText === undefined) return { code: 'notAnIndex', text };
  const hand = readHand(handText);
  if ('code' in hand) return hand;
  if (!new RegExp(`^(?:1|11|${RANK})$`).test(upcardText)) return { code: 'badUpcard', text: upcardText };
  const move = (Object.keys(MOVE_WORDS) as HandMove[]).find((each) => MOVE_WORDS[each].includes(moveText));
  if (!move) return { code: 'badMove', text: moveText };
  if (move === 'split' && hand.hand !== 'pair') return { code: 'splitsNoPair', text: handText };
  const condition = readCondition(rest);
  if ('code' in condition) return condition;
  return { ...hand, upcard: upcardText === '11' ? ACE : pointsOfRank(upcardText), move, ...condition };
}

/** Two indices for one hand clash if they give one move two counts, or ask to hit and to stand at the same count. */
export function contradict(one: Index, other: Index): boolean {
  if (one.hand !== other.hand || one.points !== other.points || one.upcard !== other.upcard) return false;
  if (one.move === other.move) return one.when === other.when && one.count !== other.count;
  const edges = [one.count - 1, one.count, other.count - 1, other.count];
  const overlap = edges.some((count) => holdsAt(one, count) && holdsAt(other, count));
  return overlap && [one.move, other.move].sort().join() === 'hit,stand';
}

const tidy = (line: string): string =>
  line
    .replace(/#.*/, '')
    .replace(/≥|=>/g, '>=')
    .replace(/≤|=</g, '<=')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();

/** Returns the first fault, if the text has one. */
export function readIndices(file: string): IndexFile | IndexFault {
  const indices = new Map<string, Index>();
  let insureFrom: number | undefined;
  for (const [at, typed] of file
    .split(/\r\n?|\n/)
    .map(tidy)
    .entries()) {
    const line = at + 1;
    const text = typed.toLowerCase();
    if (text === '') continue;
    if (text.length > LONGEST_LINE) return { code: 'notAnIndex', line, text: typed.slice(0, LONGEST_LINE) };
    const insurance = INSURANCE_LINE.exec(text);
    const read = insurance ? readCondition(insurance.slice(1)) : readIndex(text);
    if ('code' in read) return { ...read, line, ...(read.code === 'notAnIndex' && { text: typed }) };
    if ('hand' in read) {
      const index = read as Index;
      const earlier = [...indices].find(([, each]) => contradict(each, index));
      if (earlier) return { code: 'contradicts', line, text: earlier[0] };
      indices.set(writeIndex(index), index);
    } else if (read.when === '<') {
      return { code: 'notAnIndex', line, text: typed };
    } else if (insureFrom !== undefined && insureFrom !== read.count) {
      return { code: 'contradicts', line, text: `insurance >= ${insureFrom}` };
    } else {
      insureFrom = read.count;
    }
  }
  return { indices: [...indices.values()], ...(insureFrom !== undefined && { insureFrom }) };
}
