/** What a given chart makes against one upcard. */
import type { HandMove } from '../../blackjack/moves.ts';
import { type Chart, chartMove, columnOf, pointsName } from '../chart.ts';
import { POINTS } from '../counts.ts';
import type { ColumnCodes } from './best-column.ts';
import { type Column, firstMoves, type Start } from './column.ts';
import { ROWS, totalOfHand } from './kernel.ts';
import { Play, strategyOf } from './play.ts';

export function codesIn(chart: Chart, upcard: number): ColumnCodes {
  const at = columnOf(upcard);
  return {
    // A chart has no rows for totals that two cards cannot make.
    cells: ROWS.map(({ points, soft }) => (soft ? chart.soft : chart.hard)[points]?.[at] ?? 'S'),
    pairs: POINTS.map((points) => chart.pairs[pointsName(points)]?.[at] ?? 'S'),
  };
}

export interface ChartPlay {
  readonly play: Play;
  move(start: Start): HandMove;
  /** The weighted result of a start. */
  value(start: Start): number;
}

export function playChart(column: Column, chart: Chart): ChartPlay {
  const { rules, upcard, weights } = column;
  const play = new Play(weights, strategyOf(codesIn(chart, upcard).cells));
  function move(start: Start): HandMove {
    const hand = { total: totalOfHand(start.hand), pair: start.first === start.second ? start.first : null };
    return chartMove(chart, hand, upcard, firstMoves(rules, upcard, start));
  }
  return { play, move, value: (start) => column.value(play, start, move(start)) };
}
