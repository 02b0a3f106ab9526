/** What a move costs against the best one, and what a bet is worth before its cards. */
import type { Advice, Answer } from '../../analysis/advice.ts';
import type { Analysis } from '../../analysis/analyse.ts';
import { answerIn } from '../../blackjack/answer-in.ts';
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

/** The viewer's own move, if the event is one. */
export function moveIn(event: BlackjackSeen, before: BlackjackView): Made | null {
  const answer = answerIn(event);
  if (answer?.player !== before.viewer) return null;
  const amount = 'amount' in answer ? answer.amount : undefined;
  if (amount === undefined) return { move: answer.type, share: 1 };
  const [most = amount] = blackjack.legal(before).flatMap((offer) => ('amount' in offer ? [offer.amount.max] : []));
  return { move: answer.type, share: amount / most };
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
