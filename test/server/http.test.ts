import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { newTableId } from '../../src/server/codes.ts';
import { addressOf, networkUrls, trustOnly } from '../../src/server/http/addresses.ts';
import { LOOPBACK } from '../../src/server/http/ranges.ts';
import { withoutSecrets } from '../../src/server/log.ts';
import { connect, joinTable } from '../support/client.ts';
import { postTable, scratchFolder, testServer } from '../support/server.ts';
import { tokenOf } from '../support/table.ts';
import { logIn, NO_RESTS, ownServer } from './support.ts';

const SCRIPT = 'console.log("Ramser");\n'.repeat(200);
const limits = { tablesPerHour: 3, wrongCodesPerHour: 3, requestsPerMinute: 20 };
const root = scratchFolder();
const web = join(root, 'web');
let server;

beforeAll(async () => {
  mkdirSync(join(web, 'assets'), { recursive: true });
  writeFileSync(join(web, 'index.html'), '<!doctype html><title>Spieltisch</title>');
  writeFileSync(join(web, 'assets', 'app-1a2b.js'), SCRIPT);
  writeFileSync(join(web, 'assets', 'app-1a2b.js.gz'), gzipSync(SCRIPT));
  writeFileSync(join(root, 'private.txt'), 'not for the web');
  server = await testServer({ web, limits, proxies: LOOPBACK, publicUrl: 'https://cards.example.org/club' });
});
afterAll(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

let addresses = 0;
/** Requests from an address of their own, as a proxy on this machine would report it. */
function newAddress() {
  const address = `198.51.100.${++addresses}`;
  const headers = (more) => ({ 'x-forwarded-for': address, ...more });
  const answer = async (response) => ({ status: response.status, ...(await response.json()) });
  return {
    address,
    get: (path, more = {}) => fetch(server.url + path, { headers: headers(more) }).then(answer),
    open: (opening = {}, more = {}) => postTable(server.url, opening, headers(more)).then(answer),
  };
}

describe('tables', () => {
  test('are found by id, and by code as people type it', async () => {
    const { get, open } = newAddress();
    const { status, id, code } = await open({ game: 'ragaz' });
    expect(status).toBe(201);
    expect(await get(`/api/tables/${id}`)).toEqual({ status: 200, id, code, game: 'ragaz' });
    const misread = code.replaceAll('0', 'O').replaceAll('1', 'l').toLowerCase();
    for (const typed of [code, `${misread.slice(0, 4)}–${misread.slice(4)}`, ` ${[...code].join(' ')}`]) {
      expect(await get(`/api/codes/${encodeURIComponent(typed)}`)).toEqual({ status: 200, id });
    }
    for (const path of [`tables/${newTableId()}`, `tables/${code}`, "tables/'%00/record", 'codes/%00']) {
      expect(await get(`/api/${path}`)).toEqual({ status: 404, refusal: { code: 'noSuchTable' } });
    }
  });

  test('a bad opening is refused with its cause, and does not count against the address', async () => {
    const { open } = newAddress();
    expect(await open({ name: ' ' })).toEqual({ status: 400, refusal: { code: 'badName' } });
    expect((await open({ token: 'short' })).refusal.detail).toMatch(/token/);
    expect((await open({ rules: { target: 2 } })).refusal).toMatchObject({ option: 'target' });
    expect(await open({ name: 'x'.repeat(20_000) })).toMatchObject({ status: 413, refusal: { code: 'badMessage' } });
    expect((await open({}, { 'content-type': 'text/plain' })).status).toBe(415);
    expect((await open()).status).toBe(201);
  });
});

describe('past a limit, one address is refused and others are not', () => {
  test('tables', async () => {
    const { open } = newAddress();
    const answers = await Promise.all(Array.from({ length: 5 }, () => open()));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 429, 429]);
    expect((await open()).refusal).toEqual({ code: 'tooManyTables', retrySeconds: expect.any(Number) });
    expect((await newAddress().open()).status).toBe(201);
  });

  test('wrong codes, after which even a right one tells nothing', async () => {
    const { get, open } = newAddress();
    const { code } = await open();
    for (let friend = 0; friend < 5; friend++) expect((await get(`/api/codes/${code}`)).status).toBe(200);
    const guesses = await Promise.all([1, 2, 3, 4, 5].map((guess) => get(`/api/codes/0000000${guess}`)));
    expect(guesses.map(({ status }) => status).sort()).toEqual([404, 404, 404, 429, 429]);
    expect(await get(`/api/codes/${code}`)).toMatchObject({ status: 429, refusal: { code: 'slowDown' } });
    expect((await newAddress().get(`/api/codes/${code}`)).status).toBe(200);
  });

  test('requests, whatever the client writes in front of the address that the proxy adds', async () => {
    const { get, address } = newAddress();
    const statuses = [];
    for (let request = 0; request <= limits.requestsPerMinute; request++) {
      statuses.push((await get('/api/info', { 'x-forwarded-for': `203.0.113.${request}, ${address}` })).status);
    }
    expect(statuses.indexOf(429)).toBe(limits.requestsPerMinute);
    expect((await get('/healthz')).status).toBe(200);
  });
});

