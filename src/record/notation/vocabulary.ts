/** The words that people use for cards, moves and hands. Each language lists its own, and the hosts hand them in. */
import type { HandMove } from '../../blackjack/moves.ts';
import type { Rank, Suit } from '../../core/cards.ts';
import { plain } from './values.ts';

export type BlackjackVerb = HandMove | 'add' | 'cash' | 'insure' | 'evenMoney' | 'decline' | 'follow';
export type RamserVerb = 'blind' | 'keep' | 'exchange' | 'in' | 'out' | 'play' | 'pick' | 'cut' | 'ask' | 'owe';

interface Meanings {
  ranks: Rank;
  suits: Suit;
  /** `of` joins a rank to its suit, and `and` one card to the next. */
  links: 'baelli' | 'of' | 'and' | 'versus';
  hands: 'hard' | 'soft' | 'pairs';
  blackjack: BlackjackVerb;
  ramser: RamserVerb;
  /** What a chart says besides moves: in cells, in `13 to 16` and `8 or less`, and in `double or stand`. */
  charts: 'yes' | 'no' | 'to' | 'orLess' | 'orMore' | 'otherwise';
}

/** For each meaning its spellings, with commas between them. A spelling may stand under several meanings. */
export type InputWords = { readonly [Part in keyof Meanings]: Readonly<Record<Meanings[Part], string>> };

/** For each spelling, as `fold` makes it, all that it can mean. */
export type Vocabulary = { readonly [Part in keyof Meanings]: ReadonlyMap<string, readonly Meanings[Part][]> };

/** Case and accents do not count. */
export const fold = (text: string): string =>
  plain(text).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('œ', 'oe').replaceAll('ß', 'ss');

/** On a keyboard without umlauts, König is also typed Koenig. */
const spellingsOf = (word: string): string[] => [fold(word), fold(word.replace(/[äöü]/gi, '$&e'))];

export function vocabularyOf(languages: readonly InputWords[]): Vocabulary {
  function part<Part extends keyof Meanings>(name: Part): Map<string, Meanings[Part][]> {
    const meanings = new Map<string, Meanings[Part][]>();
    for (const [meaning, words] of languages.flatMap((language) => Object.entries<string>(language[name]))) {
      for (const spelling of words.split(',').flatMap(spellingsOf).filter(Boolean)) {
        meanings.set(spelling, [...new Set([...(meanings.get(spelling) ?? []), meaning as Meanings[Part]])]);
      }
    }
    return meanings;
  }
  return {
    ranks: part('ranks'),
    suits: part('suits'),
    links: part('links'),
    hands: part('hands'),
    blackjack: part('blackjack'),
    ramser: part('ramser'),
    charts: part('charts'),
  };
}

/** Enough for what Spieltisch writes itself. */
export const NO_WORDS = vocabularyOf([]);

/** Where the first phrase that has this meaning stands among `words`. Of two that start together, the longer counts. */
export function findPhrase<Meaning>(
  words: readonly string[],
  spellings: ReadonlyMap<string, readonly Meaning[]>,
  meaning: Meaning,
): { from: number; to: number } | null {
  for (let from = 0; from < words.length; from++) {
    for (let to = Math.min(words.length, from + LONGEST_PHRASE); to > from; to--) {
      if (spellings.get(words.slice(from, to).join(' '))?.includes(meaning)) return { from, to };
    }
  }
  return null;
}

/** In words. */
export const LONGEST_PHRASE = 5;
