import { afterAll, beforeAll, expect, test } from 'vitest';
import { caughtUp, launch, openDevice, SIZES } from '../support/browser.ts';
import { screenFaults } from '../support/checks.ts';
import { staticHost } from '../support/static-host.ts';
import { dockButton, press, prompts, reads, stackedTable } from './support.ts';

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

const SHOES = { ragaz: '5h Ac 4d 3s 8c 7d', classic: '5h Ac 4d 7d 3s 8c' };

test.each([
  ['ragaz', 'phone'],
  ['ragaz', 'desktop'],
  ['classic', 'phone'],
  ['classic', 'desktop'],
] as const)('%s on a %s, by keyboard alone and through a dropped connection', async (game, size) => {
  const table = await stackedTable({ game }, SHOES[game]);
  const { page } = await table.host(browser, { size });
  const { keyboard } = page;
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function tabTo(name) {
    for (let presses = 0; presses < 60 && !(await focused()).startsWith(name); presses++) await keyboard.press('Tab');
    expect(await focused()).toContain(name);
  }

  await tabTo('Bet 25 more');
  await keyboard.press('Space');
  await reads(page, '[data-announcer]', 'Box 4: Stake 25');
  await tabTo('Deal');
  await keyboard.press('Enter');
  await prompts(page, 'insure against a blackjack?');
  await expect.poll(focused).toContain('Decline');
  await keyboard.press('n');
  await prompts(page, 'Your turn: 9 against an ace');
  await keyboard.press('h');
  await reads(page, '[data-announcer]', 'Box 4: three of spades, 12');
  await prompts(page, 'Your turn: 12');

  await table.server.stop();
  await page.getByText('No connection').waitFor();
  await keyboard.press('h');
  await keyboard.press('h');
  await table.server.start();
  await prompts(page, 'Your turn: 20');
  await expect.poll(focused).toContain('Stand');
  await keyboard.press('Enter');
  await reads(page, '[data-announcer]', 'You win 25');
  await expect.poll(focused).toContain('same bet, 25');
});

test('on a phone, a tap on the finished deal opens its box for side bets', async () => {
  const table = await stackedTable({ game: 'ragaz' }, 'Th 9c Kd 8s');
  const { page } = await table.host(browser);
  await press(page, 'Deal', 'Stand');
  await prompts(page, 'You win 10');
  const { x, y } = await page.locator('[data-box="4"]').getByText('PP').boundingBox();
  await page.touchscreen.tap(x, y);
  await page.getByRole('button', { name: 'Box 4, Perfect Pairs' }).tap();
  await reads(page, '[data-announcer]', 'Box 4: Stake 10, Perfect Pairs 5');
});

test('both games play offline at both sizes, and survive a reload', async () => {
  const host = await staticHost();
  const { page, context } = await openDevice(browser, host.url, { serviceWorker: true });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await host.close();

  for (const game of ['ragaz', 'classic']) {
    await page.goto(`${host.url}#/solo/${game}`);
    await page.reload();
    for (const size of ['phone', 'desktop'] as const) {
      await page.setViewportSize(SIZES[size]);
      await press(page, 'Deal');
      // The cards are the device's own, so answer whatever is asked, until the deal is over.
      const next = dockButton(page, '(Decline|Stand|Deal)').and(page.locator(':enabled'));
      while (!(await next.textContent()).startsWith('Deal')) {
        await next.click();
        await caughtUp(page);
      }
      expect(await page.locator('[data-prompt]').textContent()).toMatch(/^You (win|lose|break even)/);
    }
    const balance = await page.locator('[data-balance]').textContent();
    await page.reload();
    await page.getByRole('button', { name: 'Look at earlier deals' }).click();
    await reads(page, '[data-dock] select', 'Deal 2Deal 1');
    expect(await page.locator('[data-balance]').textContent()).toBe(balance);
  }
  await context.close();
});

test('the rules pages tell the two games apart, in both languages', async () => {
  const host = await staticHost();
  const english = await openDevice(browser, `${host.url}#/rules/ragaz`);
  await reads(english.page, 'main', 'Split aces play like any other split hand');
  await reads(english.page, 'figcaption', 'Perfect pair 25:1');
  expect(await screenFaults(english.page, { scrolls: true })).toEqual([]);

  const german = await openDevice(browser, `${host.url}#/rules/classic`, { language: 'de', size: 'desktop' });
  await reads(german.page, 'main', 'Ein gesplittetes Ass bekommt nur eine Karte');
  expect(await german.page.locator('h2').allTextContents()).not.toContain('House Money');
  expect(await screenFaults(german.page, { scrolls: true })).toEqual([]);
  await Promise.all([english.context.close(), german.context.close(), host.close()]);
});

test('the first stored format is read, and the rules at the table are its house rules', async () => {
  const table = await stackedTable({ game: 'ragaz', rules: { blackjackPays: '6:5', houseMoney: false } });
  const { page } = await table.host(browser);
  const id = page.url().split('/').at(-1);
  const frozen = `{"format":1,"value":{"coach":true,"played":[{"table":"${id}","seconds":4325}]}}`;
  await page.evaluate((value) => localStorage.setItem('spieltisch.blackjack', value), frozen);
  await page.reload();
  await reads(page, '[data-purse]', '1 h 12 min');
  // The coach is remembered for solo play only.
  expect(await dockButton(page, 'Coach').getAttribute('aria-pressed')).toBe('false');

  expect(await page.getByRole('button', { name: 'House Money' }).count()).toBe(0);
  await page.getByRole('button', { name: 'Rules' }).click();
  await reads(page, 'dialog', 'A blackjack wins 6 to 5');
  expect(await screenFaults(page)).toEqual([]);
});
