/** Exact values for one hand in play, from any shoe. */
import { ACE, INSURANCE_PAYS, mayDrawAfterSplit, TEN } from '../blackjack/hand.ts';
import type { HandMove } from '../blackjack/moves.ts';
import type { BlackjackRules } from '../blackjack/rules.ts';
import { known, sum, sumOf } from '../core/lists.ts';
import { type Counts, countOf, countPoints, POINTS, plus } from './counts.ts';
import { blackjackValue, firstMoves, isBlackjack, lostToBlackjack, perUnit, startOf } from './exact/column.ts';
import { BLACKJACK, BUST } from './exact/encoding.ts';
import { HandWeights } from './exact/hand-weights.ts';
import { handOf, Matchup, totalOfHand, withCard } from './exact/kernel.ts';
import { Play } from './exact/play.ts';
import type { Waiting } from './exact/resplits.ts';
import { type Demand, handDemand, type OpenSplit, splitsMayRunOut } from './exact/run-out.ts';
import { splitOf, splitsLeft, splitValue } from './exact/split.ts';
import type { Chances, Values } from './values.ts';

export interface Position {
  readonly rules: BlackjackRules;
  /** The shoe and whatever lies face down. */
  readonly unseen: Counts;
  /** The points of the hand's cards. */
  readonly cards: readonly number[];
  readonly upcard: number;
  /** The hands on the box, and this one's place among them, from 0. */
  readonly hands: number;
  readonly place: number;
  /** How many more stakes of the hand's size its owner can pay. */
  readonly stakes: number;
}

export function chancesOf(weights: HandWeights, hand: number): Chances {
  const peeked = weights.matchup.rules.holeCard === 'peek';
  const weight = (of: number): number => (peeked ? weights.cost(of) : weights.chance(of));
  const drawn = POINTS.map((points) => withCard(hand, points)).filter((each) => each !== BUST);
  return {
    bust: Math.max(0, 1 - sumOf(drawn, weight) / weight(hand)),
    dealerBust: Math.max(0, (weights.chance(hand) - weights.dealerReaches(hand, 17)) / weight(hand)),
    dealerBlackjack: peeked ? 0 : weights.dealerReaches(hand, BLACKJACK) / weight(hand),
  };
}

const PLAINEST_FIRST: readonly HandMove[] = ['stand', 'hit', 'double', 'split', 'surrender'];

/** The chance that the dealer's second card makes blackjack, before any peek. */
export function blackjackChance(unseen: Counts, upcard: number): number {
  if (upcard !== ACE && upcard !== TEN) return 0;
  return countOf(unseen, upcard === ACE ? TEN : ACE) / sum(unseen);
}

/** The result of each unit of insurance. */
export const insuranceValue = (blackjack: number): number => blackjack * (INSURANCE_PAYS + 1) - 1;

/**
 * The most that a hand and the dealer can draw, in points with aces as 1, and still be in need of a card. With
 * no more than that unseen, there is not even an estimate. A split counts as two hands.
 */
export function mostDrawn({ rules, cards, upcard }: Position, splitting: boolean): number {
  const [first = 0] = cards;
  const dealer = Math.max(16 - upcard, rules.holeCard === 'peek' ? TEN : 0);
  const splitHand = mayDrawAfterSplit(rules, first) ? 21 - first : TEN;
  const hand = totalOfHand(handOf(cards)).points === 21 ? 0 : 21 - sum(cards);
  return dealer + Math.max(hand, splitting ? 2 * splitHand : 0);
}

/** The splits that the rules still allow on the hand's box. */
function splitsOpen({ rules, cards, hands }: Position): number {
  const points = known(cards[0], 'card');
  return hands === 1 ? 1 + splitsLeft(rules, points, 2) : splitsLeft(rules, points, hands);
}

/** The table's other hands: those that may still be split, and the rest. */
export interface OtherHands {
  readonly splits: readonly OpenSplit[];
  readonly hands: readonly Demand[];
}

