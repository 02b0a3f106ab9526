/** Tables entering and leaving memory, and the store. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Hall } from '../../src/server/hall.ts';
import { DAY, TIMINGS } from '../../src/server/limits.ts';
import { databaseIn } from '../../src/server/store/sqlite/file.ts';
import { openSqliteStore } from '../../src/server/store/sqlite/sqlite.ts';
import { StoreFault } from '../../src/server/store/store.ts';
import { CLOSE_CODES } from '../../src/table/protocol/protocol.ts';
import { Client, connect, joinTable } from '../support/client.ts';
import { scratchFolder } from '../support/server.ts';
import { manualClock, memoryStore, testPorts, tokenOf, visit } from '../support/table.ts';
import { expectFrozenClub, expectFrozenTables, frozenStore, standingStill } from './store/frozen.ts';
import { editDatabase, logIn, NO_RESTS, ownServer, PATIENT, withBots } from './support.ts';

const statusOf = async (server, path) => (await fetch(`${server.url}/api/${path}`)).status;
const ENTRY = 'key = (SELECT key FROM tables WHERE id = ?) AND seq = ?';

test('two people and two bots play Ramser across a restart, and the record can be fetched', async () => {
  const server = await ownServer({ timings: NO_RESTS });
  const { id } = await server.open(withBots(2));
  const players = [await connect(server.url, id, 'Anna'), await joinTable(server.url, id, 'Beat')];
  const playing = Promise.all(players.map((player) => player.play(({ view }) => view.evening.deals === 3)));
  await players[0].until(({ view }) => view.evening.deals === 1 && view.mat);
  await server.restart();
  await playing;
  expect(players.map(({ closings }) => closings[0])).toEqual([1012, 1012]);
  expect(players[0].view.evening).toEqual(players[1].view.evening);

  const record = (query) => fetch(`${server.url}/api/tables/${id}/record${query}`);
  expect((await (await record('')).text()).match(/hands:/g)).toHaveLength(3);
  expect((await (await record('?deal=2')).text()).match(/hands:/g)).toHaveLength(1);
  expect(await (await record('?deal=4')).json()).toEqual({ refusal: { code: 'dealNotFinished', deal: 4 } });
  expect((await record('?deal=two')).status).toBe(400);
  for (const player of players) player.close();
});

test('an idle table leaves memory, one with a guest stays, and the idle one comes back in mid-deal', async () => {
  const server = await ownServer({ timings: { idle: 20 } });
  const [idle, busy] = [await server.open(withBots(3)), await server.open()];
  const [anna, guest] = [await connect(server.url, idle.id, 'Anna'), await connect(server.url, busy.id, 'guest')];
  await anna.play(() => anna.question());
  anna.close();
  await expect.poll(server.load, PATIENT).toEqual({ tables: 1, sockets: 1 });
  const back = await connect(server.url, idle.id, 'Anna');
  expect(back.view).toEqual(anna.view);
  expect(guest.closings).toEqual([]);
  for (const client of [back, guest]) client.close();
});

test('a long evening opens without its early entries being read', async () => {
  const server = await ownServer({ limits: { messagesAtOnce: 1000 }, timings: NO_RESTS });
  const { id } = await server.open(withBots(3));
  const anna = await connect(server.url, id, 'Anna');
  await anna.play(({ view }) => view.evening.deals === 12 && anna.question());
  anna.close();
  await server.stop();
  const { length } = await logIn(server.data, id);
  expect(length).toBeGreaterThan(220);
  editDatabase(server.data, (db) => db.run("UPDATE entries SET text = 'unreadable' WHERE seq < ?", [length - 200]));
  await server.start();
  const back = await connect(server.url, id, 'Anna');
  expect(back.view).toEqual(anna.view);
  back.close();
});

describe('abandoned tables', () => {
  const KEEP = 90 * DAY;

  /** A hall that is swept once a day, with a table at which somebody sits and one that nobody comes back to. */
  async function sweptHall() {
    const folder = scratchFolder();
    const store = await openSqliteStore(folder, NO_RESTS.commitGap);
    let now = Date.now();
    const ports = testPorts({ store, clock: { ...manualClock(), now: () => now } });
    const newHall = () => new Hall(ports, { info() {}, warn() {} }, { ...TIMINGS, sweep: DAY });
    const opening = { game: 'ramser', name: 'Anna', token: tokenOf('Anna') };
    const [earlier, hall] = [newHall(), newHall()];
    const tables = [await earlier.open(opening), await hall.open(opening)];
    await earlier.close();
    await hall.sweep(KEEP);
    onTestFinished(async () => {
      await hall.close();
      await store.close();
      rmSync(folder, { recursive: true });
    });
    return async (steps, days, keep = KEEP) => {
      for (let step = 0; step < steps; step++) {
        now += days * DAY;
        await hall.sweep(keep);
      }
      return Promise.all(tables.map(async ({ id }) => (await store.codeOf(id)) !== null));
    };
  }

  test('are deleted after the stated time, but not while somebody sits there, nor if kept for ever', async () => {
    const keptAfter = await sweptHall();
    expect(await keptAfter(44, 2)).toEqual([true, true]);
    expect(await keptAfter(2, 2, Number.POSITIVE_INFINITY)).toEqual([true, true]);
    expect(await keptAfter(1, 1)).toEqual([false, true]);
  });

  test('grow no older when the clock jumps forward, or back and forward', async () => {
    const keptAfter = await sweptHall();
    for (const jump of [400, -10_000, 10_000]) expect(await keptAfter(1, jump)).toEqual([true, true]);
    expect(await keptAfter(10, 2)).toEqual([true, true]);
  });

  test('outlast a start with a clock that is a year ahead', async () => {
    const server = await ownServer({ timings: { sweep: 10 } });
    const { code } = await server.open();
    await server.restart({ clock: { ...manualClock(), now: () => Date.now() + 365 * DAY } });
    const sweeps = () => server.logged.filter((line) => line.includes('"load"')).length;
    await expect.poll(sweeps, PATIENT).toBeGreaterThan(sweeps() + 5);
    expect(await statusOf(server, `codes/${code}`)).toBe(200);
    await server.restart({ keepDays: 1e-6, clock: { ...manualClock(), now: () => Date.now() + 365 * DAY } });
    await expect.poll(() => statusOf(server, `codes/${code}`), PATIENT).toBe(404);
  });
});

