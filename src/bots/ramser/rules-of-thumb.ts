/**
 * The app's page of rules of thumb, as a bot, so that the arena can measure what the page is worth. The rules sum up
 * what the expert does. Whoever changes one changes the page too: src/web/text/en/ramser-tips.ts and its translations.
 */
import { type Card, rankOf } from '../../core/cards.ts';
import { known } from '../../core/lists.ts';
import { beats, bestCard, isTrump, strength } from '../../ramser/cards.ts';
import { playableCards } from '../../ramser/duties.ts';
import type { RamserMove } from '../../ramser/moves.ts';
import { dealerOf, turnOn } from '../../ramser/play.ts';
import type { Mat, RamserView } from '../../ramser/state.ts';
import { lowestFirst } from './baseline.ts';
import { sparesFirst } from './opponents.ts';
import { dearestSausage, topicOf, unseenCards } from './question.ts';

/** What `arena --bot thumb` measures against the baseline, in strokes a deal. docs/bots.md has the method. */
export const THUMB_ADVANTAGE = { 4: 0.12, 5: 0.09 } as const;

function holdingOf(hand: readonly Card[], { trump }: Mat) {
  const trumps = hand.filter((card) => isTrump(card, trump));
  const reaches = (rank: 'K' | 'A'): boolean =>
    trumps.some((card) => strength(card, trump) >= strength(`${rank}${trump}`, trump));
  const plainAces = hand.filter((card) => rankOf(card) === 'A' && !isTrump(card, trump)).length;
  return { trumps: trumps.length, trumpAce: reaches('A'), highTrump: reaches('K'), plainAces };
}

function keeps({ viewer, hand }: RamserView, mat: Mat): boolean {
  const { trumps, trumpAce, highTrump, plainAces } = holdingOf(hand, mat);
  if (viewer === dealerOf(mat)) return trumps > 0;
  return trumpAce || trumps >= 3 || (trumps === 2 && (highTrump || plainAces > 0));
}

function goesIn({ viewer, hand }: RamserView, mat: Mat): boolean {
  const { trumps, trumpAce, highTrump, plainAces } = holdingOf(hand, mat);
  if (trumpAce || trumps + plainAces >= 2) return true;
  if (viewer === dealerOf(mat)) return mat.playersIn.length <= 2 || highTrump;
  return highTrump && mat.playersOut.length > 0;
}

function cardFor(view: RamserView, mat: Mat): Card | undefined {
  const { trump } = mat;
  const turn = turnOn(mat, view.hand);
  const cards = lowestFirst(playableCards(view.evening.rules, turn), trump);
  const trumps = cards.filter((card) => isTrump(card, trump));
  const unseen = unseenCards(view);
  const master = trumps.findLast((card) => !unseen.some((other) => beats(other, card, trump)));
  const [spare] = sparesFirst(cards, view.hand, trump);
  if (turn.trick.length === 0) {
    if (turn.tricksPlayed === 0)
      return trumps.length === 1 && !master ? trumps[0] : trumps.length === 0 ? cards.at(-1) : spare;
    return master ?? cards.findLast((card) => !isTrump(card, trump)) ?? cards[0];
  }
  const winners = cards.filter((card) => beats(card, bestCard(turn.trick, trump), trump));
  const last = turn.trick.length === mat.playersIn.length - 1;
  if (winners.length === 0) return cards[0];
  if (last) return winners[0];
  if (trumps.length === 0) return winners.at(-1);
  return (isTrump(known(turn.trick[0], 'lead'), trump) ? master : undefined) ?? winners[0];
}

export function thumbBot(view: RamserView): RamserMove {
  const topic = topicOf(view);
  if (topic === 'pick') return dearestSausage(view.evening);
  const mat = known(view.mat, 'deal');
  switch (topic) {
    case 'blind':
      return { type: keeps(view, mat) ? 'keep' : 'blind' };
    case 'exchange':
      return { type: 'exchange', cards: sparesFirst(view.hand, view.hand, mat.trump).slice(0, mat.turned.length) };
    case 'inOrOut':
      return { type: goesIn(view, mat) ? 'in' : 'out' };
    case 'play':
      return { type: 'play', card: known(cardFor(view, mat), 'card') };
  }
}
