/**
 * From deals to figures.
 *
 * The boxes of a deal share a dealer, and the deals of a shoe share its cards, so neither are independent. Whole shoes
 * are. The standard error therefore comes from batches of whole shoes, as that of a ratio: money won to money staked.
 */
import type { Rappen } from '../../core/money.ts';
import type { Ledger } from './ledger.ts';
import type { Plan } from './plan.ts';

export const BETS = ['main', 'insurance', 'perfectPairs', 'houseMoney'] as const;
export type BetName = (typeof BETS)[number];

/** Sums over batches. They are whole numbers of any size, so adding them is exact and their order does not matter. */
type Sums<Amount> = Record<'staked' | 'net' | 'stakedSquared' | 'netSquared' | 'stakedTimesNet', Amount>;

export interface Tally {
  readonly deals: bigint;
  readonly batches: bigint;
  /** The sum of each deal's result, squared. */
  readonly squares: bigint;
  /** `all` sets the result of all bets against the main stakes. */
  readonly sums: Readonly<Record<BetName | 'all', Sums<bigint>>>;
}

const mapValues = <Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  change: (value: From, key: Key) => To,
): Record<Key, To> =>
  Object.fromEntries((Object.keys(record) as Key[]).map((key) => [key, change(record[key], key)])) as Record<Key, To>;

const noSums = (): Sums<number> => ({ staked: 0, net: 0, stakedSquared: 0, netSquared: 0, stakedTimesNet: 0 });

function addTo(sums: Sums<number>, staked: Rappen, net: Rappen): void {
  if (staked === 0) return;
  sums.staked += staked;
  sums.net += net;
  sums.stakedSquared += staked * staked;
  sums.netSquared += net * net;
  sums.stakedTimesNet += staked * net;
}

/** Adds up one chunk, which is short enough for its money to be exact in floating point. */
export class ChunkTally {
  deals = 0;
  private batches = 0;
  private squares = 0;
  private readonly sums = {
    all: noSums(),
    main: noSums(),
    insurance: noSums(),
    perfectPairs: noSums(),
    houseMoney: noSums(),
  };

  addBatch(batch: Ledger, { boxes, perfectPairs, houseMoney }: Plan): void {
    this.deals += batch.deals;
    this.batches++;
    this.squares += batch.squares;
    addTo(this.sums.all, batch.staked, batch.net);
    addTo(this.sums.main, batch.staked, batch.main);
    addTo(this.sums.insurance, batch.insured, batch.insurance);
    addTo(this.sums.perfectPairs, batch.deals * boxes * perfectPairs, batch.perfectPairs);
    addTo(this.sums.houseMoney, batch.deals * boxes * houseMoney, batch.houseMoney);
  }

  close(): Tally {
    return {
      deals: BigInt(this.deals),
      batches: BigInt(this.batches),
      squares: BigInt(this.squares),
      sums: mapValues(this.sums, (sums) => mapValues(sums, (sum) => BigInt(sum))),
    };
  }
}

export const NO_DEALS: Tally = new ChunkTally().close();

export const addTallies = (one: Tally, other: Tally): Tally => ({
  deals: one.deals + other.deals,
  batches: one.batches + other.batches,
  squares: one.squares + other.squares,
  sums: mapValues(one.sums, (sums, bet) => mapValues(sums, (sum, name) => sum + other.sums[bet][name])),
});

export interface Estimate {
  readonly staked: Rappen;
  readonly net: Rappen;
  /** `net` for each unit of `staked`; negative is a house edge. */
  readonly ev: number;
  /** Of `ev`; `null` while only one shoe has been dealt from. */
  readonly standardError: number | null;
}

export interface BetEstimate extends Estimate {
  /** This bet's part of the whole run's `ev`, so for each unit of main stake. */
  readonly share: number;
}

/** `staked` is the main stakes, without doubles and splits; `net` is the result of all bets. */
export interface SimulationResult extends Estimate {
  readonly deals: number;
  /** The standard deviation of one deal's result on all boxes, in units of a deal's mean main stakes. */
  readonly sd: number;
  /** Those that were made. */
  readonly bets: Readonly<Partial<Record<BetName, BetEstimate>>>;
}

function estimate({ staked, net, stakedSquared, netSquared, stakedTimesNet }: Sums<bigint>, batches: number): Estimate {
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

/** For a tally of at least one deal. */
export function resultOf({ deals, batches, squares, sums }: Tally): SimulationResult {
  const { staked, net } = sums.all;
  const made = BETS.filter((bet) => sums[bet].staked > 0n).map((bet): [BetName, BetEstimate] => [
    bet,
    { ...estimate(sums[bet], Number(batches)), share: Number(sums[bet].net) / Number(staked) },
  ]);
  return {
    deals: Number(deals),
    ...estimate(sums.all, Number(batches)),
    sd: Math.sqrt(Math.max(0, Number(squares * deals - net ** 2n))) / Number(staked),
    bets: Object.fromEntries(made),
  };
}
