import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { testServer } from '../support/server.ts';
import { HOME_NETWORK_HOST, launch, openDevice, SIZES } from './support/browser.ts';
import { axeViolations, faultsInOtherLanguages, screenFaults } from './support/checks.ts';
import { tapTwice } from './support/clumsy.ts';
import { everShows } from './support/ramser.ts';
import { choose, deal, downloaded, fromMenu, heading, pick, strokes, tap } from './support/slate.ts';
import { staticHost } from './support/static-host.ts';

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => browser.close());

const MEMBERS = `Nr.\tName\tVorname\n${'Meier Anna,Keller Beat,Frei Cleo,Roth Dani,Graf Edi,Wyss Fritz,Suter Gabi,Kälin Hansruedi,Kaufmann Hansruedi,Moser Ida,Baur Jürg,Egli Kurt,Vogt Lea,Amrein Maya,Bosch Noldi,Good Otto,Hug Pia,Zurbriggen Regula,Senn Sepp,Senn Sepp,Jäger Trudi,Wild Ueli,Blum Vreni'
  .split(',')
  .map((name, at) => `${at + 1}\t${name.replace(' ', '\t')}`)
  .join('\n')}`;
const PRICES = { Cervelat: 450, Bratwurst: 600, Landjäger: 350, Saucisson: 900 };
const FINE = 50;

const table = (page, number) => page.getByRole('region', { name: `Table ${number}`, exact: true });
const seatsOn = (scope) => scope.getByRole('list', { name: 'Slate' }).locator('b > span').allTextContents();
const sent = (page) => page.locator('[data-sending="sent"]').waitFor();
const back = (page) => page.getByRole('link', { name: 'Back' }).click();

async function organiserAt(url) {
  const device = await openDevice(browser, url);
  await device.context.addInitScript({ path: fileURLToPath(new URL('./support/seeded-entropy.js', import.meta.url)) });
  await device.page.goto(`${url}#/slate/night/new`);
  await device.page.reload();
  return device;
}

async function drawToSix(page) {
  await page.getByText('House rules').click();
  await page.getByRole('textbox', { name: /strokes/i }).fill('6');
  await tap(page, 'Draw the tables');
  await heading(page, 'The draw');
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  await tap(page, 'Take seats');
}

async function linkFrom(page, button) {
  await tap(page, button);
  const link = await page.locator('[data-link]').getAttribute('data-link');
  await page.keyboard.press('Escape');
  return link;
}

/** The night as a waiter would add it up on paper. It shares no code with the slate. */
function paperPad() {
  const stretches = [];
  return {
    seat(players) {
      stretches.push({ players, sum: 0 });
      return stretches.at(-1);
    },
    total: () => stretches.reduce((total, { sum }) => total + sum, 0),
    shares() {
      const shares = {};
      for (const { players, sum } of stretches) {
        for (const player of players) shares[player] ??= 0;
        // Coins of five Rappen go round the table until none is left.
        for (let coin = 0; coin < sum / 5; coin++) shares[players[coin % players.length]] += 5;
      }
      return shares;
    },
  };
}

/** Five strokes for the first player, and then a sausage with every deal. */
async function playFor(page, stretch, sausages) {
  const { players } = stretch;
  await deal(page, { [players[0]]: 5 });
  for (const [at, sausage] of sausages.entries()) {
    await deal(page, { [players[at]]: at + 1, [players[at + 1]]: 4 - at, ...(at === 1 && { [players[0]]: 0 }) });
    await pick(page, players[at], sausage);
    stretch.sum += PRICES[sausage] - (at === 1 ? FINE : 0);
  }
}

const francs = (rappen) => (rappen / 100).toFixed(2);

const rowsOf = async (list) => (await list.allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim()).sort();
const paymentsOn = (page) => rowsOf(page.getByRole('list', { name: 'Who pays whom' }).getByRole('listitem'));
const paymentsTo = (buyer, shares) =>
  Object.entries(shares)
    .filter(([name]) => name !== buyer)
    .map(([name, share]) => `${name} pays ${buyer} ${francs(share)}`)
    .sort();

