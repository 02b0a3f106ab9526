import { useState } from 'react';
import { bettingOffers, placeBet, withdraw } from '../../../../blackjack/betting.ts';
import { applyToFelt } from '../../../../blackjack/bookkeeping.ts';
import { costOf, stakeOf } from '../../../../blackjack/felt.ts';
import type { BlackjackMove, BlackjackOffer } from '../../../../blackjack/moves.ts';
import type { Felt, Stake } from '../../../../blackjack/state.ts';
import { isRefusal, type Player } from '../../../../core/game.ts';
import { sumOf } from '../../../../core/lists.ts';
import type { Rappen } from '../../../../core/money.ts';
import type { Command } from '../../../../table/protocol/protocol.ts';
import { say } from '../../../../text/language.ts';
import { useLanguage } from '../../../platform/language.ts';
import { francs } from '../../../text/amounts.ts';
import type { Text } from '../../../text/areas.ts';
import { textIn } from '../../../text/store.ts';
import { announce, playSound, toast } from '../../../ui/index.ts';
import type { BlackjackSession } from '../session.ts';
import type { Field } from '../table/stage.ts';
import { stakesOf } from './company.ts';

type BetMove = BlackjackMove & { type: 'bet' | 'withdraw' };
export type BetOffer = BlackjackOffer & { type: 'bet' };

/** What one player has on one box. A stake of 0 takes it all back. */
type Amounts = Pick<Stake, 'box' | 'stake' | 'perfectPairs' | 'houseMoney'>;

const moveFor = ({ box, stake, perfectPairs, houseMoney }: Amounts): BetMove =>
  stake > 0 ? { type: 'bet', box, stake, perfectPairs, houseMoney } : { type: 'withdraw', box };

const nothingOn = (box: number): Amounts => ({ box, stake: 0, perfectPairs: 0, houseMoney: 0 });

function tryMove(felt: Felt, player: Player, move: BetMove) {
  const verdict =
    move.type === 'bet'
      ? placeBet(felt, { ...nothingOn(move.box), ...move, player })
      : withdraw(felt, player, move.box);
  return isRefusal(verdict) ? verdict : verdict.reduce(applyToFelt, felt);
}

/** Lays the bets that are on their way over the felt, so that chips land at once and quick taps add up. */
function withPending(felt: Felt, you: Player, pending: readonly Command[]): Felt {
  return pending.reduce((before, command) => {
    if (command.type !== 'move' || command.question !== `${felt.deal}:bets`) return before;
    const after = tryMove(before, you, command.move as BetMove);
    return 'code' in after ? before : after;
  }, felt);
}

/** The amounts that taps on a side bet's field go through. */
function sideSteps(offer: BetOffer, spot: 'perfectPairs' | 'houseMoney'): readonly Rappen[] {
  if (spot === 'perfectPairs') return offer.perfectPairs;
  const range = offer.houseMoney;
  return range ? [1, 2, 4, 10].map((times) => times * range.min).filter((amount) => amount <= range.max) : [];
}

function betWords(t: Text<'blackjack'>, bet: Amounts): string {
  const spots = (['stake', 'perfectPairs', 'houseMoney'] as const).filter((spot) => bet[spot] > 0);
  return `${t.box(bet.box)}: ${spots.map((spot) => `${t.spots[spot]} ${francs(bet[spot])}`).join(', ') || t.noBet}`;
}

export type Bets = ReturnType<typeof useBets>;

