/** What the tests of the Ramser table have in common. */

import type { Locator, Page } from 'playwright-core';
import { ramser } from '../../../src/ramser/game.ts';
import { pressKeys } from './keys.ts';

/** Bots that keep their cards and stay out, so that a deal goes as the test says. */
export const bystanders = {
  async think({ view }) {
    const moves = ramser.legal(view);
    return moves.find(({ type }) => type === 'keep' || type === 'out') ?? moves[0];
  },
};

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const prompt = (page: Page) => page.locator('[data-prompt]').innerText();

export const labels = (things: Locator) =>
  things.evaluateAll((all) => all.map((one) => one.getAttribute('aria-label')));

export const hand = (page: Page) => page.locator('[data-spot="hand"] button');

export const lines = async (things: Locator) =>
  (await things.allInnerTexts()).map((words) => words.replace(/\s+/g, ' ').trim());

/** Waits for the turn, and then for the card. */
export const playable = (page: Page, card: string) =>
  page.locator(`[data-spot="hand"] [data-answer]:has([data-card="${card}"])`);

/** Watches for words that pass by themselves, which a slow machine could miss. Gives a way to ask whether they came. */
export async function everShows(page: Page, words: string, within = 'main') {
  const sighting = await page.locator(within).evaluateHandle((element, words) => {
    const sighting = { seen: false };
    new MutationObserver(() => {
      sighting.seen ||= element.textContent.includes(words);
    }).observe(element, { subtree: true, childList: true, characterData: true });
    return sighting;
  }, words);
  return () => sighting.evaluate(({ seen }) => seen);
}

/** Reaches a control with the Tab key alone, and presses Enter on it. */
export async function press(control: Locator): Promise<void> {
  await control.waitFor();
  for (let tabs = 0; tabs < 60; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) {
      return pressKeys(control.page(), 'Enter');
    }
    await pressKeys(control.page(), 'Tab');
  }
  throw new Error(`The Tab key does not reach ${control}`);
}

/** Things on the table that lie on top of each other or off the screen. */
export const overlaps = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const things = [
      ...document.querySelectorAll(
        `main :is([data-side] > [data-spot], [data-spot="blind"], [data-spot="turned"], [data-spot="hand"],
          [data-prompt], section, li[data-side]:has(> span > span > [data-card]):not(:has([data-spot])),
          div[role="img"], button:not([data-spot="hand"] *))`,
      ),
    ].map((element) => ({ element, box: element.getBoundingClientRect() }));
    const name = ({ element }) => element.getAttribute('aria-label') ?? (element.textContent || element.dataset.spot);
    const inTrick = ({ element }) => element.matches('li');
    return things.flatMap((a, index) => [
      ...(a.box.left < 0 || a.box.right > innerWidth || a.box.bottom > innerHeight ? [`${name(a)} is cut off`] : []),
      ...things.slice(index + 1).flatMap((b) => {
        const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
        // Cards in a trick may touch at their edges, as real ones do.
        const allowed = inTrick(a) && inTrick(b) ? 6 : 1;
        return Math.min(across, down) > allowed ? [`${name(a)} overlaps ${name(b)}`] : [];
      }),
    ]);
  });
