/** Sparring partners for the arena, besides the baseline. The search knows nothing of them. */
import { type Card, rankOf, type Suit } from '../../core/cards.ts';
import { known } from '../../core/lists.ts';
import { pick, seededRandom } from '../../core/random.ts';
import { BAELLI, beats, bestCard, isTrump, suitInPlay } from '../../ramser/cards.ts';
import { playableCards } from '../../ramser/duties.ts';
import { ramser } from '../../ramser/game.ts';
import type { RamserMove } from '../../ramser/moves.ts';
import { turnOn } from '../../ramser/play.ts';
import type { Mat, RamserView } from '../../ramser/state.ts';
import { lowestFirst } from './baseline.ts';
import { checkSeed, dearestSausage, topicOf } from './question.ts';

export function randomBot(view: RamserView, seed: number): RamserMove {
  checkSeed(seed);
  topicOf(view);
  return pick(seededRandom(seed), ramser.legal(view));
}

/** The cards that a hand can best spare: plain ones below the ace from its shortest suits, then the lowest. */
export function sparesFirst(cards: readonly Card[], hand: readonly Card[], trump: Suit): Card[] {
  const length = (card: Card): number =>
    isTrump(card, trump) || rankOf(card) === 'A'
      ? hand.length + 1
      : hand.filter((other) => suitInPlay(other, trump) === suitInPlay(card, trump)).length;
  return lowestFirst(cards, trump).toSorted((a, b) => length(a) - length(b));
}

function ruffersCard(mat: Mat, legal: readonly Card[], hand: readonly Card[]): Card | undefined {
  const { trump } = mat;
  const cards = lowestFirst(legal, trump);
  const [spare] = sparesFirst(legal, hand, trump);
  if (mat.trick.length === 0) {
    const trumps = cards.filter((card) => isTrump(card, trump));
    if (trumps.length >= 3 || trumps.length === cards.length) return trumps.at(-1);
    return cards.find((card) => rankOf(card) === 'A' && !isTrump(card, trump)) ?? spare;
  }
  const best = bestCard(turnOn(mat, hand).trick, trump);
  return cards.find((card) => beats(card, best, trump)) ?? spare;
}

/**
 * A player of another school. It counts trumps instead of points and goes in with any, empties its short suits so as
 * to trump them, draws trumps from length, and always wins as cheaply as it can.
 */
export function rufferBot(view: RamserView): RamserMove {
  const topic = topicOf(view);
  if (topic === 'pick') return dearestSausage(view.evening);
  const { hand, evening } = view;
  const mat = known(view.mat, 'deal');
  const trumps = hand.filter((card) => isTrump(card, mat.trump));
  switch (topic) {
    case 'blind': {
      const sureTrick = trumps.some((card) => card === BAELLI || rankOf(card) === 'A');
      return { type: trumps.length >= 2 || sureTrick ? 'keep' : 'blind' };
    }
    case 'exchange':
      return { type: 'exchange', cards: sparesFirst(hand, hand, mat.trump).slice(0, mat.turned.length) };
    case 'inOrOut':
      return { type: trumps.length > 0 || mat.playersOut.length >= mat.inTurn.length - 2 ? 'in' : 'out' };
    case 'play': {
      const legal = playableCards(evening.rules, turnOn(mat, hand));
      return { type: 'play', card: known(ruffersCard(mat, legal, hand), 'card') };
    }
  }
}