/** My bets on the next deal. */
export function useBets(session: BlackjackSession) {
  const language = useLanguage();
  const { view, you, me, pending } = session;
  const open =
    you !== null && !me?.left && view.felt.phase === 'betting' && view.felt.purses.some(({ player }) => player === you);
  const felt = open ? withPending(view.felt, you, pending) : view.felt;
  const [history, setHistory] = useState<{ deal: number; steps: Amounts[][] }>({ deal: 0, steps: [] });
  const [lastChip, setLastChip] = useState(felt.rules.minBet);
  const steps = history.deal === felt.deal ? history.steps : [];
  const mine = stakesOf(felt, you);
  /** Bets behind an owner who has not staked yet. The table holds them until then. */
  const waiting = (me?.waitingBets ?? []).map((bet): Amounts => ({ ...bet, houseMoney: 0 }));
  const waitsOn = (box: number) => waiting.some((bet) => bet.box === box);
  const previous = stakesOf(felt.last, you);
  const offers = open ? bettingOffers(felt, you).filter((offer) => offer.type === 'bet') : [];
  const offerOn = (box: number) => offers.find((offer) => offer.box === box);
  const on = (box: number): Amounts => (you !== null && stakeOf(felt, you, box)) || nothingOn(box);

  /** Sends all the changes, or says why not and sends none. Resolves to whether they all stand. */
  async function send(changes: readonly Amounts[], undoSteps: Amounts[][]): Promise<boolean> {
    if (!open) return false;
    const moves = changes.filter(({ box, stake }) => stake > 0 || on(box).stake > 0 || waitsOn(box)).map(moveFor);
    let after = felt;
    for (const move of moves.filter(({ type, box }) => type === 'bet' || !waitsOn(box))) {
      const tried = tryMove(after, you, move);
      if ('code' in tried) {
        playSound('refuse');
        toast(say(textIn(language, 'shared/blackjack'), tried, session.nameOf), 'error');
        return false;
      }
      after = tried;
    }

    playSound('chip');
    for (const bet of changes) announce(betWords(textIn(language, 'blackjack'), bet));
    setHistory({ deal: felt.deal, steps: undoSteps });
    const refusals = await Promise.all(moves.map((move) => session.move(move)));
    return refusals.every((refusal) => refusal === null);
  }

  const change = (...changes: Amounts[]) => send(changes, [...steps, changes.map(({ box }) => on(box)).reverse()]);

  /** The first chip on a box is made up to the minimum. */
  function addChip(box: number, chip: Rappen) {
    setLastChip(chip);
    return change({ ...on(box), stake: Math.max(felt.rules.minBet, on(box).stake + chip) });
  }

  function press({ box, spot }: Field) {
    const now = on(box);
    const offer = offerOn(box);
    if (spot === 'stake') return change({ ...now, stake: now.stake > 0 ? now.stake + lastChip : felt.rules.minBet });
    const stake = now.stake || felt.rules.minBet;
    const spare = (offer?.funds ?? Infinity) - stake - now.perfectPairs - now.houseMoney + now[spot];
    const next =
      offer && sideSteps(offer, spot).find((amount) => amount > now[spot] && (amount <= spare || !now[spot]));
    return change({ ...now, stake, [spot]: next ?? 0 });
  }

  function whyClosed(box: number): string | null {
    const tried = open && !offerOn(box) && tryMove(felt, you, { type: 'bet', box, stake: felt.rules.minBet });
    if (!tried || !('code' in tried)) return null;
    // The engine's own sentences for these are longer than the dock's two lines.
    const { prompts } = textIn(language, 'blackjack');
    const mayBetLater = tried.code === 'boxReserved' && felt.rules.coPlayers > 0;
    if (mayBetLater) return prompts.boxReserved(session.nameOf(tried.owner));
    if (tried.code === 'boxReserved' || tried.code === 'boxFull') return prompts.boxFull;
    return say(textIn(language, 'shared/blackjack'), tried, session.nameOf);
  }

  /** The table repeats the bets, since only it can hold one back until the box's owner has staked. */
  function repeat(ready: boolean) {
    playSound('chip');
    const boxes = new Set([...mine, ...previous].map(({ box }) => box));
    setHistory({ deal: felt.deal, steps: [...steps, [...boxes].map(on).sort((a, b) => a.stake - b.stake)] });
    return session.send({ type: 'repeatBets', deal: felt.deal, ready });
  }

  const all = [...mine, ...waiting];
  return {
    open,
    felt,
    mine,
    any: all.length > 0,
    cost: sumOf(all, costOf),
    previous,
    on,
    offerOn,
    whyClosed,
    change,
    addChip,
    press,
    canUndo: steps.length > 0,
    undo: () => send(steps.at(-1) ?? [], steps.slice(0, -1)),
    clear: () => change(...all.map(({ box }) => nothingOn(box))),
    repeat,
  };
}
