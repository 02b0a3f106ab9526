import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { openSqliteStore } from '../../../src/server/store/sqlite/sqlite.ts';
import { undone } from '../../../src/slate/evening/book.ts';
import { tableKey, withNewTableKey } from '../../../src/slate/night/keys.ts';
import { sharedBook, sharedNight } from '../../../src/slate/night/protocol.ts';
import { signed } from '../../../src/slate/trail.ts';
import { FOUR, guests, nightOf, ORGANISER_KEY, played, tricks, written } from '../../slate/support.ts';
import { POSTGRES_BIN, startCluster } from '../store/postgres-cluster.ts';
import { logIn, ownServer } from '../support.ts';

const { night, books } = nightOf([guests(FOUR), guests(['Edi', 'Fritz', 'Gabi', 'Hans'])]);
const [first, second] = books.map((book, at) => signed(book, `phone${at}`));

async function call(server, path, body?) {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const answer = await (await fetch(`${server.url}/api/nights/${path}`, body && post)).json();
  return answer.refusal?.code ?? (body ? 'stored' : answer);
}

const sendPlan = (server, plan = night, more = {}) =>
  call(server, `${plan.id}/plan`, { key: plan.access.key, night: plan, ...more });
const send = (server, book, key = tableKey(night, book.night.table)) =>
  call(server, `${night.id}/slates`, { key, book });
const news = (server, since = 0) => call(server, `${night.id}?since=${since}`);

async function serverWithNight(options = {}) {
  const server = await ownServer(options);
  expect(await sendPlan(server)).toBe('stored');
  return server;
}

test('what is acknowledged outlives a restart and a sweep, and takes room only for what is new', async () => {
  const server = await serverWithNight();
  const random = seededRandom(1);
  let book = first;
  for (let deal = 0; deal < 30; deal++) {
    book = deal % 10 === 9 ? written(undone(book), tricks({})) : played(book, random, 1);
    expect(await send(server, book)).toBe('stored');
  }
  await server.stop();
  const store = await openSqliteStore(server.data);
  expect(await store.deleteAbandoned(Number.MAX_SAFE_INTEGER, 10).finally(() => store.close())).toEqual([]);
  expect((await logIn(server.data, `night-${night.id}`)).join('').length).toBeLessThan(3 * JSON.stringify(book).length);
  await server.start();
  expect(await news(server)).toMatchObject({ seq: 31, night: sharedNight(night), books: [sharedBook(book)] });
  expect(await news(server, 31)).toMatchObject({ night: null, books: [] });
  expect((await news(server, 99)).books).toHaveLength(1);
});

test('a repeat counts once, a late one changes nothing, and tables may write at the same moment', async () => {
  const server = await serverWithNight();
  const later = written(first, tricks({ Anna: 5 }));
  const sent = [later, second, later, later, second].map((book) => send(server, book));
  expect(await Promise.all(sent)).toEqual(Array(5).fill('stored'));
  expect([await send(server, first), await sendPlan(server)]).toEqual(['stored', 'stored']);
  const { seq, books: kept } = await news(server);
  expect(seq).toBe(3);
  expect(kept).toContainEqual(sharedBook(later));
});

test.skipIf(!POSTGRES_BIN)('two servers on one PostgreSQL share a night, and only one takes the pen', async () => {
  const cluster = await startCluster();
  onTestFinished(() => cluster.remove());
  const databaseUrl = await cluster.newDatabase();
  const servers = [await serverWithNight({ databaseUrl }), await ownServer({ databaseUrl })];
  const rivals = servers.map((_, at) => written(signed(first, `rival${at}`), tricks({})));
  const answers = await Promise.all(servers.flatMap((server, at) => [send(server, rivals[at]), send(server, second)]));
  expect(answers.toSorted()).toEqual(['penGone', 'stored', 'stored', 'stored']);
  const winner = rivals[answers[0] === 'stored' ? 0 : 1];
  for (const server of servers) {
    const { seq, books: kept } = await news(server);
    expect(seq).toBe(3);
    expect(kept).toContainEqual(sharedBook(winner));
  }
});

test('a watcher learns no key and cannot write, nor can one table write another', async () => {
  const server = await serverWithNight();
  const seen = await news(server);
  for (const key of [ORGANISER_KEY, tableKey(night, 1)]) expect(JSON.stringify(seen)).not.toContain(key);
  for (const key of ['', night.id, seen.night.tables[0].lock, tableKey(night, 2)]) {
    expect(await send(server, first, key)).toBe('wrongKey');
    expect(await sendPlan(server, signed(night, 'x'), { key })).toBe('wrongKey');
  }
  expect((await news(server)).seq).toBe(1);
});

test('a phone that has lost the pen, or the key, writes no more', async () => {
  const server = await serverWithNight();
  const taken = signed(first, 'spare');
  expect([await send(server, first), await send(server, taken)]).toEqual(['stored', 'stored']);
  expect(await send(server, written(first, tricks({})))).toBe('penGone');
  const renewed = signed(withNewTableKey(night, ORGANISER_KEY, 1), night.pen);
  await sendPlan(server, renewed);
  const next = written(taken, tricks({}));
  expect([await send(server, next), await send(server, next, tableKey(renewed, 1))]).toEqual(['wrongKey', 'stored']);
});

test('what is not a slate of this night is refused', async () => {
  const server = await ownServer();
  expect([await news(server), await send(server, first), await call(server, 'nonsense')]).toEqual(
    Array(3).fill('noSuchNight'),
  );
  await sendPlan(server);
  for (const change of [{ edits: [], done: 0 }, { id: night.id }, { start: null }, { done: 7 }]) {
    expect(await send(server, { ...first, ...change })).toBe('badMessage');
  }
  expect(await send(server, { ...first, id: night.id, night: undefined }, tableKey(night, 1))).toBe('wrongKey');
});

test('sizes and rates are limited, and a password guards only the opening', async () => {
  const limits = { slateBytes: 4000, nightBytes: 3500, nightsPerHour: 1, nightTransfersPerMinute: 9 };
  const server = await ownServer({ limits, password: 'Cervelat' });
  const password = { password: 'Cervelat' };
  expect([await sendPlan(server), await sendPlan(server, night, password)]).toEqual(['wrongPassword', 'stored']);
  expect(await sendPlan(server, signed(night, night.pen))).toBe('stored');
  expect(await sendPlan(server, nightOf([guests(FOUR)], { key: 'f'.repeat(32) }).night, password)).toBe(
    'tooManyNights',
  );
  const after = (deals) => send(server, played(first, seededRandom(1), deals));
  expect([await after(40), await after(10), await after(1)]).toEqual(['badMessage', 'nightFull', 'stored']);
  expect([await after(1), await after(1), await after(1)]).toEqual(['stored', 'stored', 'slowDown']);
  expect((await news(server, 3)).seq).toBe(3);
});
