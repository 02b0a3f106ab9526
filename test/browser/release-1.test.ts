/** All that release 1 left in a browser after two solo tables and a slate. */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { caughtUp, launch, openDevice } from './support/browser.ts';
import { staticHost } from './support/static-host.ts';

const { storage, cards, slate } = JSON.parse(
  readFileSync(new URL('../data/release-1/browser.json', import.meta.url), 'utf8'),
);

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

test('solo tables stand in mid-deal, and the slate has its strokes and its undo', async () => {
  const { page, context, problems } = await openDevice(browser, host.url);
  await context.setStorageState({ cookies: [], origins: [{ origin: new URL(host.url).origin, ...storage }] });
  await page.reload();
  const shown = () => page.locator('main [data-card]').evaluateAll((all) => all.map((one) => one.dataset.card).sort());
  for (const game of ['ragaz', 'classic']) {
    await page.goto(`${host.url}#/solo/${game}`);
    await expect.poll(shown).toEqual(cards[game]);
    await caughtUp(page);
    await page.getByRole('button', { name: /^Stand/ }).click();
    await expect.poll(shown).not.toEqual(cards[game]);
  }

  await page.goto(host.url + slate);
  const strokes = () =>
    page
      .getByRole('list', { name: 'Slate' })
      .getByRole('listitem')
      .evaluateAll((lines) => lines.map((line) => Number(line.lastChild.textContent)));
  await expect.poll(strokes).toEqual([4, 2, 0, 4]);
  await page.getByRole('button', { name: /^Undo/ }).first().click();
  await expect.poll(strokes).toEqual([3, 2, 0, 0]);
  expect(problems).toEqual([]);
});
