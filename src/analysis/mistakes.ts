/** What each wrong cell of a player's own chart costs. */
import { known } from '../core/lists.ts';
import { CHART_SHAPE, type Chart, type ChartCode, columnOf, pointsName } from './chart.ts';
import { playChart } from './exact/chart-play.ts';
import type { Column } from './exact/column.ts';

export interface Mistake {
  readonly table: keyof typeof CHART_SHAPE;
  /** As in a chart: a total, or the card of a pair. */
  readonly row: string;
  readonly upcard: string;
  readonly code: ChartCode;
  readonly best: ChartCode;
  /** What the best chart would lose in a deal with this one cell changed, for each unit staked. */
  readonly cost: number;
}

/** A cell that costs less than this plays like the best one, and the difference is rounding. */
const FREE = 1e-15;

const TABLES = Object.keys(CHART_SHAPE) as Mistake['table'][];

export function mistakesIn(column: Column, bestChart: Chart, chart: Chart): Mistake[] {
  const at = columnOf(column.upcard);
  const resultOf = (played: Chart): number => column.chance * column.total(playChart(column, played).value);
  const bestResult = resultOf(bestChart);
  return TABLES.flatMap((table) =>
    CHART_SHAPE[table].rows.flatMap((row): Mistake[] => {
      const cells = known(bestChart[table][row], 'row');
      const [code, best] = [known(chart[table][row]?.[at], 'cell'), known(cells[at], 'cell')];
      if (code === best) return [];
      const cost =
        bestResult - resultOf({ ...bestChart, [table]: { ...bestChart[table], [row]: cells.with(at, code) } });
      return cost > FREE ? [{ table, row, upcard: pointsName(column.upcard), code, best, cost }] : [];
    }),
  );
}
