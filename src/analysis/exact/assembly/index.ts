/** The analyser's kernel, in AssemblyScript. `../kernel.ts` is its host. It holds one matchup at a time. */
import { loadMatchup } from './matchup';
import { hit as hitWith, oneCard as oneCardWith, onward as onwardWith, pool, rowSums } from './play';
import { Weights } from './weights';

export { rowOf, withCard } from './card-sets';
export { setCount } from './matchup';
export { drawFrom, hits, sumLongerHands } from './play';

let inUse = 0;

/** Takes the counts that were set. All weights of the matchup before are used again. */
export function openMatchup(upcard: i32, drawsHard: i32, drawsSoft: i32): void {
  loadMatchup(upcard, drawsHard, drawsSoft);
  inUse = 0;
}

/** Returns the number by which the other functions know the new weights. */
export function openWeights(pairKind: i32, doubling: i32, pairs: f64, doubles: f64, others: f64): i32 {
  if (inUse === pool.length) pool.push(new Weights());
  pool[inUse].open(pairKind, doubling, pairs, doubles, others);
  return inUse++;
}

export function addHistory(weights: i32, pairs: i32, doubles: i32, others: i32, count: f64): void {
  pool[weights].addHistory(pairs, doubles, others, count);
}

export function chance(weights: i32, hand: i32): f64 {
  return pool[weights].chance(hand);
}

export function dealerReaches(weights: i32, hand: i32, total: i32): f64 {
  return pool[weights].dealerReaches(hand, total);
}

export function stand(weights: i32, hand: i32): f64 {
  return pool[weights].stand(hand);
}

export function oneCard(weights: i32, hand: i32): f64 {
  return oneCardWith(pool[weights], hand);
}

export function hit(weights: i32, strategy: i32, hand: i32): f64 {
  return hitWith(pool[weights], strategy, hand);
}

export function onward(weights: i32, strategy: i32, hand: i32): f64 {
  return onwardWith(pool[weights], strategy, hand);
}

export function rowSum(at: i32): f64 {
  return rowSums[at];
}
