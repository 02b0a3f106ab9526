/** A simulation's result, for people. */
import type { Play } from '../../../analysis/simulator/plan.ts';
import { BETS, type BetName, type Estimate, type SimulationResult } from '../../../analysis/simulator/tally.ts';
import { formatFrancs } from '../../../core/money.ts';
import type { BlackjackSetup } from '../../../record/setup.ts';
import { counted } from '../../../text/en/grammar.ts';
import { chf, SIDE_BETS } from '../../../text/language.ts';
import { headingOf, signed } from '../../odds-text.ts';
import { columns } from '../../output.ts';

interface Run {
  readonly setup: BlackjackSetup;
  readonly play: Play;
  readonly seed: number;
  /** The deals that were asked for. */
  readonly wanted: number;
  readonly chartFile: string | undefined;
}

const BET_NAMES: Readonly<Record<BetName, string>> = { main: 'Main bet', insurance: 'Insurance', ...SIDE_BETS };

const grouped = (count: number): string => count.toLocaleString('en').replaceAll(',', "'");
const percent = (share: number): string => `${signed(100 * share, 3)}%`;
const errorOf = ({ standardError }: Estimate): string =>
  standardError === null ? 'unknown' : `${(100 * standardError).toFixed(3)}%`;

function playText({ play, chartFile }: Run): string[] {
  const { rules, boxes = 1, stake = rules.minBet, perfectPairs, houseMoney, addAgainst, hiLo } = play;
  const cashed = addAgainst && Object.keys(addAgainst).length === 0;
  const bets = [
    `${counted(boxes, 'box', 'boxes')} at ${chf(stake)}`,
    perfectPairs && `Perfect Pairs ${chf(perfectPairs)}`,
    houseMoney && `House Money ${chf(houseMoney)} (${cashed ? 'cashed' : 'added by the chart'})`,
    chartFile === undefined ? 'the best chart' : `the chart in ${chartFile}`,
  ];
  const lines = [bets.filter(Boolean).join(', ')];
  if (hiLo) {
    const insurance = hiLo.insureFrom === null ? 'no insurance' : `insurance from a true count of ${hiLo.insureFrom}`;
    lines.push(`Hi-Lo with the spread ${hiLo.spread}, ${insurance}`);
    if (rules.penetration === 0)
      lines.push('This table shuffles for every deal, so every bet is made at a count of 0.');
  }
  return lines;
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
    [
      'Spread',
      sd.toFixed(3),
      `main stakes, or ${chf(Math.round((sd * staked) / deals))}: one deal's standard deviation`,
    ],
  ];
  const heading = [headingOf(run.setup), ...playText(run), dealsText(run, deals)];
  return [heading.join('\n'), columns(figures, 'lrl'), betsTable(result)].join('\n\n');
}
