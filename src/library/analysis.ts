/** `spieltisch/analysis` */

import { type Analysis, type AnalysisOptions, analyse as analyseDeal } from '../analysis/analyse.ts';
import { type AddAgainst, CHART_SHAPE, type Chart, pointsName, UPCARDS } from '../analysis/chart.ts';
import { type BestSpread, bestSpread as findSpread, type SpreadLimits } from '../analysis/counting/best-spread.ts';
import { type DerivedIndices, deriveIndices as derive, type IndexOptions } from '../analysis/counting/derive.ts';
import {
  type IndexFault,
  type IndexFile,
  readIndices as read,
  writeIndices as write,
} from '../analysis/counting/index-file.ts';
import type { Index } from '../analysis/counting/indices.ts';
import { type CountName, COUNTS as TAGS, type Tags, tagsOf } from '../analysis/counting/tags.ts';
import { adviseHand as advise, type HandAdvice, type HandQuery, type HandRefusal } from '../analysis/hand-advice.ts';
import { bettingCorrelation as correlate, effectsOfRemoval } from '../analysis/removal.ts';
import { simulate as run, type SimulationOptions } from '../analysis/simulator/simulate.ts';
import type { CountResult, SimulationResult } from '../analysis/simulator/tally.ts';
import type { BlackjackRules } from '../blackjack/rules.ts';
import { checkOptionsOf, shown } from '../core/slips.ts';
import { checkCount, checkCounting, checkIndices, checkLimits, checkSpread } from './counting-guards.ts';
import { frozen } from './guards.ts';

export { type Advice, adviseBlackjack } from '../analysis/advice.ts';
export type { DerivedIndex } from '../analysis/counting/derive.ts';
export type { CountName, Tags } from '../analysis/counting/tags.ts';
export type { Counts } from '../analysis/counts.ts';
export type { Mistake } from '../analysis/mistakes.ts';
export { type Effects, effectsOfRemoval, type Removal } from '../analysis/removal.ts';
export type { Counting, HiLo } from '../analysis/simulator/plan.ts';
export type {
  AddAgainst,
  Analysis,
  AnalysisOptions,
  BestSpread,
  Chart,
  CountResult,
  DerivedIndices,
  HandAdvice,
  HandQuery,
  HandRefusal,
  Index,
  IndexFault,
  IndexFile,
  IndexOptions,
  SimulationOptions,
  SimulationResult,
  SpreadLimits,
};

/** The tags of the counts that have a name. */
export const COUNTS = frozen(TAGS);

/** The value of each legal move for a hand that is given by its points. */
export function adviseHand(rules: BlackjackRules, query: HandQuery): HandAdvice | HandRefusal {
  checkOptionsOf('adviseHand', query, ['hand', 'upcard', 'shoe']);
  if (!Array.isArray(query.hand)) throw new TypeError(`A hand is an array of points, not ${shown(query.hand)}`);
  return advise(rules, query);
}

function checkChart(chart: Chart): void {
  const upcards = UPCARDS.map(pointsName);
  if (String(chart.upcards) !== String(upcards)) throw new RangeError(`A chart's upcards are ${upcards.join(', ')}`);
  for (const table of ['hard', 'soft', 'pairs'] as const) {
    const { rows, codes } = CHART_SHAPE[table];
    for (const row of rows) {
      const column = upcards.findIndex((_, at) => !codes.some((code) => code === chart[table]?.[row]?.[at]));
      if (column < 0) continue;
      throw new RangeError(
        `In the chart, ${table} ${row} against ${upcards[column]} must be one of ${codes.join(', ')}`,
      );
    }
  }
}

/** The best chart, and the exact result of each bet on the next deal. */
export function analyse(rules: BlackjackRules, options: AnalysisOptions = {}): Analysis {
  // `list.map(analyse)` passes a place in the list.
  if (typeof options === 'number') return analyseDeal(rules);
  if (Array.isArray(options)) throw new TypeError('analyse takes a shoe among its options: analyse(rules, { shoe })');
  checkOptionsOf('analyse', options, ['shoe', 'chart']);
  if (options.chart) checkChart(options.chart);
  return analyseDeal(rules, options);
}

/** How well a count follows the main bet's effects of removal under these rules, from -1 to 1. */
export function bettingCorrelation(rules: BlackjackRules, count: CountName | Tags): number {
  checkCount(count);
  return correlate(tagsOf(count), effectsOfRemoval(rules).removal);
}

/** The playing indices for these rules and this count, the most valuable first. */
export function deriveIndices(rules: BlackjackRules, options: IndexOptions): DerivedIndices {
  checkOptionsOf('deriveIndices', options, ['count', 'spread', 'spreadFrom']);
  checkCount(options.count);
  if (options.spread !== undefined) checkSpread(options.spread);
  return derive(rules, options);
}

/** The indices in a file's text, or its first line that is none. */
export function readIndices(file: string): IndexFile | IndexFault {
  if (typeof file !== 'string') throw new TypeError(`readIndices takes a file's text, not ${shown(file)}`);
  return read(file);
}

export function writeIndices(indices: readonly Index[]): string {
  checkIndices(indices);
  return write(indices);
}

/** The spread that wins most within a risk of ruin, from a simulation's `byCount`. */
export function bestSpread(byCount: readonly CountResult[], limits: SpreadLimits): BestSpread {
  if (!Array.isArray(byCount) || byCount.length === 0) {
    throw new TypeError(`bestSpread takes the byCount of a simulation with a count, not ${shown(byCount)}`);
  }
  checkLimits(limits);
  return findSpread(byCount, limits);
}

const PLAY = [
  'rules',
  'boxes',
  'stake',
  'perfectPairs',
  'houseMoney',
  'addAgainst',
  'chart',
  'counting',
  'hiLo',
] as const;

/** Plays a whole run on this thread. */
export function simulate(options: SimulationOptions): SimulationResult {
  checkOptionsOf('simulate', options, ['deals', 'seed', 'bankroll', ...PLAY]);
  const { rules, chart, counting, hiLo } = options;
  if (!rules) throw new TypeError('simulate needs rules, such as PRESETS.ragaz');
  if (counting && hiLo) throw new RangeError('simulate takes counting or hiLo, not both');
  if (counting) checkCounting(counting);
  if (hiLo) checkSpread(hiLo.spread);
  if (chart) checkChart(chart);
  return run(options);
}
export type { Answer } from '../analysis/advice.ts';
export type { ChartCode, ChartRows } from '../analysis/chart.ts';
export type { Staking } from '../analysis/counting/best-spread.ts';
export type { Spread } from '../analysis/counting/spread.ts';
export type { ShoeRefusal } from '../analysis/shoe-check.ts';
export type { HouseMoneyOdds } from '../analysis/side-bets.ts';
export type { Play } from '../analysis/simulator/plan.ts';
export type { BetEstimate, BetName, Estimate } from '../analysis/simulator/tally.ts';
export type { Chances, Values } from '../analysis/values.ts';
