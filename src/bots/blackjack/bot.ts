import { adviseBlackjack } from '../../analysis/advice.ts';
import { strategyFor } from '../../analysis/analyse.ts';
import { addsHouseMoney, chartMoveAt } from '../../analysis/chart.ts';
import { handAt } from '../../blackjack/felt.ts';
import { pointsOf } from '../../blackjack/hand.ts';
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
  if (question.topic === 'hand') return { type: chartMoveAt(chart, felt, question) };
  const [first = 0, second = 0] = handAt(felt, question).cards.map((card) => pointsOf(known(card, 'open card')));
  const upcard = pointsOf(known(felt.dealer[0], 'upcard'));
  return { type: addsHouseMoney(addAgainst, first, second, upcard) ? 'add' : 'cash' };
}
