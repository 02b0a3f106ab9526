/** Reads a strategy chart as people save it. */
import { attempt, fail, type Refused, within } from '../errors.ts';
import { wordKey } from '../notation/values.ts';
import type { Vocabulary } from '../notation/vocabulary.ts';
import { decode } from '../read/decode.ts';
import { type Cell, readingsOfCell } from './cells.ts';
import { type Columns, type GridRow, gridOf, tablesHeadedBy } from './grid.ts';
import { cardKey, type Part, partNamed, pointsOfCards, type Row, rowName, rowsNamed } from './labels.ts';

/** What a file says, which need not be all. `completeChart` makes a chart of it. */
export interface WrittenChart {
  /** By `cellName`. */
  readonly cells: ReadonlyMap<string, Cell>;
  /** The cells that a separate table marks for surrender. */
  readonly surrenders: ReadonlySet<string>;
  /** By two cards, the upcards against which House Money is added. */
  readonly addAgainst: Readonly<Record<string, string>> | null;
}

export const cellName = (row: Row, upcard: number): string => `${rowName(row)} against ${cardKey(upcard)}`;

interface Table {
  readonly columns: Columns;
  /** The cells of a row that belong to this table. */
  readonly span: readonly [from: number, to: number];
  heading: Part | 'surrender' | null;
}

const besides = ({ columns, span }: Table, cells: readonly string[]): string[] =>
  cells.filter(
    (cell, at) => cell !== '' && at >= span[0] && at < span[1] && columns.every((column) => column.at !== at),
  );

function cellOf(text: string, row: Row, upcard: number, vocabulary: Vocabulary): Cell {
  const at = cellName(row, upcard);
  const [cell, other] = readingsOfCell(text, vocabulary);
  if (!cell) fail({ code: 'notAChartCell', text }, { at });
  if (other) fail({ code: 'twoReadings', text, readings: [cell, other] }, { at });
  return row.part !== 'pairs' && /p|n/i.test(cell) ? fail({ code: 'splitsNoPair', text }, { at }) : cell;
}

/** `A,T  2 3 4` as the key `A,T` and the upcards `234`. */
function houseMoneyRow({ cells }: GridRow, vocabulary: Vocabulary): Record<string, string> {
  const [, cards = '', against = ''] = /^(?:Cards )?(\w+,\w+)\s*(.*)$/.exec(cells.join(' ').trim()) ?? [];
  const held = pointsOfCards(cards, vocabulary).sort((a, b) => (a % 11) - (b % 11));
  if (held.length !== 2) return {};
  const upcards = pointsOfCards(against, vocabulary);
  if (upcards.length === 0 && against !== '' && !against.startsWith('none')) fail({ code: 'notACard', text: against });
  return { [held.map(cardKey).join(',')]: upcards.map(cardKey).join('') };
}

function chartFrom(grid: readonly GridRow[], vocabulary: Vocabulary): WrittenChart {
  const cells = new Map<string, Cell>();
  const surrenders = new Set<string>();
  let addAgainst: Record<string, string> | null = null;
  let tables: Table[] = [];
  /** A heading on a line of its own also holds for the header below it. */
  let title: Table['heading'] = null;

  function readRow(table: Table, typed: readonly string[]): void {
    const labels = besides(table, typed);
    const texts = table.columns.map(({ at }) => typed[at] ?? '');
    const moves = texts.filter((text) => readingsOfCell(text, vocabulary).length > 0).length;
    const isMove = (label: string): boolean => readingsOfCell(label, vocabulary).length === 1;
    // A line of the legend, such as "P  split", is neither a heading nor a hand.
    if (labels[0] !== undefined && labels[0].length < 4 && isMove(labels[0]) && moves <= texts.length / 2) return;
    const heading = partNamed(labels[0] ?? '', vocabulary);
    if (heading) table.heading = title = heading;
    const part = table.heading === 'surrender' ? null : table.heading;
    const rows = labels.map((label) => rowsNamed(label, part, vocabulary)).find((named) => named.length > 0);
    if (!rows && moves > texts.length / 2) fail({ code: 'notAChartRow', text: labels.join(' ') });
    if (!rows || texts.every((text) => text === '')) return;
    if (labels.slice(1).some((label) => label.length < 3 && isMove(label))) {
      fail({ code: 'chartRowTooLong', text: labels[0] ?? '' });
    }
    title = null;
    for (const row of rows) {
      for (const [index, { upcard }] of table.columns.entries()) {
        const [name, text = ''] = [cellName(row, upcard), texts[index]];
        if (table.heading === 'surrender') {
          if (text && /^[RP]/.test(cellOf(text, { ...row, part: 'pairs' }, upcard, vocabulary))) surrenders.add(name);
          continue;
        }
        const [cell, earlier] = [cellOf(text, row, upcard, vocabulary), cells.get(name)];
        if (earlier && earlier !== cell) fail({ code: 'twoReadings', text: name, readings: [earlier, cell] });
        cells.set(name, cell);
      }
    }
  }

  function startTables(headers: readonly Columns[], typed: readonly string[]): void {
    const endOf = (columns: Columns | undefined): number => (columns?.at(-1)?.at ?? -1) + 1;
    tables = headers.map((columns, index) => {
      const span = [endOf(headers[index - 1]), index === headers.length - 1 ? Infinity : endOf(columns)] as const;
      const table: Table = { columns, span, heading: null };
      return { ...table, heading: partNamed(besides(table, typed).join(' '), vocabulary) ?? title };
    });
    title = null;
  }

  for (const row of grid) {
    within({ line: row.line }, () => {
      const headers = tables.length === 0 && addAgainst ? [] : tablesHeadedBy(row.cells, vocabulary);
      const written = row.cells.filter(Boolean).join(' ');
      if (wordKey(written).startsWith('housemoney')) [addAgainst, tables] = [{}, []];
      else if (headers.length > 0) startTables(headers, row.cells);
      else if (tables.length > 0) for (const table of tables) readRow(table, row.cells);
      else if (addAgainst) Object.assign(addAgainst, houseMoneyRow(row, vocabulary));
      else title = partNamed(written, vocabulary) ?? title;
    });
  }
  const used = new Set(cells.values());
  if (used.size === 0) fail({ code: 'notAChart' });
  // In German and French, R may well stand for Rest. A chart that never stands has probably meant that.
  if (used.has('R') && !used.has('S')) fail({ code: 'twoReadings', text: 'R', readings: ['stand', 'surrender'] });
  return { cells, surrenders, addAgainst };
}

/** A hundred times the length of a real chart. Looking for tables in more would take seconds. */
const LONGEST_CHART = 300_000;

export const readChart = (source: string | Uint8Array, vocabulary: Vocabulary): WrittenChart | Refused =>
  attempt(() => {
    const text = decode(source);
    if (text.length > LONGEST_CHART) fail({ code: 'notAChart' });
    return chartFrom(gridOf(text, vocabulary), vocabulary);
  });
