/** Which hands a row of a chart is about: `16`, `13-16`, `17+`, `soft 18`, `A,2-A,5`, `8/8`. */
import { parseHandCards } from '../notation/cards.ts';
import { pointsIn } from '../notation/hands.ts';
import { findPhrase, fold, type Vocabulary } from '../notation/vocabulary.ts';

export type Part = 'hard' | 'soft' | 'pairs';

/** A total, or for a pair the points of one card, with the ace as 11. */
export interface Row {
  readonly part: Part;
  readonly points: number;
}

export const POINTS_OF: Readonly<Record<Part, readonly [least: number, most: number]>> = {
  hard: [4, 21],
  soft: [12, 21],
  pairs: [2, 11],
};

const ACE = 11;

export const rowsBetween = (part: Part, from: number, to: number): Row[] =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => ({ part, points: Math.min(from, to) + step }));

/** As a chart's own keys and columns have it. */
export const cardKey = (points: number): string => (points === ACE ? 'A' : points === 10 ? 'T' : String(points));

export const rowName = ({ part, points }: Row): string =>
  part === 'pairs' ? `${cardKey(points)},${cardKey(points)}` : `${part} ${points}`;

/** The points of each card, with the ace as 11. */
export function pointsOfCards(text: string, vocabulary: Vocabulary): number[] {
  const cards = parseHandCards(text, vocabulary);
  return 'code' in cards ? [] : cards.map((card) => (pointsIn(card) === 1 ? ACE : pointsIn(card)));
}

/** In words. */
const LONGEST_HEADING = 3;

/** The part of a chart that a heading names, if it names just one. "Dealer stands on soft 17" is no heading. */
export function partNamed(text: string, vocabulary: Vocabulary): Part | 'surrender' | null {
  const words = fold(text).match(/\p{L}{3,}/gu) ?? [];
  if (words.length > LONGEST_HEADING || /\d/.test(text)) return null;
  const named = words.flatMap((word): readonly (Part | 'surrender')[] => {
    const [move, other] = vocabulary.blackjack.get(word) ?? [];
    return (
      vocabulary.hands.get(word) ?? (other ? [] : move === 'split' ? ['pairs'] : move === 'surrender' ? [move] : [])
    );
  });
  return new Set(named).size === 1 ? (named[0] ?? null) : null;
}

function oneRow(text: string, part: Part | null, vocabulary: Vocabulary): Row | null {
  const number = /^\d+(?:\.0)?$/.test(text) ? Number(text) : null;
  const [least, most] = POINTS_OF[part ?? 'hard'];
  if (number !== null && number >= least && number <= most) return { part: part ?? 'hard', points: number };
  const [first, second, third] = pointsOfCards(text, vocabulary);
  if (first === undefined || third !== undefined) return null;
  if (second === undefined) return part === 'pairs' ? { part, points: first } : null;
  if (first === second && !(part === 'soft' && first === ACE)) return { part: 'pairs', points: first };
  return first === ACE || second === ACE ? { part: 'soft', points: Math.max(12, (first + second) % 22) } : null;
}

/** Writes the words for ranges as signs, and takes out a word that names the part. */
function withSigns(label: string, vocabulary: Vocabulary): { text: string; part: Part | undefined } {
  const [, letter, total] = /^([hs]) ?(\d.*)$/.exec(fold(label)) ?? [];
  if (total) return { text: total, part: letter === 'h' ? 'hard' : 'soft' };
  let words = fold(label)
    .replace(/(\p{L}{3})(\d)/gu, '$1 $2')
    .split(' ');
  const part = words.flatMap((word) => vocabulary.hands.get(word) ?? [])[0];
  words = words.filter((word) => !vocabulary.hands.has(word) && !vocabulary.links.get(word)?.includes('of'));
  for (const [meaning, sign] of [
    ['to', '-'],
    ['orLess', '≤'],
    ['orMore', '≥'],
  ] as const) {
    const found = findPhrase(words, vocabulary.charts, meaning);
    // The French "à" is an ace too, but never between two hands.
    const between = found && found.from > 0 && found.to < words.length;
    if (found && (meaning !== 'to' || between)) words = words.toSpliced(found.from, found.to - found.from, sign);
  }
  return {
    text: words
      .join(' ')
      .replace(/<=|-$/, '≤')
      .replace(/>=|\+$/, '≥'),
    part,
  };
}

/** `heading` is the part that the table's heading names. Nothing is returned for a label that names no hands. */
export function rowsNamed(label: string, heading: Part | null, vocabulary: Vocabulary): Row[] {
  const { text, part = heading } = withSigns(label, vocabulary);
  const one = (typed: string): Row | null => oneRow(typed.trim(), part, vocabulary);
  const [sign] = /[≤≥<>]/.exec(text) ?? [];
  if (sign) {
    const end = one(text.replace(sign, ''));
    if (!end) return [];
    const [least, most] = POINTS_OF[end.part];
    const rows = rowsBetween(end.part, end.points, '≤<'.includes(sign) ? least : most);
    return rows.filter(({ points }) => '≤≥'.includes(sign) || points !== end.points);
  }
  const [from, to, beyond] = text.split(/-|\.\.+/).map(one);
  if (from && to && beyond === undefined && from.part === to.part && from.points !== to.points) {
    return rowsBetween(from.part, from.points, to.points);
  }
  const lists = [[text], text.split(/[/;&]|, /), text.split(/[ ,]+/)].map((items) => items.map(one));
  const rows = lists.find((items) => items.every((row) => row !== null)) ?? [];
  // Two cards such as 9,7 are not the totals 9 and 7.
  return rows.length > 1 && rows.some((row) => row.part === 'hard' && row.points < 12) ? [] : rows;
}
