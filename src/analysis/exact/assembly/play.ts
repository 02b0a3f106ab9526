/** What a hand returns when it is played on, by the best play or by a chart. */
import { BEST_PLAY, SOFT_ROWS, SUMS_OF_ROW, TRACE } from '../encoding';
import { handCount, hands, KINDS, rowOf, withCard } from './card-sets';
import { forget, Weights } from './weights';

/** Values closer than this differ by rounding alone, and the hand stands. */
const TIE = 1e-12;

/** The weights of the present matchup. The first are those of the hands as dealt, by which the best play is judged. */
export const pool: Weights[] = [];

export function hits(strategy: i32, hand: i32): bool {
  const points = i32(hands.points[hand]);
  if (points === 21) return false;
  if (strategy !== BEST_PLAY) return ((strategy >> (hands.soft[hand] ? SOFT_ROWS + points - 12 : points)) & 1) === 1;
  const dealt = pool[0];
  const gain = onward(dealt, BEST_PLAY, hand) - dealt.stand(hand);
  return gain > 0 && gain > TIE * dealt.chance(hand);
}

function memoryOf(weights: Weights, strategy: i32): StaticArray<f64> {
  if (strategy === BEST_PLAY) return weights.onwardBest;
  if (weights.charted !== strategy) forget(weights.onwardCharted, handCount);
  weights.charted = strategy;
  return weights.onwardCharted;
}

export function hit(weights: Weights, strategy: i32, hand: i32): f64 {
  const known = memoryOf(weights, strategy);
  let back: f64 = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    const drawn = withCard(hand, kind);
    if (drawn < 0) break;
    back += isNaN(known[drawn]) ? onward(weights, strategy, drawn) : known[drawn];
  }
  return back;
}

/** What comes back from a hand that hits or stands. */
export function onward(weights: Weights, strategy: i32, hand: i32): f64 {
  const known = memoryOf(weights, strategy);
  if (isNaN(known[hand])) {
    const choosesHere = strategy === BEST_PLAY && weights === pool[0] && hands.points[hand] < 21;
    if (choosesHere) known[hand] = max(hit(weights, strategy, hand), weights.stand(hand));
    else known[hand] = hits(strategy, hand) ? hit(weights, strategy, hand) : weights.stand(hand);
  }
  return known[hand];
}

/** What comes back for a stake that takes exactly one card. */
export function oneCard(weights: Weights, hand: i32): f64 {
  let back: f64 = 0;
  for (let kind = 0; kind < KINDS && withCard(hand, kind) >= 0; kind++) back += weights.stand(withCard(hand, kind));
  return back;
}

/** By hand: in how many ways hitting leads to it. */
const paths = new StaticArray<f64>(handCount);
export const rowSums = new StaticArray<f64>(2 * SOFT_ROWS * SUMS_OF_ROW);
const isReached = new StaticArray<bool>(2 * SOFT_ROWS);

export function drawFrom(hand: i32, count: f64): void {
  for (let kind = 0; kind < KINDS && withCard(hand, kind) >= 0; kind++) paths[withCard(hand, kind)] += count;
}

function addToRow(strategy: i32, hand: i32, count: f64): void {
  const dealt = pool[0];
  const at = rowOf(hand) * SUMS_OF_ROW;
  rowSums[at] += count * dealt.chance(hand);
  rowSums[at + 1] += count * hit(dealt, strategy, hand);
  rowSums[at + 2] += count * dealt.stand(hand);
}

/** Sums the hands of three cards or more by row, each as often as the hands given to `drawFrom` lead to it. */
export function sumLongerHands(strategy: i32): void {
  rowSums.fill(0);
  for (let hand = 0; hand < handCount; hand++) {
    if (paths[hand] === 0 || hands.points[hand] === 21) continue;
    addToRow(strategy, hand, paths[hand]);
    if (hits(strategy, hand)) drawFrom(hand, paths[hand]);
  }
  for (let row = 0; row < isReached.length; row++) isReached[row] = rowSums[row * SUMS_OF_ROW] > 0;
  for (let hand = 0; hand < handCount; hand++) {
    if (hands.sizes[hand] >= 3 && hands.points[hand] < 21 && !isReached[rowOf(hand)]) addToRow(strategy, hand, TRACE);
  }
  paths.fill(0);
}
