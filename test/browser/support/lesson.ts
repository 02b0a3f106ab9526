/** A learner who does just what the guide points at. */
import type { Page } from 'playwright-core';

export const guide = (page: Page) => page.locator('[data-guide]');

/** Waits until the guide has something to say, and gives its words. */
export async function said(page: Page): Promise<string> {
  return guide(page).locator('p[data-note]').innerText();
}

/** Reads on, or taps what is pointed at, or goes on to the next deal. */
export async function followOneNote(page: Page): Promise<void> {
  const before = await said(page);
  const onward = guide(page).locator('button').last();
  const pointed = page.locator('button[data-pointed]:visible:enabled, button[data-answer]:has(svg):not([data-held])');
  if (await onward.count()) await onward.click();
  else if (await page.locator('[data-spot="hand"] [data-pointed][aria-pressed]').count()) {
    await pointed.first().click();
    await page.locator('[data-move="exchange"]').click();
  } else if ((await page.locator('[data-field][data-pointed]:visible').count()) > 1) {
    for (const field of await pointed.all()) await field.click();
  } else await pointed.first().click();
  await page.waitForFunction((words) => document.querySelector('[data-note]')?.textContent !== words, before);
}
