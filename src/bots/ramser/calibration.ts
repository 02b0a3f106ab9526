/** Whether advice comes true: what was foretold to players who went in, against what they met. */
import { known, sumOf } from '../../core/lists.ts';
import type { BotLevel } from '../situation.ts';
import { adviseRamser, type MoveValue } from './advice.ts';
import { type Match, watchDeal } from './arena.ts';
import { ramserBot } from './bot.ts';

export interface Forecast {
  readonly fineRisk: number;
  readonly tricks: number;
  /** The tricks that were really taken. */
  readonly taken: number;
}

/**
 * Plays deal number `index` with the challenger in each seat, and lists a forecast for each time that it went in. The
 * advice is told that the others are of `level`. A dealer who is alone has nothing to foretell, and is left out.
 */
export function forecastsOf(match: Match, index: number, level: BotLevel, samples: number): Forecast[] {
  const forecasts: Forecast[] = [];
  let foretold: MoveValue | undefined;
  const challenger: Match['challenger'] = (view, seed) => {
    const move = (match.challenger ?? ramserBot)(view, seed);
    if (move.type !== 'in') return move;
    const { inTurn, playersOut } = known(view.mat, 'deal');
    if (playersOut.length === inTurn.length - 1) return move;
    const company = inTurn.map((player) => ({ player, level }));
    // With the seed that chose the move, the samples that made it look good would be counted a second time.
    foretold = adviseRamser(view, seed + 1, samples, company).options.find((option) => option.move.type === 'in');
    return move;
  };
  watchDeal({ ...match, challenger }, index, (seat, events) => {
    const scored = events.flatMap((event) => (event.type === 'scored' ? event.tricks : []));
    const taken = scored.find(({ player }) => player === seat)?.tricks;
    if (foretold && taken !== undefined)
      forecasts.push({ fineRisk: foretold.fineRisk, tricks: foretold.tricks, taken });
    foretold = undefined;
  });
  return forecasts;
}

export interface Comparison {
  readonly foretold: number;
  readonly met: number;
  /** Of their difference. A single call says nothing of it, and a 0 would pass for certainty. */
  readonly standardError: number | null;
}

export interface CalibrationRow {
  readonly calls: number;
  readonly fineRisk: Comparison;
  readonly tricks: Comparison;
}

export interface Calibration extends CalibrationRow {
  /** By the foretold risk: `from` is 0, 0.1 and so on. A tenth without a call is left out. */
  readonly tenths: readonly (CalibrationRow & { readonly from: number })[];
}

function compare(pairs: readonly (readonly [foretold: number, met: number])[]): Comparison {
  const foretold = sumOf(pairs, (pair) => pair[0]) / pairs.length;
  const met = sumOf(pairs, (pair) => pair[1]) / pairs.length;
  const squares = sumOf(pairs, (pair) => (pair[1] - pair[0] - (met - foretold)) ** 2);
  return { foretold, met, standardError: pairs.length > 1 ? Math.sqrt(squares) / pairs.length : null };
}

const rowOf = (forecasts: readonly Forecast[]): CalibrationRow => ({
  calls: forecasts.length,
  fineRisk: compare(forecasts.map(({ fineRisk, taken }) => [fineRisk, taken === 0 ? 1 : 0])),
  tricks: compare(forecasts.map(({ tricks, taken }) => [tricks, taken])),
});

/** There must be a forecast. */
export function calibrationOf(forecasts: readonly Forecast[]): Calibration {
  const tenths = Array.from({ length: 10 }, (_, tenth) => ({
    from: tenth / 10,
    ...rowOf(forecasts.filter(({ fineRisk }) => Math.min(9, Math.floor(10 * fineRisk)) === tenth)),
  }));
  return { ...rowOf(forecasts), tenths: tenths.filter(({ calls }) => calls > 0) };
}
