/** A payment in words: its rule, and its sum. */

import type { Language } from '../../../../text/language.ts';
import { SIDE_BETS } from '../../../../text/language.ts';
import { francs } from '../../../text/amounts.ts';
import { textIn } from '../../../text/store.ts';
import { oddsOf, type Payment } from './payment.ts';

export const betName = ({ bet }: Pick<Payment, 'bet'>, language: Language): string =>
  bet === 'stake' || bet === 'insurance' ? textIn(language, 'paying').bets[bet] : SIDE_BETS[bet];

/** `Stake 50`, or `Stake 10 + House Money 40` where the two are paid differently. */
export function lyingText(payment: Payment, language: Language): string {
  const added = payment.bet === 'stake' ? (payment.added ?? 0) : 0;
  const own = `${betName(payment, language)} ${francs(payment.amount - added)}`;
  return added > 0 ? `${own} + ${SIDE_BETS.houseMoney} ${francs(added)}` : own;
}

/** `Pay 18.75`, `Take`, `Push`. */
export function rightAction({ amount, net }: Payment, language: Language): string {
  const t = textIn(language, 'paying');
  if (net === 0) return t.push;
  return net > 0 ? `${t.pay} ${francs(net)}` : `${t.take} ${net === -amount ? '' : francs(-net)}`.trim();
}

function ruleOf(payment: Payment, language: Language): string {
  const t = textIn(language, 'paying');
  if (payment.bet === 'stake') {
    const partly = payment.reason !== 'surrender' && payment.net < 0 && payment.net !== -payment.amount;
    return t.outcomes[partly ? 'refund' : payment.reason];
  }
  if (payment.bet === 'insurance') return t.insurance[payment.reason];
  return payment.reason ? `${textIn(language, 'shared/names').sideBetLines[payment.reason]}.` : t.noLine[payment.bet];
}

export function paymentText(payment: Payment, language: Language): string {
  const { amount, net } = payment;
  if (net <= 0) return ruleOf(payment, language);
  const added = payment.bet === 'stake' && payment.reason === 'blackjack' ? (payment.added ?? 0) : 0;
  const [wins, staked] = oddsOf(amount - added, net - added);
  const steps = [francs(amount - added), `× ${wins}`, staked > 1 && `÷ ${staked}`, added > 0 && `+ ${francs(added)}`];
  const sum = `${steps.filter(Boolean).join(' ')} = ${francs(net)}`;
  const unbroken = sum.replaceAll(' ', '\u00a0');
  return `${ruleOf(payment, language)} ${textIn(language, 'paying').paid(`${wins}:${staked}`, unbroken)}`;
}
