/** The arena's results, as JSON and as text. */
import { sumUpDeals, sumUpRounds } from '../../../bots/ramser/arena.ts';
import {
  type CalibrationRow,
  type Comparison,
  calibrationOf,
  type Forecast,
} from '../../../bots/ramser/calibration.ts';
import { signed } from '../../games/ramser/advice.ts';
import { columns } from '../../output.ts';
import { refused } from '../../refusal.ts';

export interface Report {
  readonly json: object;
  readonly text: string;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const interval = (mean: number, error: number | null, show: (figure: number) => string): string[][] =>
  error === null ? [] : [['95% interval', `${show(mean - 1.96 * error)} to ${show(mean + 1.96 * error)}`]];

export function dealsReport(players: number, scores: readonly number[]): Report {
  const json = sumUpDeals(players, scores);
  const advantage = ['Advantage', `${signed(json.advantage)} a deal (tricks less fines, against the table's mean)`];
  return { json, text: columns([advantage, ...interval(json.advantage, json.standardError, signed)], 'll') };
}

export function roundsReport(players: number, scores: readonly number[]): Report {
  const json = sumUpRounds(players, scores);
  const share = ['Sausages won', `${percent(json.share)}, where an equal player wins ${percent(1 / players)}`];
  return { json, text: columns([share, ...interval(json.share, json.standardError, percent)], 'll') };
}

const cells = ({ foretold, met, standardError }: Comparison, show: (figure: number) => string) => [
  show(foretold),
  show(met),
  standardError === null ? '?' : show(standardError),
];

export function calibrationReport(deals: readonly (readonly Forecast[])[]): Report {
  const forecasts = deals.flat();
  if (forecasts.length === 0) throw refused('The bot never went in against anybody, so nothing was foretold.');
  const json = calibrationOf(forecasts);
  const row = (label: string, { calls, fineRisk, tricks }: CalibrationRow): string[] => [
    label,
    String(calls),
    ...cells(fineRisk, percent),
    ...cells(tricks, (figure) => figure.toFixed(3)),
  ];
  const table = columns([
    ['Risk', 'Calls', 'Fine foretold', 'paid', '±', 'Tricks foretold', 'taken', '±'],
    ...json.tenths.map((tenth) => row(`${Math.round(100 * tenth.from)}-${Math.round(100 * tenth.from) + 10}%`, tenth)),
    row('All', json),
  ]);
  return { json: { deals: deals.length, ...json }, text: `${table}\n± is the standard error of the difference.` };
}
