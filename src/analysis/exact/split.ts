/** The value of split cards: one hand's value for each second card, weighted by how many such hands there will be. */
import { mayDrawAfterSplit, maySplit } from '../../blackjack/hand.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { sumOf } from '../../core/lists.ts';
import { countOf, countPoints, minus, POINTS } from '../counts.ts';
import { HandWeights } from './hand-weights.ts';
import { handOf } from './kernel.ts';
import { doublesAfterSplit, Play, type Strategy } from './play.ts';
import { type History, historiesOf, moneyIsAmple, type Waiting } from './resplits.ts';
import { resplitsToCount } from './run-out.ts';

/** How often cards of these points may still be split on a box of so many hands. */
export const splitsLeft = (rules: BlackjackRules, points: number, hands: number): number =>
  maySplit(rules, points, hands) ? (rules.maxHands ?? Number.POSITIVE_INFINITY) - hands : 0;

/** The two hands of a first split, with money for whatever follows. */
export const firstSplit = (rules: BlackjackRules, points: number): Waiting => ({
  hands: 2,
  splits: splitsLeft(rules, points, 2),
  stakes: Number.POSITIVE_INFINITY,
});

/** Hands that start from one of `seconds`. */
interface Branch {
  readonly weights: HandWeights;
  readonly seconds: readonly number[];
  readonly canPay: boolean;
}

export interface Split {
  readonly points: number;
  readonly branches: readonly Branch[];
}

/** `strategy` matters only when money is short: then each double leaves less for the later hands. */
export function splitOf(dealt: HandWeights, points: number, wanted: Waiting, strategy: Strategy): Split {
  const { matchup } = dealt;
  const { rules, shoe, size, upcard } = matchup;
  const unseen = minus(shoe, countPoints([points, points]));
  const waiting = { ...wanted, splits: resplitsToCount(rules, upcard, unseen, points, wanted) };
  const pairs = countOf(shoe, points);
  const ample = moneyIsAmple(waiting, pairs - 2);
  const spends = (second: number): boolean =>
    !ample && mayDrawAfterSplit(rules, points) && doublesAfterSplit(dealt, strategy, handOf([points, second]));
  const unpaired = POINTS.filter((second) => second !== points);
  const doubling = unpaired.filter(spends);
  const doubles = sumOf(doubling, (second) => countOf(shoe, second));
  const urn = { pairs, doubles, others: size - pairs - doubles };
  const { free, capped, broke } = historiesOf(
    ample ? { ...waiting, stakes: Number.POSITIVE_INFINITY } : waiting,
    { pairs: pairs - 2, doubles, others: urn.others },
    spends(points),
  );
  function branch(earlier: History[], seconds: readonly number[], canPay: boolean): Branch[] {
    if (earlier.length === 0) return [];
    // The pair's other card is out of the shoe too, just like the earlier hands' second cards.
    const histories = earlier.map((history) => ({ ...history, pairs: history.pairs + 1 }));
    return [{ weights: new HandWeights(matchup, { points, doubling, urn, histories }), seconds, canPay }];
  }
  const paying =
    free.length === 0
      ? branch(capped, POINTS, true)
      : [...branch([...free, ...capped], unpaired, true), ...branch(capped, [points], true)];
  return { points, branches: [...paying, ...branch(broke, POINTS, false)] };
}

function secondsValue(play: Play, points: number, seconds: readonly number[], canPay: boolean): number {
  return sumOf(seconds, (second) => {
    const hand = handOf([points, second]);
    if (!mayDrawAfterSplit(play.weights.matchup.rules, points)) return play.value(hand, 'stand');
    if (canPay && doublesAfterSplit(play.weights, play, hand)) return play.value(hand, 'double');
    return play.value(hand, play.hits(hand) ? 'hit' : 'stand');
  });
}

/** The result of all the hands together, weighted like the pair before it was split. */
export const splitValue = ({ points, branches }: Split, strategy: Strategy): number =>
  sumOf(branches, ({ weights, seconds, canPay }) => secondsValue(new Play(weights, strategy), points, seconds, canPay));

/** Almost free, and near the mark: twice one hand, with no resplit and the pair's other card left in the shoe. */
export function splitEstimate(dealt: Play, points: number): number {
  const { weights } = dealt;
  const oneHand = secondsValue(dealt, points, POINTS, true) / weights.chance(handOf([points]));
  return 2 * oneHand * weights.chance(handOf([points, points]));
}
