/** The built command as a process of its own. SPIELTISCH_KILLS=100 makes the long run. */
import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { below, seededRandom } from '../../src/core/random.ts';
import { MAIN, spieltisch } from '../support/cli.ts';
import { connect } from '../support/client.ts';
import { postTable, scratchFolder, serveProcess, testServer } from '../support/server.ts';
import { tokenOf } from '../support/table.ts';
import { commandsIn, crowd, expectExactlyAcknowledged } from './crowd.ts';
import { logIn } from './support.ts';

const KILLS = Number(process.env.SPIELTISCH_KILLS ?? 3);

const root = scratchFolder();
const data = join(root, 'data');
afterAll(() => rmSync(root, { recursive: true }));

/** Beside the players, who must go on playing meanwhile. */
const run = (...args) => promisify(execFile)(process.execPath, [MAIN, ...args]).catch((failure) => failure);

describe('one evening, through every trouble in turn', () => {
  let server;
  let people;
  let logs = '';
  const startAgain = async () => {
    logs += server.said.stdout + server.said.stderr;
    server = await serveProcess(['--data', data], server.port);
  };
  beforeAll(async () => {
    server = await serveProcess(['--data', data]);
    people = await crowd([server.url], [0, 0, 0, 2]);
    await people.advance();
  });
  afterAll(() => {
    people.close();
    return server.kill();
  });

  test('it listens on loopback, and says how to let others in', async () => {
    expect(server.said.stdout).toMatch(/open at http:\/\/127\.0\.0\.1:\d+\nOnly this computer.*--host 0\.0\.0\.0/);
    expect(await (await fetch(`${server.url}/api/info`)).json()).toMatchObject({ publicUrl: null, networkUrls: [] });
  });

  test('a second server on the folder is refused', async () => {
    expect(await run('serve', '--port', '0', '--data', data)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: Another Spieltisch is using the data folder .*--data\.\n$/),
    });
    await people.advance();
  });

  test(`kill -9, ${KILLS} times: the server comes back unaided and play goes on`, { timeout: 0 }, async () => {
    const random = seededRandom(8);
    for (let kill = 0; kill < KILLS; kill++) {
      await sleep(below(random, 150));
      await server.kill('SIGKILL');
      await startAgain();
      await people.advance();
    }
    expect(people.players.every(({ closings }) => closings.length >= KILLS)).toBe(true);
  });

  test.skipIf(spawnSync('prlimit', ['--version']).error)('a full disk refuses moves until it has room', async () => {
    const limitFiles = (bytes) => spawnSync('prlimit', ['--pid', String(server.pid), `--fsize=${bytes}:`]);
    const health = async () => (await fetch(`${server.url}/healthz`)).status;
    const [anna] = people.players;
    limitFiles(1);
    expect(await anna.send({ type: 'rename', name: 'Annina' })).toEqual({ code: 'notStored' });
    expect(await (await postTable(server.url)).json()).toEqual({ refusal: { code: 'notStored' } });
    expect(await health()).toBe(503);
    limitFiles('unlimited');
    expect(await health()).toBe(200);
    await people.advance(2);
    expect(anna.member('Annina')).toBeUndefined();
  });

  test('a backup made in mid-play holds every move until then, and can be played on', async () => {
    const copy = join(root, 'backup');
    const before = people.tables.map(people.acknowledged);
    const closings = people.players.map(({ closings }) => closings.length);
    expect((await run('backup', copy, '--data', data)).stdout).toMatch(/Copied and checked 4 tables/);
    expect(people.players.map(({ closings }) => closings.length)).toEqual(closings);
    for (const [index, { id }] of people.tables.entries()) {
      expect(commandsIn(await logIn(copy, id))).toEqual(expect.arrayContaining(before[index]));
    }
    const restored = await testServer({ data: copy });
    const anna = await connect(restored.url, people.tables[0].id, 'Anna');
    expect(anna.you).toBe(people.players[0].you);
    expect(await anna.send({ type: 'say', phrase: 'hello' })).toBeNull();
    anna.close();
    await restored.close();
  });

  test('SIGTERM drains: all that is stored has been acknowledged, and the reverse', async () => {
    const closings = people.players.map(({ closings }) => closings.length);
    // Sure to be under way when the signal comes.
    for (const { players } of people.tables) {
      for (let phrase = 0; phrase < 20; phrase++) void players[0].send({ type: 'say', phrase: 'bye' });
    }
    await people.players[0].send({ type: 'sitOut', out: 'not a switch' }, 'behind-the-first-table');
    expect(await server.kill('SIGTERM')).toBe(0);
    await Promise.all(people.players.map((player, at) => player.until(() => player.closings.length > closings[at])));
    expect(new Set(people.players.map((player, at) => player.closings[closings[at]]))).toEqual(new Set([1012]));
    expect(readdirSync(data)).toEqual(['spieltisch.db']);
    await expectExactlyAcknowledged(people, (id) => logIn(data, id));
    await startAgain();
  });

  test('in the end every acknowledged move is there once, also in a backup of the killed server', async () => {
    await people.advance();
    await people.rest(server.url);
    await server.kill('SIGKILL');
    const copy = join(root, 'after-the-kill');
    expect((await run('backup', copy, '--data', data)).stdout).toMatch(/4 tables/);
    for (const folder of [copy, data]) await expectExactlyAcknowledged(people, (id) => logIn(folder, id));
    if (process.env.SPIELTISCH_KILLS) console.log(`${people.tables.flatMap(people.acknowledged).length} commands`);
  });

  test('the log is JSON, and neither it nor the store holds a key to a seat', async () => {
    const said = logs + server.said.stderr;
    const lines = said.split('\n').filter((line) => line.startsWith('{'));
    expect(lines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ level: 'info', msg: 'table opened', table: expect.stringMatching(/^#\w{8}$/) }),
    );
    for (const { id } of people.tables) {
      expect(said).not.toContain(id);
      expect(said + (await logIn(data, id)).join()).not.toContain(tokenOf('Anna'));
    }
  });
});

test('--host 0.0.0.0 prints the address to share with its QR code, and a taken port is said plainly', async () => {
  const flags = ['--host', '0.0.0.0', '--public-url', 'https://cards.example.org/', '--keep-days', 'forever'];
  const server = await serveProcess(['--data', join(root, 'open'), ...flags]);
  const info = await (await fetch(`${server.url}/api/info`)).json();
  const second = await run('serve', '--port', String(server.port), '--data', join(root, 'other'));
  expect(await server.kill('SIGINT')).toBe(0);
  expect(info.publicUrl).toBe('https://cards.example.org');
  for (const url of [info.publicUrl, ...info.networkUrls]) expect(server.said.stdout).toContain(url);
  expect(server.said.stdout).toMatch(/(\n {2}[█▀▄ ]{25,}){12}.*for ever/s);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(/^error: Port \d+ is taken.*--port\.\n$/) });
});

test.each([
  [['--port', '70000'], /from 0 to 65535/],
  [['--password', ' '], /--password: It is empty/],
  [['--host', ''], /is empty/],
  [['--public-url', 'cards.example.org'], /such as https:/],
  [['--trust-proxy', 'everyone'], /address or range/],
  [['--database-url', 'mysql://anna:sesame@127.0.0.1/cards'], /^(?!.*sesame).*such as postgres:/s],
])('serve %j is wrong usage', (flags, message) => {
  expect(spieltisch(['serve', '--data', data, ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
