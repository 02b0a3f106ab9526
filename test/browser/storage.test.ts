import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { testServer } from '../support/server.ts';
import { launch, openDevice } from './support/browser.ts';
import { takeSeat } from './support/tables.ts';

/** As the first release stored it. It must load for ever. */
const FROZEN = JSON.parse(
  readFileSync(new URL('../data/browser-storage-1.json', import.meta.url), 'utf8'),
).localStorage;
/** What later releases have added, a file for each key. */
const ADDED_FOLDER = new URL('../data/browser-storage-2/', import.meta.url);
const ADDED = Object.fromEntries(
  readdirSync(ADDED_FOLDER).map((file) => [
    `spieltisch.${file.replace('.json', '')}`,
    JSON.parse(readFileSync(new URL(file, ADDED_FOLDER), 'utf8')),
  ]),
);
const FROZEN_TABLE = '0123456789abcdef0123456789abcdef';

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), testServer()]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), server.close()]));

const plant = (page, items) =>
  page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(value));
  }, items);

/** Anna's device, with the named samples as if they were about this table. */
async function atTable(id, names) {
  const { page } = await takeSeat(browser, server.url, id);
  const { href } = new URL(page.url());
  await page.goto(server.url);
  const samples = names.map((name) => [`spieltisch.${name}`, FROZEN[`spieltisch.${name}`]]);
  await plant(page, JSON.parse(JSON.stringify(Object.fromEntries(samples)).replaceAll(FROZEN_TABLE, id)));
  await page.reload();
  await page.goto(href);
  return page;
}

test('everything that the app keeps in localStorage has a frozen sample', () => {
  const folder = new URL('../../src/web/', import.meta.url);
  const sources = readdirSync(folder, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const keys = sources.flatMap((file) =>
    [...readFileSync(new URL(file, folder), 'utf8').matchAll(/\bstored(?:ByTable)?(?:<[^(]+>)?\(\s*'(.+?)'/g)].map(
      ([, key]) => `spieltisch.${key}`,
    ),
  );
  expect(keys.sort()).toEqual(Object.keys({ ...FROZEN, ...ADDED }).sort());
});

test('a shift, personal bests and the progress of drills are read', async () => {
  const { page } = await openDevice(browser, server.url);
  await plant(page, ADDED);
  await page.reload();
  await page.goto(`${server.url}/#/dealer`);
  await page.getByRole('link', { name: 'Go on: Odd stakes, deal 2' }).waitFor();
  await page.getByText('Your best: 96%, 2.4 s a step.').waitFor();
  await page.goto(`${server.url}/#/drills`);
  await page.getByText('Your best: 3 in a row.').waitFor();
  await page.goto(`${server.url}/#/practice`);
  await page.getByRole('button', { name: 'What to practise: Pairs' }).waitFor();
});

test('the place in a lesson, and hints that were switched off, are read', async () => {
  const { page } = await openDevice(browser, server.url);
  await plant(
    page,
    Object.fromEntries(['spieltisch.lessons', 'spieltisch.ramser-hints'].map((key) => [key, ADDED[key]])),
  );
  await page.goto(`${server.url}/#/learn/ramser`);
  await page.reload();
  await page.locator('[data-guide]').getByText('the two highest trumps').waitFor();
  await page.goto(`${server.url}/#/learn/ragaz`);
  await page.getByText('You know enough to play').waitFor();
  await page.goto(`${server.url}/#/solo/ramser`);
  await page.getByRole('button', { name: 'Ask', exact: true }).waitFor();
});

test('the house rules of the game that is not chosen are read', async () => {
  const { page } = await openDevice(browser, `${server.url}/#/planner`);
  await plant(page, { 'spieltisch.odds-rules-aside': ADDED['spieltisch.odds-rules-aside'] });
  await page.reload();
  await page.getByRole('radio', { name: /Classic/ }).check();
  expect(await page.locator('[data-option="blackjackPays"]').innerText()).toContain('6:5');
});

test("the lab's count, money and last run are read", async () => {
  const { page } = await openDevice(browser, server.url);
  await plant(page, ADDED);
  await page.reload();
  await page.goto(`${server.url}/#/lab`);
  await page.getByRole('heading', { name: 'Index card: Zen' }).waitFor();
  // 80 deals on two boxes: 30% at 25 francs and -0.2%, and 30% at 75 francs and +1%.
  expect(await page.locator('[data-figure=rate] dd').first().innerText()).toMatch(/^CHF\s33\.60$/);
});

test('settings, tables, rules, plan and progress of the first release are read', async () => {
  const { page } = await openDevice(browser, server.url);
  await plant(page, FROZEN);
  await page.reload();
  expect(await page.getByRole('link', { name: /mit Beat und Clara/ }).getAttribute('href')).toMatch(/^#\/table\/0123/);
  await page.getByRole('link', { name: 'Weiterspielen' }).waitFor();
  await page.goto(`${server.url}/#/planner`);
  await page.getByText('für bis zu 20 Spiele zu CHF 40.00').waitFor();
  await page.getByRole('button', { name: 'Hausregeln' }).click();
  expect(await page.getByRole('radio', { name: /6.5/ }).isChecked()).toBe(true);
  await page.goto(`${server.url}/#/practice`);
  await page.getByRole('button', { name: /^Fortschritt/ }).click();
  expect(await page.getByRole('dialog').innerText()).toMatch(/\b9\b.*\b78%/s);
});

test('the time played, the coach’s books and the seal of the first release are read', async () => {
  const { id } = await server.open({ game: 'ragaz', bots: 1 });
  const page = await atTable(id, ['blackjack', 'coach', 'seal']);
  await page.locator('[data-purse]', { hasText: '1 h 15 min' }).waitFor();
  await page.getByRole('button', { name: 'Coach' }).click();
  const coach = page.getByRole('region', { name: 'Coach', includeHidden: true });
  await expect.poll(() => coach.textContent()).toMatch(/Luck\s\+20\.27/);
  await page.locator('[data-seal="whole"]').click();
  await page.getByText('This device helped to shuffle: 10 of 12').waitFor();
});

test('a TWINT number of the first release is read', async ({ onTestFinished }) => {
  const { id } = await server.open({ bots: 3 });
  const anna = await connect(server.url, id, 'Anna');
  onTestFinished(() => anna.close());
  await anna.play(({ view }) => view.evening.deals > 0);
  expect(await anna.send({ type: 'dawn' })).toBeNull();
  expect(await anna.send({ type: 'buyer', player: anna.you })).toBeNull();
  const page = await atTable(id, ['twint']);
  expect(await page.getByLabel('TWINT number of Anna').inputValue()).toBe('079 123 45 67');
});

test.each([
  ['before this tab was opened', true],
  ['while this tab was open', false],
])('what a newer release stored %s is left alone', async (_, reload) => {
  const { page } = await openDevice(browser, server.url);
  await page.getByRole('button', { name: 'Settings' }).waitFor();
  const newer = { format: 2, value: 'from the future' };
  await plant(page, { 'spieltisch.preferences': newer });
  if (reload) await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await page.getByRole('heading', { name: 'Einstellungen' }).waitFor();
  expect(JSON.parse(await page.evaluate(() => localStorage.getItem('spieltisch.preferences')))).toEqual(newer);
});

test('an evening that was left open is offered at home', async () => {
  const { page } = await openDevice(browser, server.url);
  await plant(page, ADDED);
  await page.reload();
  await page.locator('a[href="#/slate/evening/0123456789abcdef"]').getByText(/Anna/).waitFor();
});
