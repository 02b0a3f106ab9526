/** Cards as people write them: `Th`, `Herz Ass`, `dame de pique`, `Bälli`, and at blackjack `A7` or `10-6`. */
import { type Card, isCard, type Rank, type Suit } from '../../core/cards.ts';
import { BAELLI } from '../../ramser/cards.ts';
import type { RecordRefusal } from '../errors.ts';
import { parseCard, parseRank, SUIT_SIGNS, splitList } from './values.ts';
import { fold, type Vocabulary } from './vocabulary.ts';

/** A card with or without its suit. */
export type Named = Card | Rank;

const RANK = '(?:10|[2-9tjqkabd])';
const SIGN = '[♦♢♥♡❤♠♤♣♧]';
/** A `d` after a rank is its suit, as it is in a card that stands alone. */
const RUNS = [new RegExp(`${RANK}(?:[dhsc]|${SIGN})?`, 'gy'), new RegExp(`${SIGN}${RANK}`, 'gy')];

/** `A7`, `As7h`, `♥10♠6`. */
function runTogether(word: string): Named[] | null {
  const parts = RUNS.map((run) => word.match(run) ?? []).find((found) => found.join('') === word);
  return parts?.flatMap((part) => parseCard(part) ?? parseRank(part) ?? []) ?? null;
}

/** People who count points write the ace as 1 or 11. */
const rankIn = (word: string, { ranks }: Vocabulary): Rank | null =>
  ranks.get(word)?.[0] ?? (word === '1' || word === '11' ? 'A' : parseCard(word) ? null : parseRank(word));

const suitIn = (word: string, { suits }: Vocabulary): Suit | null =>
  suits.get(word)?.[0] ?? SUIT_SIGNS.find(([, signs]) => word.length === 1 && signs.includes(word))?.[0] ?? null;

function cardFrom(first: string, second: string, vocabulary: Vocabulary): Card | null {
  const join = (rank: string, suit: string): Card | null => {
    if (!suitIn(suit, vocabulary)) return null;
    // Beside a suit, 11 could as well be a jack.
    const card = `${rank === '11' ? null : rankIn(rank, vocabulary)}${suitIn(suit, vocabulary)}`;
    return isCard(card) ? card : null;
  };
  return join(first, second) ?? join(second, first);
}

/** Which cards a text may hold. Only in a hand do ranks run together: elsewhere `dJ` is a mistyped jack. */
type Allowed = 'suited' | 'suitless' | 'runTogether';

/** The cards in a word that stands alone. */
function cardsIn(word: string, vocabulary: Vocabulary): Named[] | null {
  const one = vocabulary.links.get(word)?.includes('baelli') ? BAELLI : (parseCard(word) ?? rankIn(word, vocabulary));
  if (one) return [one];
  for (let at = 1; at < word.length; at++) {
    const compound = cardFrom(word.slice(0, at), word.slice(at), vocabulary);
    if (compound) return [compound];
  }
  return runTogether(word);
}

/** A list that grows at its end without being copied. */
type Reading = { readonly cards: readonly Named[]; readonly before: Reading } | null;

function listOf(reading: Reading): Named[] {
  const parts: (readonly Named[])[] = [];
  for (let part = reading; part; part = part.before) parts.push(part.cards);
  return parts.reverse().flat();
}

/** A suit may stand before or after its rank, so all ways to pair the words are tried. Two are enough to refuse. */
function readWords(typed: readonly string[], vocabulary: Vocabulary, allowed: Allowed): Named[] | RecordRefusal {
  const words = typed.map(fold);
  const means = (at: number, link: 'of' | 'and') => vocabulary.links.get(words[at] ?? '')?.includes(link);
  const upTo: Reading[][] = [[null]];
  for (const [at, word] of words.entries()) {
    const readings = upTo[at];
    if (!readings) continue;
    const take = (length: number, cards: readonly Named[] | null): void => {
      const needsSuits = allowed === 'suited' || (allowed === 'suitless' && (cards?.length ?? 0) > 1);
      if (!cards || (needsSuits && !cards.every(isCard))) return;
      upTo[at + length] = [...(upTo[at + length] ?? []), ...readings.map((before) => ({ cards, before }))].slice(0, 2);
    };
    const gap = means(at + 1, 'of') ? 2 : 1;
    const card = cardFrom(word, words[at + gap] ?? '', vocabulary);
    take(1, means(at, 'and') ? [] : cardsIn(word, vocabulary));
    take(gap + 1, card && [card]);
  }
  const [one, other] = (upTo[words.length] ?? []).map(listOf);
  if (!one) return { code: 'notACard', text: typed[upTo.length - 1] ?? '' };
  return other ? { code: 'twoReadings', text: typed.join(' '), readings: [one.join(' '), other.join(' ')] } : one;
}

function readList(text: string, vocabulary: Vocabulary, allowed: Allowed): Named[] | RecordRefusal {
  // Nearly all lists are written as Spieltisch writes them, and long records should not pay for the rest.
  const usual = splitList(text).map(parseCard);
  if (usual.every((card) => card !== null)) return usual;
  const lists: Named[][] = [];
  for (const group of text.split(/[,;+/&|]/)) {
    const words = group.replace(/\bd['’]/gi, "d' ").match(/[^\s\-‐-―−.]+/g) ?? [];
    const cards = readWords(words, vocabulary, allowed);
    if ('code' in cards) return cards;
    lists.push(cards);
  }
  return lists.flat();
}

/** Any number of cards, each with its suit. */
export const parseCards = (text: string, vocabulary: Vocabulary): Card[] | RecordRefusal =>
  readList(text, vocabulary, 'suited') as Card[] | RecordRefusal;

/** Any number of cards, whose suits may be left out. */
export const parseNamedCards = (text: string, vocabulary: Vocabulary): Named[] | RecordRefusal =>
  readList(text, vocabulary, 'suitless');

/** The cards of a blackjack hand, whose ranks may also run together. */
export const parseHandCards = (text: string, vocabulary: Vocabulary): Named[] | RecordRefusal =>
  readList(text, vocabulary, 'runTogether');
