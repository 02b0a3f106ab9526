/** All first hands against one upcard, off the top of a shoe. */
import { ACE, blackjackWin, mayDouble, maySurrender, TEN } from '../../blackjack/hand.ts';
import type { HandMove } from '../../blackjack/moves.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { addedMoneyWin } from '../../blackjack/side-bets.ts';
import { known, sum, sumOf } from '../../core/lists.ts';
import { type Counts, countOf, countPoints, minus, POINTS } from '../counts.ts';
import { once } from '../wasm.ts';
import { HandWeights, takesRaises } from './hand-weights.ts';
import { handOf, Matchup, totalOfHand } from './kernel.ts';
import { Play } from './play.ts';
import { handDemand, mayRunOut, splitsMayRunOut } from './run-out.ts';
import { firstSplit, type Split, splitOf, splitValue } from './split.ts';

/** Two first cards, the lower first. */
export interface Start {
  readonly first: number;
  readonly second: number;
  readonly hand: number;
  readonly orders: number;
}

export const allStarts = once((): readonly Start[] =>
  POINTS.flatMap((first) =>
    POINTS.slice(first - 1).map((second) => ({
      first,
      second,
      hand: handOf([first, second]),
      orders: first === second ? 1 : 2,
    })),
  ),
);

const startsByHand = once(() => new Map(allStarts().map((start) => [start.hand, start])));

export const startOf = (first: number, second: number): Start =>
  known(startsByHand().get(handOf([first, second])), 'start');

export const isBlackjack = ({ first, second }: Start): boolean => first === ACE && second === TEN;

export function firstMoves(rules: BlackjackRules, upcard: number, start: Start): HandMove[] {
  if (isBlackjack(start)) return ['stand'];
  const moves: HandMove[] = ['stand', 'hit'];
  if (mayDouble(rules, totalOfHand(start.hand), false)) moves.push('double');
  if (start.first === start.second) moves.push('split');
  if (maySurrender(rules, upcard)) moves.push('surrender');
  return moves;
}

/** What a dealer blackjack takes that `HandWeights.cost` has left out: the first stake, once. */
export const lostToBlackjack = (weights: HandWeights, hand: number): number =>
  takesRaises(weights.matchup.rules) ? 0 : weights.dealerBlackjack(hand);

/** From a weighted result to one for each unit staked, as a player sees it whose turn it is. */
export function perUnit(weights: HandWeights, hand: number, value: number, firstHand = true): number {
  if (weights.matchup.rules.holeCard === 'peek') return value / weights.cost(hand);
  return (value - (firstHand ? lostToBlackjack(weights, hand) : 0)) / weights.chance(hand);
}

export const blackjackValue = (weights: HandWeights, hand: number): number =>
  (blackjackWin(weights.matchup.rules, 10) / 10) * (weights.chance(hand) - weights.dealerBlackjack(hand));

/** What added House Money makes on a start, given what the stake makes. They differ only on a blackjack. */
export const addedWorth = (rules: BlackjackRules, start: Start, worth: number): number =>
  isBlackjack(start) ? (worth * addedMoneyWin(rules, 10)) / blackjackWin(rules, 10) : worth;

export class Column {
  readonly rules: BlackjackRules;
  readonly upcard: number;
  /** The chance that the dealer shows this upcard. */
  readonly chance: number;
  readonly weights: HandWeights;
  readonly best: Play;
  private readonly splits = new Map<number, Split>();

  constructor(rules: BlackjackRules, shoe: Counts, upcard: number) {
    this.rules = rules;
    this.upcard = upcard;
    this.chance = countOf(shoe, upcard) / sum(shoe);
    // An upcard that the shoe lacks still gets its column, as if the dealer showed it anyway.
    const rest = minus(shoe, countPoints([upcard])).map((count) => Math.max(0, count));
    this.weights = new HandWeights(new Matchup(rules, rest, upcard));
    this.best = new Play(this.weights);
  }

  /** The weighted result of a first move, with `play` for all that follows. */
  value(play: Play, { first, hand }: Start, move: HandMove): number {
    if (move !== 'split') return play.value(hand, move);
    if (this.weights.chance(hand) === 0) return 0;
    if (!this.splits.has(first))
      this.splits.set(first, splitOf(this.weights, first, firstSplit(this.rules, first), play));
    return splitValue(known(this.splits.get(first), 'split'), play);
  }

  /** Whether any deal against this upcard might empty the shoe. */
  mayRunOut(): boolean {
    const { rules, upcard, weights } = this;
    const possible = allStarts().filter(({ hand }) => this.chance * weights.chance(hand) > 0);
    return possible.some(({ first, second }) => {
      const unseen = minus(weights.matchup.shoe, countPoints([first, second]));
      if (
        first === second &&
        splitsMayRunOut(rules, upcard, unseen, [{ points: first, waiting: firstSplit(rules, first) }])
      )
        return true;
      return mayRunOut(rules, upcard, unseen, [handDemand([first, second])]);
    });
  }

  /** The weighted result of a start before any peek, given that of its first move. */
  outright(start: Start, value: (start: Start) => number): number {
    const { weights } = this;
    return isBlackjack(start)
      ? blackjackValue(weights, start.hand)
      : value(start) - lostToBlackjack(weights, start.hand);
  }

  /** The result for each unit staked against this upcard. */
  total(value: (start: Start) => number): number {
    return sumOf(allStarts(), (start) => start.orders * this.outright(start, value));
  }
}
