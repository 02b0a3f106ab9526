import { adviseBlackjack } from '../../analysis/advice.ts';
import { strategyFor } from '../../analysis/analyse.ts';
import { addsHouseMoney, chartMove } from '../../analysis/chart.ts';
import { handMoves } from '../../blackjack/answers.ts';
import { handAt } from '../../blackjack/felt.ts';
import { pointsOf, totalOf } from '../../blackjack/hand.ts';
import type { BlackjackMove } from '../../blackjack/moves.ts';
import { questionFor } from '../../blackjack/next.ts';
import type { BlackjackView } from '../../blackjack/state.ts';
import { known } from '../../core/lists.ts';

/** Answers whatever the viewer is asked in a deal, by the best chart for the table's rules. It never insures. */
export function blackjackBot(view: BlackjackView): BlackjackMove {
  const { felt, viewer } = view;
  const question = viewer === null ? null : questionFor(felt, viewer);
  if (!question) throw new RangeError(`There is no move to choose: ${viewer ?? 'a watcher'} is not being asked`);
  if (question.topic === 'insurance') return { type: 'decline' };
  if (question.topic === 'follow') return { type: known(adviseBlackjack(view), 'advice').move };

  const { chart, addAgainst = {} } = strategyFor(felt.rules);
  const { cards } = handAt(felt, question);
  const [first = 0, second = 0] = cards.map((card) => pointsOf(known(card, 'open card')));
  const upcard = pointsOf(known(felt.dealer[0], 'upcard'));
  if (question.topic === 'houseMoney') {
    return { type: addsHouseMoney(addAgainst, first, second, upcard) ? 'add' : 'cash' };
  }
  const pair = cards.length === 2 && first === second ? first : null;
  return { type: chartMove(chart, { total: totalOf(cards), pair }, upcard, handMoves(felt, question)) };
}
