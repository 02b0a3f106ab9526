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
  page.setDefaultTimeout(20_000);
  await press(page, 'Deal');
  // The new version's start page names its script differently.
  await page.route(`${table.server.url}/`, async (route) => {
    const response = await route.fetch();
    const body = (await response.text())
      .replace('src="./assets/', 'src="./assets/./')
      .replace('<body>', '<body data-second>');
    await route.fulfill({ contentType: 'text/html', body });
  });
  const looked = page.waitForResponse(`${table.server.url}/`);
  await table.server.restart();
  await looked;
  await caughtUp(page);
  const update = button(page, 'New version: update');
  expect(await update.count()).toBe(0);

  await press(page, 'Stand');
  await update.click();
  await page.locator('[data-second]').waitFor();
  await prompts(page, 'You win 2');
  expect(await page.locator('[data-balance]').textContent()).toBe("1'002");
});
