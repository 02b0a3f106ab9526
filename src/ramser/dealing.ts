import { type Card, type Suit, suitOf } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import { known } from '../core/lists.ts';
import { BAELLI, packFor } from './cards.ts';
import { TRICKS } from './rules.ts';

export interface HeldCards {
  readonly player: Player;
  readonly cards: readonly Card[];
}

/** Where every card of the pack lies after the deal. */
export interface Distribution {
  readonly hands: readonly HeldCards[];
  readonly blind: readonly Card[];
  /** Top card first. */
  readonly stock: readonly Card[];
}

export type DistributionRefusal = Readonly<
  | { code: 'unknownPlayer'; player: Player }
  | { code: 'playerTwice' }
  | { code: 'handSize'; player: Player; size: number; needed: number }
  | { code: 'blindSize' | 'stockSize'; size: number; needed: number }
  | { code: 'cardNotInPack'; card: Card; players: number }
  | { code: 'cardTwice'; card: Card }
>;

/** Three cards to each player in turn and to the Blind, then two to each; the rest is the stock. */
export function dealPack(pack: readonly Card[], inTurn: readonly Player[]): Distribution {
  const piles = inTurn.length + 1;
  const pile = (index: number): Card[] => [
    ...pack.slice(3 * index, 3 * index + 3),
    ...pack.slice(3 * piles + 2 * index, 3 * piles + 2 * index + 2),
  ];
  return {
    hands: inTurn.map((player, index) => ({ player, cards: pile(index) })),
    blind: pile(inTurn.length),
    stock: pack.slice(TRICKS * piles),
  };
}

/** The pack, top card first, that `dealPack` turns into this distribution. Its hands must be in turn. */
export function packOf({ hands, blind, stock }: Distribution): Card[] {
  const piles = [...hands.map(({ cards }) => cards), blind];
  return [...piles.flatMap((pile) => pile.slice(0, 3)), ...piles.flatMap((pile) => pile.slice(3)), ...stock];
}

/** The Bälli has no suit of its own, so the next card is turned with it. */
export function turnUp(stock: readonly Card[]): { turned: Card[]; trump: Suit } {
  const turned = stock.slice(0, stock[0] === BAELLI ? 2 : 1);
  return { turned, trump: suitOf(known(turned.at(-1), 'turned card')) };
}

export function checkDistribution(players: readonly Player[], dealt: Distribution): DistributionRefusal | null {
  const { hands, blind, stock } = dealt;
  const stranger = hands.find(({ player }) => !players.includes(player));
  if (stranger) return { code: 'unknownPlayer', player: stranger.player };
  for (const player of players) {
    const size = hands.reduce((count, hand) => count + (hand.player === player ? hand.cards.length : 0), 0);
    if (size !== TRICKS) return { code: 'handSize', player, size, needed: TRICKS };
  }
  if (hands.length !== players.length) return { code: 'playerTwice' };
  if (blind.length !== TRICKS) return { code: 'blindSize', size: blind.length, needed: TRICKS };
  const pack = packFor(players.length);
  const needed = pack.length - TRICKS * (players.length + 1);
  if (stock.length !== needed) return { code: 'stockSize', size: stock.length, needed };
  const seen = new Set<Card>();
  for (const card of packOf(dealt)) {
    if (!pack.includes(card)) return { code: 'cardNotInPack', card, players: players.length };
    if (seen.has(card)) return { code: 'cardTwice', card };
    seen.add(card);
  }
  return null;
}
