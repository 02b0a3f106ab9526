/** A player's decisions in a blackjack deal, each with its exact cost. */
import { type Advice, adviseBlackjack } from '../../analysis/advice.ts';
import { strategyFor } from '../../analysis/analyse.ts';
import { allStakes, handAt } from '../../blackjack/felt.ts';
import { type BlackjackTypes, blackjack } from '../../blackjack/game.ts';
import { questionFor } from '../../blackjack/next.ts';
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import { makeAmount } from '../../record/notation/verbs.ts';
import { withAnySuits } from '../../record/replay/suitless.ts';
import type { DealReview, Decision, PlayedDeal } from '../decisions.ts';
import { costOf, type Made, moveIn, worthOfBets } from './cost.ts';

export interface BlackjackDecision extends Decision {
  readonly advice: Advice;
  readonly made: Made;
}

/** `null` for a player who had no bet in the deal. */
export function reviewBlackjack(
  { number, moments }: PlayedDeal<BlackjackTypes>,
  player: Player,
): DealReview<BlackjackDecision> | null {
  const opening = blackjack.view(known(moments[0], 'deal').before, player);
  if (!allStakes(opening.felt).some((stake) => stake.player === player)) return null;
  const decisions = moments.flatMap(({ event, before }, moment): BlackjackDecision[] => {
    const { felt } = before;
    const made = moveIn(blackjack.see(event, player), blackjack.view(before, player));
    if (!made) return [];
    const advice = known(adviseBlackjack(blackjack.view(withAnySuits(before), player)), 'advice');
    const cost = costOf(advice, made);
    const { cards } = handAt(felt, known(questionFor(felt, player), 'question'));
    const move = made.share < 1 && 'amount' in event ? `${made.move} ${makeAmount(event.amount)}` : made.move;
    const holding = `${cards.join(' ')} against ${felt.dealer[0]}`;
    return [{ deal: number, player, move, best: advice.move, cost, mistake: cost > 0, holding, moment, advice, made }];
  });
  const last = moments.at(-1)?.event;
  const result = last?.type === 'dealEnded' ? last.nets.find((each) => each.player === player)?.net : undefined;
  const outcome =
    result === undefined ? null : { result, expected: worthOfBets(opening, strategyFor(opening.felt.rules)) };
  return { player, decisions, outcome };
}
