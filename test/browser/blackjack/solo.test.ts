import { afterAll, beforeAll, expect, test } from 'vitest';
import { caughtUp, launch, openDevice } from '../support/browser.ts';
import { staticHost } from '../support/static-host.ts';
import { dockButton, press } from './support.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

const tap = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('the form, its picture and the rulings follow the house rules in force', async () => {
  const { page, problems } = await openDevice(browser, `${host.url}#/new/classic`);
  await tap(page, 'Change');
  const field = (option) => page.locator(`dialog [data-option="${option}"] input`);
  await field('minBet').fill('10000');
  await field('minBet').fill('100');
  expect(await field('maxBet').inputValue()).toBe('500.00');
  await field('decks').fill('1');
  await page.getByRole('radio', { name: '6:5' }).check();
  await tap(page, 'Use these rules');
  expect(await page.locator('textPath').allTextContents()).toEqual(['BLACKJACK', '6 : 5']);

  await tap(page, 'Play alone with bots');
  await tap(page, 'Menu');
  await tap(page, 'How to play');
  await page.getByText('Each split ace gets one card only.').waitFor();
  expect(await page.getByRole('dialog').innerText()).not.toMatch(/take six|3:2/);

  await tap(page, 'Close');
  await tap(page, 'Menu');
  await tap(page, 'House rules');
  await tap(page, 'New table with other rules');
  await tap(page, 'Change');
  expect([await field('minBet').inputValue(), await field('decks').inputValue()]).toEqual(['100.00', '1']);
  expect(problems).toEqual([]);
});

test('with a bot’s box in view, Deal bets on my own, and a full purse is offered no refill', async () => {
  const { page } = await openDevice(browser, `${host.url}#/solo/classic`);
  await page.locator('[data-purse]').click();
  await page.getByRole('dialog').waitFor();
  expect(await page.getByRole('button', { name: 'Refill' }).count()).toBe(0);
  await tap(page, 'Close');
  await page.locator('[data-mini="3"]').click();
  expect(await dockButton(page, 'Bet 5 more').isDisabled()).toBe(true);
  await press(page, 'Deal');
  await page.locator('[data-mini="4"] [data-card]').first().waitFor();
});

test('an emptied House Money field means no House Money', async () => {
  const { page } = await openDevice(browser, `${host.url}#/solo/ragaz`);
  await page.locator('[data-field="4.houseMoney"]').click();
  await dockButton(page, 'Deal bet 15').waitFor();
  await press(page, 'Type an amount');
  await page.getByRole('textbox', { name: 'House Money' }).fill('');
  await page.keyboard.press('Enter');
  await caughtUp(page);
  await dockButton(page, 'Deal bet 10').waitFor();
});
