/** The slate as a scorer uses it. */
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

export const FOUR = ['Anna', 'Beat', 'Cleo', 'Dani'];

export const tap = (page, name) =>
  page
    .getByRole('button', { name, exact: typeof name === 'string' })
    .last()
    .click();
export const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
export const strokes = (page) =>
  page
    .getByRole('list', { name: 'Slate' })
    .getByRole('listitem')
    .evaluateAll((lines) => lines.map((line) => Number(line.lastChild.textContent)));

export async function setUp(page, { names = FOUR, target } = {}) {
  if (names.length === 5) await tap(page, 'Fifth player');
  for (const [place, name] of names.entries())
    await page.getByRole('textbox', { name: `Player ${place + 1}` }).fill(name);
  if (target) {
    await page.getByText('House rules').click();
    await page.getByRole('textbox', { name: /strokes/i }).fill(String(target));
  }
  await tap(page, 'Start the evening');
  await heading(page, 'Deal 1');
}

export async function enter(page, tricks) {
  for (const [name, count] of Object.entries(tricks)) {
    const row = page.getByRole('radiogroup', { name: `Tricks of ${name}`, exact: true }).last();
    await row.getByRole('radio', { name: String(count) }).check();
  }
}

export async function deal(page, tricks) {
  const before = await page.locator('header h1').textContent();
  await enter(page, tricks);
  await tap(page, 'Write it down');
  await expect.poll(() => page.locator('header h1').textContent()).not.toBe(before);
}

export async function pick(page, player, sausage, then = 'Play on') {
  await heading(page, `${player} picks a sausage`);
  await tap(page, new RegExp(`^${sausage},`));
  if (then) await tap(page, then);
}

export async function fromMenu(page, item) {
  await tap(page, 'Menu');
  await tap(page, new RegExp(`^${item}`));
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export const choose = (page, file) =>
  page.locator('input[type=file]').setInputFiles({ mimeType: 'text/plain', ...file });
