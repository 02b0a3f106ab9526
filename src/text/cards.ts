/** Makes the names of cards from a language's words for ranks and suits. */
import { type Card, type Rank, rankOf, type Suit, suitOf } from '../core/cards.ts';
import { BAELLI } from '../ramser/cards.ts';
import type { Deck } from './language.ts';

interface CardVocabulary {
  readonly suits: Readonly<Record<Deck, Readonly<Record<Suit, string>>>>;
  readonly ranks: Readonly<Record<Rank, string>>;
  readonly swissRanks: Readonly<Record<'T' | 'J' | 'Q', string>>;
  /** The letters in the corners of French-suited Jass cards. */
  readonly jassLetters: Readonly<Record<'J' | 'Q' | 'K' | 'A', string>>;
  readonly name: (rank: string, suit: string) => string;
  readonly faceDown: string;
}

export function cardWords({ suits, ranks, swissRanks, jassLetters, name, faceDown }: CardVocabulary) {
  const ranksOf = { french: ranks, swiss: { ...ranks, ...swissRanks } };
  const suit = (which: Suit, deck: Deck = 'french'): string => suits[deck][which];
  const rank = (which: Rank, deck: Deck = 'french'): string => ranksOf[deck][which];
  /** `Herz-Dame`, `queen of hearts`. */
  const card = (which: Card, deck: Deck = 'french'): string =>
    name(rank(rankOf(which), deck), suit(suitOf(which), deck));
  const ramserCard = (which: Card, deck: Deck = 'french'): string => (which === BAELLI ? 'Bälli' : card(which, deck));
  return { suit, rank, card, ramserCard, jassLetters, faceDown };
}
