import { afterAll, beforeAll, expect, test } from 'vitest';
import { testServer } from '../support/server.ts';
import { stackedShuffler } from '../support/table.ts';
import { caughtUp, launch } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { followInvitation, takeSeat } from './support/tables.ts';

const shuffler = stackedShuffler([]);
let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), testServer({ shuffler })]);
});
afterAll(async () => {
  await browser.close();
  await server.close();
});

const textOf = (locator) => expect.poll(async () => (await locator.innerText()).replace(/\s+/g, ' ').trim());
const press = (page, name) => page.getByRole('button', { name }).click();
const stripOf = (page) => page.getByRole('region', { name: 'Coach' });

async function hint(page, expected) {
  await press(page, 'Hint');
  await textOf(stripOf(page)).toMatch(expected);
}

test('the coach gives values on request, names a mistake, and tells luck from skill', async () => {
  shuffler.stack('6h Ts 5d 9c 7s', 'Th As 9d 8c');
  const { id } = await server.open({ game: 'ragaz' });
  const { page, context, problems } = await takeSeat(browser, server.url, id);
  const strip = stripOf(page);
  expect(await strip.count()).toBe(0);
  await press(page, 'Coach');
  await press(page, /^Deal/);

  // The reference values of 6 and 5 against a ten, on ten francs.
  await hint(page, /^Hit \+0\.32 Double \+0\.09 Stand −5\.78$/);
  expect(await screenFaults(page)).toEqual([]);
  await press(page, /^Double(?! \+)/);
  await textOf(strip).toMatch(/Double cost 0\.22\. Best: Hit The dealer makes blackjack 8%/);

  await press(page, /^Deal/);
  await hint(page, /^Decline 0\.00 Insure −0\.39$/);
  await page.getByRole('button', { name: 'Decline', exact: true }).click();
  await page.getByRole('button', { name: 'Stand', exact: true }).click();
  await page.getByRole('button', { name: /^Deal/ }).waitFor();
  await textOf(strip).toMatch(/Stand: well played Luck \+20\.28 · Mistakes −0\.22/);

  await strip.getByRole('button').click();
  const sums = /House edge .* −0\.06 Mistakes .* −0\.22 Luck .* \+20\.28 Your result \+20\.00 2 deals .* 2 of 3/;
  await textOf(page.getByRole('dialog')).toMatch(sums);
  expect(await screenFaults(page)).toEqual([]);

  await page.reload();
  await caughtUp(page);
  await press(page, 'Coach');
  await textOf(strip).toContain('Luck +20.28');
  expect(problems).toEqual([]);
  await context.close();
});
