/**
 * From deals to figures.
 *
 * The boxes of a deal share a dealer, and the deals of a shoe share its cards, so neither are independent. Whole shoes
 * are. The standard error therefore comes from batches of whole shoes, as that of a ratio: money won to money staked.
 */
import type { Rappen } from '../../core/money.ts';
import { n0Of, riskOfRuin, scoreOf } from '../counting/risk.ts';
import { MOST_COUNT } from '../counting/tags.ts';
import { SUMS_OF_BET, SUMS_OF_COUNT, WHOLE_STAKE } from './encoding.ts';

export const BETS = ['main', 'insurance', 'perfectPairs', 'houseMoney'] as const;
export type BetName = (typeof BETS)[number];

/** Sums over batches. They are whole numbers of any size, so adding them is exact and their order does not matter. */
type Sums = Readonly<Record<'staked' | 'net' | 'stakedSquared' | 'netSquared' | 'stakedTimesNet', bigint>>;

export interface Tally {
  readonly deals: bigint;
  readonly batches: bigint;
  /** The sum of each deal's result, squared. */
  readonly squares: bigint;
  /** `all` sets the result of all bets against the main stakes. */
  readonly sums: Readonly<Record<BetName | 'all', Sums>>;
  /** For each count from the lowest: its deals, their results in tenths of a stake, and those squared. */
  readonly countSums: readonly number[];
}

const mapValues = <Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  change: (value: From, key: Key) => To,
): Record<Key, To> =>
  Object.fromEntries((Object.keys(record) as Key[]).map((key) => [key, change(record[key], key)])) as Record<Key, To>;

/** The sums of one chunk, as the kernel holds them. A chunk is short enough for its money to be exact in a float. */
interface KernelSums {
  readonly deals: number;
  readonly batches: number;
  readonly squares: number;
  readonly betSums: readonly number[];
  readonly countSums: readonly number[];
}

export function tallyOf({ deals, batches, squares, betSums, countSums }: KernelSums): Tally {
  const sums = mapValues({ all: 0, main: 1, insurance: 2, perfectPairs: 3, houseMoney: 4 }, (bet) =>
    mapValues({ staked: 0, net: 1, stakedSquared: 2, netSquared: 3, stakedTimesNet: 4 }, (place) =>
      BigInt(betSums[bet * SUMS_OF_BET + place] ?? 0),
    ),
  );
  return { deals: BigInt(deals), batches: BigInt(batches), squares: BigInt(squares), sums, countSums };
}

export const NO_DEALS: Tally = tallyOf({ deals: 0, batches: 0, squares: 0, betSums: [], countSums: [] });

export const addTallies = (one: Tally, other: Tally): Tally => ({
  deals: one.deals + other.deals,
  batches: one.batches + other.batches,
  squares: one.squares + other.squares,
  sums: mapValues(one.sums, (sums, bet) => mapValues(sums, (sum, name) => sum + other.sums[bet][name])),
  countSums: other.countSums.map((sum, at) => sum + (one.countSums[at] ?? 0)),
});

export interface Estimate {
  readonly staked: Rappen;
  readonly net: Rappen;
  /** `net` for each unit of `staked`; negative is a house edge. */
  readonly ev: number;
  /** Of `ev`; `null` while only one shoe has been dealt from, or nothing is staked. */
  readonly standardError: number | null;
}

export interface BetEstimate extends Estimate {
  /** This bet's part of the whole run's `ev`, so for each unit of main stake. */
  readonly share: number;
}

/** The deals that began at one count, whether they were bet on or sat out. Side bets are left out. */
export interface CountResult {
  readonly count: number;
  /** Their part of all deals. */
  readonly share: number;
  /** The mean result for one box and a stake of 1, with insurance. */
  readonly ev: number;
  /** The standard deviation of a deal's result on all boxes, divided by their number. */
  readonly sd: number;
}

/** `staked` is the main stakes, without doubles and splits; `net` is the result of all bets. */
export interface SimulationResult extends Estimate {
  readonly deals: number;
  /** The standard deviation of one deal's result on all boxes, in units of a deal's mean main stakes. */
  readonly sd: number;
  /** Those that were made. */
  readonly bets: Readonly<Partial<Record<BetName, BetEstimate>>>;
  /** With a count: each that came up, from the lowest. */
  readonly byCount?: readonly CountResult[];
  /** With a count: a million times the squared mean of a deal's result over its variance, with the mean's sign. */
  readonly score?: number;
  /** With a count: the number of deals after which the expected result equals its standard deviation. */
  readonly n0?: number;
  /** With a bankroll: the chance of ever losing it. */
  readonly riskOfRuin?: number;
}

function estimate({ staked, net, stakedSquared, netSquared, stakedTimesNet }: Sums, batches: number): Estimate {
  if (staked === 0n) return { staked: 0, net: 0, ev: 0, standardError: null };
  // The sum over batches of (net - ev × staked)², times the total staked squared so that it stays whole.
  const residuals = netSquared * staked ** 2n - 2n * stakedTimesNet * staked * net + stakedSquared * net ** 2n;
  const variance = (Math.max(0, Number(residuals)) / Number(staked ** 4n)) * (batches / (batches - 1));
  return {
    staked: Number(staked),
    net: Number(net),
    ev: Number(net) / Number(staked),
    standardError: batches > 1 ? Math.sqrt(variance) : null,
  };
}

function byCountOf({ deals: all, countSums }: Tally, boxes: number): CountResult[] {
  const unit = WHOLE_STAKE * boxes;
  return Array.from({ length: countSums.length / SUMS_OF_COUNT }).flatMap((_, slot) => {
    const [deals = 0, sum = 0, squares = 0] = countSums.slice(slot * SUMS_OF_COUNT, (slot + 1) * SUMS_OF_COUNT);
    if (deals === 0) return [];
    const sd = Math.sqrt(Math.max(0, squares / deals - (sum / deals) ** 2)) / unit;
    return [{ count: slot - MOST_COUNT, share: deals / Number(all), ev: sum / deals / unit, sd }];
  });
}

/** For a tally of at least one deal. */
export function resultOf(tally: Tally, run: { boxes?: number; bankroll?: Rappen } = {}): SimulationResult {
  const { deals, batches, squares, sums } = tally;
  const { boxes = 1, bankroll } = run;
  const { staked, net } = sums.all;
  const made = BETS.filter((bet) => sums[bet].staked > 0n).map((bet): [BetName, BetEstimate] => [
    bet,
    { ...estimate(sums[bet], Number(batches)), share: Number(sums[bet].net) / Number(staked) },
  ]);
  const scatter = Math.max(0, Number(squares * deals - net ** 2n));
  const moments = { mean: Number(net) / Number(deals), variance: scatter / Number(deals) ** 2 };
  return {
    deals: Number(deals),
    ...estimate(sums.all, Number(batches)),
    sd: staked > 0n ? Math.sqrt(scatter) / Number(staked) : 0,
    bets: Object.fromEntries(made),
    ...(tally.countSums.length > 0 && { byCount: byCountOf(tally, boxes), score: scoreOf(moments), n0: n0Of(moments) }),
    ...(bankroll !== undefined && { riskOfRuin: riskOfRuin(moments, bankroll) }),
  };
}
