/** What a move costs against the best one, and what a bet is worth before its cards. */
import type { Advice, Answer } from '../../analysis/advice.ts';
import type { Analysis } from '../../analysis/analyse.ts';
import type { BlackjackSeen } from '../../blackjack/events.ts';
import { allStakes } from '../../blackjack/felt.ts';
import { blackjack } from '../../blackjack/game.ts';
import type { BlackjackView } from '../../blackjack/state.ts';
import { sumOf } from '../../core/lists.ts';
import type { Rappen } from '../../core/money.ts';

export interface Made {
  readonly move: Answer;
  /** Of the largest amount allowed, for `add` and `insure`; else 1. */
  readonly share: number;
}

const HAND_EVENTS = {
  hit: 'hit',
  stood: 'stand',
  doubled: 'double',
  split: 'split',
  surrendered: 'surrender',
} as const;

/** The viewer's own move, if the event is one. */
export function moveIn(event: BlackjackSeen, before: BlackjackView): Made | null {
  if (!('player' in event) || event.player !== before.viewer) return null;
  switch (event.type) {
    case 'hit':
    case 'stood':
    case 'doubled':
    case 'split':
    case 'surrendered':
      return { move: HAND_EVENTS[event.type], share: 1 };
    case 'followed':
      return { move: event.amount > 0 ? 'follow' : 'decline', share: 1 };
    case 'added':
    case 'insured': {
      const [put, refuse] = event.type === 'added' ? (['add', 'cash'] as const) : (['insure', 'decline'] as const);
      const [most = event.amount] = blackjack
        .legal(before)
        .flatMap((offer) => ('amount' in offer ? [offer.amount.max] : []));
      return event.amount > 0 ? { move: put, share: event.amount / most } : { move: refuse, share: 1 };
    }
    default:
      return null;
  }
}

/** What the move gives away against the best one, on average. */
export const costOf = ({ move, values, stake }: Advice, made: Made): Rappen =>
  Math.max(0, Math.round(stake * ((values[move] ?? 0) - made.share * (values[made.move] ?? 0))));

/** What the viewer's bets on this deal were worth when they were placed, given the best play. */
export const worthOfBets = ({ viewer, felt }: BlackjackView, odds: Analysis): number =>
  sumOf(
    allStakes(felt).filter(({ player }) => player === viewer),
    ({ stake, perfectPairs, houseMoney }) =>
      stake * odds.evComposition + perfectPairs * (odds.perfectPairs ?? 0) + houseMoney * (odds.houseMoneyAdded ?? 0),
  );
