import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { testServer } from '../support/server.ts';
import { launch, openDevice, SIZES } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { BUILT_APP } from './support/static-host.ts';

let browser;
let server;
// The real server, since its content security policy must let the workers compile their kernels.
beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), testServer()]);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

const openLab = (options) => openDevice(browser, `${server.url}/#/lab`, options);
const wordsIn = async (page, selector) => (await page.locator(selector).first().innerText()).replace(/\s+/g, ' ');
const francsIn = async (page, figure) =>
  Number((await wordsIn(page, `[data-figure=${figure}] dd`)).replace(/[^\d.]/g, ''));
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('only workers hold WebAssembly, as the page may not compile it', () => {
  const assets = join(BUILT_APP, 'assets');
  const holding = readdirSync(assets).filter(
    (file) => file.endsWith('.js') && readFileSync(join(assets, file), 'utf8').includes('WebAssembly.Module'),
  );
  expect(holding).toContainEqual(expect.stringContaining('lab.worker'));
  expect(holding.filter((file) => !file.includes('worker'))).toEqual([]);
});

test('a counter simulates on all cores, finds a spread for the bankroll, and prints a card', async () => {
  const { page, context, problems } = await openLab({ size: 'desktop' });
  expect(await wordsIn(page, '[data-notice]')).toContain('useless at Bad Ragaz');
  await page.getByLabel('Deals to simulate').selectOption('20000000');
  await page.getByText('betting correlation').waitFor();
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await button(page, 'Simulate').click();
  await page.getByText("From 20'000'000 deals").waitFor();
  expect(workers).toHaveLength(await page.evaluate('navigator.hardwareConcurrency'));
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await wordsIn(page, '[data-figure=hours]')).toMatch(
    /about [\d']+ hours at the table before skill outweighs luck/,
  );
  await page.getByText(/From a count of \+[12] on, the edge is yours/).waitFor();
  expect(await page.locator('canvas').count()).toBe(2);

  const swing = await francsIn(page, 'swing');
  await page.getByLabel('Basic stake').fill('20');
  expect(Math.abs((await francsIn(page, 'swing')) - 2 * swing)).toBeLessThan(2);
  await page.getByLabel('Stakes by the count').fill('1 30');
  await page.keyboard.press('Enter');
  await page.getByText('CHF 600 is above this table’s maximum of CHF 500.').waitFor();
  await page.getByLabel('Bankroll', { exact: true }).fill("30'000");
  await button(page, 'Sitting out bad counts').click();
  expect(await page.getByLabel('Stakes by the count').inputValue()).toMatch(/^0[\d, ]+$/);
  expect(await francsIn(page, 'ruin')).toBeLessThanOrEqual(5);

  const rate = await francsIn(page, 'rate');
  await page.reload();
  expect(await francsIn(page, 'rate')).toBe(rate);
  expect(await page.locator('article tbody tr').count()).toBe(18);
  await page.emulateMedia({ media: 'print' });
  expect(await wordsIn(page, 'main')).toMatch(
    /^Index card: Hi-Lo .* Insure from \+3\. .* 16 against 10 Stand from 0 .*strategy card\.$/,
  );
  expect(problems).toEqual([]);
  await context.close();
});

test('a run can be stopped, own indices are checked, and a shuffling machine is called useless', async () => {
  const { page, context, problems } = await openLab({ language: 'de' });
  await page.getByLabel('Züge nach dem Count').selectOption('own');
  const text = page.getByRole('textbox', { name: 'Eigene Indizes' });
  await text.fill('Versicherung >= 4\n16 gegen 10 passen >= 0');
  await button(page, 'Übernehmen').click();
  await page.getByText(/Zeile 2: .passen. ist kein Zug/).waitFor();
  await text.fill('Versicherung >= 4\n16 gegen 10 stehen >= 1');
  await button(page, 'Übernehmen').click();
  expect(await wordsIn(page, 'article')).toMatch(/Ab \+4 versichern\. .* 16 gegen 10 Stehen ab \+1 Bei/);

  await page.getByLabel('Simulierte Spiele').selectOption('10000000000');
  await button(page, 'Simulieren').click();
  await expect.poll(() => page.locator('progress').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, 'Anhalten').click();
  await page.getByText(/^Aus \d+'000'000 Spielen/).waitFor();
  for (const size of [SIZES.landscape, SIZES.phone]) {
    await page.setViewportSize(size);
    expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  }

  await page.getByRole('radio', { name: 'Bad Ragaz' }).check();
  expect(await wordsIn(page, '[data-notice]')).toContain('An diesem Tisch ist Zählen nutzlos');
  await page.getByText('Simuliere nochmals').waitFor();
  await page.getByLabel('Simulierte Spiele').selectOption('20000000');
  await button(page, 'Simulieren').click();
  await page.getByText('Hier wiegt Können nie mehr als Glück').waitFor();
  expect(problems).toEqual([]);
  await context.close();
});
