import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { newTableId } from '../../src/server/codes.ts';
import { HOUR, LIMITS, TIMINGS } from '../../src/server/limits.ts';
import { CLOSE_CODES } from '../../src/table/protocol/protocol.ts';
import { Client, connect, joinTable, socketUrl } from '../support/client.ts';
import { testServer } from '../support/server.ts';
import { tokenOf } from '../support/table.ts';
import { NO_RESTS, ownServer, PATIENT, stallStore, withBots } from './support.ts';

const closing = async (socket) => (await once(socket, 'close'))[0];
const closingOf = async (client) => (await client.until(({ closings }) => closings.length > 0)).closings[0];
const hello = (name) => JSON.stringify({ type: 'hello', token: tokenOf(name) });
const HELLO = { type: 'say', phrase: 'hello' };

async function bare(server, id, options = {}) {
  const socket = new WebSocket(socketUrl(server.url, id), options);
  await once(socket, 'open');
  return socket;
}

afterEach(() => vi.useRealTimers());

const kept = (client) => {
  onTestFinished(() => client.close());
  return client;
};

describe('a socket is closed with a clear code', () => {
  let server;
  let id;
  beforeAll(async () => {
    const limits = { watchersPerTable: 2, socketsPerAddress: 5, messagesPerSecond: 0.001 };
    server = await testServer({ limits, timings: { timeToJoin: 1 } });
    ({ id } = await server.open());
  });
  afterAll(() => server.close());
  const emptied = () => expect.poll(() => server.load().sockets, PATIENT).toBe(0);

  test('for an unknown table, which takes no memory', async () => {
    for (const unknown of [newTableId(), 'nonsense']) {
      expect(await closingOf(new Client(server.url, unknown, 'Anna'))).toBe(CLOSE_CODES.noSuchTable);
    }
    expect(server.load().tables).toBe(1);
  });

  test('or never opened, for a page from elsewhere', async () => {
    await expect(bare(server, id, { origin: 'https://example.com' })).rejects.toThrow(/403/);
    (await bare(server, id, { origin: server.url })).close();
  });

  test.each([
    ['too long a message', (socket) => socket.send('x'.repeat(LIMITS.messageBytes + 1)), 1009],
    ['bytes', (socket) => socket.send(Buffer.from(hello('Anna'))), 1003],
    ['broken UTF-8', (socket) => socket.send(Buffer.from([0xff, 0xfe]), { binary: false }), 1007],
    ['a frame without a mask', (socket) => socket.send('{}', { mask: false }), 1002],
  ])('for %s', async (_, send, code) => {
    const socket = await bare(server, id);
    send(socket);
    expect(await closing(socket)).toBe(code);
  });

  test('for one message too many', async () => {
    const anna = await connect(server.url, id, 'Anna');
    for (let sent = 2; sent < LIMITS.messagesAtOnce; sent++) anna.socket.send('{"type":"ping"}');
    expect(await anna.send(HELLO)).toBeNull();
    anna.socket.send('{"type":"ping"}');
    expect(await closingOf(anna)).toBe(CLOSE_CODES.slowDown);
  });

  test('for one watcher too many, while a player still gets in', async () => {
    await emptied();
    const watchers = [kept(await connect(server.url, id, 'one')), kept(await connect(server.url, id, 'two'))];
    const third = await bare(server, id);
    third.send('{"type":"ping"}');
    third.send(hello('three'));
    expect(await closing(third)).toBe(CLOSE_CODES.tooManyWatchers);
    expect(await kept(await connect(server.url, id, 'Anna')).send(HELLO)).toBeNull();
    for (const watcher of watchers) expect(await watcher.send(HELLO)).toEqual({ code: 'notAMember' });
    expect(watchers.flatMap(({ closings }) => closings)).toEqual([]);
  });

  test('for one socket too many, until another has gone', async () => {
    await emptied();
    const devices = await Promise.all([1, 2, 3, 4, 5].map(() => connect(server.url, id, 'Anna').then(kept)));
    expect(await closingOf(new Client(server.url, id, 'Anna'))).toBe(CLOSE_CODES.slowDown);
    devices[0].close();
    await expect.poll(() => server.load().sockets, PATIENT).toBe(4);
    expect(kept(await connect(server.url, id, 'Anna')).you).not.toBeNull();
  });
});

