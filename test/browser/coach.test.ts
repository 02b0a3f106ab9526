import { afterAll, beforeAll, expect, test } from 'vitest';
import { Client } from '../support/client.ts';
import { testServer } from '../support/server.ts';
import { stackedShuffler } from '../support/table.ts';
import { caughtUp, launch } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { takeSeat } from './support/tables.ts';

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

test('the coach covers House Money, and following a double from behind', async () => {
  shuffler.stack('Kh 6h 6s Kd 5d 9c Ts 8d');
  const { id } = await server.open({ game: 'ragaz' });
  const { page, context, problems } = await takeSeat(browser, server.url, id, 'Anna', { language: 'de' });
  await press(page, 'Coach');
  const [anna, beat] = ['Anna', 'Beat'].map((name) => new Client(server.url, id, name));
  await Promise.all([anna, beat].map((client) => client.until(({ room }) => room)));
  await beat.insist({ type: 'join', name: 'Beat' });
  await beat.until(({ you }) => you && beat.legal().length > 0);
  const [own, other] = [beat.member('Anna').seat, 7];
  await beat.move({ type: 'bet', box: other, stake: 1000 });
  await anna.move({ type: 'bet', box: own, stake: 1000, houseMoney: 500 });
  await anna.move({ type: 'bet', box: other, stake: 2000 });
  await Promise.all([anna.ready(), beat.ready()]);

  const strip = stripOf(page);
  const answer = (name) => page.locator('[data-dock] button:not([aria-haspopup])', { hasText: name }).click();
  await press(page, 'Tipp');
  await textOf(strip).toMatch(/^Dazulegen \+14\.\d\d Auszahlen 0\.00$/);
  await answer('Auszahlen');
  await textOf(strip).toMatch(/Auszahlen kostete 14\.\d\d\. Besser: Dazulegen Gegen diese Karte bist du im Vorteil/);
  await answer('Stehen');

  await beat.until(() => beat.legal().some(({ type }) => type === 'double'));
  await beat.move({ type: 'double' });
  await press(page, 'Tipp');
  await textOf(strip).toMatch(/^Mitgehen \+13\.\d\d Verzichten \+6\.\d\d$/);
  expect(problems).toEqual([]);
  for (const client of [anna, beat]) client.close();
  await context.close();
});

test('a mistake stays a mistake through a reload, and a deal played with the coach off is counted', async () => {
  shuffler.stack('Th 6s 8d 2c Ts 2d', 'Th 7s Kd Qc');
  const { id } = await server.open({ game: 'ragaz' });
  const { page, context, problems } = await takeSeat(browser, server.url, id, 'Anna', { size: 'landscape' });
  const strip = stripOf(page);
  await press(page, 'Coach');
  await press(page, /^Deal/);
  await textOf(page.locator('[data-prompt]')).toBe('Your turn: 18 against 6.');
  await press(page, /^Hit/);
  await textOf(strip).toMatch(/Hit cost 8\.\d\d\. Best: Stand/);
  const cost = /cost ([\d.]+)\./.exec(await strip.innerText())[1];
  expect(await strip.locator('b').evaluate((head) => head.scrollWidth <= head.clientWidth)).toBe(true);
  expect(await screenFaults(page)).toEqual([]);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/coach.png` });

  await page.reload();
  await press(page, /^Stand/);
  await press(page, /^Deal/);
  await press(page, /^Stand/);
  await page.getByRole('button', { name: /^Deal/ }).waitFor();
  await press(page, 'Coach');
  await strip.getByRole('button').click();
  await textOf(page.getByRole('dialog')).toMatch(
    new RegExp(`Hit cost ${cost}.* Mistakes .* −${cost} .* Your result \\+20\\.00 2 deals .* 2 of 3`),
  );
  expect(problems).toEqual([]);
  await context.close();
});
