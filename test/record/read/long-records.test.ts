import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { MAIN } from '../../support/cli.ts';
import { judged } from '../support.ts';

/** Names with the marks that a list must not be cut at. */
const PLAYERS = ["d'Or", 'a], {"b'];
const DEAL = {
  bets: [{ player: PLAYERS[0], box: 1, stake: "1'000" }],
  cards: 'Th 9s Td Ts',
  moves: [`${PLAYERS[0]} stand`],
  refill: { [PLAYERS[1]]: 1 },
};
const HEAD = { game: 'ragaz', rules: { maxBet: 1000 }, players: PLAYERS };
const head = `game: ragaz\nrules: { maxBet: 1000 }\nplayers: ${JSON.stringify(PLAYERS)}\n`;
const flowDeal = `{ bets: [{ player: d'Or, box: 1, stake: 1'000 }], cards: Th 9s Td Ts, moves: [d'Or stand], refill: { 'a], {"b': 1 } }`;
const blockDeal = (indent) =>
  [
    '- bets:',
    "  - { player: d'Or, box: 1, stake: 1'000 }",
    '# a note, [',
    '  cards: Th 9s Td Ts',
    '  moves: [',
    "    d'Or stand",
    '  ]',
    '',
    '',
  ]
    .map((line) => (line === '' || line.startsWith('#') ? line : indent + line))
    .join('\n');

const FORMS = {
  dashes: (count) => `${head}deals: # all\n${blockDeal('  ').repeat(count)}version: 1\n`,
  'dashes at the margin, first': (count) => `Deals:\n${blockDeal('').repeat(count)}${head}`,
  brackets: (count) => `${head}deals: [\n${`  ${flowDeal}, # it's ]\n`.repeat(count)}]\n`,
  aliases: (count) => `${head}deals:\n  - &deal ${flowDeal}\n${`  - *deal${' '.repeat(100)}\n`.repeat(count - 1)}`,
  JSON: (count) => JSON.stringify({ ...HEAD, title: 'deals: [', deals: Array(count).fill(DEAL) }),
  'indented JSON': (count) => JSON.stringify({ deals: Array(count).fill(DEAL), ...HEAD }, null, 1),
};

const COUNT = 2000;

test.each(Object.entries(FORMS))('a long record in %s is read whole', (_, form) => {
  expect(form(COUNT).length).toBeGreaterThan(200_000);
  expect(judged(form(COUNT)).net).toMatchObject({ "d'Or": COUNT * 100_000 });
});

test.each(['dashes', 'brackets', 'indented JSON'])(
  'a fault late in a long record in %s has its line and deal',
  (name) => {
    const text = FORMS[name](COUNT);
    const at = text.lastIndexOf('Th 9s');
    const { error } = judged(`${text.slice(0, at)}Xx${text.slice(at + 2)}`);
    expect(error).toMatchObject({ code: 'notACard', deal: COUNT, line: text.slice(0, at).split('\n').length });
  },
);

test('a key after a long list keeps its line', () => {
  const text = `${FORMS.dashes(COUNT)}bankrol: 5`;
  expect(judged(text).error).toMatchObject({ code: 'unknownKey', line: text.split('\n').length });
});

/** The junk ends in broken YAML, which would be the refusal if the parser got that far. */
test.each([
  ['keys', `${head}deals: []\n${'key: value\n'.repeat(900_000)}}{"`, 'unknownKey'],
  ['deals', `${head}deals:\n${'  - junk\n'.repeat(1_100_000)}  - }{"`, 'wrongShape'],
])('10 MB of junk in %s are refused without being parsed to the end', (_, text, code) => {
  expect(judged(text).error.code).toBe(code);
});

test.runIf(process.env.SPIELTISCH_LONG_RECORDS).each(['dashes', 'JSON'])(
  'a record of 19 MB in %s replays in a heap of 512 MB',
  (name) => {
    const count = Math.floor(19e6 / (FORMS[name](2).length - FORMS[name](1).length));
    const args = ['--max-old-space-size=512', MAIN, 'replay', '--json', '-'];
    const { stdout } = spawnSync(process.execPath, args, { input: FORMS[name](count), encoding: 'utf8' });
    expect(JSON.parse(stdout).net["d'Or"]).toBe(count * 100_000);
  },
  600_000,
);
