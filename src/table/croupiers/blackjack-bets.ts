/** Betting together: nobody's bet changes through somebody else without their being told. */
import { allStakes, boxAt, ownerOf, stakeOf } from '../../blackjack/felt.ts';
import type { BlackjackTypes } from '../../blackjack/game.ts';
import type { BlackjackMove } from '../../blackjack/moves.ts';
import type { Layout, Stake } from '../../blackjack/state.ts';
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { Draft } from '../log/draft.ts';
import { memberById, seatedMembers } from '../people/room.ts';
import { isAwaited } from '../people/waiting.ts';
import type { BetReturnCause, TableRefusal, WaitingBet } from '../protocol/protocol.ts';

export type BlackjackDraft = Draft<BlackjackTypes>;

export const stakesOf = (layout: Layout, player: Player): Stake[] =>
  allStakes(layout).filter((stake) => stake.player === player);

function ownerAt(layout: Layout, box: number): Player | null {
  const taken = boxAt(layout, box);
  return taken ? ownerOf(taken) : null;
}

/** The player is then no longer ready, so that the deal does not run without them. */
const giveBack = (draft: BlackjackDraft, member: Player, box: number, why: BetReturnCause): void =>
  draft.note({ type: 'betReturned', member, box, why });

/** Tells whether the player had a bet waiting for that box. */
function stopWaiting(draft: BlackjackDraft, member: Player, box: number): boolean {
  const { waitingBets } = known(memberById(draft.room, member), 'member');
  const bets = waitingBets.filter((bet) => bet.box !== box);
  if (bets.length < waitingBets.length) draft.note({ type: 'betsWaiting', member, bets });
  return bets.length < waitingBets.length;
}

function withdraw(draft: BlackjackDraft, player: Player, box: number): TableRefusal | null {
  const { felt } = draft.game;
  const behind = ownerAt(felt, box) === player ? (boxAt(felt, box)?.stakes.slice(1) ?? []) : [];
  const refusal = draft.play({ type: 'withdraw', player, box });
  for (const stake of refusal ? [] : behind) giveBack(draft, stake.player, box, 'ownerWithdrew');
  return refusal;
}

export function withdrawAll(draft: BlackjackDraft, player: Player): void {
  for (const { box } of memberById(draft.room, player)?.waitingBets ?? []) stopWaiting(draft, player, box);
  for (const { box } of stakesOf(draft.game.felt, player)) withdraw(draft, player, box);
}

export function changeBet(draft: BlackjackDraft, player: Player, move: BlackjackMove & { type: 'bet' | 'withdraw' }) {
  const wasWaiting = stopWaiting(draft, player, move.box);
  if (move.type === 'bet') return draft.play({ ...move, player });
  return wasWaiting ? null : withdraw(draft, player, move.box);
}

/** Replaces the player's bets with those of the deal before, each under the same owner as then. */
export function repeatBets(draft: BlackjackDraft, player: Player): TableRefusal | null {
  const { last } = draft.game.felt;
  if (!last || stakesOf(last, player).length === 0) return { code: 'noEarlierBets' };
  for (const { box } of stakesOf(draft.game.felt, player)) {
    if (!stakeOf(last, player, box) || ownerAt(last, box) !== ownerAt(draft.game.felt, box))
      withdraw(draft, player, box);
  }
  const bets: WaitingBet[] = [];
  for (const { box, stake, perfectPairs, houseMoney } of stakesOf(last, player)) {
    const owner = known(ownerAt(last, box), 'owner');
    if (owner !== player) bets.push({ box, owner, stake, perfectPairs });
    else if ((ownerAt(draft.game.felt, box) ?? player) !== player) giveBack(draft, player, box, 'boxTaken');
    else {
      const refusal = draft.play({ type: 'bet', player, box, stake, perfectPairs, houseMoney });
      if (refusal) giveBack(draft, player, box, refusal);
    }
  }
  draft.note({ type: 'betsWaiting', member: player, bets });
  return null;
}

/** Places each waiting bet whose owner has staked, and gives back those whose owner no longer will. */
export function settleWaitingBets(draft: BlackjackDraft, betsClosing: boolean): void {
  for (const { id: player, waitingBets } of seatedMembers(draft.room)) {
    for (const { box, owner, stake, perfectPairs } of waitingBets) {
      const holder = ownerAt(draft.game.felt, box);
      const awaited = memberById(draft.room, owner);
      if (holder === null && !betsClosing && awaited && !awaited.ready && isAwaited(awaited, draft.context)) continue;
      stopWaiting(draft, player, box);
      const missing = holder === null ? 'noOwnerStake' : 'boxTaken';
      const why = holder === owner ? draft.play({ type: 'bet', player, box, stake, perfectPairs }) : missing;
      if (why) giveBack(draft, player, box, why);
    }
  }
}

/** A bet that somebody left lying unconfirmed would only hold up the deal. */
export function returnIdleBets(draft: BlackjackDraft): void {
  for (const { id } of seatedMembers(draft.room)) {
    const member = known(memberById(draft.room, id), 'member');
    if (member.bot || member.ready || isAwaited(member, draft.context)) continue;
    for (const { box } of stakesOf(draft.game.felt, id)) giveBack(draft, id, box, 'away');
    withdrawAll(draft, id);
  }
}