it('keeps a night of 23 on five phones, two without a signal and one replaced, and bills it to the Rappen', async ({
  onTestFinished,
}) => {
  const server = await testServer();
  onTestFinished(server.close);
  const url = `http://${HOME_NETWORK_HOST}:${server.port}/`;
  const organiser = await organiserAt(url);
  const { page } = organiser;
  await page.getByText('This browser may delete your evenings.').waitFor();
  await tap(page, 'Add members');
  await page.getByRole('textbox', { name: 'Names' }).fill(MEMBERS);
  await page.getByText('taken for different people: Sepp Senn').waitFor();
  await tap(page, 'Add 23 members');
  await tap(page, 'All');
  await page.getByRole('checkbox', { name: 'Vreni Blum' }).uncheck();
  await page.getByRole('textbox', { name: 'A guest’s name' }).fill('Walter');
  await tap(page, 'Add the guest');
  await page.getByText('23 people: 3 tables of five and 2 tables of four.').waitFor();
  await drawToSix(page);

  const tv = await openDevice(browser, await linkFrom(page, 'Link to the board'), { size: 'desktop' });
  const phones = [organiser];
  for (const number of [2, 3, 4, 5]) {
    const phone = await openDevice(browser, await linkFrom(page, `Table ${number}: Scorer`));
    await tap(phone.page, 'Keep this slate');
    await sent(phone.page);
    phones.push(phone);
  }
  await tap(page, 'Table 1: Scorer');
  await tap(page, 'Keep the slate on this phone');
  await sent(page);

  // The first round. Tables 2 and 4 play all of it without a signal.
  const pad = paperPad();
  const cellar = [phones[1], phones[3]];
  for (const { context } of cellar) await context.setOffline(true);
  await Promise.all(
    phones.map(async (phone) => {
      const stretch = pad.seat(await seatsOn(phone.page));
      await playFor(phone.page, stretch, Object.keys(PRICES).slice(0, stretch.players.length - 1));
    }),
  );
  await table(tv.page, 3).getByText('Round 2, deal 6').waitFor();
  await table(tv.page, 2).getByText('Round 1, deal 1').waitFor();
  await phones[1].page.locator('[data-sending="unsent"]').waitFor();
  expect(await screenFaults(phones[1].page)).toEqual([]);
  await server.restart();
  for (const { context } of cellar) await context.setOffline(false);
  await Promise.all(phones.map((phone) => sent(phone.page)));

  // Table 3's phone writes one more deal that never arrives, and dies. Another takes the pen.
  const dead = phones[2];
  await dead.context.setOffline(true);
  await deal(dead.page, { [(await seatsOn(dead.page))[4]]: 5 });
  await back(page);
  await table(page, 3).getByText('Round 2, deal 6').waitFor();
  phones[2] = await openDevice(browser, await linkFrom(page, 'Table 3: Pen'));
  await phones[2].page.getByText('5 deals so far.').waitFor();
  await tap(phones[2].page, 'Take over the pen');
  await sent(phones[2].page);

  await page.getByRole('link', { name: 'Draw again' }).click();
  await tap(page, 'Draw the tables');
  await tap(page, 'Take seats');
  await page.getByRole('link', { name: 'Table 1: Write' }).click();
  await heading(page, 'Deal 6');
  const second = await Promise.all(
    phones.map(async (phone) => {
      if (phone !== organiser) await tap(phone.page, 'Seat them');
      await phone.page.getByRole('dialog').waitFor({ state: 'detached' });
      const stretch = pad.seat(await seatsOn(phone.page));
      await playFor(phone.page, stretch, ['Bratwurst']);
      return stretch;
    }),
  );
  expect(new Set(second.flatMap(({ players }) => players)).size).toBe(23);

  // At table 5 a member who came late takes over a seat with four strokes, and wins with them.
  const last = phones[4].page;
  await fromMenu(last, 'Replace a player');
  await last.getByLabel('Who leaves').selectOption({ label: second[4].players[1] });
  await last.getByLabel('Who takes the seat').fill('Vreni Blum');
  await tap(last, 'Hand the seat over');
  await deal(last, { 'Vreni Blum': 5 });
  await pick(last, 'Vreni Blum', 'Cervelat');
  pad.seat(second[4].players.with(1, 'Vreni Blum')).sum = PRICES.Cervelat;

  // The dead phone wakes up with its lost deal, which changes nothing for the night.
  await dead.context.setOffline(false);
  await heading(dead.page, 'Two versions');
  expect(await screenFaults(dead.page)).toEqual([]);
  await dead.page.getByRole('region', { name: 'On the board' }).getByRole('button').click();
  await dead.page.getByText('Here it can only be read.').waitFor();
  await expect.poll(() => strokes(dead.page)).toEqual([0, 4, 0, 0, 0]);

  await tv.page.getByRole('region', { name: 'Ranking' }).getByText('Vreni Blum').waitFor();
  expect(await tv.page.getByRole('button', { name: /^Table/ }).count()).toBe(0);
  expect(await tv.page.locator('main > div').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  expect(await screenFaults(tv.page)).toEqual([]);

  await back(page);
  await tap(page, 'Morgengrauen');
  await tap(page, 'End the night');
  await page.getByLabel('Who bought the sausages?').selectOption({ label: 'Anna Meier' });
  await Promise.all(phones.slice(1).map((phone) => tap(phone.page, 'Close the slate')));
  await page.getByText('Not closed yet').first().waitFor({ state: 'detached' });
  await last.getByRole('link', { name: 'The night’s bill' }).click();
  await tv.page.getByRole('link', { name: 'Bill' }).click();
  const expected = paymentsTo('Anna Meier', pad.shares());
  expect(expected).toHaveLength(23);
  for (const reader of [page, last, tv.page]) await expect.poll(() => paymentsOn(reader)).toEqual(expected);
  const message = (await page.locator('details pre').textContent()).replaceAll(': CHF', '').split('\n');
  expect(message).toEqual(expect.arrayContaining([...expected, `To split ${francs(pad.total())}`]));
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);

  await page.getByRole('radio', { name: 'All together' }).click();
  const equal = async () => (await paymentsOn(tv.page)).map((row) => Math.round(100 * Number(row.split(' ').at(-1))));
  await expect.poll(async () => (await equal()).filter((share) => Math.abs(share - pad.total() / 24) >= 5)).toEqual([]);

  // The backup brings the season to a new phone, and a second time adds nothing.
  const backup = await downloaded(page, () => tap(page, 'Back up everything'));
  const fresh = await openDevice(browser, `${url}#/slate`);
  await choose(fresh.page, backup);
  await heading(fresh.page, 'The season');
  await choose(fresh.page, backup);
  await fresh.page.getByText('0 new, 0 brought up to date, 5 here already').first().waitFor();
  const evenings = await fresh.page.locator('tbody td:nth-child(2)').allTextContents();
  expect(evenings).toEqual(Array(24).fill('1'));
  await fresh.page.getByRole('link', { name: /Vreni Blum/ }).click();
  await fresh.page.getByRole('button', { name: /^No longer a member/ }).waitFor();
  await fresh.page.getByText('1 sausage, 5 tricks').waitFor();

  const expectedNoise =
    /ERR_(INTERNET_DISCONNECTED|CONNECTION|EMPTY)|status of (404|409|503)|Cross-Origin-Opener|Origin-Agent/;
  for (const { problems } of [...phones, dead, tv, fresh]) {
    expect(problems.filter((problem) => !expectedNoise.test(problem))).toEqual([]);
  }
}, 900_000);

