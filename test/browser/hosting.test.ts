/** What the app shows of the way its server is run. */
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ownServer } from '../server/support.ts';
import { HOME_NETWORK_HOST, launch, openDevice } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { takeSeat } from './support/tables.ts';

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

test('the password is asked of the host, who may mistype it, and not of a friend', async () => {
  const server = await ownServer({ password: 'Bälli' });
  const { page } = await openDevice(browser, `http://${HOME_NETWORK_HOST}:${server.port}/`);
  await page.getByRole('link', { name: 'Play with friends' }).first().click();
  await page.getByLabel('Your name').fill('Anna');
  const field = page.getByLabel('Password of this server');
  await field.press('Enter');
  await page.getByText('This server asks for a password').waitFor();
  await field.fill('bälli');
  await field.press('Enter');
  await page.getByText('That is not the password').waitFor();
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  await field.fill('Bälli');
  await field.press('Enter');
  await page.getByRole('img', { name: 'QR code of the link' }).waitFor();

  const friend = await openDevice(browser, page.url());
  await friend.page.getByLabel('Your name').fill('Beat');
  await friend.page.keyboard.press('Enter');
  await page.getByRole('listitem').filter({ hasText: 'Beat' }).waitFor();
});

test('the invitation names the key, and shows the QR code by itself once others can get in', async () => {
  const server = await ownServer();
  const { page } = await takeSeat(browser, server.url, (await server.open()).id);
  await page.getByText('press the N key').waitFor();
  await server.restart({ publicUrl: 'https://cards.example.org' });
  await page.locator('[data-link^="https://cards.example.org/#/table/"]').waitFor();
});
