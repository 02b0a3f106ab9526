import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAIN, ROOT, spieltisch } from '../support/cli.ts';

const example = (name) => readFileSync(`${ROOT}/examples/${name}.yaml`, 'utf8');

test("every example tells its story, with each stake's result or each trick", () => {
  const { status, stdout, stderr } = spieltisch([
    'replay',
    ...readdirSync(`${ROOT}/examples`)
      .filter((file) => file.endsWith('.yaml'))
      .map((file) => `examples/${file}`),
  ]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const lines = stdout.split('\n').map((line) => line.trim().replace(/ +/g, ' '));
  expect(lines).toEqual(
    expect.arrayContaining([
      'Box 1: Beat declines the split',
      'Anna Box 1, hand 2 8d 3c Kd (21) 35.00 Win +35.00',
      'Anna Box 1 Perfect Pairs 5.00 Coloured pair +60.00',
      'Beat Box 5 Insurance 6.25 Loss -6.25',
      'Anna +157.50 357.50',
      'Next is Anna: hit, stand or double',
      'Trick 2: Anna Kh, Beat 9s, Dani 7d; Dani takes it',
      'Beat picks the Bratwurst, which is cut up for everyone',
      'Bill 23.00 - glass 2.50 = 20.50',
      'Beat pays Anna 5.25',
    ]),
  );
  expect(stdout).not.toMatch(/undefined|null|NaN/);
});

test('a line for each file, in order, also after a refused one', () => {
  const illegal = example('ragaz').replace('Anna stand', 'Anna split');
  const { status, json, stderr } = spieltisch(
    ['replay', '--json', 'none.yaml', '-', 'examples', 'examples/classic.yaml'],
    illegal,
  );
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  expect(json).toMatchObject([
    { error: { code: 'unreadable', file: 'none.yaml' } },
    { error: { code: 'notAPair', line: 10, deal: 1, move: 4 } },
    { error: { code: 'unreadable' } },
    { net: { Cleo: 1000 }, next: null },
  ]);
});

test('a refusal names file, line, deal, move and rule', () => {
  expect(spieltisch(['replay', '-'], example('ramser').replace('Dani play 7d', 'Dani play As'))).toMatchObject({
    status: 1,
    stdout: '',
    stderr:
      'error: standard input: line 16, deal 1, move 14, "Dani play As": ' +
      'A trump lead must be followed, even with a bare Bälli. Play hearts or the Bälli.\n',
  });
});

test('no control character reaches the terminal', () => {
  const { stderr } = spieltisch(['replay', '-', '\u001b[2J'], '"\\e]0;x\\a\\x9b\\u202e": 1');
  expect(stderr.split('\n')).toHaveLength(3);
  expect(stderr.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(spieltisch(['replay', '--\u001b[2J']).stderr).not.toContain('\u001b');
});

test('wrong usage exits with 2, and the version with 0', () => {
  expect(spieltisch(['replay']).status).toBe(2);
  expect(spieltisch(['replay', '-', '-']).status).toBe(2);
  const { version } = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));
  expect(spieltisch(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('a reader that goes away ends the command quietly', async () => {
  const child = spawn(process.execPath, [MAIN, 'replay', 'examples/ramser.yaml'], { cwd: ROOT });
  child.stdout.destroy();
  const stderr = child.stderr.toArray();
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(await stderr).toEqual([]);
});

test('verify passes an export, and neither a changed one nor one without proofs', () => {
  expect(spieltisch(['verify', 'examples/exported.yaml'])).toMatchObject({
    status: 0,
    stdout: 'examples/exported.yaml: verified. Every card of 2 deals follows from the commitments.\n',
  });
  const changed = spieltisch(['verify', '-'], example('exported').replace(/cards: ../, 'cards: As'));
  expect(changed.status).toBe(1);
  expect(changed.stdout).toMatch(/failed\. In deal 1 of the table, card 1 is As, where the shuffle gives 2c/);
  const { status, json } = spieltisch(['verify', '--json', 'examples/ragaz.yaml']);
  expect({ status, json }).toMatchObject({ status: 1, json: [{ status: 'unproven', verified: 0, unproven: 2 }] });
});
