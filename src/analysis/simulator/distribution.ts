/** How a list of amounts is spread. */
import { known } from '../../core/lists.ts';
import type { Rappen } from '../../core/money.ts';

export type Percentiles = Readonly<Record<'p5' | 'p25' | 'p50' | 'p75' | 'p95', Rappen>>;

/** The lowest amount that at least `share` of all do not exceed. */
const quantile = (sorted: Float64Array, share: number): Rappen =>
  sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] as number;

export function percentiles(amounts: readonly Rappen[]): Percentiles {
  const sorted = new Float64Array(amounts).sort();
  const at = (share: number): Rappen => quantile(sorted, share);
  return { p5: at(0.05), p25: at(0.25), p50: at(0.5), p75: at(0.75), p95: at(0.95) };
}

/** Results above `from`, up to and with `to`. The first and the last bin also hold the few that lie beyond. */
export interface Bin {
  readonly from: Rappen;
  readonly to: Rappen;
  /** Of all results. */
  readonly share: number;
  /** The part of `share` that left the player broke. */
  readonly broke: number;
}

const MOST_BINS = 28;
/** At each end, this share of the results does not widen the picture. */
const OUTLIERS = 0.005;

/** Results crowd at whole stakes, so any other width would give some bins more of those than their neighbours. */
function binWidth(range: Rappen, stake: Rappen): Rappen {
  for (let decade = stake; ; decade *= 10) {
    const width = [1, 2, 3, 4, 5, 8].map((step) => step * decade).find((each) => range / each <= MOST_BINS - 1);
    if (width) return width;
  }
}

/** Zero is an edge, so that no bin mixes evenings that ended ahead with others. */
export function histogram(results: readonly Rappen[], stake: Rappen, brokeBelow: Rappen): Bin[] {
  const sorted = new Float64Array(results).sort();
  const lowest = Math.min(0, quantile(sorted, OUTLIERS));
  const highest = Math.max(1, quantile(sorted, 1 - OUTLIERS));
  const width = binWidth(highest - lowest, stake);
  // Those who lost everything lie right on an edge, and get no bin of their own.
  const first = Math.min(0, Math.floor(lowest / width) + 1);
  const last = Math.ceil(highest / width);
  const counts = Array.from({ length: last - first + 1 }, () => ({ all: 0, broke: 0 }));
  for (const result of sorted) {
    const count = known(counts[Math.max(first, Math.min(last, Math.ceil(result / width))) - first], 'bin');
    count.all++;
    if (result < brokeBelow) count.broke++;
  }
  return counts.map(({ all, broke }, bin) => ({
    from: (first + bin - 1) * width,
    to: (first + bin) * width,
    share: all / sorted.length,
    broke: broke / sorted.length,
  }));
}
