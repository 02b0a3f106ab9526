import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../../src/library/record.ts';
import { spieltisch } from '../support/cli.ts';

const SAMPLES = JSON.parse(readFileSync(new URL('../data/typed.json', import.meta.url), 'utf8'));
const answer = (args) => spieltisch([...args, '--json']).json[0];

test.each(SAMPLES.filter(({ record }) => record))(
  'record %# means the same as its clean form',
  ({ record, sameRecord }) => {
    expect(replay(sameRecord).error).toBeUndefined();
    expect(replay(record)).toEqual(replay(sameRecord));
  },
);

// The readers have their own tests, so one of each kind shows that the command hands its flags to them.
const COMMANDS = SAMPLES.filter(
  ({ typed }) => typed && (process.env.SPIELTISCH_ALL_SAMPLES || /König|vs 10|DAS LS/.test(typed.join(' '))),
);

test.each(COMMANDS)('$typed', ({ typed, same, move }) => {
  const typedAnswer = answer(typed);
  expect(typedAnswer.error).toBeUndefined();
  expect(typedAnswer).toMatchObject(same ? answer(same) : { move });
});

test('--set comes after --rules, wherever it stands, and the heading shows the rules in a line', () => {
  const { stdout } = spieltisch([
    'advise',
    '--set',
    'h17',
    '--game',
    'classic',
    '--rules',
    '2D S17 LS',
    '--hand',
    '15v10',
  ]);
  expect(stdout).toContain('(2D H17 D9 NDAS SP2 NRSA NHSA LS PEEK 3:2 80%): hard 15 against T\nBest: surrender');
});

test('an upcard given twice must be the same', () => {
  const { status, stderr } = spieltisch(['advise', '--game', 'ragaz', '--hand', 'A7 vs 9', '--dealer', 'T']);
  expect([status, stderr]).toEqual([2, 'error: --hand has the upcard 9, and --dealer has T. Give it once.\n']);
});

test('what `chart` prints, in each of its forms, is played like the best chart', () => {
  const played = (more, input) =>
    spieltisch(
      ['simulate', ...'--game ragaz --house-money 5 --deals 2e4 --seed 1 --threads 1 --json'.split(' '), ...more],
      input,
    ).json;
  const best = played([]);
  expect(best).toHaveLength(1);
  for (const form of [[], ['--csv']]) {
    expect(played(['--chart', '-'], spieltisch(['chart', '--game', 'ragaz', ...form]).stdout)).toEqual(best);
  }
});
