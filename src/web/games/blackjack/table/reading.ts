/** What the screen reads off the felt. */
import { ownerOf, wagerOf } from '../../../../blackjack/felt.ts';
import type { Box, Felt, Hand, Place } from '../../../../blackjack/state.ts';
import type { Player, Viewer } from '../../../../core/game.ts';
import { sumOf } from '../../../../core/lists.ts';
import type { Rappen } from '../../../../core/money.ts';

export const samePlace = (a: Place, b: Place): boolean =>
  a === 'dealer' || b === 'dealer' ? a === b : a.box === b.box && a.hand === b.hand;

/** Who has the box: its owner, or until a bet lies there, whoever sits at it. */
export function holderOf(felt: Felt, number: number): Player | null {
  const box = felt.boxes.find((each) => each.box === number);
  return box ? ownerOf(box) : (felt.purses.find(({ seat }) => seat === number)?.player ?? null);
}

/** A player's money on a box's cards, with doubles, splits and added House Money. */
export const riding = (box: Box, player: Player): Rappen =>
  box.hands.length > 0
    ? sumOf(box.hands, (hand) => wagerOf(hand, player))
    : (box.stakes.find((stake) => stake.player === player)?.stake ?? 0);

/** The result of a player's hands on a box, once all are settled. */
export function handsNet(box: Box, player: Player): Rappen | null {
  const wagers = box.hands.flatMap((hand) => hand.wagers).filter((wager) => wager.player === player);
  const settled = wagers.length > 0 && wagers.every(({ result }) => result);
  return settled ? sumOf(wagers, ({ result }) => result?.net ?? 0) : null;
}

/** The viewer's own, or else the first, which is the owner's. */
export const leading = <T extends { readonly player: Player }>(items: readonly T[], you: Viewer): T | undefined =>
  items.find(({ player }) => player === you) ?? items[0];

export const isFinished = ({ status }: Hand): boolean => status !== 'open' && status !== 'drawing';

/** The deal before, laid out again as it ended. */
export const lastDeal = (felt: Felt): Felt | null =>
  felt.last && { ...felt, ...felt.last, deal: felt.deal - 1, phase: 'dealer', last: null };
