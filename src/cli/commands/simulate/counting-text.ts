/** The part of a simulation's report that is about counting and the bankroll. */
import { strategyFor } from '../../../analysis/analyse.ts';
import { columnOf } from '../../../analysis/chart.ts';
import type { BestSpread } from '../../../analysis/counting/best-spread.ts';
import { indexHandName, writeIndex } from '../../../analysis/counting/index-file.ts';
import { multipleAt, type Spread } from '../../../analysis/counting/spread.ts';
import { initialCount, isBalanced, tagsOf } from '../../../analysis/counting/tags.ts';
import type { Counting, Play } from '../../../analysis/simulator/plan.ts';
import type { CountResult, SimulationResult } from '../../../analysis/simulator/tally.ts';
import type { Rappen } from '../../../core/money.ts';
import { counted } from '../../../text/en/grammar.ts';
import { chf } from '../../../text/language.ts';
import { countTitle, spreadText } from '../../counting-flags.ts';
import { grouped, signed } from '../../odds-text.ts';
import { columns } from '../../output.ts';

/** Counts that come up less often than this are left out of the table. */
const SHOWN_SHARE = 0.005;
const SURE_ERRORS = 4;

/** Published indices assume that the player surrenders first, but here an index overrules the whole cell. */
function overruledSurrenders({ rules, chart = strategyFor(rules).chart }: Play, { indices = [] }: Counting): string[] {
  return indices.flatMap((index) => {
    const { hand, points, upcard, move } = index;
    const surrender = { ...index, move: 'surrender' } as const;
    const hasOwn = indices.some(
      (other) => other.move === 'surrender' && indexHandName(other) === indexHandName(index) && other.upcard === upcard,
    );
    const code = hand === 'pair' ? undefined : chart[hand][points]?.[columnOf(upcard)];
    if (rules.surrender === 'none' || move !== 'stand' || code !== 'Rh' || hasOwn) return [];
    return [`"${writeIndex(index)}" replaces the chart's surrender. To keep that, add "${writeIndex(surrender)}".`];
  });
}

export function counterText(play: Play, counting: Counting): string[] {
  const { rules } = play;
  const { count, insureFrom = null, indices = [] } = counting;
  const tags = tagsOf(count);
  const kind = isBalanced(tags) ? 'true' : 'running';
  const start = initialCount(tags, rules.decks);
  const parts = [
    `${countTitle(count)} with the spread ${spreadText(counting)}`,
    insureFrom === null ? 'no insurance' : `insurance from a ${kind} count of ${insureFrom}`,
    ...(indices.length > 0 ? [counted(indices.length, 'index', 'indices')] : []),
  ];
  return [
    parts.join(', '),
    ...(isBalanced(tags) ? [] : [`This count is unbalanced: it goes by the running count, which starts at ${start}.`]),
    ...(rules.penetration === 0
      ? [`This table shuffles for every deal, so every bet is made at a count of ${Math.floor(start)}.`]
      : []),
    ...overruledSurrenders(play, counting),
  ];
}

const chance = (risk: number): string => `${(100 * risk).toFixed(risk < 0.1 ? 2 : 1)}%`;

export function longRunRows({ score, n0, net, riskOfRuin }: SimulationResult, bankroll: Rappen = 0): string[][] {
  const rows: string[][] = [];
  if (score !== undefined) rows.push(['SCORE', score.toFixed(1), "the win in 100 deals for each 10'000, best staked"]);
  if (n0 !== undefined && Number.isFinite(n0)) {
    const what = net > 0 ? 'win' : 'loss';
    rows.push(['N0', grouped(Math.round(n0)), `deals, until the expected ${what} is one standard deviation`]);
  }
  if (riskOfRuin !== undefined) {
    rows.push(['Risk of ruin', chance(riskOfRuin), `of ever losing ${chf(bankroll)}, for a player who never stops`]);
  }
  return rows;
}

/** SCORE, N0, the risk of ruin and the best spread all hang on the mean, and are worthless while it is mostly luck. */
export function tooFewDealsText({ ev, standardError, score, riskOfRuin }: SimulationResult): string | null {
  const unsure = standardError === null || Math.abs(ev) < SURE_ERRORS * standardError;
  if (!unsure || (score === undefined && riskOfRuin === undefined)) return null;
  return `The result is within ${SURE_ERRORS} standard errors of 0, so the figures for the long run are rough at best. Play more deals.`;
}

export function byCountTable(byCount: readonly CountResult[], deals: number, spread: Spread): string {
  const rows = byCount
    .filter(({ share }) => share >= SHOWN_SHARE)
    .map(({ count, share, ev, sd }) => [
      signed(count, 0),
      `${(100 * share).toFixed(2)}%`,
      `${signed(100 * ev, 2)}%`,
      `${((100 * sd) / Math.sqrt(share * deals)).toFixed(2)}%`,
      sd.toFixed(3),
      String(multipleAt(spread, count) || 'out'),
    ]);
  return columns([['Count', 'Of the deals', 'Advantage', 'Std. error', 'Std. deviation', 'Stakes'], ...rows], 'r');
}

export function bestSpreadText(best: BestSpread, risk: number): string {
  if (best.win <= 0) return "No spread within the table's limits wins at this game.";
  const figures = `${chf(Math.round(100 * best.win))} in 100 deals, at a risk of ruin of ${chance(best.riskOfRuin)}`;
  if (best.riskOfRuin <= risk) return `The best spread for this bankroll is ${spreadText(best)}: ${figures}.`;
  return `No spread keeps the risk of ruin within ${chance(risk)}. The safest is ${spreadText(best)}: ${figures}.`;
}
