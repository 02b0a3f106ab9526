import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratchFolder } from '../../support/server.ts';
import { press, prompts, stackedTable } from '../blackjack/support.ts';
import { caughtUp, launch } from '../support/browser.ts';
import { button } from '../support/ramser.ts';
import { BUILT_APP } from '../support/static-host.ts';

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

test('so does an app that is kept offline, and it comes back as the new version', async ({ onTestFinished }) => {
  const web = scratchFolder();
  cpSync(BUILT_APP, web, { recursive: true, filter: (file) => !/(index\.html|sw\.js)\.\w+$/.test(file) });
  onTestFinished(() => rmSync(web, { recursive: true }));
  const table = await stackedTable({ game: 'classic' }, 'Th 9s Td 8c', { web });
  const { page } = await table.host(browser, { serviceWorker: true });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await press(page, 'Deal');
  const rewrite = (file, from, to) =>
    writeFileSync(join(web, file), readFileSync(join(web, file), 'utf8').replace(from, to));
  rewrite('index.html', '<body>', '<body data-second>');
  rewrite('sw.js', /"revision":"\w+","url":"index.html"/, '"revision":"second","url":"index.html"');
  await table.server.restart();
  await press(page, 'Stand');
  await button(page, 'New version: update').click();
  await page.locator('[data-second]').waitFor();
  await prompts(page, 'You win 2');
});
