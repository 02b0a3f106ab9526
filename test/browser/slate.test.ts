import { afterAll, beforeAll, expect, it } from 'vitest';
import { spieltisch } from '../support/cli.ts';
import { launch, openDevice, SIZES } from './support/browser.ts';
import { damagedText, faultsInOtherLanguages, screenFaults } from './support/checks.ts';
import { choose, deal, downloaded, enter, fromMenu, heading, pick, setUp, strokes, tap } from './support/slate.ts';
import { staticHost } from './support/static-host.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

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
  expect([...(await screenFaults(page, { scrolls: true })), ...(await faultsInOtherLanguages(page))]).toEqual([]);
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

it('tells like names apart in large text', async () => {
  const { page, context } = await openDevice(browser, `${host.url}#/slate`, { large: true });
  await setUp(page, { names: ['Christian', 'Christine', 'Annemarie', 'Dani', 'Edi'] });
  await deal(page, { Christian: 3, Christine: 2 });
  expect(await damagedText(page)).toEqual([]);
  await context.close();
});

it('corrects a price, a change of players and the date, and says what it undoes', async () => {
  const { page, context, problems } = await openDevice(browser, `${host.url}#/slate`);
  await page.getByRole('textbox', { name: /^(?!.*price).*sausage 1/i }).fill('Bratwurst');
  await setUp(page, { target: 6 });
  await deal(page, { Dani: 5 });
  await deal(page, { Dani: 5 });
  await heading(page, 'Dani picks a sausage');
  await tap(page, 'Bratwurst, 6.00');
  await tap(page, 'Play on');
  await deal(page, { Dani: 4, Anna: 1 });
  await fromMenu(page, 'Replace a player');
  await page.getByLabel('Who leaves').selectOption('Dani');
  await page.getByLabel('Who takes the seat').fill('Edi');
  await tap(page, 'Hand the seat over');
  await deal(page, { Edi: 0, Beat: 5 });
  expect(await strokes(page)).toEqual([1, 5, 0, 4]);

  await fromMenu(page, 'Deals so far');
  await tap(page, 'Correct: Dani wins Bratwurst');
  expect(await page.getByLabel('Price').inputValue()).toBe('6.00');
  await page.getByLabel('Price').fill('8,40');
  await tap(page, 'Correct it');
  await tap(page, 'Correct: Edi replaces Dani');
  await page.getByLabel('Who takes the seat').fill('Fritz');
  await page.getByLabel('When').selectOption({ label: 'After deal 2' });
  await tap(page, 'Correct it');
  await page.getByText('Anna 1 · Fritz 4').or(page.getByText('Fritz 4 · Anna 1')).waitFor();
  expect(await screenFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Date, title');
  await page.getByLabel('Date', { exact: true }).fill('2026-03-14');
  await tap(page, 'Correct it');
  await fromMenu(page, 'Correct a name');
  await page.getByRole('textbox').fill('Anne');
  await tap(page, 'Change the name');
  await tap(page, 'Undo');
  await page.getByText('Undone: renaming Anna to Anne.').first().waitFor();

  const record = await downloaded(page, () => fromMenu(page, 'Export this evening'));
  expect(record.buffer.toString()).toContain('date: 2026-03-14');
  const { json } = await spieltisch(['replay', '--json', '-'], record.buffer);
  expect(json[0].settlement).toEqual({
    bill: 840,
    glass: 50,
    shares: { Anna: 200, Beat: 200, Cleo: 195, Dani: 210, Fritz: -15 },
  });
  expect(problems).toEqual([]);
  await context.close();
});

it('imports two exports of an evening as one, asks about a fork, and merges and parts two spellings', async () => {
  const first = await openDevice(browser, `${host.url}#/slate`);
  await setUp(first.page, { names: ['Jürg', 'Beat', 'Cleo', 'Dani'], target: 20 });
  const exportAfter = async (tricks) => {
    await deal(first.page, tricks);
    return downloaded(first.page, () => fromMenu(first.page, 'Export this evening'));
  };
  const [early, late, last] = [
    await exportAfter({ Jürg: 5 }),
    await exportAfter({ Beat: 5 }),
    await exportAfter({ Cleo: 5 }),
  ];
  await first.page.goto(`${host.url}#/slate/new`);
  await first.page.locator('[data-option="target"]', { hasText: '20' }).waitFor();

  const { page, context, problems } = await openDevice(browser, `${host.url}#/slate`);
  const overview = () => page.getByRole('link', { name: 'Back' }).click();
  const files = [early, { name: 'list.txt', buffer: Buffer.from('Milk') }].map((file) => ({
    mimeType: 'text/plain',
    ...file,
  }));
  await page.locator('input[type=file]').setInputFiles(files);
  await heading(page, 'The season');
  await page.getByRole('alert').filter({ hasText: 'list.txt' }).waitFor();
  for (const [file, title] of [
    [early, 'Deal 2'],
    [late, 'Deal 3'],
    [early, 'Deal 3'],
  ]) {
    await choose(page, file);
    await heading(page, title);
    await overview();
    await heading(page, 'The season');
  }
  await page.getByRole('link', { name: /2 deals/ }).click();
  await deal(page, { Dani: 5 });
  await overview();
  await choose(page, last);
  await page.getByRole('region', { name: 'In the file' }).getByRole('button').click();
  await expect.poll(() => strokes(page)).toEqual([5, 5, 5, 0]);
  await tap(page, 'Undo');
  await expect.poll(() => strokes(page)).toEqual([5, 5, 0, 5]);

  await page.goto(`${host.url}#/slate/new`);
  await setUp(page, { names: ['Juerg', 'Beat', 'Cleo', 'Dani'] });
  await page.getByRole('img', { name: '0 of 17 strokes' }).first().waitFor();
  await deal(page, { Juerg: 5 });
  await overview();
  await tap(page, 'Player');
  const table = () =>
    page
      .locator('tbody tr')
      .allInnerTexts()
      .then((rows) => rows.map((row) => row.replace(/\s+/g, ' ').trim()));
  expect(await table()).toEqual([
    '1 Beat 2 0 5 0.00',
    '5 Cleo 2 0 0 0.00',
    '1 Dani 2 0 5 0.00',
    '1 Juerg 1 0 5 0.00',
    '1 Jürg 1 0 5 0.00',
  ]);
  await page.getByRole('link', { name: '1 Jürg' }).click();
  await tap(page, /^Merge with another name/);
  await page.getByRole('combobox').selectOption({ label: 'Beat' });
  await page.getByRole('alert').filter({ hasText: 'both played' }).waitFor();
  await page.getByRole('combobox').selectOption({ label: 'Juerg' });
  await tap(page, 'Merge');
  await heading(page, 'Rank 1 of 4, 2 evenings');
  await tap(page, 'Make a member');
  await tap(page, 'Part: Juerg');
  await heading(page, 'Rank 1 of 5, 1 evening');
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  expect(problems).toEqual([]);
  await Promise.all([context.close(), first.context.close()]);
});

it('offers to install before the first evening, where the browser has not promised to keep it', async () => {
  const { page, context } = await openDevice(browser, `${host.url}#/slate`);
  await page.getByText('This browser may delete your evenings').click();
  await page.getByText('Add to Home Screen').waitFor();
  await page.evaluate(() => {
    const prompt = () => document.body.setAttribute('data-prompted', '');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await tap(page, 'Install the app');
  await page.locator('body[data-prompted]').waitFor();
  await context.close();
});
