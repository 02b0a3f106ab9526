/** A simulation's result, for people. */
import type { BestSpread } from '../../../analysis/counting/best-spread.ts';
import type { Play } from '../../../analysis/simulator/plan.ts';
import { BETS, type BetName, type Estimate, type SimulationResult } from '../../../analysis/simulator/tally.ts';
import { formatFrancs, type Rappen } from '../../../core/money.ts';
import type { BlackjackSetup } from '../../../record/setup.ts';
import { counted } from '../../../text/en/grammar.ts';
import { chf, SIDE_BETS } from '../../../text/language.ts';
import { grouped, headingOf, signed } from '../../odds-text.ts';
import { columns } from '../../output.ts';
import { bestSpreadText, byCountTable, counterText, longRunRows, tooFewDealsText } from './counting-text.ts';

interface Run {
  readonly setup: BlackjackSetup;
  readonly play: Play;
  readonly seed: number;
  /** The deals that were asked for. */
  readonly wanted: number;
  readonly chartFile: string | undefined;
  /** The rows that the chart's file does not have. */
  readonly leftOut: readonly string[];
  readonly bankroll: Rappen | undefined;
  /** The best spread for the bankroll, and the risk of ruin that it was allowed. */
  readonly best: BestSpread | undefined;
  readonly risk: number;
}

const BET_NAMES: Readonly<Record<BetName, string>> = { main: 'Main bet', insurance: 'Insurance', ...SIDE_BETS };

const percent = (share: number): string => `${signed(100 * share, 3)}%`;
const errorOf = ({ standardError }: Estimate): string =>
  standardError === null ? 'unknown' : `${(100 * standardError).toFixed(3)}%`;

function playText({ play, chartFile, leftOut }: Run): string[] {
  const { rules, boxes = 1, stake = rules.minBet, perfectPairs, houseMoney, addAgainst, counting } = play;
  const cashed = addAgainst && Object.keys(addAgainst).length === 0;
  const bets = [
    `${counted(boxes, 'box', 'boxes')} at ${chf(stake)}`,
    perfectPairs && `Perfect Pairs ${chf(perfectPairs)}`,
    houseMoney && `House Money ${chf(houseMoney)} (${cashed ? 'cashed' : 'added by the chart'})`,
    chartFile === undefined
      ? 'the best chart'
      : `the chart in ${chartFile}${leftOut.length > 0 ? ` (left out, and played best: ${leftOut.join('; ')})` : ''}`,
  ];
  return [bets.filter(Boolean).join(', '), ...(counting ? counterText(play, counting) : [])];
}

function dealsText({ wanted, seed }: Run, deals: number): string {
  if (deals < wanted) return `Stopped after ${grouped(deals)} of ${grouped(wanted)} deals, seed ${seed}`;
  return `${grouped(deals)} ${deals === 1 ? 'deal' : 'deals'}, seed ${seed}`;
}

function betsTable({ bets }: SimulationResult): string {
  const rows = BETS.flatMap((name) => {
    const bet = bets[name];
    if (!bet) return [];
    const money = [formatFrancs(bet.staked), formatFrancs(bet.net)];
    return [[BET_NAMES[name], ...money, percent(bet.ev), errorOf(bet), percent(bet.share)]];
  });
  return columns([['', 'Staked', 'Result', 'Of its stakes', 'Std. error', 'Share'], ...rows]);
}

export function simulationText(run: Run, result: SimulationResult): string {
  const { deals, staked, net, ev, sd } = result;
  const perHundredDeals = (100 * net) / deals;
  const meaning =
    result.standardError === null
      ? 'it takes more than one shoe'
      : 'the true value is within two of these, 19 times in 20';
  const figures = [
    ['Result', percent(ev), `of the main stakes, or ${chf(Math.round(perHundredDeals))} in 100 deals`],
    ['Standard error', errorOf(result), meaning],
    ['Std. deviation', sd.toFixed(3), `main stakes, or ${chf(Math.round((sd * staked) / deals))}, in one deal`],
    ...longRunRows(result, run.bankroll),
  ];
  const heading = [headingOf(run.setup), ...playText(run), dealsText(run, deals)];
  const { counting } = run.play;
  const parts = [
    heading.join('\n'),
    ...(staked > 0 ? [columns(figures, 'lrl'), betsTable(result)] : ['The player sat out every deal.']),
    counting && result.byCount && byCountTable(result.byCount, deals, counting),
    run.best && bestSpreadText(run.best, run.risk),
    staked > 0 && tooFewDealsText(result),
  ];
  return parts.filter(Boolean).join('\n\n');
}
