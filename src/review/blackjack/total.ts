/** Advice on a hand of which only the total is known. */
import { strategyFor } from '../../analysis/analyse.ts';
import { chartMove } from '../../analysis/chart.ts';
import { type Counts, countOf, countPoints, fullShoe, minus, POINTS } from '../../analysis/counts.ts';
import { adviseHand, type HandAdvice, type HandRefusal } from '../../analysis/hand-advice.ts';
import { bestMove } from '../../analysis/values.ts';
import { ACE, addPoints, NO_CARDS, type Total } from '../../blackjack/hand.ts';
import type { HandMove } from '../../blackjack/moves.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { known, sumOf } from '../../core/lists.ts';

/** The two cards that make a total. A pair counts only where nothing else does, and 21 takes three, as it is no blackjack. */
function handsMaking({ points, soft }: Total): number[][] {
  if (points === 21) return [soft ? [ACE, 4, 6] : [4, 7, 10]];
  const hands = POINTS.flatMap((first) =>
    POINTS.filter((second) => second >= first).map((second) => [first, second]),
  ).filter((hand) => {
    const total = hand.reduce(addPoints, NO_CARDS);
    return total.points === points && total.soft === soft;
  });
  return hands.length > 1 ? hands.filter(([first, second]) => first !== second) : hands;
}

/**
 * The values are the mean of the hands with that total, each as often as it is dealt. The move is the chart's, or with
 * a shoe of its own, for which that chart was not made, the one with the best mean.
 */
export function adviseTotal(
  rules: BlackjackRules,
  total: Total,
  upcard: number,
  shoe?: Counts,
): HandAdvice | HandRefusal {
  const left = minus(shoe ?? fullShoe(rules.decks), countPoints([upcard]));
  const all = handsMaking(total).map((hand) => ({
    advice: adviseHand(rules, { hand, upcard, shoe }),
    weight: hand.reduce((ways, points) => ways * countOf(left, points), 1),
  }));
  const hands = all.flatMap(({ advice, weight }) => ('code' in advice ? [] : [{ advice, weight }]));
  const [first] = hands;
  if (!first) return known(all[0], 'hand').advice;
  const mean = (of: (advice: HandAdvice) => number): number =>
    sumOf(hands, ({ advice, weight }) => weight * of(advice)) / sumOf(hands, ({ weight }) => weight);
  const moves = (Object.keys(first.advice.values) as HandMove[]).filter((move) => move !== 'split');
  const values = Object.fromEntries(moves.map((move) => [move, mean((advice) => advice.values[move] ?? 0)]));
  return {
    move: shoe ? bestMove<HandMove>(values) : chartMove(strategyFor(rules).chart, { total, pair: null }, upcard, moves),
    values,
    chances: {
      bust: mean(({ chances }) => chances.bust),
      dealerBust: mean(({ chances }) => chances.dealerBust),
      dealerBlackjack: mean(({ chances }) => chances.dealerBlackjack),
    },
    exact: hands.every(({ advice }) => advice.exact),
  };
}
