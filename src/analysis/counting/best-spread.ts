/** What a spread wins, and the best one for a bankroll. Both follow from one simulation's results by count. */
import { known, sumOf } from '../../core/lists.ts';
import type { Rappen } from '../../core/money.ts';
import type { CountResult } from '../simulator/tally.ts';
import { type Moments, riskOfRuin } from './risk.ts';
import { multipleAt, type Spread } from './spread.ts';

export interface Staking {
  /** The stake that the spread multiplies. */
  readonly stake: Rappen;
  /** The number of boxes that were simulated. Default: 1. */
  readonly boxes?: number;
}

/** The mean and variance of a deal's result in Rappen, and the mean of its stakes. Deals that are sat out count too. */
export function momentsOf(
  byCount: readonly CountResult[],
  spread: Spread,
  { stake, boxes = 1 }: Staking,
): Moments & { readonly staked: number } {
  const overCounts = (amount: (bet: Rappen, result: CountResult) => number): number =>
    sumOf(byCount, (result) => result.share * amount(boxes * stake * multipleAt(spread, result.count), result));
  const mean = overCounts((bet, { ev }) => bet * ev);
  const square = overCounts((bet, { ev, sd }) => bet ** 2 * (sd ** 2 + ev ** 2));
  return { mean, variance: square - mean ** 2, staked: overCounts((bet) => bet) };
}

export interface SpreadLimits extends Staking {
  readonly bankroll: Rappen;
  /** The highest stake on a box. */
  readonly maxBet: Rappen;
  /** The highest risk of ruin that the player accepts. Default: `USUAL_RISK`. */
  readonly risk?: number;
  /** The player sits out wherever the house has the edge. */
  readonly sitsOut?: boolean;
}

export interface BestSpread extends Required<Spread> {
  /** The mean result of a deal, and its standard deviation, in Rappen. */
  readonly win: number;
  readonly sd: number;
  /** It lies above the accepted risk where no spread keeps to that. */
  readonly riskOfRuin: number;
}

export const USUAL_RISK = 0.05;

/** The stake stops rising where only this share of the deals has a higher count. */
const RARE = 0.01;

/** The lowest count that at least `share` of the deals do not exceed. */
function quantile(byCount: readonly CountResult[], share: number): number {
  let below = 0;
  for (const result of byCount) {
    below += result.share;
    if (below >= share) return result.count;
  }
  return known(byCount.at(-1), 'count').count;
}

/** A straight line through the advantage at the higher counts. The rare ones alone would be mostly luck. */
function advantageLine(byCount: readonly CountResult[]): (count: number) => number {
  const median = quantile(byCount, 0.5);
  const higher = byCount.filter(({ count }) => count >= median);
  const mean = (of: (result: CountResult) => number): number =>
    sumOf(higher, (result) => result.share * of(result)) / sumOf(higher, ({ share }) => share);
  const [middle, level] = [mean(({ count }) => count), mean(({ ev }) => ev)];
  const scatter = mean(({ count }) => (count - middle) ** 2);
  const slope = higher.length > 1 ? mean(({ count, ev }) => (count - middle) * (ev - level)) / scatter : 0;
  return (count) => level + slope * (count - middle);
}

/** Drops repeated multiples at both ends, but starts at the count 0 where it can, as spreads are usually written. */
function trimmed(multiples: readonly number[], lowest: number): Required<Spread> {
  const rise = multiples.findIndex((multiple) => multiple !== multiples[0]);
  if (rise < 0) return { spread: multiples.slice(0, 1), spreadFrom: 0 };
  const top = multiples.findLastIndex((multiple) => multiple !== multiples.at(-1)) + 1;
  const spreadFrom = Math.min(0, lowest + rise - 1);
  const spread = Array.from({ length: lowest + top - spreadFrom + 1 }, (_, step) =>
    multipleAt({ spread: multiples, spreadFrom: lowest }, spreadFrom + step),
  );
  return { spread, spreadFrom };
}

/**
 * The spread that wins most while its risk of ruin stays within the limit, or else the safest one. Stakes in
 * proportion to the advantage give the most for any size of swings, so only their scale has to be searched.
 */
export function bestSpread(byCount: readonly CountResult[], limits: SpreadLimits): BestSpread {
  const { stake, bankroll, maxBet, risk = USUAL_RISK, sitsOut = false } = limits;
  const advantage = advantageLine(byCount);
  const [lowest, highest] = [quantile(byCount, RARE), quantile(byCount, 1 - RARE)];
  const edges = Array.from({ length: highest - lowest + 1 }, (_, step) => advantage(lowest + step));
  const waiting = sitsOut && edges.some((edge) => edge > 0) ? 0 : 1;
  const most = Math.max(1, Math.floor(maxBet / stake));
  const candidates: BestSpread[] = [];
  // The scale is the multiple for an advantage of 1: from a flat bet, up to the table's limit at an advantage of 0.1%.
  for (let scale = 10; scale <= 1000 * most; scale *= 1.02) {
    const multiples = edges.map((edge) => (edge > 0 ? Math.max(1, Math.min(most, Math.round(scale * edge))) : waiting));
    const spread = trimmed(multiples, lowest);
    const moments = momentsOf(byCount, spread, limits);
    const sd = Math.sqrt(moments.variance);
    candidates.push({ ...spread, win: moments.mean, sd, riskOfRuin: riskOfRuin(moments, bankroll) });
  }
  const safe = candidates.filter((each) => each.riskOfRuin <= risk);
  if (safe.length > 0) return safe.reduce((best, each) => (each.win > best.win ? each : best));
  return candidates.reduce((best, each) => (each.riskOfRuin < best.riskOfRuin ? each : best));
}
