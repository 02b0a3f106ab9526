/** People at a real server's tables, each on a device of their own. */
import type { Browser } from 'playwright-core';
import { tokenOf } from '../../support/table.ts';
import { caughtUp, type Device, type DeviceOptions, openDevice } from './browser.ts';

/** Opens the private link of somebody who has a seat already, as Anna has at a table from `server.open`. */
export async function takeSeat(
  browser: Browser,
  url: string,
  id: string,
  name = 'Anna',
  options: DeviceOptions = {},
): Promise<Device> {
  const device = await openDevice(browser, `${url}/#/table/${id}/seat/${tokenOf(name)}`, options);
  await caughtUp(device.page);
  return device;
}

/** Follows the invitation and gives a name; with `null`, watches. */
export async function followInvitation(
  browser: Browser,
  url: string,
  id: string,
  name: string | null,
  options: DeviceOptions = {},
): Promise<Device> {
  const device = await openDevice(browser, `${url}/#/table/${id}`, options);
  const { page } = device;
  if (name === null) await page.getByRole('button', { name: /watch|zuschauen/i }).click();
  else {
    await page.getByRole('textbox').fill(name);
    await page.keyboard.press('Enter');
  }
  await caughtUp(page);
  return device;
}

/** The host's button in the Ramser lobby: bots fill the table up to four, and the first deal begins. */
export const startRamser = ({ page }: Device): Promise<void> =>
  page.getByRole('button', { name: /^(Deal the cards|Start with|Karten geben|Mit \d)/ }).click();
