/** A blackjack hand as people ask about it: `A7 vs 9`, `10-6`, `soft 18`, `Paar 8 gegen Ass`. */
import { addPoints, NO_CARDS, pointsOf, type Total } from '../../blackjack/hand.ts';
import type { Rank } from '../../core/cards.ts';
import type { RecordRefusal } from '../errors.ts';
import { type Named, parseHandCards } from './cards.ts';
import { fold, type Vocabulary } from './vocabulary.ts';

export type WrittenHand = { readonly cards: readonly Named[] } | { readonly total: Total };

export interface HandQuestion {
  readonly hand: WrittenHand;
  readonly upcard: Named | null;
}

export const pointsIn = (card: Named): number => pointsOf(`${card[0] as Rank}s`);

export const totalIn = (cards: readonly Named[]): Total => cards.map(pointsIn).reduce(addPoints, NO_CARDS);

export function parseUpcard(text: string, vocabulary: Vocabulary): Named | RecordRefusal {
  const cards = parseHandCards(text, vocabulary);
  const [card, other] = 'code' in cards ? [] : cards;
  return card && !other ? card : { code: 'notOneUpcard', text: text.trim() };
}

const SHORT_KINDS = { h: 'hard', s: 'soft' } as const;

/** Takes `hard`, `soft` or `pair of` out of a hand's text. */
function kindOf(text: string, { hands, links }: Vocabulary) {
  const [, letter, number = ''] = /^([hs]) ?(\d\d?)$/.exec(fold(text)) ?? [];
  if (letter === 'h' || letter === 's') return { kind: SHORT_KINDS[letter], rest: number };
  const words = text
    .replace(/^a (?=pair)/i, '')
    .replace(/(\p{L}{3})(\d)/gu, '$1 $2')
    .split(/\s+|(?<=\p{L}{3})-|(?<=\bd['’])/u);
  const at = words.findIndex((word) => hands.has(fold(word)));
  if (at < 0) return { kind: null, rest: text };
  const linked = links.get(fold(words[at + 1] ?? ''))?.includes('of');
  return { kind: hands.get(fold(words[at] ?? ''))?.[0], rest: words.toSpliced(at, linked ? 2 : 1).join(' ') };
}

export function parseHand(typed: string, vocabulary: Vocabulary): WrittenHand | RecordRefusal {
  const text = typed.trim();
  const notAHand = { code: 'notAHand', text } as const;
  const { kind, rest } = kindOf(text, vocabulary);
  const points = /^\d\d?$/.test(fold(rest)) ? Number(fold(rest)) : null;
  if (points !== null && kind !== 'pairs' && (kind || points <= 21)) {
    const soft = kind === 'soft';
    return points >= (soft ? 12 : 4) && points <= 21 ? { total: { points, soft } } : notAHand;
  }
  const cards = parseHandCards(rest, vocabulary);
  // The advice on how to write a card asks for a suit, which a hand does not need.
  if ('code' in cards) return cards.code === 'notACard' ? notAHand : cards;
  const [first, second = first] = cards;
  if (!first || !second) return notAHand;
  if (kind !== 'pairs') return kind && totalIn(cards).soft !== (kind === 'soft') ? notAHand : { cards };
  if (cards.length > 2 || pointsIn(first) !== pointsIn(second)) return notAHand;
  return { cards: cards.length === 2 ? cards : [first[0] as Rank, first[0] as Rank] };
}

/** A hand, and after `vs` the dealer's upcard. */
export function parseHandQuestion(text: string, vocabulary: Vocabulary): HandQuestion | RecordRefusal {
  const words = text
    .replace(/[?!]+\s*$/, '')
    .replace(/(?<=\d|\b[atjqk]{1,2})(vs?)(?=[\d.]|[atjqk]\b)/i, ' $1 ')
    .replace(/\b(vs?)(?=\d)/i, '$1 ')
    .split(/\s+/);
  const isVersus = (word: string) => vocabulary.links.get(fold(word).replace(/[.:]$/, ''))?.includes('versus');
  // A V is also the French valet, so it stands for "versus" only where no longer word does.
  const isLong = (word: string) => word.length > 1 && isVersus(word);
  const from = words.findIndex(words.some((word, at) => isLong(word) && words[at - 1] !== 'v') ? isLong : isVersus);
  const hand = parseHand((from < 0 ? words : words.slice(0, from)).join(' ').replace(/,$/, ''), vocabulary);
  if ('code' in hand) return hand;
  if (from < 0) return { hand, upcard: null };
  const upcard = parseUpcard(
    words
      .slice(from + 1)
      .filter((word) => !isLong(word))
      .join(' '),
    vocabulary,
  );
  return typeof upcard === 'string' ? { hand, upcard } : upcard;
}
