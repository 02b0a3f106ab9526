/** Look-ups on the felt, which is all that lies open on the table. */
import type { Player } from '../core/game.ts';
import { known, sumOf } from '../core/lists.ts';
import type { Rappen } from '../core/money.ts';
import type { Box, Felt, Hand, HandPlace, Layout, Purse, Stake } from './state.ts';

export const purseOf = (felt: Felt, player: Player): Purse | undefined =>
  felt.purses.find((purse) => purse.player === player);

/** What a player can spend now: infinite where there is no limit. */
export const fundsOf = (felt: Felt, player: Player): Rappen =>
  known(purseOf(felt, player), 'purse').balance ?? Number.POSITIVE_INFINITY;

export const boxAt = (layout: Layout, box: number): Box | undefined => layout.boxes.find((each) => each.box === box);

export const handAt = (layout: Layout, { box, hand }: HandPlace): Hand =>
  known(boxAt(layout, box)?.hands[hand], 'hand');

export const ownerOf = (box: Box): Player => known(box.stakes[0], 'owner').player;

export const stakeOf = (layout: Layout, player: Player, box: number): Stake | undefined =>
  boxAt(layout, box)?.stakes.find((stake) => stake.player === player);

/** In table order: by box, and within a box as they were bet. */
export const allStakes = (layout: Layout): Stake[] => layout.boxes.flatMap((box) => box.stakes);

export const wagerOf = (hand: Hand, player: Player): Rappen =>
  hand.wagers.find((wager) => wager.player === player)?.amount ?? 0;

/** The stake with which play begins: added House Money counts. */
export const raisedStake = (stake: Stake): Rappen => stake.stake + (stake.added ?? 0);

export const costOf = (bet: { stake: Rappen; perfectPairs: Rappen; houseMoney: Rappen }): Rappen =>
  bet.stake + bet.perfectPairs + bet.houseMoney;

/** House Money's stake and winnings, or 0 where it did not win. */
export function houseMoneyWon(stake: Stake): Rappen {
  const result = stake.sideBets.find(({ bet }) => bet === 'houseMoney');
  return result?.line ? stake.houseMoney + result.net : 0;
}

/** All that is settled so far of one stake: its hands, side bets and insurance. */
export function netOfStake(layout: Layout, stake: Stake): Rappen {
  const wagers = known(boxAt(layout, stake.box), 'box').hands.flatMap((hand) => hand.wagers);
  const hands = sumOf(wagers, ({ player, result }) => (player === stake.player ? (result?.net ?? 0) : 0));
  return hands + sumOf(stake.sideBets, ({ net }) => net) + (stake.insuranceNet ?? 0);
}

/** The hand whose turn it is: the first that is not finished. */
export function handInPlay(felt: Felt): HandPlace | null {
  if (felt.phase !== 'play') return null;
  for (const { box, hands } of felt.boxes) {
    const hand = hands.findIndex(({ status }) => status === 'open' || status === 'drawing');
    if (hand >= 0) return { box, hand };
  }
  return null;
}
