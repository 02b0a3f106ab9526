/** Why a move is the best, in one short sentence. */

import type { Answer } from '../../../../analysis/advice.ts';
import type { Decision } from '../../../../analysis/values.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import { refundsExtras } from '../../../../blackjack/settlement.ts';
import type { Language } from '../../../platform/language.ts';
import { percent } from '../../../text/amounts.ts';
import type { Text } from '../../../text/areas.ts';
import { textIn } from '../../../text/store.ts';

/** From about here, waiting for the dealer to bust is a plan. */
const WEAK_DEALER = 0.33;

/** A raise that a dealer blackjack spoils is one that would be the best move without that loss. */
function againstRaise(
  t: Text<'reasons'>,
  rules: BlackjackRules,
  { move, values, chances }: Decision<Answer>,
  raise: Answer,
) {
  const withRefund = (values[raise] ?? Number.NEGATIVE_INFINITY) + chances.dealerBlackjack;
  const spoiled = !refundsExtras(rules) && chances.dealerBlackjack > 0 && withRefund > (values[move] ?? 0);
  return spoiled ? t.blackjackTakes(percent(chances.dealerBlackjack)) : null;
}

function forHitOrStand(t: Text<'reasons'>, rules: BlackjackRules, decision: Decision<Answer>, made?: Answer): string {
  const { bust, dealerBust } = decision.chances;
  const raises =
    made === undefined ? (['double', 'split'] as const) : made === 'double' || made === 'split' ? [made] : [];
  const spoiled = raises.map((raise) => againstRaise(t, rules, decision, raise)).find((reason) => reason !== null);
  if (spoiled) return spoiled;
  if (made === 'split') return t.keepTogether;
  if (made === 'surrender') return t.playOn;
  const mayBust = bust > 1e-9;
  if (decision.move === 'hit') {
    const { double = Number.NEGATIVE_INFINITY, stand = 0 } = decision.values;
    if (made === 'double' || (made === undefined && double > stand)) return t.tooWeakToDouble;
    if (!mayBust) return t.cannotBust;
    return dealerBust < WEAK_DEALER ? t.strongDealer(percent(dealerBust)) : t.worthTheRisk(percent(bust));
  }
  if (!mayBust) return t.goodEnough;
  return dealerBust < WEAK_DEALER ? t.tooRisky(percent(bust)) : t.weakDealer(percent(dealerBust), percent(bust));
}

/** `made` is the worse move that the player chose, if any. */
export function reasonFor(
  language: Language,
  rules: BlackjackRules,
  decision: Decision<Answer>,
  made?: Answer,
): string {
  const t = textIn(language, 'reasons');
  const { move, values, chances } = decision;
  if ('insure' in values) return t.tens(percent(chances.dealerBlackjack, 1));
  switch (move) {
    case 'hit':
    case 'stand':
      return forHitOrStand(t, rules, decision, made);
    case 'double':
      return made === 'split' ? t.keepTogether : t.favourite;
    case 'split':
      return (values.split ?? 0) > 0 ? t.splitWins : t.splitLosesLess;
    case 'surrender':
    case 'add':
    case 'cash':
    case 'follow':
      return t[move];
    default:
      return t.stayOut;
  }
}
