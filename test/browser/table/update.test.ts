import { afterAll, beforeAll, expect, test } from 'vitest';
import { press, prompts, stackedTable } from '../blackjack/support.ts';
import { caughtUp, launch } from '../support/browser.ts';
import { button } from '../support/ramser.ts';

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

test('a phone at a table hears of a new version once the deal is over, and keeps its seat', async () => {
  const table = await stackedTable({ game: 'classic' }, 'Th 9s Td 8c');
  const { page } = await table.host(browser);
  await press(page, 'Deal');
  // The new version's start page names another script.
  await page.route(`${table.server.url}/`, (route) =>
    route.fulfill({ body: '<script type="module" src="./next.js">' }),
  );
  const looked = page.waitForResponse(`${table.server.url}/`);
  await table.server.restart();
  await looked;
  await caughtUp(page);
  const update = button(page, 'New version: update');
  expect(await update.count()).toBe(0);

  await press(page, 'Stand');
  await update.waitFor();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), update.click()]);
  await prompts(page, 'You win 2');
  expect(await page.locator('[data-balance]').textContent()).toBe("1'002");
  expect(await update.count()).toBe(0);
});
