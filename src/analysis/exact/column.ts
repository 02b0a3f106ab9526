/** All first hands against one upcard, off the top of a shoe. */
import { ACE, blackjackWin, mayDouble, TEN } from '../../blackjack/hand.ts';
import type { HandMove } from '../../blackjack/moves.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { known, sum, sumOf } from '../../core/lists.ts';
import { type Counts, countOf, countPoints, minus, POINTS } from '../counts.ts';
import { handOf, totalOfHand } from './card-sets.ts';
import { Line } from './line.ts';
import { matchupOf, takesRaises } from './matchup.ts';
import { Play } from './play.ts';
import { firstSplit, type Split, splitOf, splitValue } from './split.ts';

/** Two first cards, the lower first. */
export interface Start {
  readonly first: number;
  readonly second: number;
  readonly hand: number;
  readonly orders: number;
}

export const STARTS: readonly Start[] = POINTS.flatMap((first) =>
  POINTS.slice(first - 1).map((second) => ({
    first,
    second,
    hand: handOf([first, second]),
    orders: first === second ? 1 : 2,
  })),
);

const STARTS_BY_HAND = new Map(STARTS.map((start) => [start.hand, start]));

export const startOf = (first: number, second: number): Start =>
  known(STARTS_BY_HAND.get(handOf([first, second])), 'start');

export const isBlackjack = ({ first, second }: Start): boolean => first === ACE && second === TEN;

export function firstMoves(rules: BlackjackRules, start: Start): HandMove[] {
  if (isBlackjack(start)) return ['stand'];
  const moves: HandMove[] = ['stand', 'hit'];
  if (mayDouble(rules, totalOfHand(start.hand), false)) moves.push('double');
  if (start.first === start.second) moves.push('split');
  if (rules.surrender === 'late') moves.push('surrender');
  return moves;
}

/** What a dealer blackjack takes that `Line.cost` has left out: the first stake, once. */
export const blackjackToll = (line: Line, hand: number): number =>
  takesRaises(line.matchup.rules) ? 0 : line.dealerBlackjack(hand);

/** From a weighted result to one for each unit staked, as a player sees it whose turn it is. */
export function perUnit(line: Line, hand: number, value: number, firstHand = true): number {
  if (line.matchup.rules.holeCard === 'peek') return value / line.cost(hand);
  return (value - (firstHand ? blackjackToll(line, hand) : 0)) / line.chance(hand);
}

export const blackjackValue = (line: Line, hand: number): number =>
  (blackjackWin(line.matchup.rules, 10) / 10) * (line.chance(hand) - line.dealerBlackjack(hand));

export class Column {
  readonly rules: BlackjackRules;
  readonly upcard: number;
  /** Of the upcard. */
  readonly chance: number;
  readonly line: Line;
  readonly best: Play;
  private readonly splits = new Map<number, Split>();

  constructor(rules: BlackjackRules, shoe: Counts, upcard: number) {
    this.rules = rules;
    this.upcard = upcard;
    this.chance = countOf(shoe, upcard) / sum(shoe);
    this.line = new Line(matchupOf(rules, minus(shoe, countPoints([upcard])), upcard));
    this.best = new Play(this.line);
  }

  /** The weighted result of a first move, with `play` for all that follows. */
  value(play: Play, { first, hand }: Start, move: HandMove): number {
    if (move !== 'split') return play.value(hand, move);
    if (!this.splits.has(first)) this.splits.set(first, splitOf(this.line, first, firstSplit(this.rules, first), play));
    return splitValue(known(this.splits.get(first), 'split'), play);
  }

  /** The weighted result of a start before any peek, given that of its first move. */
  outright(start: Start, value: (start: Start) => number): number {
    const { line } = this;
    return isBlackjack(start) ? blackjackValue(line, start.hand) : value(start) - blackjackToll(line, start.hand);
  }

  /** The result for each unit staked against this upcard. */
  total(value: (start: Start) => number): number {
    return sumOf(STARTS, (start) => start.orders * this.outright(start, value));
  }
}
