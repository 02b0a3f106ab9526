import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { spieltisch } from '../support/cli.ts';
import { launch, openDevice, SIZES } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { staticHost } from './support/static-host.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

const FOUR = ['Anna', 'Beat', 'Cleo', 'Dani'];

const tap = (page, name) =>
  page
    .getByRole('button', { name, exact: typeof name === 'string' })
    .last()
    .click();
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const strokes = (page) =>
  page
    .getByRole('list', { name: 'Slate' })
    .getByRole('listitem')
    .evaluateAll((lines) => lines.map((line) => Number(line.lastChild.textContent)));

async function setUp(page, { names = FOUR, target } = {}) {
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

async function enter(page, tricks) {
  for (const [name, count] of Object.entries(tricks)) {
    const row = page.getByRole('radiogroup', { name: `Tricks of ${name}`, exact: true }).last();
    await row.getByRole('radio', { name: String(count) }).check();
  }
}

async function deal(page, tricks) {
  const before = await page.locator('h1').textContent();
  await enter(page, tricks);
  await tap(page, 'Write it down');
  await expect.poll(() => page.locator('h1').textContent()).not.toBe(before);
}

async function pick(page, player, sausage, then = 'Play on') {
  await heading(page, `${player} picks a sausage`);
  await tap(page, new RegExp(`^${sausage},`));
  if (then) await tap(page, then);
}

async function fromMenu(page, item) {
  await tap(page, 'Menu');
  await tap(page, new RegExp(`^${item}`));
}

async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

const choose = (page, file) => page.locator('input[type=file]').setInputFiles({ mimeType: 'text/plain', ...file });

it('keeps an evening of two rounds offline on a phone, and settles it to the Rappen', async () => {
  const { page, context, problems } = await openDevice(browser, host.url, { serviceWorker: true });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
  await context.setOffline(true);
  await page.goto(`${host.url}#/slate`);
  await page.reload();
  await setUp(page, { target: 6 });

  // Round 1, for four. Its last deal is written down wrongly, and corrected later.
  await enter(page, { Anna: 3, Beat: 1 });
  expect(await page.getByRole('button', { name: '4 of 5 tricks' }).isDisabled()).toBe(true);
  await deal(page, { Anna: 3, Beat: 2, Cleo: 0 });
  await deal(page, { Anna: 2, Beat: 3 });
  await tap(page, 'Dani cut the pack');
  await deal(page, { Anna: 2, Beat: 1, Cleo: 2 });
  await heading(page, 'Who reached 6 first?');
  await tap(page, 'Beat');
  await pick(page, 'Beat', 'Bratwurst', null);
  await page
    .getByText(/cut up/)
    .first()
    .waitFor();
  await tap(page, 'Play on');
  await pick(page, 'Anna', 'Cervelat');
  await deal(page, { Cleo: 1, Dani: 4 });
  await deal(page, { Cleo: 2, Dani: 3 });
  await pick(page, 'Dani', 'Landjäger', 'Players and sausages');

  // Round 2, for five, with a dearer Saucisson.
  await tap(page, 'Fifth player');
  await page.getByRole('textbox', { name: 'Player 5' }).fill('=1+1');
  await page.getByRole('textbox', { name: /price.* 4|4.*price/i }).fill('9,80');
  await tap(page, 'Lay out the round');
  await deal(page, { '=1+1': 5, Anna: 0 });
  await deal(page, { '=1+1': 1, Beat: 4 });
  await pick(page, '=1+1', 'Cervelat');

  // Undo takes the pick back, and a reload loses neither the open question nor what can be redone.
  await tap(page, 'Undo');
  await heading(page, '=1+1 picks a sausage');
  await page.reload();
  await page.getByRole('dialog').getByRole('button', { name: 'Redo' }).waitFor();
  await pick(page, '=1+1', 'Saucisson');
  await tap(page, 'Beat asked a question');
  await deal(page, { Beat: 2, Cleo: 3 });
  await pick(page, 'Beat', 'Cervelat');
  await deal(page, { Cleo: 5 });
  await pick(page, 'Cleo', 'Bratwurst');
  await deal(page, { Anna: 5 });
  await deal(page, { Anna: 5, Dani: 0 });
  await pick(page, 'Anna', 'Landjäger');

  // Cleo took three in deal 5, and so reached 6 in the same deal as Dani, but earlier.
  await fromMenu(page, 'Deals so far');
  await tap(page, 'Correct deal 5');
  await enter(page, { Cleo: 3, Dani: 2 });
  await tap(page, 'Correct it');
  await page.getByText('this is how deal 5 ended').waitFor();
  await tap(page, 'Cleo');
  await pick(page, 'Cleo', 'Landjäger', 'Close');
  await heading(page, 'Deal 12');

  await fromMenu(page, 'Morgengrauen');
  await tap(page, 'Anna');
  await page.getByRole('textbox', { name: /TWINT/ }).fill('079 123 45 67');
  // Round 1: 14.00 less 1.00 among four is 3.25. Round 2: 23.80 less 1.50 among five is 4.50 or 4.45.
  const message = page.locator('details pre');
  for (const line of [
    /Beat.*Anna.*7\.70/,
    /Cleo.*Anna.*7\.70/,
    /Dani.*Anna.*7\.70/,
    /=1\+1.*Anna.*4\.45/,
    /123 45 67/,
  ]) {
    await expect.poll(() => message.textContent()).toMatch(line);
  }
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  await page.reload();
  await expect.poll(() => message.textContent()).toMatch(/123 45 67/);

  const record = await downloaded(page, () => tap(page, 'Export this evening'));
  const { json } = await spieltisch(['replay', '--json', '-'], record.buffer);
  expect(json[0]).toMatchObject({
    sausages: {
      Anna: ['Cervelat', 'Landjäger'],
      Beat: ['Bratwurst', 'Cervelat'],
      Cleo: ['Landjäger', 'Bratwurst'],
      Dani: [],
    },
    settlement: { bill: 3780, glass: 250, shares: { Anna: 775, Beat: 770, Cleo: 770, Dani: 770, '=1+1': 445 } },
  });

  await page.getByRole('link', { name: 'Back' }).click();
  const csv = await downloaded(page, () => tap(page, 'Save for Excel (CSV)'));
  expect(csv.buffer.toString().split('\r\n')).toEqual([
    '\ufeff"Player";"Evenings";"Sausages";"Tricks";"Fines"',
    '"Anna";1;2;17;0.50',
    '"Cleo";1;2;14;0.50',
    '"Beat";1;2;12;0.50',
    `"'=1+1";1;1;6;0.00`,
    '"Dani";1;0;6;1.00',
    '',
  ]);
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  await page.getByRole('link', { name: 'New evening' }).click();
  expect(await page.getByRole('textbox', { name: 'Player 5' }).inputValue()).toBe('=1+1');
  expect(problems.filter((problem) => !problem.includes('ERR_INTERNET_DISCONNECTED'))).toEqual([]);

  const other = await openDevice(browser, `${host.url}#/slate`);
  await choose(other.page, {
    name: 'x.yaml',
    buffer: Buffer.from(record.buffer.toString().replace('Beat: 3', 'Beat: 4')),
  });
  await other.page
    .getByRole('alert')
    .filter({ hasText: /x\.yaml.*deal 2/is })
    .waitFor();
  await choose(other.page, record);
  await expect.poll(() => other.page.locator('details pre').textContent()).toMatch(/Dani.*Anna.*7\.70/);
  await Promise.all([context.close(), other.context.close()]);
});

it('keeps two tabs in step, and loses nothing when writes fail', async () => {
  const { page, context } = await openDevice(browser, `${host.url}#/slate`);
  await setUp(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await deal(page, { Anna: 5 });
  await heading(second, 'Deal 2');
  await deal(second, { Beat: 5 });
  await expect.poll(() => strokes(page)).toEqual([5, 5, 0, 0]);

  const breakWrites = () =>
    page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('No room', 'QuotaExceededError');
      };
      globalThis.mend = () => {
        IDBObjectStore.prototype.put = put;
      };
    });
  const warning = page.getByRole('alert').filter({ hasText: 'Not saved' });
  await breakWrites();
  await deal(page, { Cleo: 5 });
  await warning.waitFor();
  await page.evaluate(() => globalThis.mend());
  await warning.waitFor({ state: 'detached' });
  await expect.poll(() => strokes(second)).toEqual([5, 5, 5, 0]);

  // Both tabs write while one cannot save: neither version is lost.
  await breakWrites();
  await deal(page, { Dani: 5 });
  await deal(second, { Anna: 1, Beat: 4 });
  await page.evaluate(() => globalThis.mend());
  await second.getByRole('link', { name: 'Back' }).click();
  await expect.poll(() => second.getByRole('link', { name: /4 deals/ }).count()).toBe(2);
  await context.close();
});

