/** `spieltisch/analysis` */
import { type AddAgainst, CHART_SHAPE, type Chart, pointsName, UPCARDS } from '../analysis/chart.ts';
import { COUNTS as TAGS } from '../analysis/counting/tags.ts';
import { adviseHand as advise, type HandAdvice, type HandQuery, type HandRefusal } from '../analysis/hand-advice.ts';
import { simulate as run, type SimulationOptions } from '../analysis/simulator/simulate.ts';
import type { SimulationResult } from '../analysis/simulator/tally.ts';
import type { BlackjackRules } from '../blackjack/rules.ts';
import { checkCounting, checkSpread } from './counting-guards.ts';
import { checkOptionsOf, frozen, shown } from './guards.ts';

export { type Advice, adviseBlackjack } from '../analysis/advice.ts';
export { type Analysis, analyse } from '../analysis/analyse.ts';
export { type BestSpread, bestSpread, type SpreadLimits } from '../analysis/counting/best-spread.ts';
export { type IndexFault, type IndexFile, readIndices, writeIndices } from '../analysis/counting/index-file.ts';
export type { Index } from '../analysis/counting/indices.ts';
export type { CountName, Tags } from '../analysis/counting/tags.ts';
export type { Counting, HiLo } from '../analysis/simulator/plan.ts';
export type { CountResult } from '../analysis/simulator/tally.ts';
export type { AddAgainst, Chart, HandAdvice, HandQuery, HandRefusal, SimulationOptions, SimulationResult };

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