const ALONE: OtherHands = { splits: [], hands: [] };

/** Whether the hand, played as it is or split if `splitting`, might empty the shoe with the dealer and the others. */
export function mightRunOut(position: Position, splitting: boolean, { splits, hands }: OtherHands = ALONE): boolean {
  const { rules, unseen, cards, upcard, stakes } = position;
  const unsplit = totalOfHand(handOf(cards)).points === 21 ? [] : [handDemand(cards)];
  if (splitsMayRunOut(rules, upcard, unseen, splits, [...unsplit, ...hands])) return true;
  // On a box that is split already, this allows for one resplit more than can come.
  const waiting = { hands: 2, splits: splitsOpen(position) - Number(position.hands === 1), stakes };
  const own = { points: known(cards[0], 'card'), waiting };
  return splitting && splitsMayRunOut(rules, upcard, unseen, [own, ...splits], hands);
}

/** Every result is for each unit of the hand's stake. The unseen cards must add up to more than `mostDrawn`. */
export class HandOdds {
  private readonly position: Position;
  private readonly weights: HandWeights;
  private readonly best: Play;
  private readonly hand: number;

  constructor(position: Position) {
    const { rules, unseen, cards, upcard } = position;
    this.position = position;
    this.weights = new HandWeights(new Matchup(rules, plus(unseen, countPoints(cards)), upcard));
    this.best = new Play(this.weights);
    this.hand = handOf(cards);
  }

  values(moves: readonly HandMove[]): Values<HandMove> {
    const listed = PLAINEST_FIRST.filter((move) => moves.includes(move));
    return Object.fromEntries(listed.map((move) => [move, this.perUnit(this.weighted(move))]));
  }

  /** Two first cards before any peek, with `stakes` more to double or split with. */
  outright(stakes: number): number {
    const { weights, hand, position } = this;
    const start = startOf(known(position.cards[0], 'card'), known(position.cards[1], 'card'));
    if (isBlackjack(start)) return blackjackValue(weights, hand) / weights.chance(hand);
    const moves = firstMoves(position.rules, position.upcard, start).filter(
      (move) => stakes > 0 || !['double', 'split'].includes(move),
    );
    const best = Math.max(...moves.map((move) => this.weighted(move, stakes)));
    return (best - lostToBlackjack(weights, hand)) / weights.chance(hand);
  }

  /** For a co-player, when the owner has doubled. */
  followDouble(): Values<'decline' | 'follow'> {
    const doubled = this.weighted('double');
    return { decline: this.perUnit(doubled / 2), follow: this.perUnit(doubled) };
  }

  /** For a co-player, when the owner has split: `cards` are the pair, and `hands` and `stakes` are as after the split. */
  followSplit(): Values<'decline' | 'follow'> {
    const { stakes } = this.position;
    const onHands = (hands: number): number =>
      this.perUnit(this.split({ hands, splits: splitsOpen(this.position), stakes }));
    return { decline: onHands(1), follow: onHands(2) };
  }

  chances(): Chances {
    return chancesOf(this.weights, this.hand);
  }

  private weighted(move: HandMove, stakes = this.position.stakes): number {
    if (move !== 'split') return this.best.value(this.hand, move);
    const { hands, place } = this.position;
    const later = { hands: hands - place - 1, splits: splitsOpen(this.position), stakes };
    const withSplit = this.split({ hands: later.hands + 2, splits: later.splits - 1, stakes: stakes - 1 });
    // A resplit can use up what the box's later hands would have had, so it answers for the difference to them.
    return later.hands > 0 ? withSplit - this.split(later) : withSplit;
  }

  private split(waiting: Waiting): number {
    return splitValue(splitOf(this.weights, known(this.position.cards[0], 'card'), waiting, this.best), this.best);
  }

  private perUnit(value: number): number {
    return perUnit(this.weights, this.hand, value, this.position.place === 0);
  }
}
