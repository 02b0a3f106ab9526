/** Why a move is advised, as a player would put it. Every reason is read off the view or the search's figures. */
import type { Card, Suit } from '../../core/cards.ts';
import { known } from '../../core/lists.ts';
import { beats, bestCard, isTrump, strength, suitInPlay } from '../../ramser/cards.ts';
import { turnOn } from '../../ramser/play.ts';
import type { Mat, RamserView } from '../../ramser/state.ts';
import type { MoveValue, RamserAdvice } from './advice.ts';
import { cardsOf, unseenCards } from './question.ts';
import { fineInStrokes } from './search/scorer.ts';

/** A chance as people say it: two times in five. */
export interface Odds {
  readonly times: number;
  readonly outOf: number;
}

/** What can be seen on the table. */
export type Fact = Readonly<
  | { code: 'trumps'; count: number }
  | { code: 'alone' | 'noFine' | 'trumpForPlain' | 'allBetter' | 'onlyCard' | 'loneTrump' | 'savesTrumps' }
  | { code: 'lowTrump' | 'drawsTrumps' | 'cheapestWinner' | 'aheadSoFar' | 'cannotWin' | 'holdsBack' }
  | { code: 'sureTrick' | 'highestTrump'; card: Card }
  | { code: 'highestOfSuit' | 'emptiesSuit'; suit: Suit }
>;

/** What the search has found. `other` is for the next best move. */
export type Finding = Readonly<
  | { code: 'worthTheRisk' | 'tooRisky'; tricks: number; fine: Odds }
  | { code: 'moreTricks' | 'lessRisk' | 'sausage'; own: number; other: number }
  | { code: 'close' | 'slightlyBetter' | 'othersPay' | 'race' }
>;

export type Reason = Fact | Finding;

const SIMPLE_ODDS: readonly Odds[] = [
  ...[2, 3, 4, 5, 10].flatMap((outOf) => Array.from({ length: outOf + 1 }, (_, times) => ({ times, outOf }))),
  ...[6, 8, 20, 50].map((outOf) => ({ times: 1, outOf })),
];

/** Of equally near odds, the simplest. */
export const oddsOf = (chance: number): Odds =>
  SIMPLE_ODDS.reduce((nearest, odds) => {
    const miss = ({ times, outOf }: Odds): number => Math.abs(times / outOf - chance);
    return miss(odds) < miss(nearest) - 1e-9 ? odds : nearest;
  });

const isUnbeatenIn = (view: RamserView, card: Card, { trump }: Mat): boolean =>
  !unseenCards(view).some((other) => suitInPlay(other, trump) === suitInPlay(card, trump) && beats(other, card, trump));

/** The plain suit of which these are the hand's last cards, where a trump stays behind to make use of that. */
function emptiedSuit(kept: readonly Card[], given: readonly Card[], { trump }: Mat): Fact | null {
  const suits = kept.map((card) => suitInPlay(card, trump));
  const suit = given.map((card) => suitInPlay(card, trump)).find((each) => !suits.includes(each));
  return suit && suits.includes(trump) ? { code: 'emptiesSuit', suit } : null;
}

function factOfCard(view: RamserView, mat: Mat, card: Card, legal: readonly Card[]): Fact | null {
  const { trump } = mat;
  const { trick, tricksPlayed } = turnOn(mat, view.hand);
  const kept = view.hand.filter((other) => other !== card);
  const keepsTrump = kept.some((other) => isTrump(other, trump));
  const isLowest = (cards: readonly Card[]): boolean =>
    cards.every((other) => strength(other, trump) >= strength(card, trump));
  const unbeaten = isUnbeatenIn(view, card, mat);
  // An own card above it would make "the highest left" untrue.
  const highest =
    unbeaten &&
    !kept.some((other) => suitInPlay(other, trump) === suitInPlay(card, trump) && beats(other, card, trump));
  if (legal.length === 1) return { code: 'onlyCard' };

  if (trick.length === 0) {
    if (!isTrump(card, trump)) {
      if (highest) return { code: 'highestOfSuit', suit: suitInPlay(card, trump) };
      return emptiedSuit(kept, [card], mat) ?? (keepsTrump ? { code: 'savesTrumps' } : null);
    }
    if (unbeaten) return { code: highest ? 'highestTrump' : 'sureTrick', card };
    if (!keepsTrump) return { code: tricksPlayed === 0 ? 'loneTrump' : 'drawsTrumps' };
    return { code: isLowest(legal.filter((other) => isTrump(other, trump))) ? 'lowTrump' : 'drawsTrumps' };
  }
  const winners = legal.filter((other) => beats(other, bestCard(trick, trump), trump));
  if (!winners.includes(card)) {
    if (winners.length > 0) return { code: 'holdsBack' };
    return isLowest(legal) ? { code: 'cannotWin' } : null;
  }
  if (trick.length === mat.playersIn.length - 1 && isLowest(winners)) return { code: 'cheapestWinner' };
  if (unbeaten && isTrump(card, trump)) return { code: highest ? 'highestTrump' : 'sureTrick', card };
  return { code: 'aheadSoFar' };
}

