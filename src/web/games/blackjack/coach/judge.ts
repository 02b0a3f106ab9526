/** Judges moves with the exact analyser. It runs in the analyser's worker. */
import { adviseBlackjack } from '../../../../analysis/advice.ts';
import { strategyFor } from '../../../../analysis/analyse.ts';
import type { BlackjackEvent } from '../../../../blackjack/events.ts';
import { blackjack } from '../../../../blackjack/game.ts';
import type { BlackjackState, BlackjackView } from '../../../../blackjack/state.ts';
import type { Player } from '../../../../core/game.ts';
import { costOf, type Made, moveIn, worthOfBets } from '../../../../review/blackjack/cost.ts';
import type { Judged, Review } from './verdict.ts';

interface PlayedDeals {
  readonly start: BlackjackState;
  readonly events: readonly BlackjackEvent[];
  /** The indexes of the moves that the clock or a stand-in made. */
  readonly movedFor?: readonly number[] | undefined;
  readonly player: Player;
}

export function judge({ before, made }: { before: BlackjackView; made: Made }): Judged | null {
  const advice = adviseBlackjack(before);
  return advice && { advice, made, cost: costOf(advice, made) };
}

/** Replays the deals, and judges each of the player's own moves by what they could see when making it. */
export function reviewDeals({ start, events, movedFor = [], player }: PlayedDeals): Review {
  const review = { deals: 0, moves: [] as Judged[], expected: 0, net: 0 };
  let view = blackjack.view(start, player);
  for (const [at, event] of events.map((each) => blackjack.see(each, player)).entries()) {
    const made = movedFor.includes(at) ? null : moveIn(event, view);
    const judged = made && judge({ before: view, made });
    if (judged) review.moves.push(judged);
    const own = event.type === 'dealEnded' && event.nets.find((each) => each.player === player);
    if (own) {
      review.deals += 1;
      review.expected += worthOfBets(view, strategyFor(view.felt.rules));
      review.net += own.net;
    }
    view = blackjack.follow(view, event);
  }
  return review;
}