it('corrects a mistyped name, and keeps its strokes', async () => {
  const { page, context, problems } = await openDevice(browser, `${host.url}#/slate`);
  await setUp(page, { names: ['Anna', 'Baet', 'Cleo', 'Dani'] });
  await deal(page, { Anna: 1, Baet: 4 });
  await fromMenu(page, 'Correct a name');
  await page.getByLabel('Name on the slate').selectOption({ label: 'Baet' });
  await page.getByRole('textbox').fill('cleo');
  await tap(page, 'Change the name');
  await page.getByRole('alert').filter({ hasText: 'Baet and cleo both played' }).waitFor();
  await page.getByRole('textbox').fill(' Beat ');
  await tap(page, 'Change the name');
  await page.getByText('Baet is now Beat.').first().waitFor();
  await page.reload();
  await deal(page, { Beat: 5 });
  expect(await strokes(page)).toEqual([1, 9, 0, 0]);
  expect(problems).toEqual([]);
  await context.close();
});

it('keeps an evening in memory where the browser refuses its database, and exports it', async () => {
  const { page, context } = await openDevice(browser, `${host.url}#/slate`);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.reload();
  await setUp(page);
  await deal(page, { Anna: 2, Beat: 3 });
  await page.getByRole('alert').filter({ hasText: 'Not saved' }).waitFor();
  const record = await downloaded(page, () => tap(page, 'Export'));
  const { json } = await spieltisch(['replay', '--json', '-'], record.buffer);
  expect(json[0].strokes).toEqual({ Anna: 2, Beat: 3, Cleo: 0, Dani: 0 });
  await context.close();
});

it('fits five long names at every size, with every sheet', async () => {
  const { page, context, problems } = await openDevice(browser, `${host.url}#/slate`);
  await tap(page, 'Start the evening');
  expect(await page.getByText('Type a name.').count()).toBe(4);
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  const names = ['Anna-Katharina Zurbriggen', 'Hansruedi Schmidheiny', '<b>Cleo</b>', 'Dani', 'Wolfgang Wunderlich'];
  await setUp(page, { names });
  for (let deals = 0; deals < 3; deals++) await deal(page, { [names[0]]: 4, [names[2]]: 1, Dani: 0 });
  for (const size of Object.values(SIZES).reverse()) {
    await page.setViewportSize(size);
    expect(await screenFaults(page)).toEqual([]);
    expect(await page.locator('main > div').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  }
  for (const open of [
    () => tap(page, 'Rule card'),
    () => fromMenu(page, 'Players and'),
    () => fromMenu(page, 'Correct a name'),
    () => fromMenu(page, 'Deals so far'),
  ]) {
    await open();
    expect(await screenFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
  }
  await fromMenu(page, 'Deals so far');
  await tap(page, 'Correct deal 1');
  expect(await screenFaults(page)).toEqual([]);
  expect(problems).toEqual([]);
  await context.close();
});