test('damaged tables, and one from a newer release, are refused and kept, while the others play on', async () => {
  const server = await ownServer();
  const ids = [];
  for (const name of ['Garbled', 'Newer', 'Whole']) ids.push((await server.open({ name, ...withBots(3) })).id);
  const [garbled, newer, whole] = ids;
  await server.stop();
  editDatabase(server.data, (db) => {
    db.run(`UPDATE entries SET text = substr(text, 1, 100) WHERE ${ENTRY}`, [garbled, 1]);
    db.run(`UPDATE entries SET text = json_set(text, '$.version', 99) WHERE ${ENTRY}`, [newer, 0]);
    db.run('UPDATE entries SET checksum = checksum((SELECT id FROM tables WHERE key = entries.key), seq, text)');
  });
  const before = [await logIn(server.data, garbled), await logIn(server.data, newer)];
  await server.start();
  for (const id of [garbled, newer]) {
    const { closings } = await new Client(server.url, id, 'Anna').until(({ closings }) => closings.length > 0);
    expect([closings[0], await statusOf(server, `tables/${id}`)]).toEqual([CLOSE_CODES.tableDamaged, 500]);
  }
  const anna = await connect(server.url, whole, 'Anna');
  await anna.play(({ view }) => view.evening.deals === 1);
  anna.close();
  await server.stop();
  expect(server.logged.join()).toMatch(/Entry 1 of the table's log cannot be read.*log format 99/s);
  expect([await logIn(server.data, garbled), await logIn(server.data, newer)]).toEqual(before);
});

test('a ruined page of the file costs the table that lay on it, and no other', async () => {
  const server = await ownServer();
  const ids = [];
  for (let table = 0; table < 20; table++) ids.push((await server.open({ name: `Host ${table}.`, ...withBots(3) })).id);
  await server.stop();
  const file = readFileSync(databaseIn(server.data));
  const page = file.lastIndexOf('Host 10.') & ~4095;
  writeFileSync(databaseIn(server.data), file.fill(0xff, page, page + 4096));
  await server.start();
  const statuses = await Promise.all(ids.map((id) => statusOf(server, `tables/${id}`)));
  expect([statuses[0], statuses[10], statuses[19]]).toEqual([200, 500, 200]);
  const anna = await connect(server.url, ids[19], 'Anna');
  await anna.play(({ view }) => view.evening.deals === 1);
  anna.close();
});

test('a bug stops its own table only, which opens again from its log', async () => {
  let broken = true;
  const order = (cards) => {
    if (broken) throw new Error('A bug');
    return [...cards];
  };
  const server = await ownServer({ shuffler: { secret: () => 'ab'.repeat(32), order } });
  const [stopped, other] = [await server.open(withBots(3)), await server.open()];
  const [anna, neighbour] = [
    await connect(server.url, stopped.id, 'Anna'),
    await connect(server.url, other.id, 'Anna'),
  ];
  void anna.ready();
  expect((await anna.until(({ closings }) => closings.length > 0)).closings).toEqual([CLOSE_CODES.tableDamaged]);
  expect(await neighbour.send({ type: 'addBot' })).toBeNull();
  broken = false;
  const back = await connect(server.url, stopped.id, 'Anna');
  expect(await back.ready()).toBeNull();
  for (const client of [neighbour, back]) client.close();
});

test("another server's move arrives even if the first reading of it fails", async () => {
  const store = { ...memoryStore(), visit: async () => {} };
  const silent = { info() {}, warn() {} };
  const [here, there] = [1, 2].map(() => new Hall(testPorts({ store }), silent, { ...TIMINGS, retry: 1 }));
  const table = await there.open({ game: 'ramser', name: 'Anna', token: tokenOf('Anna') });
  const [anna, watcher] = [await visit(table, 'Anna'), await visit(await here.find(table.id), 'watcher')];
  await anna.send({ type: 'rename', name: 'Annina' });
  vi.spyOn(store, 'read').mockRejectedValueOnce(new StoreFault('Connection terminated'));
  here.appendedElsewhere(table.id);
  await expect.poll(() => watcher.room.members[0].name, PATIENT).toBe('Annina');
  await Promise.all([here.close(), there.close()]);
});

test('the frozen sample of format 1 opens, from its snapshots and from its logs alone', async () => {
  const server = await ownServer();
  await server.stop();
  writeFileSync(databaseIn(server.data), frozenStore('sqlite-1.db'));
  await server.start();
  await expectFrozenTables(server, 'sqlite-1', { playOn: false });
  await server.stop();
  expect(editDatabase(server.data, (db) => db.run('DELETE FROM snapshots')).changes).toBeGreaterThan(0);
  await server.start();
  await expectFrozenTables(server, 'sqlite-1');
});

test.each(['with', 'without'])('the frozen sample of format 2 opens %s its snapshots', async (snapshots) => {
  const server = await ownServer(standingStill());
  await server.stop();
  writeFileSync(databaseIn(server.data), frozenStore('sqlite-2.db'));
  if (snapshots === 'without') {
    expect(editDatabase(server.data, (db) => db.run('DELETE FROM snapshots')).changes).toBeGreaterThan(0);
  }
  await server.start();
  await expectFrozenClub(server, 'sqlite-2');
});
