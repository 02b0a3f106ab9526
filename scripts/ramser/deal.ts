import { codeOf, masksOf, plainBit, trumpBit } from '../../src/bots/ramser/kernel/masks.ts';
import { OpenDeal } from '../../src/bots/ramser/kernel/open-deal.ts';
import { BLIND, emptyPiles, type Piles } from '../../src/bots/ramser/kernel/rollout.ts';
import { SUITS } from '../../src/core/cards.ts';
import { type Random, shuffled } from '../../src/core/random.ts';
import { packFor } from '../../src/ramser/cards.ts';
import { turnUp } from '../../src/ramser/dealing.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, type RamserRules, TRICKS } from '../../src/ramser/rules.ts';

/** By the number of players: the pack, and for each trump suit its masks and its cards' codes. */
const PACKS = [FEWEST_PLAYERS, MOST_PLAYERS].map(packFor).map((cards) => ({
  cards,
  places: [...cards.keys()],
  byTrump: SUITS.map((trump) => ({ masks: masksOf(cards, trump), codes: cards.map((card) => codeOf(card, trump)) })),
}));
const PILES = emptyPiles();

/** Deals straight into the kernel, which plays much faster than the engine. The piles hold until the next deal. */
export function kernelDeal(random: Random, players: number, rules: RamserRules): { start: OpenDeal; piles: Piles } {
  const { cards, places, byTrump } = PACKS[players - FEWEST_PLAYERS];
  const order = shuffled(random, places);
  const dealt = TRICKS * (players + 1);
  const { turned, trump } = turnUp(order.slice(dealt).map((place) => cards[place]));
  const { masks, codes } = byTrump[SUITS.indexOf(trump)];
  PILES.plain.fill(0);
  PILES.trumps.fill(0);
  for (let place = 0; place < dealt; place++) {
    const hand = Math.floor(place / TRICKS);
    const pile = hand === players ? BLIND : hand;
    PILES.plain[pile] |= plainBit(codes[order[place]]);
    PILES.trumps[pile] |= trumpBit(codes[order[place]]);
  }
  return { start: new OpenDeal(rules, players, masks, masksOf(turned, trump).trumps), piles: PILES };
}
