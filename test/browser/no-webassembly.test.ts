import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { caughtUp, launch, openDevice } from './support/browser.ts';
import { fromMenu, listen } from './support/people.ts';
import { playBlackjackDeal } from './support/play.ts';
import { button } from './support/ramser.ts';
import { staticHost } from './support/static-host.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), host.close()]));

/** As in an iPhone's Lockdown Mode, neither the page nor its workers have WebAssembly. */
async function openWithout(path) {
  const device = await openDevice(browser, `${host.url}icon.svg`);
  await device.context.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete globalThis.WebAssembly;${await response.text()}` });
  });
  await device.page.goto(`${host.url}#${path}`);
  return device;
}

const SIMPLER = 'WebAssembly is switched off here, so the bots play more simply than usual.';
const REASON = /need WebAssembly, which is switched off in this browser/;

test('regulars stand in for the experts at a solo table, and neither they nor a hint blame the connection', async () => {
  const { page } = await openWithout('/solo/ramser');
  await button(page, 'Keep my hand').waitFor();
  await button(page, 'Hint').click();
  await page.getByRole('dialog').getByText(REASON).waitFor();
  await button(page, 'Close').click();

  const heard = await listen(page);
  await fromMenu(page, 'Players');
  await page.getByRole('radio', { name: 'Expert' }).check();
  await button(page, 'Close').click();
  await button(page, 'Keep my hand').click();
  await button(page, 'I’m out').click();
  await button(page, 'Next deal').waitFor();
  await heard(SIMPLER);
});

test('blackjack is played to the end of a deal, with simpler bots', async () => {
  const { page } = await openWithout('/solo/ragaz');
  await caughtUp(page);
  const heard = await listen(page);
  await playBlackjackDeal(page);
  await heard(SIMPLER);
});

test.each(['/odds', '/strategy', '/practice', '/planner', '/lab'])('%s says what is missing', async (path) => {
  const { page } = await openWithout(path);
  await page.getByText(REASON).first().waitFor();
  expect(await button(page, 'Try again').count()).toBe(0);
});
