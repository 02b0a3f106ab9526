import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS, TIMINGS } from '../../src/server/limits.ts';
import { LookBacks } from '../../src/server/look-back/look-backs.ts';
import { LONGER_WHEN_BUSY, takingTurns } from '../../src/server/turns.ts';
import { loadTable } from '../../src/table/open.ts';
import { CLOSE_CODES } from '../../src/table/protocol/protocol.ts';
import { connect } from '../support/client.ts';
import { settled, testPorts } from '../support/table.ts';
import { logIn, NO_RESTS, ownServer, withBots } from './support.ts';

function readers(limits = {}) {
  const lookBacks = new LookBacks({ ...LIMITS, ...limits }, takingTurns());
  onTestFinished(() => lookBacks.close());
  const pagesRead = [];
  const ask = (address, pages, more = {}) =>
    lookBacks.serve({
      address,
      format: 'file',
      patient: true,
      signal: new AbortController().signal,
      async read(pace) {
        for (let page = 0; page < pages; page++) {
          await pace();
          pagesRead.push(address);
        }
        return { code: 'dealNotFinished' };
      },
      ...more,
    });
  return { ask, pagesRead };
}

test('however many ask, one page is read in a round of the event loop', async () => {
  const { ask, pagesRead } = readers();
  const done = Promise.all([...'abcdef'].map((address) => ask(address, 3)));
  for (let before = 0; before < 18; before = pagesRead.length) {
    await settled();
    expect(pagesRead.length - before).toBeLessThanOrEqual(1);
  }
  await done;
  expect(pagesRead.join('')).toBe('abcdef'.repeat(3));
});

test('with a rest between the slices, all readers together get one slice for each rest', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const turn = takingTurns(TIMINGS.lookBackRest);
  const slices = [];
  const read = async (reader) => {
    for (let slice = 0; slice < 3; slice++) await turn().then(() => slices.push([reader, Date.now() - start]));
  };
  const start = Date.now();
  await Promise.all([read('a'), read('b'), vi.runAllTimersAsync()]);
  expect(slices).toEqual([...'ababab'].map((reader, at) => [reader, (at + 1) * TIMINGS.lookBackRest]));
});

test('a busy server rests longer, for as long as it is busy', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const busy = [false, true, true, false];
  const turn = takingTurns(10, () => busy.shift());
  const start = Date.now();
  const slices = Array.from({ length: 4 }, () => turn().then(() => Date.now() - start));
  await vi.runAllTimersAsync();
  expect(await Promise.all(slices)).toEqual([10, 50, 90, 100]);
});

test('a server rests between the slices of a look back, and plays on meanwhile', async () => {
  const rest = 30_000;
  const server = await ownServer({ timings: { lookBackRest: rest } });
  const anna = await connect(server.url, (await server.open(withBots(3))).id, 'Anna');
  await anna.play(({ view }) => view.evening.deals === 1);
  vi.useFakeTimers({ toFake: ['setTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const histories = () => anna.heard.filter(({ type }) => type === 'history').length;
  const say = async () => expect(await anna.send({ type: 'say', phrase: 'hello' })).toBeNull();
  void anna.request({ type: 'history', id: 'rested' });
  for (let phrase = 0; phrase < 5; phrase++) await say();
  expect(histories()).toBe(0);
  await vi.advanceTimersByTimeAsync(5 * rest * LONGER_WHEN_BUSY);
  await say();
  expect(histories()).toBe(1);
  anna.close();
});

test('a short look back passes long ones, and a flood from one address counts as one reader', async () => {
  const { ask, pagesRead } = readers();
  const long = [...Array.from({ length: 10 }, () => ask('flood', 100)), ask('export', 100)];
  while (pagesRead.length < 80) await settled();
  const before = pagesRead.length;
  await ask('seal', 2);
  expect(pagesRead.length - before).toBeLessThanOrEqual(5);
  await Promise.all(long);
  expect(pagesRead.lastIndexOf('export')).toBeLessThan(250);
});

test('an address that has used up its share waits or is refused, and others are not', async () => {
  const { ask, pagesRead } = readers({ entriesReadAtOnce: 1000, entriesReadPerSecond: 0.1 });
  await ask('greedy', 20);
  expect(await ask('greedy', 1, { patient: false })).toEqual({
    code: 'slowDown',
    retrySeconds: expect.closeTo(10_000, -3),
  });
  const gone = new AbortController();
  const waiting = ask('greedy', 1, { signal: gone.signal });
  await ask('modest', 5);
  gone.abort();
  expect([await waiting, pagesRead.length]).toEqual([null, 25]);
});

test('a long record, written on the thread, is the one that the table would write', async () => {
  const server = await ownServer({ limits: { messagesAtOnce: 1000 }, timings: NO_RESTS });
  const { id } = await server.open(withBots(3));
  const anna = await connect(server.url, id, 'Anna');
  await anna.play(({ view }) => view.evening.deals === 20 && anna.question());
  const [{ history }, { text }] = await Promise.all(
    ['history', 'record'].map((type) => anna.request({ type, id: type })),
  );
  const file = await (await fetch(`${server.url}/api/tables/${id}/record`)).text();
  anna.close();
  await server.stop();
  const ports = testPorts();
  ports.store.logs.set(id, await logIn(server.data, id));
  const table = await loadTable(ports, id);
  expect(history.events.length).toBeGreaterThan(500);
  expect([history, text, file]).toEqual([await table.history({}), await table.record(), await table.record()]);
});

test('past its share, a download is told when to come back, and a socket plays on until too many wait', async () => {
  const limits = { entriesReadAtOnce: 50, entriesReadPerSecond: 0.001, lookBacksWaiting: 3 };
  const server = await ownServer({ limits });
  const { id } = await server.open(withBots(3));
  const anna = await connect(server.url, id, 'Anna');
  await anna.play(({ view }) => view.evening.deals === 1);
  const download = () => fetch(`${server.url}/api/tables/${id}/record`);
  expect((await download()).status).toBe(200);
  const refused = await download();
  expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
  for (let ask = 0; ask < 3; ask++) anna.socket.send('{"type":"history","id":"waits"}');
  expect(await anna.send({ type: 'say', phrase: 'hello' })).toBeNull();
  anna.socket.send('{"type":"record","id":"one too many"}');
  await anna.until(({ closings }) => closings.length > 0);
  expect([anna.closings, anna.heard.filter(({ type }) => type === 'history')]).toEqual([[CLOSE_CODES.slowDown], []]);
});
