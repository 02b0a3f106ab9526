/** One deal, from the Blind to the last trick. */
import { type Card, without } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import { known } from '../core/lists.ts';
import { bestCard, suitInPlay } from './cards.ts';
import { dutyBroken, playableCards, type Turn } from './duties.ts';
import { score } from './evening.ts';
import type { RamserEvent } from './events.ts';
import type { RamserMove, Topic } from './moves.ts';
import type { RamserRefusal } from './refusals.ts';
import { type RamserRules, TRICKS } from './rules.ts';
import type { Evening, Mat } from './state.ts';

export interface Question {
  readonly topic: Exclude<Topic, 'pick'>;
  readonly player: Player;
}

export const dealerOf = (mat: Mat): Player => known(mat.inTurn.at(-1), 'dealer');

export const tricksOf = (mat: Mat, player: Player): number => mat.tricks.filter((t) => t.winner === player).length;

/** Who is asked what; `null` when a trick or the deal is complete. */
export function questionOn(rules: RamserRules, mat: Mat): Question | null {
  const { inTurn, tookBlind, playersIn, tricks, trick } = mat;
  const offeredBlind = tookBlind === null ? inTurn[mat.keptHand.length] : undefined;
  if (offeredBlind !== undefined) return { topic: 'blind', player: offeredBlind };
  const dealer = dealerOf(mat);
  if (mat.exchanged === null && (tookBlind !== dealer || rules.dealerMayTakeBoth)) {
    return { topic: 'exchange', player: dealer };
  }
  const undecided = inTurn[playersIn.length + mat.playersOut.length];
  if (undecided !== undefined) return { topic: 'inOrOut', player: undecided };
  if (playersIn.length < 2 || tricks.length === TRICKS || trick.length === playersIn.length) return null;
  const leader = tricks.at(-1)?.winner;
  const first = leader === undefined ? 0 : playersIn.indexOf(leader);
  return { topic: 'play', player: known(playersIn[(first + trick.length) % playersIn.length], 'player') };
}

export const turnOn = (mat: Mat, hand: readonly Card[]): Turn => ({
  hand,
  trick: mat.trick.map(({ card }) => card),
  tricksPlayed: mat.tricks.length,
  trump: mat.trump,
});

function discardChoices(hand: readonly Card[], count: number): Card[][] {
  if (count === 1) return hand.map((card) => [card]);
  return hand.flatMap((first, index) => hand.slice(index + 1).map((second) => [first, second]));
}

export function movesFor(rules: RamserRules, mat: Mat, topic: Question['topic'], hand: readonly Card[]): RamserMove[] {
  switch (topic) {
    case 'blind':
      return [{ type: 'blind' }, { type: 'keep' }];
    case 'exchange':
      return [
        { type: 'keep' },
        ...discardChoices(hand, mat.turned.length).map((cards): RamserMove => ({ type: 'exchange', cards })),
      ];
    case 'inOrOut':
      return [{ type: 'in' }, { type: 'out' }];
    case 'play':
      return playableCards(rules, turnOn(mat, hand)).map((card) => ({ type: 'play', card }));
  }
}

/** Why a card may not be played now, if it may not. */
export function checkCard(rules: RamserRules, mat: Mat, hand: readonly Card[], card: Card): RamserRefusal | null {
  if (!hand.includes(card)) return { code: 'cardNotHeld', card };
  const duty = dutyBroken(rules, turnOn(mat, hand), card);
  if (!duty) return null;
  const suit = duty === 'followSuit' ? suitInPlay(known(mat.trick[0], 'lead').card, mat.trump) : mat.trump;
  return { code: 'duty', duty, card, suit };
}

function checkDiscards(mat: Mat, hand: readonly Card[], cards: readonly Card[]): RamserRefusal | null {
  if (cards.length !== mat.turned.length) return { code: 'exchangeCount', needed: mat.turned.length };
  const [card] = without(cards, hand);
  if (card === undefined) return null;
  return { code: hand.includes(card) ? 'cardTwice' : 'cardNotHeld', card };
}

export function answer(
  rules: RamserRules,
  mat: Mat,
  { topic, player }: Question,
  cards: { readonly hand: readonly Card[]; readonly blind: readonly Card[] },
  move: RamserMove,
): RamserEvent[] | RamserRefusal {
  if (topic === 'blind' && move.type === 'blind') return [{ type: 'tookBlind', player, cards: cards.blind }];
  if (topic === 'blind' && move.type === 'keep') return [{ type: 'keptHand', player }];
  if (topic === 'exchange' && move.type === 'keep') return [{ type: 'leftTurned', player }];
  if (topic === 'exchange' && move.type === 'exchange') {
    return checkDiscards(mat, cards.hand, move.cards) ?? [{ type: 'exchanged', player, cards: move.cards }];
  }
  if (topic === 'inOrOut' && move.type === 'in') return [{ type: 'wentIn', player, forced: false }];
  if (topic === 'inOrOut' && move.type === 'out') return [{ type: 'wentOut', player }];
  if (topic === 'play' && move.type === 'play') {
    return checkCard(rules, mat, cards.hand, move.card) ?? [{ type: 'played', player, card: move.card }];
  }
  return { code: 'wrongMove', topic };
}

/** What follows without anyone being asked. */
export function consequences(evening: Evening, mat: Mat): RamserEvent[] {
  const question = questionOn(evening.rules, mat);
  if (question) {
    const forced = question.topic === 'inOrOut' && evening.rules.blindMustPlay && question.player === mat.tookBlind;
    return forced ? [{ type: 'wentIn', player: question.player, forced }] : [];
  }
  if (mat.trick.length > 0) {
    const best = bestCard(turnOn(mat, []).trick, mat.trump);
    const winning = mat.trick.find(({ card }) => card === best);
    return [{ type: 'trickWon', player: known(winning, 'winner').player }];
  }
  const alone = mat.playersIn.length === 1;
  const tricks = mat.playersIn.map((player) => ({ player, tricks: alone ? TRICKS : tricksOf(mat, player) }));
  const winners = mat.tricks.map(({ winner }) => winner);
  return score(evening, tricks, winners);
}