it('keeps a night behind a password, with a second organiser, a replaced code and a fork that the scorer wins', async ({
  onTestFinished,
}) => {
  const server = await testServer({ password: 'Rössli 17' });
  onTestFinished(server.close);
  const first = await organiserAt(`http://${HOME_NETWORK_HOST}:${server.port}/`);
  const { page } = first;
  await tap(page, 'Add members');
  await page.getByRole('textbox', { name: 'Names' }).fill('Anna\nBeat\nCleo\nDani');
  await tap(page, 'Add 4 members');
  await tap(page, 'All');
  await drawToSix(page);
  const password = page.getByLabel('The server’s password');
  await password.fill('Sternen');
  await tap(page, 'Send the night');
  await page.getByText('That is not the password.').waitFor();
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  await page.reload();
  await password.fill('Rössli 17');
  await tapTwice(page.getByRole('button', { name: 'Send the night' }));
  await password.waitFor({ state: 'detached' });

  await tap(page, 'Menu');
  const second = await openDevice(browser, await linkFrom(page, /^A second organiser/));
  const oldCode = await linkFrom(second.page, 'Table 1: Scorer');
  const scorer = await openDevice(browser, oldCode);
  await tap(scorer.page, 'Keep this slate');
  await sent(scorer.page);
  const [one, two] = await seatsOn(scorer.page);
  await deal(scorer.page, { [one]: 3, [two]: 2 });
  await table(page, 1).getByText('Round 1, deal 2').waitFor();

  // The second organiser replaces the code. The scorer's next deal waits on the phone for the new one.
  const wasTold = await everShows(scorer.page, 'Scan the new one', 'body');
  await tap(second.page, 'Table 1: Pen');
  await tap(second.page, /^Replace the code/);
  await tap(second.page, 'Replace the code');
  const shownCode = () => second.page.locator('[data-link]').getAttribute('data-link');
  const keyIn = (link) => link.match(/table\/1\/(\w+)/)[1];
  await expect.poll(async () => keyIn(await shownCode())).not.toBe(keyIn(oldCode));
  const newCode = await shownCode();
  await second.page.keyboard.press('Escape');
  const stranger = await openDevice(browser, oldCode);
  await stranger.page.getByText('has been replaced').waitFor();
  await stranger.context.close();
  await deal(scorer.page, { [one]: 1, [two]: 4 });
  await pick(scorer.page, two, 'Cervelat');
  await scorer.page.locator('[data-sending="shutOut"]').waitFor();
  expect(await wasTold()).toBe(true);
  await scorer.page.goto(newCode);
  await scorer.page.getByRole('button', { name: 'Keep this slate' }).waitFor();
  await tap(scorer.page, 'Keep this slate');
  await sent(scorer.page);
  await table(page, 1).getByText('Round 1, deal 3').waitFor();

  // The first organiser takes the pen while the scorer has no signal, and both write.
  await scorer.context.setOffline(true);
  await deal(scorer.page, { [two]: 5 });
  await tap(page, 'Table 1: Pen');
  await tap(page, 'Keep the slate on this phone');
  await tap(page, 'Take over the pen');
  await heading(page, 'Deal 3');
  await deal(page, { [one]: 1, [two]: 4 });
  await sent(page);
  await scorer.context.setOffline(false);
  await heading(scorer.page, 'Two versions');
  await tapTwice(scorer.page.getByRole('region', { name: 'On this phone' }).getByRole('button'));
  await sent(scorer.page);
  await page.getByText('Here it can only be read.').waitFor();
  for (const reader of [scorer.page, page, second.page]) await expect.poll(() => strokes(reader)).toEqual([4, 5, 0, 0]);
  await tap(scorer.page, 'Undo');
  await expect.poll(() => strokes(second.page)).toEqual([5, 4, 0, 0]);
  const noise = /ERR_INTERNET_DISCONNECTED|status of (401|403|404|409)|Cross-Origin-Opener|Origin-Agent/;
  expect([first, second, scorer].flatMap(({ problems }) => problems).filter((each) => !noise.test(each))).toEqual([]);
});

