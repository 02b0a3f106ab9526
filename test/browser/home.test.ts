import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { testServer } from '../support/server.ts';
import { caughtUp, launch, openDevice, SIZES } from './support/browser.ts';
import { layoutFaults, screenFaults } from './support/checks.ts';
import { BUILT_APP } from './support/static-host.ts';

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), testServer()]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), server.close()]));

const button = (page, name) => page.getByRole('button', { name, exact: true });
const storage = (page, key) => page.evaluate((name) => localStorage.getItem(name), `spieltisch.${key}`);

test('home loads no more compressed script than release 1, and nothing from elsewhere', async () => {
  const { page, problems } = await openDevice(browser, server.url);
  await page.waitForLoadState('networkidle');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = loaded.map((url) => new URL(url).pathname).filter((path) => path.endsWith('.js'));
  const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(join(BUILT_APP, path))).length, 0);
  console.info(`Home loads ${bytes} bytes of gzipped script.`);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(95_749);
  expect(problems).toEqual([]);
});

test.each([
  ['en', 'en', 'Settings', 'Enter code', 'Change'],
  ['de', 'de-CH', 'Einstellungen', 'Tischcode', 'Ändern'],
  ['fr', 'fr-CH', 'Réglages', 'Saisir un code', 'Modifier'],
])('home, its sheets and the house rules are in order in %s', async (language, tag, settings, code, change) => {
  const { page, problems } = await openDevice(browser, server.url, { language });
  async function inOrder() {
    expect(await screenFaults(page, { scrolls: true })).toEqual([]);
    for (const size of [SIZES.landscape, SIZES.desktop, SIZES.phone]) {
      await page.setViewportSize(size);
      expect(await layoutFaults(page, { scrolls: true })).toEqual([]);
    }
  }
  await button(page, settings).waitFor();
  expect(await page.getAttribute('html', 'lang')).toBe(tag);
  await inOrder();
  for (const sheet of [settings, code]) {
    await button(page, sheet).click();
    await inOrder();
    await page.keyboard.press('Escape');
  }
  for (const game of ['ragaz', 'ramser']) {
    await page.goto(`${server.url}/#/new/${game}`);
    await button(page, change).waitFor();
    await inOrder();
    await button(page, change).click();
    await inOrder();
  }
  await page.goto(`${server.url}/#/nowhere`);
  await page.getByRole('alert').waitFor();
  await inOrder();
  expect(problems).toEqual([]);
});

test('settings work by keyboard, hand the focus back, and survive a reload', async () => {
  const { page } = await openDevice(browser, server.url, { size: 'desktop' });
  await button(page, 'Settings').focus();
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'English' }).focus();
  const keys = ['ArrowLeft', 'Tab', 'Space', 'Tab', 'ArrowRight', 'Tab', 'ArrowLeft', 'Tab', 'Space', 'Escape'];
  for (const key of keys) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Einstellungen');
  await page.reload();
  await page.getByRole('link', { name: 'Jetzt spielen' }).first().waitFor();
  expect(JSON.parse(await storage(page, 'preferences')).value).toMatchObject({
    language: 'de',
    large: true,
    deck: 'swiss',
    pace: 'normal',
    sound: true,
  });
});

test('with storage blocked, a table can still be opened, and says that the seat is not kept', async () => {
  const { page, problems } = await openDevice(browser, server.url);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await page.getByRole('link', { name: 'Play with friends' }).last().click();
  await page.getByLabel('Your name').fill('Anna');
  await page.keyboard.press('Enter');
  await page.getByText('cannot remember your seat').waitFor();
  await button(page, 'Start with 3 bots').waitFor();
  expect(problems).toEqual([]);
});

test('house rules take amounts as people type them, refuse nonsense, and reach the table', async () => {
  const { page } = await openDevice(browser, `${server.url}/#/new/ragaz`);
  await button(page, 'Change').click();
  await page.getByLabel('Minimum bet').fill('Fr. 20.–');
  for (const [typed, complaint] of [
    ['lots', 'Type an amount in francs'],
    ['15', 'At least 20.00.'],
    ['99,50', 'In steps of 1.00.'],
  ]) {
    await page.getByLabel('Maximum bet').fill(typed);
    await button(page, 'Use these rules').click();
    await page.getByRole('alert').filter({ hasText: complaint }).waitFor();
  }
  await page.getByLabel('Maximum bet').fill("1'000");
  await page.getByRole('combobox', { name: 'Surrender' }).selectOption('late');
  await page.getByLabel('Turn clock').selectOption({ label: '30 seconds' });
  await button(page, 'Use these rules').click();
  await button(page, 'Open the table').click();
  await page.getByRole('alert').filter({ hasText: 'Type your name' }).waitFor();
  await page.keyboard.type('Anna');
  await page.keyboard.press('Enter');
  await caughtUp(page);
  const watcher = await connect(server.url, page.url().split('/').at(-1), 'Watcher');
  watcher.close();
  expect(watcher.room).toMatchObject({
    rules: { minBet: 2000, maxBet: 100_000, surrender: 'late', holeCard: 'peek' },
    settings: { turnSeconds: 30 },
  });
});

test('a script that does not arrive gets a sentence and a way on', async () => {
  const { page } = await openDevice(browser, server.url);
  await page.route('**/new-table-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Play with friends' }).first().click();
  await page.getByRole('heading', { name: 'This page could not be loaded' }).waitFor();
  await page.unrouteAll();
  await button(page, 'Load again').click();
  await button(page, 'Open the table').waitFor();
});

test('the checks notice a bad screen', async () => {
  const { page } = await openDevice(browser, server.url);
  await page.goto('about:blank');
  await page.setContent(`<main style="width:500px;height:700px">Strasse, Straße
    <button style="width:20px;height:20px"></button>
    <button style="position:absolute;top:100px;left:0;width:50px;height:50px">under</button>
    <p style="position:absolute;top:80px;left:0;width:90px;height:90px">over</p></main>`);
  const faults = (await screenFaults(page)).join('\n');
  for (const fault of ['px wide', 'px high', '20 by 20', '"under" is covered', 'Straße', 'button-name']) {
    expect(faults).toContain(fault);
  }
});
