import { type Card, type Rank, rankOf, type Suit, suitOf } from '../core/cards.ts';
import type { Both, Language } from './language.ts';

const SUIT_NAMES: Both<Readonly<Record<Suit, string>>> = {
  de: { d: 'Ecken', h: 'Herz', s: 'Schaufel', c: 'Kreuz' },
  en: { d: 'diamonds', h: 'hearts', s: 'spades', c: 'clubs' },
};

const RANK_NAMES: Readonly<Record<Rank, Both>> = {
  2: { de: 'Zwei', en: 'two' },
  3: { de: 'Drei', en: 'three' },
  4: { de: 'Vier', en: 'four' },
  5: { de: 'Fünf', en: 'five' },
  6: { de: 'Sechs', en: 'six' },
  7: { de: 'Sieben', en: 'seven' },
  8: { de: 'Acht', en: 'eight' },
  9: { de: 'Neun', en: 'nine' },
  T: { de: 'Zehn', en: 'ten' },
  J: { de: 'Bauer', en: 'jack' },
  Q: { de: 'Dame', en: 'queen' },
  K: { de: 'König', en: 'king' },
  A: { de: 'Ass', en: 'ace' },
};

export const suitName = (suit: Suit, language: Language): string => SUIT_NAMES[language][suit];

const rankName = (rank: Rank, language: Language): string => RANK_NAMES[rank][language];

/** `Herz-Dame`, `queen of hearts`. */
export function cardName(card: Card, language: Language): string {
  const [rank, suit] = [rankName(rankOf(card), language), suitName(suitOf(card), language)];
  return language === 'de' ? `${suit}-${rank}` : `${rank} of ${suit}`;
}
