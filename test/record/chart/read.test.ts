import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { completeChart } from '../../../src/record/chart/complete.ts';
import { readChart } from '../../../src/record/chart/read.ts';
import { chartCsv } from '../../../src/record/chart/write.ts';
import { recordErrorText } from '../../../src/text/index.ts';
import { VOCABULARY } from '../../../src/text/vocabulary.ts';
import { reference } from '../../analysis/reference.ts';

const [ragaz, , classic] = reference('presets');
const sample = (name) => readFileSync(new URL(`../../data/charts/${name}`, import.meta.url));
const everywhere = (code) => (rows) => Object.fromEntries(Object.keys(rows).map((row) => [row, Array(10).fill(code)]));
/** Stands in for the best chart, so that a cell which was not read cannot pass for a right one. */
const marked = Object.fromEntries(
  ['hard', 'soft', 'pairs'].map((part) => [part, everywhere('Rs')(classic.chart[part])]),
);

function read(source, { best = marked, doubleAfterSplit = false } = {}) {
  const written = readChart(source, VOCABULARY);
  if ('error' in written) return { code: written.error.refusal.code, message: recordErrorText(written.error, 'en') };
  return { ...completeChart(written, () => best, { doubleAfterSplit }), addAgainst: written.addAgainst };
}

const HEADER = '2,3,4,5,6,7,8,9,10,A';
const row = (label, cell = 'S') => `"${label}",${Array(10).fill(`"${cell}"`)}`;
const table = (heading, ...rows) => [`${heading},${HEADER}`, ...rows].join('\n');
const rowsIn = ({ chart }) =>
  ['hard', 'soft', 'pairs'].flatMap((part) =>
    Object.keys(chart[part]).flatMap((key) => (chart[part][key][0] === 'Rs' ? [] : [`${part} ${key}`])),
  );

test.each([
  ['printed.txt', []],
  ['one-table.csv', ['hard 4', 'soft 12', 'soft 21']],
  ['swiss-excel.csv', ['hard 4', 'soft 12', 'soft 21']],
  ['pasted.tsv', [...[4, 5, 6, 7, 18, 19, 20, 21].map((total) => `hard ${total}`), 'soft 12', 'soft 21']],
])('%s is the classic chart', (name, leftOut) => {
  expect(read(sample(name), { best: classic.chart })).toMatchObject({ chart: classic.chart, leftOut });
  expect(read(sample(name)).chart.hard[11]).toEqual(classic.chart.hard[11]);
});

test('its own CSV and JSON come back whole, with House Money', () => {
  const addAgainst = { 'A,T': '23456789TA', '4,5': '3456', '7,8': '' };
  for (const text of [
    chartCsv(ragaz.chart, addAgainst),
    JSON.stringify({ game: 'ragaz', ...ragaz.chart, addAgainst }),
  ]) {
    expect(read(text)).toEqual({ chart: ragaz.chart, leftOut: [], addAgainst });
  }
});

describe('the same table laid out otherwise', () => {
  const grid = chartCsv(ragaz.chart)
    .split('\n')
    .map((line) => line.split(','));
  const text = (rows, separator = ';') => rows.map((cells) => cells.join(separator)).join('\r\n');
  const part = (word) => [grid[0], ...grid.filter(([label]) => label.startsWith(word))];
  test.each([
    ['rows and columns reversed', text([grid[0], ...grid.slice(1).reverse()].map((cells) => cells.toReversed()))],
    ['upcards down the side', text(grid[0].map((_, at) => grid.map((cells) => cells[at])))],
    ['indented, with notes', text([['Mine, for Friday'], [], ...grid.map((cells) => ['', ...cells, 'see note'])])],
    [
      'Markdown',
      text(
        grid
          .toSpliced(
            1,
            0,
            grid[0].map(() => '---'),
          )
          .map((cells) => ['', ...cells, '']),
        ' | ',
      ),
    ],
    ['spaces', text(grid, '  ')],
    [
      'the part in a column of its own',
      text(grid.map(([label, ...cells]) => [...`${label} `.split(' ', 2), ...cells])),
    ],
    [
      'side by side',
      text(
        part('Hard').map((cells, at) =>
          [cells, part('Soft')[at] ?? [], part('Pair')[at] ?? []].flatMap((each) => [...each, '']),
        ),
      ),
    ],
  ])('%s', (_, source) => {
    expect(read(source)).toMatchObject({ chart: ragaz.chart, leftOut: [] });
  });
});

