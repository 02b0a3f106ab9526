/** All that the dealer does without being asked. */
import { known } from '../core/lists.ts';
import { handMoves } from './answers.ts';
import type { BlackjackEvent } from './events.ts';
import { allStakes, handAt, handInPlay } from './felt.ts';
import { ACE, dealerDraws, isNatural, pointsOf, TEN, totalOf } from './hand.ts';
import { openingPlace, openQuestions } from './next.ts';
import { endDeal, refundsExtras, settleHands, settleInsurance, settleSideBets } from './settlement.ts';
import type { BlackjackState, Felt, Phase } from './state.ts';

const enter = (phase: Phase): BlackjackEvent => ({ type: 'phase', phase });

const mayHaveBlackjack = (felt: Felt): boolean => [ACE, TEN].includes(pointsOf(known(felt.dealer[0], 'upcard')));

const announceBlackjacks = (felt: Felt): BlackjackEvent[] =>
  felt.boxes
    .filter(({ box }) => isNatural(handAt(felt, { box, hand: 0 }).cards))
    .map(({ box }) => ({ type: 'handClosed', box, hand: 0, status: 'blackjack' }));

function peek({ felt, faceDown }: BlackjackState): BlackjackEvent[] {
  if (felt.rules.holeCard === 'none' || !mayHaveBlackjack(felt)) return [enter('play')];
  const blackjack = isNatural([known(felt.dealer[0], 'upcard'), known(faceDown[0], 'hole card').card]);
  if (blackjack) return [{ type: 'peeked', blackjack }, enter('dealer')];
  return [{ type: 'peeked', blackjack }, ...settleInsurance(felt, false), enter('play')];
}

function closeHand(felt: Felt): BlackjackEvent[] {
  const place = handInPlay(felt);
  if (!place) return [enter('dealer')];
  const { cards, status, doubled } = handAt(felt, place);
  if (status === 'drawing' || cards.length < 2) return [];
  const { points } = totalOf(cards);
  if (points > 21) return [{ type: 'handClosed', ...place, status: 'bust' }];
  const noChoice = points === 21 || doubled || handMoves(felt, place).length === 1;
  return noChoice ? [{ type: 'handClosed', ...place, status: 'stood' }] : [];
}

/** A face-down double that has bust is not live, although the table cannot see that yet. */
const hasLiveHand = ({ felt, faceDown }: BlackjackState): boolean =>
  felt.boxes.some(({ box, hands }) =>
    hands.some(({ cards, status }, hand) => {
      const hidden = faceDown.find(({ place }) => place !== 'dealer' && place.box === box && place.hand === hand);
      return status === 'stood' && totalOf([...cards, hidden?.card ?? null]).points <= 21;
    }),
  );

function hangsOnDealerBlackjack(felt: Felt): boolean {
  const hands = felt.boxes.flatMap((box) => box.hands);
  const raised = hands.length > felt.boxes.length || hands.some(({ doubled }) => doubled);
  return (
    allStakes(felt).some(({ insurance }) => insurance) ||
    hands.some(({ status }) => status === 'blackjack') ||
    (raised && refundsExtras(felt.rules))
  );
}

/** The dealer draws only while some bet still depends on the card. */
function needsCard(state: BlackjackState): boolean {
  const { felt } = state;
  if (hasLiveHand(state)) return dealerDraws(felt.rules, totalOf(felt.dealer));
  return felt.dealer.length === 1 && mayHaveBlackjack(felt) && hangsOnDealerBlackjack(felt);
}

function finish(state: BlackjackState): BlackjackEvent[] {
  const { felt, faceDown } = state;
  const turnUps = faceDown.map(({ place, card }): BlackjackEvent => ({ type: 'turnedUp', at: place, card }));
  if (faceDown[0]?.place === 'dealer') return turnUps.slice(0, 1);
  if (needsCard(state)) return [];
  if (turnUps.length > 0) return turnUps;
  const payments = [...settleInsurance(felt, isNatural(felt.dealer)), ...settleHands(felt)];
  return payments.length > 0 ? payments : [endDeal(felt)];
}

/** The dealer's next steps; none while a card or a player is waited for. */
export function dealerSteps(state: BlackjackState): BlackjackEvent[] {
  const { felt } = state;
  switch (felt.phase) {
    case 'betting':
    case 'shuffle':
      return [];
    case 'dealing':
      return openingPlace(felt) ? [] : [...announceBlackjacks(felt), ...settleSideBets(felt), enter('houseMoney')];
    case 'houseMoney':
      return openQuestions(felt).length > 0 ? [] : [enter('insurance')];
    case 'insurance':
      return openQuestions(felt).length > 0 ? [] : peek(state);
    case 'play':
      return felt.raise ? [] : closeHand(felt);
    case 'dealer':
      return finish(state);
  }
}