describe('a password', () => {
  const outcomeOf = async (response) => [response.status, (await response.json()).refusal?.code];

  test('is asked of whoever opens a table, as a phone types it, and not of whoever is invited', async () => {
    const guarded = await ownServer({ password: 'Bälli' });
    expect(await (await fetch(`${guarded.url}/api/info`)).json()).toMatchObject({ password: true });
    for (const password of [undefined, '', 'bälli', 7, ['Bälli']]) {
      expect(await outcomeOf(await postTable(guarded.url, { password }))).toEqual([403, 'wrongPassword']);
    }
    const { id } = await guarded.open({ password: 'Bälli '.normalize('NFD') });
    (await joinTable(guarded.url, id, 'Beat')).close();
    await guarded.stop();
    expect(guarded.logged.join() + (await logIn(guarded.data, id))).not.toMatch(/lli\b/);
  });

  test('cannot be guessed at length, while right and missing ones do not count', async () => {
    const guarded = await ownServer({ password: 'Cervelat', limits: { wrongPasswordsPerHour: 2 } });
    const statuses = [];
    for (const password of ['Cervelat', 'Cervelat', undefined, undefined, 'a', 'b', 'Cervelat']) {
      statuses.push((await postTable(guarded.url, { password })).status);
    }
    expect(statuses).toEqual([201, 201, 403, 403, 403, 403, 429]);
  });
});

test('a store near its cap takes no new table, and at its cap no move, until the cap is raised', async () => {
  const small = await ownServer({ maxStoreMegabytes: 0.1, limits: { messagesAtOnce: 10_000 }, timings: NO_RESTS });
  const { id } = await small.open();
  const anna = await connect(small.url, id, 'Anna');
  let opened;
  do opened = await postTable(small.url);
  while (opened.status === 201);
  expect([opened.status, await opened.json()]).toEqual([507, { refusal: { code: 'storeFull' } }]);
  let moves = 0;
  const toggle = () => anna.send({ type: 'ready', deal: 1, ready: moves % 2 === 0 });
  while ((await toggle()) === null) moves++;
  expect([moves > 10, await toggle()]).toEqual([true, { code: 'storeFull' }]);
  expect((await fetch(`${small.url}/healthz`)).status).toBe(503);
  expect(small.logged.join()).toContain('Raise --max-store-mb');
  await small.restart({ maxStoreMegabytes: 1 });
  expect(await toggle()).toBeNull();
  anna.close();
});

