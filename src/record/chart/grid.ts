/** Finds the tables in a chart's text: from a spreadsheet, as `chart` prints it, or as JSON. */
import Papa from 'papaparse';
import { fail } from '../errors.ts';
import type { Vocabulary } from '../notation/vocabulary.ts';
import { readingsOfCell } from './cells.ts';
import { pointsOfCards } from './labels.ts';

export interface GridRow {
  readonly line: number | undefined;
  readonly cells: readonly string[];
}

/** One table's columns: where each stands, and its upcard in points, with the ace as 11. */
export type Columns = readonly { readonly at: number; readonly upcard: number }[];

const UPCARDS = 10;

/** The tables that a row is the header of. There are several where they stand side by side. */
export function tablesHeadedBy(cells: readonly string[], vocabulary: Vocabulary): Columns[] {
  if (cells.length < UPCARDS) return [];
  const tables: { at: number; upcard: number }[][] = [[]];
  const isWhole = (columns: Columns): boolean => new Set(columns.map(({ upcard }) => upcard)).size === UPCARDS;
  for (const [at, cell] of cells.entries()) {
    // "10/J/Q/K" is one column, and a spreadsheet may write 2 as "2.0".
    const [upcard, other] = new Set(pointsOfCards(cell.replace(/\.0$/, ''), vocabulary));
    if (upcard === undefined || other !== undefined) continue;
    if (upcard !== 10 && isWhole(tables.at(-1) ?? [])) tables.push([]);
    tables.at(-1)?.push({ at, upcard });
  }
  return tables.filter(isWhole);
}

/** Columns made of spaces: the label is all that stands before the first move, or before the header's upcards. */
function spaced(line: string, vocabulary: Vocabulary): string[] {
  const words = line.trim().split(/\s+/);
  const header = tablesHeadedBy(words, vocabulary)[0]?.[0]?.at;
  const first = header ?? words.findIndex((word, at) => at > 0 && readingsOfCell(word, vocabulary).length === 1);
  return first < 0 ? [line.trim()] : [words.slice(0, first).join(' '), ...words.slice(first)];
}

function separated(text: string, delimiter: string): GridRow[] {
  let line = 1;
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data.map((cells) => {
    const row = { line, cells: cells.map((cell) => cell.trim().replace(/^'|^="(.*)"$/, '$1')) };
    line += cells.join('').split('\n').length;
    return row;
  });
}

/** A chart with the upcards down the side has a row for each and few others, and a column for each hand. */
const TURNED = { rows: 16, columns: 60 };

const turned = (rows: readonly GridRow[]): GridRow[] =>
  Array.from({ length: rows.length > TURNED.rows ? 0 : TURNED.columns }, (_, at) => ({
    line: undefined,
    cells: rows.map(({ cells }) => cells[at] ?? ''),
  }));

function jsonRows(text: string): GridRow[] {
  let chart: Record<string, unknown>;
  try {
    chart = JSON.parse(text);
  } catch (error) {
    return fail({ code: 'badJson', reason: (error as SyntaxError).message });
  }
  const row = (label: string, cells: unknown): GridRow => ({
    line: undefined,
    cells: [label, ...(Array.isArray(cells) ? cells : [cells]).map(String)],
  });
  const table = (heading: string, columns: unknown, rows: unknown): GridRow[] =>
    rows ? [row(heading, columns), ...Object.entries(rows).map(([label, cells]) => row(label, cells))] : [];
  return [
    ...['hard', 'soft', 'pairs'].flatMap((part) => table(part, chart.upcards ?? [...'23456789TA'], chart[part])),
    ...table('House Money', [], chart.addAgainst),
  ];
}

/** The separator is the one under which a row of upcards appears. A title above the table cannot mislead that. */
export function gridOf(text: string, vocabulary: Vocabulary): GridRow[] {
  const hasHeader = (rows: readonly GridRow[]): boolean =>
    rows.some(({ cells }) => tablesHeadedBy(cells, vocabulary).length > 0);
  const grids = /^\s*\{/.test(text)
    ? [jsonRows(text)]
    : [
        ...['\t', ';', ',', '|'].map((delimiter) => separated(text, delimiter)),
        text.split('\n').map((line, at) => ({ line: at + 1, cells: spaced(line, vocabulary) })),
      ];
  return grids.find(hasHeader) ?? grids.map(turned).find(hasHeader) ?? fail({ code: 'notAChart' });
}
