import { existsSync, readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { joinTable } from '../../support/client.ts';
import { testServer } from '../../support/server.ts';
import { launch, openDevice } from '../support/browser.ts';
import { tapEverythingTwice } from '../support/clumsy.ts';
import { staticHost } from '../support/static-host.ts';
import { takeSeat } from '../support/tables.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

const SCREENS = new URL('../../../src/web/screens/', import.meta.url);
/** With `SPIELTISCH_TAP_ALL` set, each screen is gone through until nothing new turns up. */
const MOST_TAPS = process.env.SPIELTISCH_TAP_ALL ? Infinity : 12;

const ROUTES = [
  '',
  'solo/ragaz',
  'solo/ramser',
  'new/ramser',
  'tools/ragaz',
  'learn/ramser',
  'drills/ramser',
  'slate/club',
  'slate/night/new',
  ...readdirSync(SCREENS).filter((name) => existsSync(new URL(`${name}/screen.tsx`, SCREENS))),
];

/** Waits until the screen has come to rest, and does what keeps the walk going. */
async function ready(page) {
  await page.locator('main').first().waitFor();
  const busy = 'main [role="status"]:has(> span:empty), [aria-busy="true"], [data-caught-up="false"]';
  await page.locator(busy).first().waitFor({ state: 'detached' });
  // Controls are told apart by their names, so the walk stays in one language.
  const english = page.getByRole('radio', { name: 'English' });
  if (await english.isVisible()) await english.check();
  // Forms lead on only once they are filled in.
  await page.evaluate(() => {
    for (const [at, field] of [...document.querySelectorAll('input:not([type], [inputmode])')].entries()) {
      if (field.value !== '') continue;
      field.focus();
      if (field === document.activeElement) document.execCommand('insertText', false, `Player ${'ABCDEFGH'[at]}`);
    }
  });
}

async function walk({ page, context, problems }, expect) {
  page.on('filechooser', () => {});
  const { tapped, faults } = await tapEverythingTwice(page, () => ready(page), MOST_TAPS);
  expect({ faults, problems }).toEqual({ faults: [], problems: [] });
  expect(tapped.length).toBeGreaterThan(0);
  await context.close();
}

// Most of the time goes on waiting out each tap, so the screens are gone through side by side.
describe.concurrent('no second tap gets through', { timeout: 3_600_000 }, () => {
  test.for(ROUTES)('at #/%s', async (route, { expect }) =>
    walk(await openDevice(browser, `${host.url}#/${route}`), expect),
  );

  test('for the host of a table with friends', async ({ expect, onTestFinished }) => {
    const server = await testServer();
    onTestFinished(() => server.close());
    const { id } = await server.open();
    const beat = await joinTable(server.url, id, 'Beat');
    onTestFinished(() => beat.close());
    await walk(await takeSeat(browser, server.url, id), expect);
  });
});
