import { type Card, DECK, isCard, without } from '../core/cards.ts';
import type { BlackjackEvent } from './events.ts';
import type { BlackjackRefusal } from './refusals.ts';
import { cutCard } from './rules.ts';
import type { BlackjackState, Felt, Layout } from './state.ts';

const decks = (count: number): Card[] => DECK.concat(...Array.from({ length: count - 1 }, () => DECK));

export const faceUpCards = ({ boxes, dealer }: Layout): Card[] =>
  [...boxes.flatMap((box) => box.hands.flatMap((hand) => hand.cards)), ...dealer].filter((card) => card !== null);

/** The cards that a player has not seen since the shuffle: the shoe, and whatever lies face down. */
export const unseenCards = (felt: Felt): Card[] =>
  without(decks(felt.rules.decks + felt.shoe.extraDecks), [...felt.shoe.discards, ...faceUpCards(felt)]);

/** Between deals: whether the next one starts with a shuffle. */
export const shuffleDue = ({ rules, shoe }: Felt): boolean =>
  shoe.ranOut || shoe.left === 0 || shoe.discards.length >= cutCard(rules);

function whatToShuffle({ phase, shoe }: Felt): 'shoe' | 'discards' | 'freshDeck' {
  if (phase === 'betting' || phase === 'shuffle') return 'shoe';
  return shoe.discards.length > 0 ? 'discards' : 'freshDeck';
}

/** The cards that go into the shoe if it is shuffled now, in a fixed order. */
export function cardsToShuffle(felt: Felt): Card[] {
  const what = whatToShuffle(felt);
  if (what === 'discards') return felt.shoe.discards.toSorted((a, b) => DECK.indexOf(a) - DECK.indexOf(b));
  return decks(what === 'shoe' ? felt.rules.decks : 1);
}

export const shuffleEvent = (felt: Felt): BlackjackEvent => ({
  type: 'shuffled',
  what: whatToShuffle(felt),
  size: cardsToShuffle(felt).length,
});

const copiesIn = (cards: readonly Card[], card: Card): number => cards.filter((each) => each === card).length;

export function checkDraw({ felt, faceDown }: BlackjackState, card: Card): BlackjackRefusal | null {
  const copies = isCard(card) ? felt.rules.decks + felt.shoe.extraDecks : 0;
  const onTable = [...faceUpCards(felt), ...faceDown.map((hidden) => hidden.card)];
  const gone = copiesIn(felt.shoe.discards, card) + copiesIn(onTable, card);
  return gone < copies ? null : { code: 'cardNotInShoe', card, copies };
}

export function resumeShoe({ rules }: Felt, discards: readonly Card[]): BlackjackEvent[] | BlackjackRefusal {
  const shoe = decks(rules.decks);
  // One card more than the shoe holds is enough to find one too many, however long the list.
  const [card] = without(discards.slice(0, shoe.length + 1), shoe);
  if (card !== undefined) return { code: 'cardNotInShoe', card, copies: isCard(card) ? rules.decks : 0 };
  return [{ type: 'shoeResumed', discards, left: shoe.length - discards.length }];
}
