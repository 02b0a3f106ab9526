import { codeOf, masksOf, plainBit, trumpBit } from '../../src/bots/ramser/kernel/masks.ts';
import { OpenDeal } from '../../src/bots/ramser/kernel/open-deal.ts';
import { BLIND, emptyPiles, type Piles } from '../../src/bots/ramser/kernel/rollout.ts';
import type { Card } from '../../src/core/cards.ts';
import { turnUp } from '../../src/ramser/dealing.ts';
import { type RamserRules, TRICKS } from '../../src/ramser/rules.ts';

/** Deals a shuffled pack straight into the kernel, which plays it much faster than the engine. */
export function kernelDeal(
  pack: readonly Card[],
  players: number,
  rules: RamserRules,
): { start: OpenDeal; piles: Piles } {
  const { turned, trump } = turnUp(pack.slice(TRICKS * (players + 1)));
  const piles = emptyPiles();
  for (let place = 0; place < TRICKS * (players + 1); place++) {
    const hand = Math.floor(place / TRICKS);
    const pile = hand === players ? BLIND : hand;
    const code = codeOf(pack[place], trump);
    piles.plain[pile] |= plainBit(code);
    piles.trumps[pile] |= trumpBit(code);
  }
  return { start: new OpenDeal(rules, players, masksOf(pack, trump), masksOf(turned, trump).trumps), piles };
}
