import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { scratchFolder } from '../support/server.ts';
import { caughtUp, launch, openDevice } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { playBlackjackDeal } from './support/play.ts';
import { BUILT_APP, staticHost } from './support/static-host.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), host.close()]));

const button = (page, name) => page.getByRole('button', { name, exact: true });
const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const handOf = (page) =>
  page.locator('[data-spot="hand"] [data-card]').evaluateAll((cards) => cards.map((card) => card.dataset.card).sort());
const isAsked = (page) => page.locator('[data-answer]').first().waitFor();

/** Writes a database as an app of that format would have left it. */
const plant = (page, format, stores) =>
  page.evaluate(
    ([format, stores]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('spieltisch.solo', format);
        opening.onupgradeneeded = () => {
          for (const [name, rows] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name);
            for (const [key, value] of rows) store.put(value, key);
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [format, stores],
  );

test('a static host under a sub-path offers all but friends, says why, and plays by house rules', async () => {
  const { page, problems } = await openDevice(browser, host.url);
  await page.getByText('need a Spieltisch server').waitFor();
  expect(await page.getByText(/Play with friends|Enter code/).count()).toBe(0);
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  await page.getByRole('link', { name: 'House rules' }).last().click();
  await button(page, 'Change').click();
  await page.getByRole('textbox', { name: 'Strokes for a sausage' }).fill('9');
  await button(page, 'Use these rules').click();
  await button(page, 'Play alone with bots').click();
  await button(page, 'Menu').click();
  await button(page, 'House rules').click();
  expect(await page.locator('[data-option="target"]').innerText()).toMatch(/house rule\s+9/);
  expect(problems).toEqual([]);
  await page.goto(`${host.url}#/table/${'0'.repeat(32)}`);
  await page.getByRole('heading', { name: 'No tables with friends here' }).waitFor();
});

test('after one visit to home, the app is installable and everything works with no network, through a reload', async () => {
  const own = await staticHost();
  const { page, context } = await openDevice(browser, own.url, { serviceWorker: true });
  await cached(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([[], { start_url: './', scope: './', display: 'standalone' }]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await context.request.get(own.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await own.close();
  await context.setOffline(true);

  for (const game of ['ragaz', 'classic']) {
    await page.goto(`${own.url}#/solo/${game}`);
    await page.reload();
    await playBlackjackDeal(page);
  }
  await caughtUp(page);
  const balance = await page.locator('[data-balance]').innerText();
  await page.reload();
  expect(await page.locator('[data-balance]').innerText()).toBe(balance);

  await page.goto(`${own.url}#/solo/ramser`);
  await isAsked(page);
  const hand = await handOf(page);
  expect(hand).toHaveLength(5);
  await page.reload();
  await isAsked(page);
  expect(await handOf(page)).toEqual(hand);

  for (const [route, title] of [
    ['slate', /slate/i],
    ['practice', /practice/i],
    ['strategy', /strategy/i],
    ['odds', /odds/i],
    ['planner', /plan/i],
    ['rules/ragaz', /ragaz/i],
    ['rules/ramser', /ramser/i],
  ]) {
    await page.goto(`${own.url}#/${route}`);
    await page.getByRole('heading', { level: 1, name: title }).waitFor();
  }
  // These need their workers, too.
  await page.goto(`${own.url}#/odds`);
  await page.getByRole('status').filter({ hasText: '0.280%' }).waitFor();
  await page.goto(`${own.url}#/planner`);
  await page.locator('canvas').first().waitFor();
});

test('two tabs play one solo game, and follow each other into a fresh one', async () => {
  const { page, context, problems } = await openDevice(browser, `${host.url}#/solo/ramser`);
  await isAsked(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await isAsked(second);
  const prompt = (tab) => tab.locator('[data-prompt]').innerText();
  const before = await prompt(page);
  await second.locator('[data-answer]').first().click();
  await expect.poll(() => prompt(page)).not.toBe(before);
  await isAsked(page);
  const old = await handOf(page);
  expect(await handOf(second)).toEqual(old);

  await button(page, 'Menu').click();
  await button(page, 'Start afresh').click();
  await button(page, 'Start afresh').click();
  await expect.poll(() => handOf(second)).toSatisfy((hand) => hand.length === 5 && hand.join() !== old.join());
  await isAsked(page);
  await isAsked(second);
  expect(await handOf(second)).toEqual(await handOf(page));
  expect(problems).toEqual([]);
});

test('a solo game of the first release goes on; a damaged one can be replaced; a newer one is left alone', async () => {
  const { indexedDB: stores, hand } = JSON.parse(
    readFileSync(new URL('../data/browser-storage-1.json', import.meta.url), 'utf8'),
  );
  async function opened(format, planted) {
    const { page } = await openDevice(browser, host.url);
    await plant(page, format, planted);
    await page.goto(`${host.url}#/solo/ramser`);
    return page;
  }
  const first = await opened(1, stores);
  await isAsked(first);
  expect(await handOf(first)).toEqual(hand);

  const damaged = await opened(1, { ...stores, entries: stores.entries.with(1, [stores.entries[1][0], '{"cut']) });
  await damaged.getByRole('heading', { name: 'This game has stopped' }).waitFor();
  await button(damaged, 'Start afresh').click();
  await isAsked(damaged);

  const newer = await opened(2, { other: [['key', 'value']] });
  await newer.getByRole('heading', { name: 'This game needs a newer Spieltisch' }).waitFor();
  expect(await newer.evaluate(() => indexedDB.databases())).toEqual([{ name: 'spieltisch.solo', version: 2 }]);
});

test('where the browser refuses its database, a solo game plays from memory and says so', async () => {
  const { page, context } = await openDevice(browser, host.url);
  await context.route('**/assets/worker-*.js', async (route) => {
    const refusal = `indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); };`;
    const response = await route.fetch();
    await route.fulfill({ response, body: refusal + (await response.text()) });
  });
  await page.goto(`${host.url}#/solo/ragaz`);
  await page.getByText('This browser stores nothing').first().waitFor();
  await playBlackjackDeal(page);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('a new version waits until it is asked for', async ({ onTestFinished }) => {
  const folder = scratchFolder();
  cpSync(BUILT_APP, folder, { recursive: true });
  const own = await staticHost(folder);
  onTestFinished(() => own.close().then(() => rmSync(folder, { recursive: true })));
  const { page } = await openDevice(browser, own.url, { serviceWorker: true });
  await cached(page);
  const rewrite = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  rewrite('index.html', '<body>', '<body data-second>');
  rewrite('sw.js', /"revision":"\w+","url":"index.html"/, '"revision":"second","url":"index.html"');
  await page.reload();
  await button(page, 'Update').waitFor();
  expect(await page.locator('[data-second]').count()).toBe(0);
  await button(page, 'Update').click();
  await page.locator('[data-second]').waitFor();
});

test('a hand is checked, a count simulated, a table dealt and a puzzle set with no network', async () => {
  const own = await staticHost();
  const { page, context } = await openDevice(browser, own.url, { serviceWorker: true });
  await cached(page);
  await own.close();
  await context.setOffline(true);

  await page.goto(`${own.url}#/check`);
  for (const rank of ['A', '7', '9']) await button(page, rank).first().click();
  await expect.poll(() => page.locator('[data-question=play]').innerText()).toMatch(/^Hit/);
  await page.goto(`${own.url}#/lab`);
  await page.getByLabel('Deals to simulate').selectOption('20000000');
  await button(page, 'Simulate').click();
  await page.getByText("From 20'000'000 deals").waitFor();
  await page.goto(`${own.url}#/dealer`);
  await page.getByRole('button', { name: /^One box/ }).click();
  await button(page, 'No more bets').click();
  await page.locator('[data-step="1"]').waitFor();
  await page.goto(`${own.url}#/drills/inOrOut`);
  await button(page, 'Out').waitFor();
});
