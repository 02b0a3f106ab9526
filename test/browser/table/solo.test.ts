import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { caughtUp, launch, openDevice } from '../support/browser.ts';
import { fromMenu } from '../support/people.ts';
import { playBlackjackDeal } from '../support/play.ts';
import { button } from '../support/ramser.ts';
import { staticHost } from '../support/static-host.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

test('a solo table goes on after the browser has closed its database', async () => {
  const { page, problems } = await openDevice(browser, `${host.url}#/solo/classic`);
  await caughtUp(page);
  // An upgrade makes every other connection close, and this one is then called off.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open('spieltisch.solo', 2);
        request.onupgradeneeded = () => request.transaction.abort();
        request.onerror = (event) => resolve(event.preventDefault());
      }),
  );
  await playBlackjackDeal(page);
  const purse = await page.locator('[data-balance]').textContent();
  await page.reload();
  expect(await page.locator('[data-balance]').textContent()).toBe(purse);
  expect(await button(page, 'Look at earlier deals').isEnabled()).toBe(true);
  expect(problems).toEqual([]);
});

test('after dawn a reload shows the bill, and Play now begins a new evening', async () => {
  const { page } = await openDevice(browser, `${host.url}#/solo/ramser`);
  const dawn = button(page, 'Morgengrauen');
  const answer = page.getByRole('button', { name: /^(Keep my hand|I’m out|Skip)/ });
  for (await dawn.or(answer).first().waitFor(); !(await dawn.isVisible()); await dawn.or(answer).first().waitFor()) {
    await answer.click({ timeout: 2000 }).catch(() => {});
  }
  await dawn.click();
  await button(page, 'Settle up').click();
  await button(page, 'New evening').waitFor();
  await page.reload();
  await page.getByRole('link', { name: 'Back to the games' }).click();
  await page.locator('[href="#/solo/ramser"]').click();
  await page.locator('[data-spot="hand"]').waitFor();
  await fromMenu(page, 'Earlier evenings');
  await page.getByRole('dialog').getByRole('heading', { name: 'Morgengrauen' }).waitFor();

  // Whoever has given no name is called the same at the table and in the export.
  const download = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Export the evening' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
    /^title: .Ramser: You.\n(.*\n)*players: \[.*You/m,
  );
  await button(page, 'Close').click();
  const seats = page.locator('[data-side] > [data-spot]');
  await seats.getByText('You', { exact: true }).waitFor();
  await fromMenu(page, 'Settings');
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await seats.getByText('Du', { exact: true }).waitFor();
});
