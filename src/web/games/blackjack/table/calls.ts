/** The deal in words: what the dealer calls, and what a screen reader hears beyond that. */
import type { BlackjackSeen } from '../../../../blackjack/events.ts';
import { handAt } from '../../../../blackjack/felt.ts';
import { isNatural, totalOf } from '../../../../blackjack/hand.ts';
import { openQuestions } from '../../../../blackjack/next.ts';
import type { Felt, Hand, HandPlace } from '../../../../blackjack/state.ts';
import type { NameOf } from '../../../../text/language.ts';
import { francs, signed } from '../../../text/amounts.ts';
import type { Text } from '../../../text/areas.ts';
import { holderOf } from './reading.ts';

export function totalWords(t: Text<'blackjack'>, cards: Hand['cards']): string {
  const { points, soft } = totalOf(cards);
  if (!soft) return String(points);
  return t.kindFollows ? `${points} ${t.soft}` : `${t.soft} ${points}`;
}

function dealerResult(t: Text<'blackjack'>, { dealer }: Felt): string {
  const { points } = totalOf(dealer);
  if (isNatural(dealer)) return t.calls.dealerBlackjack;
  if (points > 21) return t.calls.dealerBusts(points);
  return points < 17 ? t.calls.dealerRests : t.calls.dealerHas(points);
}

/** What the dealer says of an event, if anything. `felt` is as the event leaves it. */
export function callOn(t: Text<'blackjack'>, event: BlackjackSeen, felt: Felt, nameOf: NameOf): string | null {
  const about = (place: HandPlace, words: string) => `${nameOf(holderOf(felt, place.box) ?? '')}: ${words}`;
  const answer = (player: string, amount: number, yes: string, no: string) =>
    `${nameOf(player)}: ${amount > 0 ? `${yes} ${francs(amount)}` : no}`;
  switch (event.type) {
    case 'betsClosed':
      return t.calls.noMoreBets;
    case 'shuffled':
      return t.calls.shuffled[event.what];
    case 'sideBetSettled': {
      const { line, net } = event.result;
      return line && `${nameOf(event.player)}: ${t.lines[line]}, ${signed(net)}`;
    }
    case 'added':
      return answer(event.player, event.amount, t.moves.add, t.moves.cash);
    case 'insured':
      return answer(event.player, event.amount, t.moves.insure, t.moves.decline);
    case 'followed':
      return answer(event.player, event.amount, t.moves.follow, t.moves.decline);
    case 'peeked':
      return event.blackjack ? t.calls.dealerBlackjack : t.calls.noBlackjack;
    case 'insuranceSettled':
      return event.net > 0 ? t.calls.insurancePays : t.calls.insuranceLost;
    case 'hit':
    case 'split':
      return about(event, t.moves[event.type]);
    case 'doubled':
      return about(event, t.moves.double);
    case 'surrendered':
      return about(event, t.moves.surrender);
    case 'stood':
      return about(event, `${t.moves.stand}, ${totalOf(handAt(felt, event).cards).points}`);
    case 'handClosed': {
      const { cards } = handAt(felt, event);
      if (cards.includes(null)) return about(event, t.faceDown);
      const { points } = totalOf(cards);
      if (event.status === 'blackjack') return about(event, `${t.outcomes.blackjack}!`);
      return about(event, event.status === 'bust' ? t.calls.tooMany(points) : String(points));
    }
    default:
      return null;
  }
}

/** What the dealer says while the felt stands so. A hand's total is only named once it is `asking`. */
export function callAt(t: Text<'blackjack'>, felt: Felt, nameOf: NameOf, asking: boolean): string {
  const [question] = asking ? openQuestions(felt) : [];
  if (question?.topic === 'hand') {
    return t.calls.asks(nameOf(question.player), totalWords(t, handAt(felt, question).cards));
  }
  if (question?.topic === 'follow') return t.calls.follow(felt.raise?.move === 'split');
  if (question) return t.calls[question.topic];
  if (felt.phase === 'betting') return t.calls.placeBets;
  if (felt.phase === 'shuffle' || felt.phase === 'dealing') return t.calls.noMoreBets;
  if (felt.phase !== 'dealer') return '';
  const wagers = felt.boxes.flatMap(({ hands }) => hands.flatMap((hand) => hand.wagers));
  const paying =
    wagers.every(({ result }) => result) || wagers.some(({ result }) => result && result.outcome !== 'surrender');
  return paying ? dealerResult(t, felt) : t.calls.dealerPlays;
}

/** Any step of a deal as a sentence; `null` for mere bookkeeping. */
export function describe(t: Text<'blackjack'>, event: BlackjackSeen, felt: Felt, nameOf: NameOf): string | null {
  switch (event.type) {
    case 'card':
    case 'turnedUp':
    case 'cardFaceDown': {
      const place = event.type === 'turnedUp' ? event.at : event.to;
      const cards = place === 'dealer' ? felt.dealer : handAt(felt, place).cards;
      const who = place === 'dealer' ? t.dealer : t.box(place.box);
      if (event.type === 'cardFaceDown') return `${who}: ${t.faceDown}`;
      return `${who}: ${t.card(event.card)}${cards.length > 1 ? `, ${totalWords(t, cards)}` : ''}`;
    }
    case 'sideBetSettled': {
      const { bet, line, net } = event.result;
      return `${nameOf(event.player)}, ${t.spots[bet]}: ${line ? t.lines[line] : t.outcomes.lose}, ${signed(net)}`;
    }
    case 'settled':
      return `${nameOf(event.player)}, ${t.box(event.box)}: ${t.outcomes[event.outcome]}, ${signed(event.net)}`;
    default:
      return callOn(t, event, felt, nameOf);
  }
}
