/** Judging a move, and telling luck from skill. */
import type { Advice, Answer } from '../../../../analysis/advice.ts';
import type { Analysis } from '../../../../analysis/analyse.ts';
import type { BlackjackSeen } from '../../../../blackjack/events.ts';
import { allStakes } from '../../../../blackjack/felt.ts';
import { blackjack } from '../../../../blackjack/game.ts';
import type { BlackjackView } from '../../../../blackjack/state.ts';
import { sumOf } from '../../../../core/lists.ts';
import type { Rappen } from '../../../../core/money.ts';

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

/** The sums of one player's finished deals at one table. */
export interface Books {
  readonly deals: number;
  /** The table's deals are counted up to this one, played or not. */
  readonly lastDeal: number;
  readonly decisions: number;
  readonly mistakes: number;
  readonly cost: Rappen;
  /** In Rappen, not rounded. */
  readonly expected: number;
  readonly net: Rappen;
}

export const NO_DEALS: Books = { deals: 0, lastDeal: 0, decisions: 0, mistakes: 0, cost: 0, expected: 0, net: 0 };

export interface Judged {
  readonly advice: Advice;
  readonly made: Made;
  readonly cost: Rappen;
}

/** What a player did in some finished deals. */
export interface Review {
  readonly deals: number;
  readonly moves: readonly Judged[];
  readonly expected: number;
  readonly net: Rappen;
}

export const withReview = (books: Books, { deals, moves, expected, net }: Review, lastDeal: number): Books => ({
  deals: books.deals + deals,
  lastDeal,
  decisions: books.decisions + moves.length,
  mistakes: books.mistakes + moves.filter(({ cost }) => cost > 0).length,
  cost: books.cost + sumOf(moves, ({ cost }) => cost),
  expected: books.expected + expected,
  net: books.net + net,
});

/** Three parts that add up to the net result. */
export function partsOf({ net, expected, cost }: Books): Record<'edge' | 'skill' | 'luck', Rappen> {
  const edge = Math.round(expected);
  return { edge, skill: -cost, luck: net - edge + cost };
}
