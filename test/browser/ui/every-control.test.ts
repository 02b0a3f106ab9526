import { existsSync, readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { joinTable } from '../../support/client.ts';
import { testServer } from '../../support/server.ts';
import { launch, openDevice } from '../support/browser.ts';
import { staticHost } from '../support/static-host.ts';
import { takeSeat } from '../support/tables.ts';
import { tapEverythingTwice } from '../support/walk.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

const SCREENS = new URL('../../../src/web/screens/', import.meta.url);
/** With `SPIELTISCH_TAP_ALL` set, each screen is gone through until nothing new turns up. */
const TAP_ALL = Boolean(process.env.SPIELTISCH_TAP_ALL);
const MOST_TAPS = TAP_ALL ? Infinity : 12;

const ROUTES = [
  '',
  'solo/ragaz',
  'solo/ramser',
  'new/ramser',
  'tools/ragaz',
  'learn/ramser',
  'drills/duties',
  'drills/inOrOut',
  'slate/club',
  'slate/night/new',
  ...readdirSync(SCREENS).filter((name) => existsSync(new URL(`${name}/screen.tsx`, SCREENS))),
];

async function walk({ page, context, problems }, { expect, annotate }) {
  page.on('filechooser', () => {});
  const { tapped, missed, faults } = await tapEverythingTwice(page, MOST_TAPS);
  // For `--reporter=verbose`.
  if (TAP_ALL) await annotate(`${tapped.length} controls tapped twice. Seen and not reached: ${missed.join(' | ')}`);
  expect({ faults, problems }).toEqual({ faults: [], problems: [] });
  expect(tapped.length).toBeGreaterThan(0);
  await context.close();
}

// Most of the time goes on waiting out each tap, so the screens are gone through side by side.
describe.concurrent('no second tap gets through', { timeout: 3_600_000 }, () => {
  test.for(ROUTES)('at #/%s', async (route, { expect, annotate }) =>
    walk(await openDevice(browser, `${host.url}#/${route}`), { expect, annotate }),
  );

  test('for the host of a table with friends', async ({ expect, annotate, onTestFinished }) => {
    const server = await testServer();
    onTestFinished(() => server.close());
    const { id } = await server.open();
    const beat = await joinTable(server.url, id, 'Beat');
    onTestFinished(() => beat.close());
    await walk(await takeSeat(browser, server.url, id), { expect, annotate });
  });
});