test('beyond the watchers that a table may have, a stranger has two minutes to join', async () => {
  const server = await ownServer({ limits: { watchersPerTable: 1 } });
  const { id } = await server.open();
  const arrive = (name) => connect(server.url, id, name).then(kept);
  const watcher = await arrive('watcher');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  const [beat, idler] = [await arrive('Beat'), await arrive('idler')];
  vi.advanceTimersByTime(TIMINGS.timeToJoin / 2);
  expect(await beat.send({ type: 'join', name: 'Beat' })).toBeNull();
  const latecomer = await arrive('latecomer');
  expect(idler.closings).toEqual([]);

  vi.advanceTimersByTime(TIMINGS.timeToJoin / 2);
  expect(await closingOf(idler)).toBe(CLOSE_CODES.tooManyWatchers);
  watcher.close();
  while (server.load().sockets > 2) await beat.request({ type: 'history', id: 'meanwhile' });
  await beat.send(HELLO);
  vi.advanceTimersByTime(TIMINGS.timeToJoin);
  expect([await beat.send(HELLO), await latecomer.send(HELLO)]).toEqual([null, { code: 'notAMember' }]);
  expect([beat.closings, latecomer.closings]).toEqual([[], []]);
});

test('a server that is told to stop waits for a move that is being stored, however long that takes', async () => {
  const server = await ownServer();
  const anna = kept(await connect(server.url, (await server.open()).id, 'Anna'));
  const store = stallStore();
  const answer = anna.send(HELLO);
  await store.reached;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const stopped = server.stop();
  await vi.advanceTimersByTimeAsync(HOUR);
  vi.useRealTimers();
  expect(anna.closings).toEqual([]);
  store.resume();
  await stopped;
  expect([await answer, await closingOf(anna)]).toEqual([null, 1012]);
});

describe('a device that has gone quiet', () => {
  test('is dropped if it answers no ping or never says hello, and the table sees it go', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const server = await ownServer({});
    const { id } = await server.open();
    const beat = kept(await joinTable(server.url, id, 'Beat'));
    const [dead, mute] = [await bare(server, id, { autoPong: false }), await bare(server, id)];
    dead.send(hello('Anna'));
    await beat.until(() => beat.member('Anna').present);

    vi.advanceTimersByTime(TIMINGS.heartbeat);
    await Promise.all([beat.socket, mute].map((socket) => once(socket, 'ping')));
    // An answer to a later message shows that the pong has arrived.
    mute.send('{"type":"ping"}');
    await Promise.all([once(mute, 'message'), beat.send(HELLO)]);
    vi.advanceTimersByTime(TIMINGS.heartbeat);

    expect(await Promise.all([closing(dead), closing(mute)])).toEqual([1006, 1008]);
    await beat.until(() => !beat.member('Anna').present);
    expect(beat.closings).toEqual([]);
  });

  test('is pinged by its own clock, so that a full server never pings all at once', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const server = await ownServer({});
    const { id } = await server.open();
    const pinged = [];
    const devices = [];
    for (const name of ['Anna', 'Beat']) {
      devices.push(kept(await joinTable(server.url, id, name)));
      devices.at(-1).socket.on('ping', () => pinged.push(name));
      vi.advanceTimersByTime(TIMINGS.heartbeat / 2);
    }
    for (const device of devices) await device.send(HELLO);
    expect(pinged).toEqual(['Anna']);
  });

  test('is dropped if it asks and never reads, and the others play on', async () => {
    const unlimited = { messagesAtOnce: 1e9, trafficAtOnce: 1e9, entriesReadAtOnce: 1e12, lookBacksWaiting: 1e9 };
    const server = await ownServer({
      limits: { ...unlimited, unreadBytes: 100_000 },
      timings: { ...NO_RESTS, heartbeat: 1e9 },
    });
    const { id } = await server.open(withBots(3));
    const anna = kept(await connect(server.url, id, 'Anna'));
    await anna.play(({ view }) => view.evening.deals === 5);
    const hoarder = await bare(server, id);
    hoarder.on('error', () => {}).pause();
    hoarder.send(hello('hoarder'));
    while (server.load().sockets === 2) {
      for (let ask = 0; ask < 20; ask++) hoarder.send('{"type":"history","id":"all"}');
      await anna.request({ type: 'history', id: 'one', deal: 5 });
    }
    hoarder.terminate();
    expect(server.logged.join()).toContain('notReading');
    expect(await anna.send(HELLO)).toBeNull();
  });
});
