import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launch, openDevice, SIZES } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { tapTwice } from './support/clumsy.ts';
import { pressKeys } from './support/keys.ts';
import { staticHost } from './support/static-host.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), host.close()]));

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const turn = (page, serial) => page.locator(`[data-turn="${serial}"]`).waitFor();
const ranks = (page) => page.locator('main [data-card]').evaluateAll((all) => all.map((one) => one.dataset.card[0]));
const standing = (page) => expect.poll(async () => (await button(page, /^Progress/).innerText()).replace(/\s+/g, ' '));

async function type(page, number) {
  await pressKeys(page, ...String(number), 'Enter');
}

async function totalOnScreen(page) {
  const shown = await ranks(page);
  const hard = shown.reduce((sum, rank) => sum + Math.min(10, 'A23456789TJQK'.indexOf(rank) + 1), 0);
  return shown.includes('A') && hard <= 11 ? hard + 10 : hard;
}

test('a missed total is explained, comes back, and is still to repeat after a reload', async () => {
  const { page, problems } = await openDevice(browser, `${host.url}#/drills/totals`);
  await turn(page, 1);
  const missed = await totalOnScreen(page);
  await type(page, missed + 1);
  await page.getByRole('heading', { name: `No. It is ${missed}` }).waitFor();
  await page.getByRole('alert').getByText(`= ${missed}.`).waitFor();
  await pressKeys(page, 'Enter');
  for (const serial of [2, 3]) {
    await turn(page, serial);
    await type(page, await totalOnScreen(page));
  }
  await page.getByText('Once more').waitFor();
  await page.reload();
  await standing(page).toMatch(/2 In a row .* 1 To repeat/);
  expect(problems).toEqual([]);
});

test('two taps give one answer', async () => {
  const { page } = await openDevice(browser, `${host.url}#/drills/draws`);
  await tapTwice(button(page, 'Draws'));
  await button(page, /^Progress/).click();
  expect(await page.getByRole('dialog').innerText()).toMatch(/Answered\s+1\s/);
});

test('whoever counts Hi-Lo through a deck is right', async () => {
  const { page } = await openDevice(browser, `${host.url}#/drills/deck`);
  await button(page, 'Start').click();
  let count = 0;
  for (let flash = 1; !(await button(page, 'OK').count()); flash++) {
    await page.getByText(new RegExp(`^${flash} / `)).waitFor();
    for (const rank of await ranks(page)) count += Number('23456'.includes(rank)) - Number('TJQKA'.includes(rank));
    await page.keyboard.press('n');
  }
  await type(page, count);
  await page.getByText(/cards in [\d.]+ s/).waitFor();
  await standing(page).toMatch(/1 In a row/);
});

test('practice is narrowed to where Bad Ragaz differs, and the card shows the record', async () => {
  const { page, problems } = await openDevice(browser, `${host.url}#/practice`);
  await button(page, /^What to practise/).click();
  await page.getByRole('combobox', { name: 'Hands' }).selectOption('mistakes');
  await page.getByText('Cells of the card to practise: 0').waitFor();
  await page.getByRole('combobox', { name: 'Hands' }).selectOption('differences');
  await page.getByText('Cells of the card to practise: 3').waitFor();
  await button(page, 'Done').click();
  await tapTwice(button(page, 'Hit'), 400);
  await turn(page, 2);
  await button(page, 'Stand').click();
  await page.getByRole('link', { name: 'Strategy card' }).click();
  const marks = () => page.locator('[data-record]').evaluateAll((all) => all.map((one) => one.ariaLabel).sort());
  await expect.poll(marks).toEqual(['Hit, last answer right', 'Hit, to repeat']);
  expect(problems).toEqual([]);
});

const ANSWERS = {
  payouts: 't',
  totals: '1 Enter',
  sideBets: '1',
  table: 'n',
  tray: '1',
  trueCount: '9 9 Enter',
  bet: '1',
  indices: 's n',
  duties: '1 c',
  inOrOut: '1',
};

test.each(Object.entries(ANSWERS))('%s fits each screen in German, before and after an answer', async (name, keys) => {
  const { page, problems } = await openDevice(browser, `${host.url}#/drills/${name}`, { language: 'de' });
  await turn(page, 1);
  expect(await screenFaults(page)).toEqual([]);
  await pressKeys(page, ...keys.split(' '));
  if (name === 'table')
    await button(page, 'OK')
      .waitFor()
      .then(() => type(page, 99));
  await page.locator('[data-turn="2"], [data-wrong="true"]').waitFor();
  for (const size of [SIZES.phone, SIZES.landscape]) {
    await page.setViewportSize(size);
    expect(await screenFaults(page)).toEqual([]);
  }
  expect(problems).toEqual([]);
});