it('keeps a night without a server: one table by its code, one by file, and one on the organiser’s phone', async ({
  onTestFinished,
}) => {
  const host = await staticHost();
  onTestFinished(host.close);
  const url = host.url.replace('127.0.0.1', HOME_NETWORK_HOST);
  const { page } = await organiserAt(url);
  await page.getByText('This copy of Spieltisch has no server.').waitFor();
  await tap(page, 'Add members');
  const list = 'Name\r\nAnna\r\nBeat\r\nCleo\r\nDani\r\nEdi\r\nFritz\r\nGabi\r\nHans\r\nIda\r\nJürg\r\nKurt\r\n';
  await choose(page, { name: 'members.csv', buffer: Buffer.from(list, 'latin1') });
  await tap(page, 'Add 11 members');
  await tap(page, 'All');
  await page.getByText('1 sits out each round, in turns. With 1 more, everybody plays.').waitFor();
  await tap(page, 'Add members');
  await page.getByRole('textbox', { name: 'Names' }).fill('Lea');
  await tap(page, 'Add 1 member');
  await page.getByText('12 people: 3 tables of four.').waitFor();
  await page.reload();
  await drawToSix(page);

  const byCode = await openDevice(browser, await linkFrom(page, 'Table 2: Scorer'));
  await tap(byCode.page, 'Keep this slate');
  await tap(page, 'Table 3: Scorer');
  const handed = await downloaded(page, () => tap(page, /^Pass the pen as a file/));
  await page.keyboard.press('Escape');
  const byFile = await openDevice(browser, `${url}#/slate`);
  await choose(byFile.page, handed);
  await tap(page, 'Table 1: Scorer');
  await tap(page, 'Keep the slate on this phone');

  const pad = paperPad();
  const files = await Promise.all(
    [page, byCode.page, byFile.page].map(async (scorer, at) => {
      await heading(scorer, 'Deal 1');
      await playFor(scorer, pad.seat(await seatsOn(scorer)), [Object.keys(PRICES)[at]]);
      if (scorer === page) return [];
      await fromMenu(scorer, 'Morgengrauen');
      return {
        mimeType: 'text/plain',
        ...(await downloaded(scorer, () => tap(scorer, 'Save as a file for the organiser'))),
      };
    }),
  );
  await back(page);
  // The file that went out comes back too, and is older than the scorer's.
  await page.locator('input[type=file]').setInputFiles([...files.flat(), { mimeType: 'text/plain', ...handed }]);
  await table(page, 3).getByText('Closed').waitFor();
  for (const size of [SIZES.landscape, SIZES.phone]) {
    await page.setViewportSize(size);
    expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  }
  await tap(page, 'Morgengrauen');
  await tap(page, 'End the night');
  await page.getByLabel('Who bought the sausages?').selectOption({ label: 'Jürg' });
  await expect.poll(() => paymentsOn(page)).toEqual(paymentsTo('Jürg', pad.shares()));
  expect(await page.getByText('Not closed yet').count()).toBe(0);
});

