/** What guests ask for, and what the pit boss says to a wrong step. */
import { handAt } from '../../../blackjack/felt.ts';
import { isNatural, totalOf } from '../../../blackjack/hand.ts';
import type { Felt, Place } from '../../../blackjack/state.ts';
import type { Language } from '../../../text/language.ts';
import { SIDE_BETS, say } from '../../../text/language.ts';
import { houseText, sumText } from '../../games/blackjack/paying/totals.ts';
import { paymentText, rightAction } from '../../games/blackjack/paying/words.ts';
import { francs } from '../../text/amounts.ts';
import { textIn } from '../../text/store.ts';
import type { Call, Task } from './work/tasks.ts';

export function placeName(felt: Felt, place: Place, language: Language): string {
  const t = textIn(language, 'dealer');
  if (place === 'dealer') return t.house;
  const isSplit = felt.boxes.some(({ box, hands }) => box === place.box && hands.length > 1);
  return isSplit ? t.handOf(place.box, place.hand + 1) : t.box(place.box);
}

export const callText = ({ says, amount }: Call, language: Language): string =>
  textIn(language, 'dealer').calls[says](amount ? francs(amount) : '');

export function requestText({ input }: Task & { kind: 'request' }, language: Language): string {
  const { asks } = textIn(language, 'dealer');
  if (input.type === 'insure') return asks.insure(francs(input.amount ?? 0));
  if (input.type !== 'bet')
    return asks.move(textIn(language, 'shared/names').blackjackMoves[input.type as Call['says']]);
  const sideBets = (['perfectPairs', 'houseMoney'] as const).flatMap((bet) =>
    input[bet] ? [`${SIDE_BETS[bet]} ${francs(input[bet])}`] : [],
  );
  return asks.bet([francs(input.stake), ...sideBets].join(' + '));
}

function whyStand(felt: Felt, language: Language): string {
  const t = textIn(language, 'dealer').boss;
  if (isNatural(felt.dealer)) return t.houseBlackjack;
  return totalOf(felt.dealer).points < 17 ? t.decidesNothing : houseText(felt.rules, felt.dealer, language);
}

export function correction(felt: Felt, task: Task, language: Language): string {
  const t = textIn(language, 'dealer').boss;
  switch (task.kind) {
    case 'card':
      return task.reason === 'draws'
        ? houseText(felt.rules, felt.dealer, language)
        : t.card[task.reason](placeName(felt, task.to, language));
    case 'say':
      return task.phrase === 'stand' ? whyStand(felt, language) : t.say[task.phrase];
    case 'total':
      return sumText(task.of === 'dealer' ? felt.dealer : handAt(felt, task.of).cards, language);
    case 'sum':
      return task.about === 'insurance'
        ? t.insuranceCosts(`${francs(task.stake)} ÷ 2 = ${francs(task.right)}`)
        : t.added(`${francs(task.stake)} + ${francs(task.right - task.stake)} = ${francs(task.right)}`);
    case 'settle':
      return `${rightAction(task.payment, language)}. ${paymentText(task.payment, language)}`;
    case 'request':
      return task.refusal ? say(textIn(language, 'shared/blackjack'), task.refusal) : t.allowed;
  }
}
