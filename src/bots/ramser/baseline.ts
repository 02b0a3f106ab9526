/** The rule-of-thumb player against which strength is measured. It is frozen, so that results stay comparable. */
import { type Card, type Rank, rankOf, SUITS, type Suit, suitOf } from '../../core/cards.ts';
import { known, sumOf } from '../../core/lists.ts';
import { BAELLI, beats, bestCard, isTrump, packFor, strength } from '../../ramser/cards.ts';
import { playableCards } from '../../ramser/duties.ts';
import type { RamserMove } from '../../ramser/moves.ts';
import { dealerOf, turnOn } from '../../ramser/play.ts';
import type { Mat, RamserView } from '../../ramser/state.ts';
import { dearestSausage, playsOn, topicOf } from './question.ts';

/** From this many points the baseline keeps its hand and goes in. */
export const GOOD_HAND = 7;

const TRUMP_POINTS: Partial<Record<Rank, number>> = { A: 10, K: 7, Q: 5, J: 4 };
const PLAIN_POINTS: typeof TRUMP_POINTS = { A: 3, K: 1 };

export function cardPoints(card: Card, trump: Suit): number {
  if (card === BAELLI) return 9;
  return suitOf(card) === trump ? (TRUMP_POINTS[rankOf(card)] ?? 3) : (PLAIN_POINTS[rankOf(card)] ?? 0);
}

export const handPoints = (hand: readonly Card[], trump: Suit): number => sumOf(hand, (c) => cardPoints(c, trump));

/** Plain cards before trumps, then by rank, then by suit. */
export const lowestFirst = (cards: readonly Card[], trump: Suit): Card[] =>
  cards.toSorted(
    (a, b) => strength(a, trump) - strength(b, trump) || SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b)),
  );

function lead(mat: Mat, cards: readonly Card[]): Card | undefined {
  const { trump } = mat;
  const highest = known(cards.at(-1), 'card');
  const played = playsOn(mat).map(({ card }) => card);
  const unbeatable = packFor(mat.inTurn.length).every((card) => !beats(card, highest, trump) || played.includes(card));
  if (isTrump(highest, trump) && unbeatable) return highest;
  return cards.findLast((card) => !isTrump(card, trump)) ?? (mat.tricks.length === 1 ? cards[0] : highest);
}

function follow(mat: Mat, cards: readonly Card[]): Card | undefined {
  const { trump } = mat;
  const trick = mat.trick.map(({ card }) => card);
  const best = bestCard(trick, trump);
  const winner = cards.find((card) => beats(card, best, trump));
  if (!winner) return cards[0];
  const last = trick.length === mat.playersIn.length - 1;
  const trumping = isTrump(winner, trump) && !isTrump(known(trick[0], 'lead'), trump);
  return last || trumping ? winner : cards.at(-1);
}

export function baselineBot(view: RamserView): RamserMove {
  const topic = topicOf(view);
  if (topic === 'pick') return dearestSausage(view.evening);
  const { hand, viewer, evening } = view;
  const mat = known(view.mat, 'deal');
  switch (topic) {
    case 'blind':
      return { type: handPoints(hand, mat.trump) < GOOD_HAND ? 'blind' : 'keep' };
    case 'exchange': {
      const lowest = lowestFirst(hand, mat.trump).slice(0, mat.turned.length);
      return { type: 'exchange', cards: hand.filter((card) => lowest.includes(card)) };
    }
    case 'inOrOut': {
      const alone = viewer === dealerOf(mat) && mat.playersIn.length === 0;
      return { type: alone || handPoints(hand, mat.trump) >= GOOD_HAND ? 'in' : 'out' };
    }
    case 'play': {
      const cards = lowestFirst(playableCards(evening.rules, turnOn(mat, hand)), mat.trump);
      return { type: 'play', card: known(mat.trick.length === 0 ? lead(mat, cards) : follow(mat, cards), 'card') };
    }
  }
}