describe('addresses', () => {
  test('without a trusted proxy, no header changes who is asking', async () => {
    const direct = await testServer({ web: root, limits: { requestsPerMinute: 1 } });
    onTestFinished(direct.close);
    const ask = (claim) => fetch(`${direct.url}/api/info`, { headers: { 'x-forwarded-for': claim } });
    expect([(await ask('203.0.113.1')).status, (await ask('203.0.113.2')).status]).toEqual([200, 429]);
    expect(await (await fetch(direct.url)).text()).toMatch(/has not been built.*npm run build/);
  });

  test('only the named proxy is believed, and only about the hop before it', () => {
    const trusts = trustOnly(LOOPBACK);
    expect(['127.0.0.1', '::1', '::ffff:127.0.0.1'].map((address) => trusts(address, 0))).toEqual([true, true, true]);
    expect([trusts('192.168.1.7', 0), trusts('127.0.0.1', 1), trusts('unknown', 0)]).toEqual([false, false, false]);
    expect(trustOnly(['172.16.0.0/12'])('172.18.0.2', 0)).toBe(true);
  });

  test.each([
    ['2001:db8:1:2::1', '2001:DB8:1:2:ffff::9'],
    ['2001:db8:1:2::1', '[2001:db8:1:2::1]:50123'],
    ['203.0.113.7', '::ffff:203.0.113.7'],
    ['203.0.113.7', '203.0.113.7:50123'],
  ])('%s and %s count as one', (one, other) => expect(addressOf({ ip: other })).toBe(addressOf({ ip: one })));

  test("the room's network comes before a container's", () => {
    const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
    const interfaces = () => ({
      lo: at('127.0.0.1', true),
      docker0: at('172.17.0.1'),
      eth0: at('169.254.3.3'),
      wlan0: at('192.168.1.20'),
    });
    expect(networkUrls('0.0.0.0', 3000, interfaces)).toEqual(['http://192.168.1.20:3000', 'http://172.17.0.1:3000']);
    expect(networkUrls('192.168.1.20', 80, interfaces)).toEqual(['http://192.168.1.20:80']);
    expect(networkUrls('::1', 3000, interfaces)).toEqual([]);
  });

  test('only the own and the public origin may open a table', async () => {
    const from = async (origin, more = {}) => (await newAddress().open({}, { origin, ...more })).status;
    expect([await from(server.url), await from('https://cards.example.org')]).toEqual([201, 201]);
    expect(await from('https://jass.example.org', { 'x-forwarded-host': 'jass.example.org:443' })).toBe(201);
    for (const origin of ['https://cards.example.org.example.com', 'http://cards.example.org', 'null', 'file://']) {
      expect(await from(origin)).toBe(403);
    }
    expect(await from(`http://127.0.0.1:${server.port + 1}`)).toBe(403);
  });
});

describe('the app', () => {
  test('comes with a strict policy that does not ask for HTTPS', async () => {
    const { headers } = await fetch(server.url);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';script-src 'self';style-src 'self';/);
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure|\*|https:/);
    expect(headers.get('strict-transport-security')).toBeNull();
    expect([headers.get('referrer-policy'), headers.get('cache-control')]).toEqual(['no-referrer', 'no-cache']);
  });

  test('lets its workers compile WebAssembly, and nothing more', async () => {
    const { headers } = await fetch(`${server.url}/assets/app-1a2b.js`);
    expect(headers.get('content-security-policy')).toBe(
      "default-src 'none';script-src 'self' 'wasm-unsafe-eval';connect-src 'self'",
    );
  });

  test('is compressed and cached, and follows a new build', async () => {
    const script = (headers = {}) => fetch(`${server.url}/assets/app-1a2b.js`, { headers });
    for (const response of [await script(), await script()]) {
      expect(response.headers.get('cache-control')).toMatch(/immutable/);
      expect(response.headers.get('vary')).toBe('accept-encoding');
      expect(Number(response.headers.get('content-length'))).toBeLessThan(SCRIPT.length / 10);
      expect(await response.text()).toBe(SCRIPT);
    }
    const plain = await script({ 'accept-encoding': 'gzip;q=0' });
    expect([plain.headers.get('content-encoding'), await plain.text()]).toEqual([null, SCRIPT]);
    const etag = (await script()).headers.get('etag');
    expect((await script({ 'if-none-match': etag, 'cache-control': 'max-age=0' })).status).toBe(304);
    writeFileSync(join(web, 'assets', 'app-1a2b.js.gz'), gzipSync('anew'));
    expect(await (await script()).text()).toBe('anew');
  });

  test('is all that is served', async () => {
    for (const path of ['/..%2fprivate.txt', '/%2e%2e%2fprivate.txt', '/assets/', '/%zz', '/%00', '/api/nothing']) {
      expect([400, 403, 404]).toContain((await fetch(server.url + path)).status);
    }
  });
});

test('a line of the log keeps no id or token, but still tells tables apart', () => {
  const [one, other] = [newTableId(), newTableId()];
  const words = withoutSecrets(`${one} ${other} ${one} ${tokenOf('Anna').repeat(2)}`).split(' ');
  for (const word of words) expect(word).toMatch(/^#\w{8}$/);
  expect([words[0] === words[1], words[0] === words[2]]).toEqual([false, true]);
  expect(server.logged.join()).toContain('table opened');
  expect(server.logged.join()).not.toMatch(/[0-9a-f]{32}/);
});