test.each([
  ['Hand', '13-15', 'hard 13, hard 14, hard 15'],
  ['Hand', '13 bis 14', 'hard 13, hard 14'],
  ['Main', '13 à 14', 'hard 13, hard 14'],
  ['Hand', '13, 14', 'hard 13, hard 14'],
  ['Hand', '20+', 'hard 20, hard 21'],
  ['Hand', '>20', 'hard 21'],
  ['Hand', '≤5', 'hard 4, hard 5'],
  ['Hand', '5 or less', 'hard 4, hard 5'],
  ['Hand', 'bis 5', 'hard 4, hard 5'],
  ['Hand', 'A-7', 'soft 18'],
  ['Hand', 'A,2-A,3', 'soft 13, soft 14'],
  ['Hand', 'A9+', 'soft 20, soft 21'],
  ['Hand', 'S18', 'soft 18'],
  ['Hand', '8-8', 'pairs 8'],
  ['Hand', '22', 'pairs 2'],
  ['Hand', '2,2-3,3', 'pairs 2, pairs 3'],
  ['Hand', 'Paire de 8', 'pairs 8'],
  ['Hand', 'AA', 'pairs A'],
  ['Soft', 'A,A', 'soft 12'],
  ['Weich', '18', 'soft 18'],
  ['Paare', '10', 'pairs T'],
  ['Splits', '2-3', 'pairs 2, pairs 3'],
])('under %s, the row %s is %s', (heading, label, rows) => {
  expect(rowsIn(read(table(heading, row(label)))).join(', ')).toBe(rows);
});

test.each([
  ['Dh', ['D', 'dd', 'Dh', 'D/H', 'double', 'verdoppeln', 'Double or hit', 'doubler', 'D*', 'dbl.']],
  ['Ds', ['DS', 'D/S', 'double if allowed, else stand', 'verdoppeln, sonst stehen']],
  ['H', ['h', 'Hit', 'Karte', 'tirer', 'Ph', 'P/H']],
  ['P', ['SP', 'Split', 'Y', 'ja', 'oui', 'séparer']],
  ['Rh', ['R', 'SUR', 'surrender', 'R/H']],
  ['S', ['N', 'nein', 'Y/N', 'Rest']],
])('cells that mean %s', (code, cells) => {
  const meant = cells.map((cell) => read(table('Hand', row('14'), row('7,7', cell))).chart?.pairs[7][0]);
  expect(meant).toEqual(cells.map(() => code));
});

test('a title or a note that mentions a part of the chart is no heading', () => {
  const source = `Dealer stands on soft 17\n${table('Hand', `${row('10')},never split`, row('9'), row('13'))}`;
  expect(rowsIn(read(source))).toEqual(['hard 9', 'hard 10', 'hard 13']);
});

test('a split that depends on doubling afterwards follows the rules', () => {
  expect(read(table('Pairs', row('4,4', 'Y/N')), { doubleAfterSplit: true }).chart.pairs[4][0]).toBe('P');
});

test('a table of its own for surrender keeps what is played otherwise', () => {
  const { chart } = read(
    `${table('Hard', row('16', 'H'), row('17'))}\n${table('Late surrender', '16,,,,,,,,SUR,SUR,SUR')}`,
  );
  expect(chart.hard[16].join(' ')).toBe('H H H H H H H Rh Rh Rh');
});

test.each([
  ['Dear Anna', 'notAChart', 'upcards'],
  [table('Hand'), 'notAChart', 'upcards'],
  ['{ "hard": ', 'badJson', 'not JSON'],
  [table('Hand', row('05. Aug')), 'notAChartRow', 'line 2: "05. Aug"'],
  [table('Hand', row('9,7')), 'notAChartRow', '"9,7"'],
  [table('Hand', row('16', 'X')), 'notAChartCell', 'line 2, "hard 16 against 2": "X"'],
  [table('Hand', '16,S,S,S'), 'notAChartCell', '"hard 16 against 5": This cell is empty'],
  [table('Hand', `${row('16')},H`), 'chartRowTooLong', '"16"'],
  [table('Hand', row('16', 'P')), 'splitsNoPair', '"P"'],
  [table('Hand', row('8,8', 'T')), 'twoReadings', '"P" or "H"'],
  [table('Hand', row('16', 'R')), 'twoReadings', '"stand" or "surrender"'],
  [table('Hand', row('13-16'), row('16', 'H')), 'twoReadings', 'line 3: "hard 16 against 2" could mean "S" or "H"'],
])('%#: refused as $1', (source, code, words) => {
  expect(read(source)).toEqual({ code, message: expect.stringContaining(words) });
});