it('asks no server about a night that is kept without one, even as it is deleted', async ({ onTestFinished }) => {
  const host = await staticHost();
  onTestFinished(host.close);
  const { page } = await organiserAt(host.url);
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/nights/') && asked.push(request.url()));
  for (const name of ['Anna', 'Beat', 'Cleo', 'Dani']) {
    await page.getByRole('textbox', { name: 'A guest’s name' }).fill(name);
    await page.keyboard.press('Enter');
  }
  await tap(page, 'Draw the tables');
  await tap(page, 'Take seats');
  await fromMenu(page, 'Delete this night');
  await tap(page, 'Delete');
  await page.waitForURL(/#\/slate$/);
  expect(asked).toEqual([]);
});

it('fits the club’s pages on a small phone, in German and French with large text', async () => {
  const host = await staticHost();
  const { page } = await openDevice(browser, `${host.url}#/slate`, { language: 'fr', large: true });
  const buffer = readFileSync(new URL('../data/slate-backup-1.json', import.meta.url));
  await choose(page, { name: 'backup.json', buffer });
  const person = await page.locator('tbody a').first().getAttribute('href');
  const night = `#/slate/night/${JSON.parse(buffer).nights[0].id}`;
  for (const route of [
    '#/slate',
    person,
    '#/slate/club',
    '#/slate/night/new',
    night,
    `${night}/bill`,
    `${night}/draw`,
  ]) {
    await page.goto(host.url + route);
    await page.reload();
    await page.locator('main h2').first().waitFor();
    expect.soft([...(await axeViolations(page)), ...(await faultsInOtherLanguages(page))], route).toEqual([]);
  }
  await host.close();
});
