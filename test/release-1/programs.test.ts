/** Programs and files of release 1, in test/data/release-1, work as they did. Those files never change. */
import { execFile } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { replay, verify } from '../../src/library/record.ts';
import { ROOT, spieltisch } from '../support/cli.ts';
import { connect } from '../support/client.ts';
import { scratchFolder, testServer } from '../support/server.ts';

const pathOf = (name) => join(ROOT, 'test/data/release-1', name);
const frozen = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'));

async function run(program, ...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [pathOf(program), ...args], { timeout: 100_000 });
  return JSON.parse(stdout);
}

/** Objects may gain fields, and a quicker way of adding may change the last digits of a fraction. */
function like(value) {
  if (typeof value === 'number' && !Number.isInteger(value)) return expect.closeTo(value, 10);
  if (Array.isArray(value)) return value.map(like);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, like(inner)]));
}

test('a program that calls every export gets the same answers', async () => {
  expect(await run('library.js')).toMatchObject(like(frozen('library.json')));
});

test.each(frozen('commands.json'))('spieltisch $args.0 $args.1 answers the same', ({ args, status, json }) => {
  expect(spieltisch(args)).toMatchObject({ status, json: like(json) });
});

test('a client that sends every command plays four evenings', async () => {
  const server = await testServer();
  onTestFinished(() => server.close());
  const tables = await run('client.js', server.url);
  expect(tables.map(({ game }) => game)).toEqual(['ragaz', 'classic', 'ramser', 'ramser']);
});

test('tables at which people came and went keep their past, and play on', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'spieltisch.db'), gunzipSync(readFileSync(pathOf('tables.db.gz'))));
  const server = await testServer({ data });
  onTestFinished(() => server.close().then(() => rmSync(data, { recursive: true })));
  for (const { id, name, view, members, result } of frozen('tables.json')) {
    const record = await (await fetch(`${server.url}/api/tables/${id}/record`)).text();
    expect(replay(record), name).toMatchObject(result);
    expect(verify(record), name).toEqual(verify(readFileSync(pathOf(`exports/${name}.yaml`))));
    const anna = await connect(server.url, id, 'Anna');
    expect(anna.view, name).toMatchObject(view);
    expect(anna.room.members, name).toMatchObject(members);
    if (name !== 'ramser-dawn') expect(await anna.move(anna.legal()[0]), name).toBeNull();
    anna.close();
  }
});
