/** What people do with the table's menu, and what they are told. */
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { screenFaults } from './checks.ts';
import { button } from './ramser.ts';

export async function fromMenu(page: Page, item: string): Promise<void> {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('button', { name: item }).click();
}

export async function giveName(page: Page, name: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.keyboard.press('Enter');
}

/** Messages pass by themselves, so they are collected. Gives a way to wait for one. */
export async function listen(page: Page): Promise<(words: string) => Promise<void>> {
  const heard = await page.evaluateHandle(() => {
    const all = new Set<string>();
    new MutationObserver(() => {
      for (const toast of document.querySelectorAll('[data-toasts] p')) all.add(toast.textContent);
    }).observe(document.body, { subtree: true, childList: true });
    return all;
  });
  return (words) => expect.poll(() => heard.evaluate((all) => [...all])).toContain(words);
}

/** Checks the screen as it stands. With `SHOTS` set to a folder, a picture of it is left there. */
export async function inOrder(page: Page, name: string, options = {}): Promise<void> {
  const faults = await screenFaults(page, options);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  expect.soft(faults, name).toEqual([]);
}
