/** Why a move is the best, in one short sentence. */
import type { Answer } from '../../../../analysis/advice.ts';
import type { Decision } from '../../../../analysis/values.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import { refundsExtras } from '../../../../blackjack/settlement.ts';
import type { Language } from '../../../platform/language.ts';
import { percent } from '../odds/figures.ts';

const en = {
  weakDealer: (dealer: string, own: string) => `The dealer busts ${dealer} of the time. A card would bust you ${own}.`,
  tooRisky: (own: string) => `A card would bust you ${own} of the time, and that risk is too dear.`,
  goodEnough: 'The hand is good as it is: a card more often hurts than helps.',
  cannotBust: 'No card can bust this hand, and it wins too seldom as it is.',
  strongDealer: (dealer: string) => `The dealer busts only ${dealer} of the time, so you need a better hand.`,
  worthTheRisk: (own: string) => `A card busts you only ${own} of the time, and the hand is too weak to stand on.`,
  blackjackTakes: (chance: string) => `The dealer makes blackjack ${chance} of the time, and takes both stakes.`,
  tooWeakToDouble: 'With just one more card, the hand is too weak for a second stake.',
  keepTogether: 'This one hand does better than the two that a split would make.',
  favourite: 'You are the favourite even with one card, so a second stake pays.',
  splitWins: 'Two hands from these cards win more than this one.',
  splitLosesLess: 'Two hands from these cards lose less than this one.',
  surrender: 'Playing on loses more than half the stake on average.',
  playOn: 'Playing on loses less than half the stake on average.',
  tens: (share: string) => `${share} of the unseen cards are tens. Insurance pays only above a third.`,
  add: 'This hand is the favourite against that card, so added money earns.',
  cash: 'Added money would lose on average with this hand against that card.',
  follow: 'The extra stake wins on average.',
  stayOut: 'The extra stake loses on average, and you need not put it up.',
};

const de: typeof en = {
  weakDealer: (dealer, own) => `Der Dealer überkauft sich zu ${dealer}. Mit einer Karte tätest du es zu ${own}.`,
  tooRisky: (own) => `Mit einer Karte überkaufst du dich zu ${own}: Das Risiko ist zu teuer.`,
  goodEnough: 'Die Hand ist gut so: Eine Karte schadet öfter, als sie nützt.',
  cannotBust: 'Überkaufen kannst du dich nicht, und so gewinnt die Hand zu selten.',
  strongDealer: (dealer) => `Der Dealer überkauft sich nur zu ${dealer}, du brauchst also mehr.`,
  worthTheRisk: (own) => `Du überkaufst dich nur zu ${own}, und zum Stehen ist die Hand zu schwach.`,
  blackjackTakes: (chance) => `Der Dealer macht zu ${chance} Black Jack und nimmt dann beide Einsätze.`,
  tooWeakToDouble: 'Mit nur einer Karte ist die Hand zu schwach für einen zweiten Einsatz.',
  keepTogether: 'Diese eine Hand bringt mehr als die zwei nach dem Splitten.',
  favourite: 'Du bist auch mit nur einer Karte im Vorteil: Der zweite Einsatz lohnt sich.',
  splitWins: 'Zwei Hände aus diesen Karten gewinnen mehr als diese eine.',
  splitLosesLess: 'Zwei Hände aus diesen Karten verlieren weniger als diese eine.',
  surrender: 'Weiterspielen verliert im Mittel mehr als den halben Einsatz.',
  playOn: 'Weiterspielen verliert im Mittel weniger als den halben Einsatz.',
  tens: (share) => `${share} der ungesehenen Karten zählen zehn. Versichern lohnt sich erst über einem Drittel.`,
  add: 'Gegen diese Karte bist du im Vorteil: Dazugelegtes Geld bringt etwas ein.',
  cash: 'Mit dieser Hand gegen diese Karte verliert dazugelegtes Geld im Mittel.',
  follow: 'Der zusätzliche Einsatz gewinnt im Mittel.',
  stayOut: 'Der zusätzliche Einsatz verliert im Mittel, und du musst ihn nicht bringen.',
};

/** From about here, waiting for the dealer to bust is a plan. */
const WEAK_DEALER = 0.33;

/** A raise that a dealer blackjack spoils is one that would be the best move without that loss. */
function againstRaise(t: typeof en, rules: BlackjackRules, { move, values, chances }: Decision<Answer>, raise: Answer) {
  const withRefund = (values[raise] ?? Number.NEGATIVE_INFINITY) + chances.dealerBlackjack;
  const spoiled = !refundsExtras(rules) && chances.dealerBlackjack > 0 && withRefund > (values[move] ?? 0);
  return spoiled ? t.blackjackTakes(percent(chances.dealerBlackjack)) : null;
}

function forHitOrStand(t: typeof en, rules: BlackjackRules, decision: Decision<Answer>, made?: Answer): string {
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
  const t = { en, de }[language];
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
