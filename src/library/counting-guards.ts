/** Checks of a counter's options, for callers without types. */
import type { SpreadLimits } from '../analysis/counting/best-spread.ts';
import { readIndices, writeIndex } from '../analysis/counting/index-file.ts';
import type { Index } from '../analysis/counting/indices.ts';
import { areTags, COUNT_NAMES, type CountName, MOST_TAG, type Tags } from '../analysis/counting/tags.ts';
import type { Counting } from '../analysis/simulator/plan.ts';
import { isMoney } from '../core/money.ts';
import { checkOptionsOf, shown } from '../core/slips.ts';
import faults from '../text/en/indices.ts';

export function checkCount(count: CountName | Tags): void {
  if (areTags(count) || COUNT_NAMES.includes(count)) return;
  throw new RangeError(
    `A count is one of ${COUNT_NAMES.join(', ')}, or ten tags in halves up to ${MOST_TAG}, not ${shown(count)}`,
  );
}

export function checkSpread(spread: unknown): void {
  if (!Array.isArray(spread)) throw new TypeError(`A spread is an array, not ${shown(spread)}`);
  if (!spread.every((multiple) => Number.isInteger(multiple) && multiple >= 0) || !spread.some(Boolean)) {
    throw new RangeError(`A spread has whole multiples from 0, and not only 0: ${JSON.stringify(spread)}`);
  }
}

export function checkLimits(limits: SpreadLimits): void {
  checkOptionsOf('bestSpread', limits, ['stake', 'maxBet', 'bankroll', 'boxes', 'risk', 'sitsOut']);
  const bad = (['stake', 'maxBet', 'bankroll'] as const).find((name) => !(isMoney(limits[name]) && limits[name] > 0));
  if (bad) throw new RangeError(`bestSpread needs ${bad} in whole Rappen above 0, not ${shown(limits[bad])}`);
  const { risk = 0.5 } = limits;
  if (!(risk > 0 && risk < 1)) throw new RangeError(`A risk lies between 0 and 1, not ${shown(risk)}`);
}

/** An index is good if its line reads back as the same index. */
export function checkIndices(indices: readonly Index[]): void {
  if (!Array.isArray(indices)) throw new TypeError(`Indices are an array, as from readIndices, not ${shown(indices)}`);
  const read = readIndices(indices.map(writeIndex).join('\n'));
  if ('code' in read) throw new RangeError(`Index ${read.line}: ${faults[read.code](read.text)}`);
  const same = (one: Index, other: Index): boolean =>
    (Object.keys(one) as (keyof Index)[]).every((field) => one[field] === other[field]);
  const odd = indices.findIndex((index) => !read.indices.some((each) => same(each, index)));
  if (odd >= 0) throw new RangeError(`Index ${odd + 1} is not of the form that readIndices gives`);
}

export function checkCounting(counting: Counting): void {
  checkOptionsOf('counting', counting, ['count', 'spread', 'spreadFrom', 'insureFrom', 'indices']);
  checkCount(counting.count);
  checkSpread(counting.spread);
  checkIndices(counting.indices ?? []);
}
