/** Makes a whole chart of what somebody has written. */
import { known } from '../../core/lists.ts';
import type { Cell, ChartCode } from './cells.ts';
import { cardKey, type Part, POINTS_OF, type Row, rowName, rowsBetween } from './labels.ts';
import { cellName, type WrittenChart } from './read.ts';

/** The analyser's chart, whose folder this one may not import. */
export type WholeChart = { readonly upcards: readonly string[] } & {
  readonly [P in Part]: Readonly<Record<string, readonly ChartCode[]>>;
};

const UPCARDS = rowsBetween('pairs', ...POINTS_OF.pairs).map(({ points }) => points);

const keyOf = ({ part, points }: Row): string => (part === 'pairs' ? cardKey(points) : String(points));

const totalOfPair = ({ points }: Row): Row =>
  points === 11 ? { part: 'soft', points: 12 } : { part: 'hard', points: 2 * points };

const WITHOUT_DOUBLE = { Ph: 'H', Ps: 'S', Pd: 'Dh', Pn: 'N' } as const;
const SURRENDER_OR: Partial<Record<ChartCode, ChartCode>> = { H: 'Rh', S: 'Rs', P: 'Rp' };

/** Rows that are left out come from the best chart, and are named in `leftOut`, as `hard 4` or `T,T`. */
export function completeChart(
  { cells, surrenders }: WrittenChart,
  bestChart: () => WholeChart,
  { doubleAfterSplit }: { readonly doubleAfterSplit: boolean },
): { chart: WholeChart; leftOut: string[] } {
  let best: WholeChart | undefined;
  function bestAt(row: Row, upcard: number): ChartCode {
    best ??= bestChart();
    return known(best[row.part][keyOf(row)]?.[upcard - 2], 'cell');
  }
  function codeFor(cell: Cell, row: Row, upcard: number): ChartCode {
    switch (cell) {
      case 'N':
        return codeAt(totalOfPair(row), upcard);
      case 'R':
        // Where surrender is not allowed, nobody hits a hard 17 or keeps two eights together.
        if (row.part === 'pairs' && row.points === 8) return 'Rp';
        return row.part === 'hard' && row.points >= 17 ? 'Rs' : 'Rh';
      case 'Ph':
      case 'Ps':
      case 'Pd':
      case 'Pn':
        return doubleAfterSplit ? 'P' : codeFor(WITHOUT_DOUBLE[cell], row, upcard);
      default:
        return cell;
    }
  }
  function codeAt(row: Row, upcard: number): ChartCode {
    const name = cellName(row, upcard);
    const code = codeFor(cells.get(name) ?? bestAt(row, upcard), row, upcard);
    return (surrenders.has(name) && SURRENDER_OR[code]) || code;
  }
  const rowsOf = (part: Part): Row[] => rowsBetween(part, ...POINTS_OF[part]);
  const table = (part: Part) =>
    Object.fromEntries(rowsOf(part).map((row) => [keyOf(row), UPCARDS.map((upcard) => codeAt(row, upcard))]));
  return {
    chart: { upcards: UPCARDS.map(cardKey), hard: table('hard'), soft: table('soft'), pairs: table('pairs') },
    leftOut: (['hard', 'soft', 'pairs'] as const)
      .flatMap(rowsOf)
      .filter((row) => !cells.has(cellName(row, 2)))
      .map(rowName),
  };
}
