import { afterEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LOOPBACK } from '../../src/server/http/ranges.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { Traffic } from '../../src/server/traffic.ts';
import { CLOSE_CODES } from '../../src/table/protocol/protocol.ts';
import { connect, socketUrl } from '../support/client.ts';
import { commandsIn } from './crowd.ts';
import { logIn, ownServer, PATIENT, stallStore } from './support.ts';

afterEach(() => vi.useRealTimers());

test('past its share an address is heard at its rate, and a quiet socket does not wait behind a loud one', () => {
  vi.useFakeTimers();
  const traffic = new Traffic({ ...LIMITS, trafficAtOnce: 10, trafficPerSecond: 100 });
  const heard = [];
  const socket = (name, messages) => {
    let left = messages;
    return () => heard.push(name) && --left > 0;
  };
  for (let sent = 0; sent < 110; sent++) traffic.countSent();
  traffic.enqueue(socket('loud', 500));
  traffic.enqueue(socket('quiet', 1));
  vi.advanceTimersByTime(990);
  expect(heard).toEqual([]);
  vi.advanceTimersByTime(1010);
  expect(heard.indexOf('quiet')).toBe(1);
  expect(heard.length).toBeCloseTo(100, -1);
});

test('commands that each go to a crowd of sockets are spread evenly, and never come in a burst', async () => {
  vi.useFakeTimers();
  const traffic = Object.assign(new Traffic(LIMITS), { sockets: 299 });
  const begun = [];
  traffic.enqueue(() => {
    const stored = new Promise((resolve) => setTimeout(resolve, 10));
    traffic.countUnderWay(stored.then(() => Array.from({ length: traffic.sockets }, () => traffic.countSent())));
    return begun.push(performance.now()) < 30;
  });
  await vi.runAllTimersAsync();
  // The first few are paid for by what was saved up.
  const gaps = begun.slice(6).map((at, before) => at - begun[5 + before]);
  expect([gaps.length, Math.min(...gaps)]).toEqual([24, expect.closeTo((300 * 1000) / LIMITS.trafficPerSecond, -1)]);
});

test('a long message counts as several', async () => {
  const limits = { trafficAtOnce: 50, trafficPerSecond: 0.01, trafficBytes: 10 };
  const server = await ownServer({ proxies: LOOPBACK, limits });
  const { id } = await server.open();
  const heard = [];
  const watcher = new WebSocket(socketUrl(server.url, id), { headers: { 'x-forwarded-for': '203.0.113.7' } });
  watcher.on('message', (data) => heard.push(JSON.parse(String(data)).type));
  watcher.on('open', () => watcher.send(JSON.stringify({ type: 'hello', token: 'ab'.repeat(16) })));
  await expect.poll(() => heard, PATIENT).toEqual(['state']);
  await new Promise((sent) => watcher.send('{"type":"ping"}', sent));
  // Anna's arrival is told to the watcher, and comes after where its pong would have been.
  const anna = await connect(server.url, id, 'Anna');
  await expect.poll(() => heard, PATIENT).toEqual(['state', 'update']);
  anna.close();
  watcher.terminate();
});

test('a flood is left waiting and then closed, while another address plays on', async () => {
  const limits = { trafficAtOnce: 20, trafficPerSecond: 0.01, messagesAtOnce: 50, messagesPerSecond: 1e9 };
  const server = await ownServer({ proxies: LOOPBACK, limits });
  const { id } = await server.open();
  const flood = new WebSocket(socketUrl(server.url, id), { headers: { 'x-forwarded-for': '203.0.113.7' } });
  let [pongs, closing] = [0, null];
  flood.on('message', () => pongs++);
  flood.on('close', (code) => {
    closing = code;
  });
  flood.on('open', () => {
    for (let ping = 0; ping < 40; ping++) flood.send('{"type":"ping"}');
  });
  await expect.poll(() => pongs, PATIENT).toBeGreaterThan(0);
  const anna = await connect(server.url, id, 'Anna');
  expect(await anna.send({ type: 'say', phrase: 'hello' })).toBeNull();
  expect([pongs <= 21, closing]).toEqual([true, null]);
  for (let ping = 0; ping < 40; ping++) flood.send('{"type":"ping"}');
  await expect.poll(() => closing, PATIENT).toBe(CLOSE_CODES.slowDown);
  anna.close();
});

test('commands that come faster than their table stores them wait at the socket, and go with it', async () => {
  const server = await ownServer({ limits: { messagesUnderWay: 5 } });
  const { id } = await server.open();
  const anna = await connect(server.url, id, 'Anna');
  const store = stallStore();
  for (let name = 0; name < 100; name++) void anna.send({ type: 'rename', name: `Anna ${name}` });
  anna.socket.close(4000);
  await expect.poll(() => server.load().sockets, PATIENT).toBe(0);
  store.resume();
  await server.stop();
  expect(commandsIn(await logIn(server.data, id))).toHaveLength(5);
});

test('once its tables have caught up, an address is heard again, in the order sent', async () => {
  const server = await ownServer({ limits: { messagesUnderWay: 2 } });
  const anna = await connect(server.url, (await server.open()).id, 'Anna');
  const ids = [...'abcdefg'];
  await Promise.all(ids.map((id) => anna.send({ type: 'rename', name: `Anna ${id}` }, id)));
  anna.close();
  expect(anna.acknowledged).toEqual(ids);
});
