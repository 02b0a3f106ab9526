import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { below, pick, seededRandom } from '../../../src/core/random.ts';
import { readRecord } from '../../../src/record/read/read.ts';
import { verifyRecord } from '../../../src/table/fairness/verify-record.ts';
import { judged } from '../support.ts';

const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join('\n');
const nested = (depth) => `game: ${'['.repeat(depth - 1)}x${']'.repeat(depth - 1)}`;
const names = (count) => Array.from({ length: count }, (_, index) => `p${index}`);

test.each([
  ['over 20 MB', () => new Uint8Array(20_000_001).fill(35), 'tooBig'],
  ['an alias bomb', () => `a0: &a0 lol\n${bomb}`, 'tooBig'],
  ['an alias inside its own anchor', () => 'game: &a [*a]', 'badYaml'],
  ['51 levels', () => nested(51), 'tooDeep'],
  ['a million brackets', () => '['.repeat(1e6), 'tooDeep'],
  ['a million dashes', () => '- '.repeat(1e6), 'tooDeep'],
  ['millions of values', () => `game: [${'a,'.repeat(1_000_001)}]`, 'tooMany'],
  ['megabytes that name no game', () => 'key: value\n'.repeat(300_000), 'notARecord'],
  [
    'far more discards than a shoe holds',
    () => ({ game: 'classic', players: ['a'], start: { discards: 'As '.repeat(1e5) }, deals: [] }),
    'cardNotInShoe',
  ],
  ['1001 players', () => ({ game: 'ragaz', players: names(1001), deals: [] }), 'tooMany'],
  ['101 sausages', () => ({ game: 'ramser', rules: { sausages: Array(101).fill('Salsiz 7') } }), 'tooMany'],
  ['a key of a megabyte', () => ({ ['k'.repeat(1e6)]: 1 }), 'unknownKey'],
  ['a name of a megabyte', () => ({ game: 'ragaz', players: ['n'.repeat(1e6)], deals: [] }), 'notAName'],
  ['a huge number', () => ({ game: 'ragaz', players: ['a'], bankroll: '9'.repeat(1e5), deals: [] }), 'notAnAmount'],
  [
    'a move that goes on after a long gap',
    () => ({ game: 'ramser', players: names(4), deals: [{ tricks: {}, moves: [`p0 ask${' '.repeat(5000)}x`] }] }),
    'badMove',
  ],
])('%s is refused in a short message', (_, source, code) => {
  const { error } = judged(source());
  expect(error.code).toBe(code);
  expect(error.message.length).toBeLessThan(300);
});

test('50 levels are still read', () => {
  expect(judged(nested(50)).error.code).toBe('wrongShape');
});

test('a long record may name its game last, and in any case', () => {
  expect(judged(`${'# a note\n'.repeat(300_000)}players: [a]\ndeals: []\n"Game" : ragaz`).net).toEqual({ a: 0 });
});

const FOLDERS = ['../../../examples/', '../../data/records/format-1/'].map(
  (folder) => new URL(folder, import.meta.url),
);
const SAMPLES = FOLDERS.flatMap((folder) =>
  readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8')),
);
const SPLINTERS = [
  ...'[]{},:-#&*!|>?"\'\n\t \0\u001b\u202e\ud800',
  ...['null', '~', '[]', '{}', '""', '0', '-1', '1e99', '99999', '__proto__', 'constructor', 'As', '7d', 'dawn'],
  ...['&a ', '*a', '---\n', '? ', '<<: ', '!!str ', '\n  - ', 'start: ', 'shuffle: true\n    '],
];

function mutated(random, text) {
  const pieces = text.split(pick(random, [/(?<=\n)/, /\b/, /\b/, /\b/]));
  for (let changes = 1 + below(random, 2); changes > 0; changes--) {
    const replacement = pick(random, [[], [pick(random, SPLINTERS)], [pick(random, pieces)], [pick(random, pieces)]]);
    pieces.splice(below(random, pieces.length), below(random, 4) > 0 ? 1 : 0, ...replacement);
  }
  return pieces.join('');
}

test('damaged records are replayed or refused in words, and never crash the reader', () => {
  const random = seededRandom(8);
  const outcomes = new Set();
  for (let run = 0; run < Number(process.env.RECORD_FUZZ ?? 300); run++) {
    const source = mutated(random, pick(random, SAMPLES));
    const { error } = judged(source);
    outcomes.add(error?.code);
    if (error) expect(error.message, source).not.toMatch(/undefined|NaN|\[object|\p{Cc}/u);
    else expect(verifyRecord(readRecord(source)).status, source).toBeDefined();
  }
  expect(outcomes).toContain(undefined);
  expect(outcomes.size).toBeGreaterThan(15);
});

test('a very long evening keeps every sausage, in order', () => {
  const won = Array.from({ length: 330 }, (_, index) => ['Cervelat', 'Bratwurst', 'Landjäger'][index % 3]);
  const deals = won.flatMap((name) => [{ tricks: { p0: 5 } }, { tricks: { p0: 5 }, moves: [`p0 pick ${name}`] }]);
  const { sausages, settlement } = judged({ game: 'ramser', rules: { target: 6 }, players: names(4), deals });
  expect(sausages.p0).toEqual(won);
  expect(settlement.bill).toBe(110 * 1400);
});
