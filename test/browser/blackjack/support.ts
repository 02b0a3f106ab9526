/** A blackjack table on the real server, with stacked cards, and ways to read its screen. */
import type { Browser, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { joinTable } from '../../support/client.ts';
import { testServer } from '../../support/server.ts';
import { stackedShuffler } from '../../support/table.ts';
import { caughtUp, type Device, type DeviceOptions } from '../support/browser.ts';
import { followInvitation, takeSeat } from '../support/tables.ts';

/** Anna is the host, and sits at box 4. The next to come get boxes 3, 5, 2, 6, 1 and 7. */
export async function stackedTable(opening, shoe = '', options = {}) {
  const server = await testServer({ shuffler: stackedShuffler([shoe]), ...options });
  const { id } = await server.open(opening);
  onTestFinished(() => server.close());
  async function closedAfterwards(opening: Promise<Device>) {
    const device = await opening;
    onTestFinished(() => device.context.close());
    return device;
  }
  return {
    server,
    host: (browser: Browser, options?: DeviceOptions) =>
      closedAfterwards(takeSeat(browser, server.url, id, 'Anna', options)),
    /** Without a name, watches. */
    guest: (browser: Browser, name: string | null, options?: DeviceOptions) =>
      closedAfterwards(followInvitation(browser, server.url, id, name, options)),
    /** A player without a browser. */
    async extra(name: string) {
      const client = await joinTable(server.url, id, name);
      onTestFinished(() => client.close());
      return client;
    },
  };
}

export const dockButton = (page: Page, name: string) =>
  page.locator('[data-dock]').getByRole('button', { name: new RegExp(`^${name}`) });

/** Presses buttons by the start of their names, each once it is on offer. */
export async function press(page: Page, ...names: string[]) {
  for (const name of names) {
    await dockButton(page, name).click();
    await caughtUp(page);
  }
}

/** Waits for something to say this, whatever its line breaks. */
export const reads = (page: Page, selector: string, words: string) =>
  expect.poll(async () => (await page.locator(selector).allTextContents()).join(' | ')).toContain(words);

export const prompts = (page: Page, words: string) => reads(page, '[data-prompt]', words);

export const movesOnOffer = async (page: Page) =>
  page
    .locator('[data-dock] button:enabled:not([aria-pressed])')
    .allTextContents()
    .then((all) => all.map((each) => each.trim()));

export const cardsIn = (page: Page, selector: string) =>
  page.locator(`${selector} [data-card]`).evaluateAll((cards) => cards.map((card) => card.dataset.card).join(' '));

/** Every card that any frame has named to this device. */
export const cardsHeard = ({ frames }: Device) =>
  [...new Set(frames.join().match(/(?<=["\s])[2-9TJQKA][dhsc](?=["\s\\])/g))].sort();

export const sorted = (cards: string) => cards.split(' ').sort();
