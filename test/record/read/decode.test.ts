import { expect, test } from 'vitest';
import { attempt } from '../../../src/record/errors.ts';
import { decode } from '../../../src/record/read/decode.ts';

const PROSE = '# This is the record of the evening that the friends had at the inn, and of the sausages.\n';
const TEXTS = [
  'game: ramser\n',
  'players: [Jürg]\n',
  `${PROSE.repeat(20)}players: [Jürg]\n${PROSE.repeat(20)}`,
  `${PROSE.repeat(1000)}players: [Käthi, Zoë]\n`,
  'players:\n  - André',
  'Äschlimann',
];
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each(
  Object.entries({
    'UTF-8': (text) => Buffer.from(text),
    'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
    'UTF-16 LE': (text) => utf16(`\ufeff${text}`),
    'UTF-16 BE': (text) => utf16(`\ufeff${text}`).swap16(),
    'UTF-16 LE without a mark': utf16,
    'UTF-16 BE without a mark': (text) => utf16(text).swap16(),
    'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  }),
)('%s is read, however few and late its accents are', (_, encode) => {
  expect(TEXTS.map((text) => decode(encode(text)))).toEqual(TEXTS);
});

test("Windows-1252 keeps its dashes and apostrophes, which Node's own decoder loses in some versions", () => {
  expect(decode(Buffer.from('1\x92000.\x96 \x80', 'latin1'))).toBe('1’000.– €');
});

test.each([
  ['Jürg', 'André'],
  ['d’Or', 'Käthi'],
  ['Äschlimann, Zoë, François, Jürg', 'Léa'],
])('%s in UTF-8 beside %s in Latin-1 is refused, whichever comes first', (unicode, latin) => {
  const parts = [Buffer.from(`# ${unicode}\n`), Buffer.from(`# ${latin}\n`, 'latin1')];
  for (const order of [parts, parts.toReversed()]) {
    expect(attempt(() => decode(Buffer.concat(order))).error?.refusal).toEqual({ code: 'badEncoding' });
  }
});

test('what only looks like UTF-8 inside is read', () => {
  const french = 'title: «\u00a0Et voilà\u00a0», dit JOÃO à Ängeli';
  expect(decode(Buffer.from(french, 'latin1'))).toBe(french.replaceAll('\u00a0', ' '));
  expect(decode(Buffer.from('JÃ¼rg'))).toBe('JÃ¼rg');
});
