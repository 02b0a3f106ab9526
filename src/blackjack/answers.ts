/** Which moves a player may answer a question with, and which events each move causes. */
import type { Player } from '../core/game.ts';
import { known } from '../core/lists.ts';
import type { Rappen } from '../core/money.ts';
import type { BlackjackEvent } from './events.ts';
import { boxAt, fundsOf, handAt, houseMoneyWon, ownerOf, stakeOf, wagerOf } from './felt.ts';
import { mayDouble, mayDrawAfterSplit, maySplit, maySurrender, pointsOf, totalOf } from './hand.ts';
import {
  type AmountRange,
  type BlackjackMove,
  type BlackjackOffer,
  HAND_MOVES,
  type HandMove,
  type Question,
} from './moves.ts';
import { insuranceRange } from './next.ts';
import type { BlackjackRefusal } from './refusals.ts';
import { STAKE_STEP } from './rules.ts';
import type { Felt, HandPlace } from './state.ts';

type Verdict = BlackjackEvent[] | BlackjackRefusal;

/** The rule that forbids a move on a hand of two or more cards, if one does. */
function checkHandMove(felt: Felt, place: HandPlace, move: HandMove): BlackjackRefusal | null {
  if (move === 'stand') return null;
  const { rules } = felt;
  const box = known(boxAt(felt, place.box), 'box');
  const hand = handAt(felt, place);
  const [first = 0, second] = hand.cards.map((card) => pointsOf(known(card, 'open card')));
  const afterSplit = box.hands.length > 1;

  if (move === 'surrender' && rules.surrender === 'none') return { code: 'noSurrender' };
  if (move === 'surrender' && !maySurrender(rules, pointsOf(known(felt.dealer[0], 'upcard')))) {
    return { code: 'noSurrenderAgainstAce' };
  }
  if (move === 'surrender' && afterSplit) return { code: 'noSurrenderAfterSplit' };
  if (move !== 'split' && afterSplit && !mayDrawAfterSplit(rules, first)) return { code: 'splitAceStands' };
  if (move === 'hit') return null;
  if (hand.cards.length > 2) return { code: 'firstTwoCardsOnly', move };
  if (move === 'surrender') return null;

  if (move === 'double' && !mayDouble(rules, totalOf(hand.cards), afterSplit)) {
    if (afterSplit && !rules.doubleAfterSplit) return { code: 'noDoubleAfterSplit' };
    return { code: 'doubleTotal', doubleOn: rules.doubleOn };
  }
  if (move === 'split' && first !== second) return { code: 'notAPair' };
  if (move === 'split' && !maySplit(rules, first, box.hands.length)) {
    return box.hands.length === rules.maxHands
      ? { code: 'tooManyHands', maxHands: rules.maxHands }
      : { code: 'noResplitAces' };
  }
  const cost = wagerOf(hand, ownerOf(box));
  const balance = fundsOf(felt, ownerOf(box));
  return cost > balance ? { code: 'cannotPay', cost, balance } : null;
}

export const handMoves = (felt: Felt, place: HandPlace): HandMove[] =>
  HAND_MOVES.filter((move) => !checkHandMove(felt, place, move));

function amountRange(felt: Felt, { topic, player, box }: Question): AmountRange {
  const stake = known(stakeOf(felt, player, box), 'stake');
  if (topic === 'insurance') return known(insuranceRange(felt, stake), 'insurance');
  return { min: STAKE_STEP, max: houseMoneyWon(stake), step: STAKE_STEP };
}

export function offersFor(felt: Felt, question: Question): BlackjackOffer[] {
  const cost = wagerOf(handAt(felt, question), question.player);
  switch (question.topic) {
    case 'houseMoney':
      return [{ type: 'add', amount: amountRange(felt, question) }, { type: 'cash' }];
    case 'insurance':
      return [{ type: 'insure', amount: amountRange(felt, question) }, { type: 'decline' }];
    case 'follow':
      return [{ type: 'follow', cost }, { type: 'decline' }];
    case 'hand':
      return handMoves(felt, question).map((type) =>
        type === 'double' || type === 'split' ? { type, cost } : { type },
      );
  }
}

function putUp(felt: Felt, question: Question, wanted: Rappen | undefined): Verdict {
  const { player, box, topic } = question;
  const range = amountRange(felt, question);
  const amount = wanted ?? range.max;
  if (!(Number.isInteger(amount) && amount >= range.min && amount <= range.max && amount % range.step === 0)) {
    return { code: topic === 'insurance' ? 'insuranceAmount' : 'addAmount', range };
  }
  return [{ type: topic === 'insurance' ? 'insured' : 'added', player, box, amount }];
}

function playHand(felt: Felt, { player, box, hand }: Question, move: HandMove): Verdict {
  const place = { box, hand };
  const refusal = checkHandMove(felt, place, move);
  if (refusal) return refusal;
  const played = handAt(felt, place);
  if (move === 'hit' || move === 'stand') return [{ type: move === 'hit' ? 'hit' : 'stood', player, ...place }];
  if (move === 'surrender') {
    const halves = played.wagers.map(
      (wager): BlackjackEvent => ({
        type: 'settled',
        player: wager.player,
        ...place,
        outcome: 'surrender',
        net: -wager.amount / 2,
      }),
    );
    return [{ type: 'surrendered', player, ...place }, ...halves];
  }
  // A co-player who cannot pay has declined.
  const waiting: Player[] = played.wagers
    .filter((wager) => wager.player !== player && wager.amount <= fundsOf(felt, wager.player))
    .map((wager) => wager.player);
  return [
    { type: move === 'double' ? 'doubled' : 'split', player, ...place, amount: wagerOf(played, player), waiting },
  ];
}

export function answer(felt: Felt, question: Question, move: BlackjackMove): Verdict {
  const { player, box, topic } = question;
  if (topic === 'houseMoney') {
    if (move.type === 'add') return putUp(felt, question, move.amount);
    if (move.type === 'cash') return [{ type: 'added', player, box, amount: 0 }];
  }
  if (topic === 'insurance') {
    if (move.type === 'insure') return putUp(felt, question, move.amount);
    if (move.type === 'decline') return [{ type: 'insured', player, box, amount: 0 }];
  }
  if (topic === 'follow') {
    if (move.type === 'follow') return [{ type: 'followed', player, amount: wagerOf(handAt(felt, question), player) }];
    if (move.type === 'decline') return [{ type: 'followed', player, amount: 0 }];
  }
  const handMove = HAND_MOVES.find((type) => type === move.type);
  return topic === 'hand' && handMove ? playHand(felt, question, handMove) : { code: 'wrongAnswer', topic };
}