function factOf(view: RamserView, mat: Mat, { topic, move, options }: RamserAdvice): Fact | null {
  const { trump, turned } = mat;
  const trumps = view.hand.filter((card) => isTrump(card, trump));
  const given = cardsOf(move);
  if (move.type === 'play')
    return factOfCard(
      view,
      mat,
      move.card,
      options.flatMap((option) => cardsOf(option.move)),
    );
  if (move.type === 'exchange') {
    if (given.some((card) => isTrump(card, trump))) return null;
    const kept = [...view.hand.filter((card) => !given.includes(card)), ...turned];
    return emptiedSuit(kept, given, mat) ?? { code: 'trumpForPlain' };
  }
  if (topic === 'exchange') {
    return view.hand.every((card) => turned.every((other) => beats(card, other, trump))) ? { code: 'allBetter' } : null;
  }
  if (move.type === 'in' && mat.playersOut.length === mat.inTurn.length - 1) return { code: 'alone' };
  if (move.type === 'in' && view.evening.rules.fine === 0) return { code: 'noFine' };
  // Before the exchange, the dealer may still pick the turned cards up.
  const safe = (card: Card): boolean => topic !== 'blind' || !turned.some((other) => beats(other, card, trump));
  const sure = trumps.find((card) => isUnbeatenIn(view, card, mat) && safe(card));
  if (sure && (move.type === 'in' || move.type === 'keep')) return { code: 'sureTrick', card: sure };
  return { code: 'trumps', count: trumps.length };
}

/** Smaller gaps would not show in figures that are rounded for reading. */
const LEAST_TRICKS = 0.1;
const LEAST_CHANCE = 0.02;
const LEAST_COST = 0.02;

function findingOf(view: RamserView, best: MoveValue, next: MoveValue, forSausage: boolean): Finding {
  if (next.cost <= Math.max(LEAST_COST, 2 * next.costError)) return { code: 'close' };
  if (best.sausageChance - next.sausageChance >= LEAST_CHANCE) {
    return { code: 'sausage', own: best.sausageChance, other: next.sausageChance };
  }
  if (best.move.type === 'in') return { code: 'worthTheRisk', tricks: best.tricks, fine: oddsOf(best.fineRisk) };
  if (best.move.type === 'out' && next.fineRisk >= LEAST_CHANCE) {
    return { code: 'tooRisky', tricks: next.tricks, fine: oddsOf(next.fineRisk) };
  }
  const moreTricks = best.tricks - next.tricks;
  const lessRisk = next.fineRisk - best.fineRisk;
  const finesSaved = fineInStrokes(view.evening.rules) * lessRisk;
  // Where both speak for the move, the weightier one is the reason.
  if (lessRisk >= LEAST_CHANCE && (moreTricks < LEAST_TRICKS || finesSaved > moreTricks)) {
    return { code: 'lessRisk', own: best.fineRisk, other: next.fineRisk };
  }
  if (moreTricks >= LEAST_TRICKS) return { code: 'moreTricks', own: best.tricks, other: next.tricks };
  if (moreTricks + finesSaved > 0) return { code: 'slightlyBetter' };
  // The move gains nothing for its player, so what is left of its value is what it does to the others.
  return { code: forSausage ? 'race' : 'othersPay' };
}

/** A fact, a finding or both. `advice` must be for this view, and not for a pick. */
export function reasonsFor(view: RamserView, advice: RamserAdvice): Reason[] {
  const [best, next] = advice.options;
  const fact = factOf(view, known(view.mat, 'deal'), advice);
  const finding = best && next && fact?.code !== 'alone' ? findingOf(view, best, next, advice.forSausage) : null;
  return [fact, finding].filter((reason) => reason !== null);
}
