/** The pack, and how its cards rank. */
import { type Card, DECK, RANKS, rankOf, SUITS, type Suit, suitOf } from '../core/cards.ts';

export const BAELLI: Card = '7d';

const rankIndex = (card: Card): number => RANKS.indexOf(rankOf(card));

const FOR_FOUR = DECK.filter((card) => rankIndex(card) >= RANKS.indexOf('7'));
const FOR_FIVE = DECK.filter((card) => rankIndex(card) >= RANKS.indexOf('6') && card !== '6s');

export const packFor = (players: number): readonly Card[] => (players === 4 ? FOR_FOUR : FOR_FIVE);

/** The suit that a card counts as: the Bälli is a trump in every respect. */
export const suitInPlay = (card: Card, trump: Suit): Suit => (card === BAELLI ? trump : suitOf(card));

export const isTrump = (card: Card, trump: Suit): boolean => suitInPlay(card, trump) === trump;

const ABOVE_PLAIN = 2 * RANKS.length;

/** Higher beats lower within a suit, and every trump is higher than every plain card. */
export function strength(card: Card, trump: Suit): number {
  if (card === BAELLI) return ABOVE_PLAIN + 2 * RANKS.indexOf('A') - 1;
  return (suitOf(card) === trump ? ABOVE_PLAIN : 0) + 2 * rankIndex(card);
}

/** Whether `card` takes a trick from `best`, which is winning it so far. */
export const beats = (card: Card, best: Card, trump: Suit): boolean =>
  (isTrump(card, trump) || suitInPlay(card, trump) === suitInPlay(best, trump)) &&
  strength(card, trump) > strength(best, trump);

/** The card that is winning a trick of one card or more. */
export const bestCard = (trick: readonly Card[], trump: Suit): Card =>
  trick.reduce((best, card) => (beats(card, best, trump) ? card : best));

/** As a player holds them: trumps first, then suit by suit, each from the highest down. */
export function sortHand(cards: readonly Card[], trump: Suit): Card[] {
  const group = (card: Card): number => (isTrump(card, trump) ? -1 : SUITS.indexOf(suitOf(card)));
  return cards.toSorted((a, b) => group(a) - group(b) || strength(b, trump) - strength(a, trump));
}
