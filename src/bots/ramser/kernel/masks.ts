/**
 * Cards as bits. Five players use 35 cards, so a hand is two masks: its plain cards and its trumps.
 * A card's code counts up from the lowest plain card, rank by rank, to the trump ace.
 */
import { type Card, RANKS, rankOf, SUITS, type Suit, suitOf } from '../../../core/cards.ts';
import { BAELLI } from '../../../ramser/cards.ts';

export type Code = number;

export interface Masks {
  readonly plain: number;
  readonly trumps: number;
}

export const NO_CARD: Code = -1;
export const FIRST_TRUMP: Code = 27;
const BAELLI_CODE: Code = FIRST_TRUMP + 8;
export const TRUMP_ACE: Code = FIRST_TRUMP + 9;

const SIX = RANKS.indexOf('6');
const PLAIN_SUITS = 3;
const FIRST_SUIT = 0o111111111;

export function codeOf(card: Card, trump: Suit): Code {
  if (card === BAELLI) return BAELLI_CODE;
  const rank = RANKS.indexOf(rankOf(card)) - SIX;
  const fromTrump = SUITS.indexOf(suitOf(card)) - SUITS.indexOf(trump);
  if (fromTrump === 0) return rankOf(card) === 'A' ? TRUMP_ACE : FIRST_TRUMP + rank;
  return rank * PLAIN_SUITS + SUITS.indexOf(suitOf(card)) - (fromTrump > 0 ? 1 : 0);
}

// Cards come in no order that a processor could guess, so the functions below do without branches.

const ifPlain = (card: Code): number => (card - FIRST_TRUMP) >> 31;
export const plainBit = (card: Code): number => (1 << card) & ifPlain(card);
export const trumpBit = (card: Code): number => (1 << (card - FIRST_TRUMP)) & ~ifPlain(card);

/** A plain card's suit, from 0 to 2. */
export const plainSuit = (card: Code): number => card % PLAIN_SUITS;

/** Every plain card of this plain card's suit. */
export const suitMask = (card: Code): number => FIRST_SUIT << plainSuit(card);

export const highestBit = (mask: number): number => 31 - Math.clz32(mask);
export const lowestBit = (mask: number): number => highestBit(mask & ~(mask - 1));

const ifEmpty = (mask: number): number => (mask - 1) >> 31;

export const lowestCard = (plain: number, trumps: number): Code =>
  (ifEmpty(plain) & FIRST_TRUMP) + lowestBit(plain | (ifEmpty(plain) & trumps));

export const highestCard = (plain: number, trumps: number): Code =>
  (~ifEmpty(trumps) & FIRST_TRUMP) + highestBit(trumps | (ifEmpty(trumps) & plain));

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function masksOf(cards: readonly Card[], trump: Suit): Masks {
  let plain = 0;
  let trumps = 0;
  for (const card of cards) {
    const code = codeOf(card, trump);
    plain |= plainBit(code);
    trumps |= trumpBit(code);
  }
  return { plain, trumps };
}
