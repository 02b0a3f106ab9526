/** The names of Ramser's cards and suits, in the language given and the deck chosen on this device. */
import type { Card, Suit } from '../../core/cards.ts';
import type { Language } from '../../text/language.ts';
import { shownDeck, textIn } from './store.ts';

export const suitName = (suit: Suit, language: Language): string =>
  textIn(language, 'shared/cards').suit(suit, shownDeck.get());

/** The seven of diamonds, or of bells, is "Bälli". */
export const ramserCardName = (card: Card, language: Language): string =>
  textIn(language, 'shared/cards').ramserCard(card, shownDeck.get());
