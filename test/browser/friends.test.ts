import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { readRecord } from '../../src/record/read/read.ts';
import { verifyRecord } from '../../src/table/fairness/verify-record.ts';
import { connect, joinTable } from '../support/client.ts';
import { testServer } from '../support/server.ts';
import { stackedShuffler } from '../support/table.ts';
import { caughtUp, HOME_NETWORK_HOST, launch, openDevice, SIZES } from './support/browser.ts';
import { layoutFaults, screenFaults } from './support/checks.ts';
import { playBlackjackDeal } from './support/play.ts';
import { followInvitation, startRamser, takeSeat } from './support/tables.ts';

let browser;
let server;
const toClose = [];
beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), testServer()]);
});
afterEach(() => Promise.all([...browser.contexts(), ...toClose.splice(0)].map((one) => one.close())));
afterAll(() => Promise.all([browser.close(), server.close()]));

async function closedLater(opening) {
  toClose.push(await opening);
  return opening;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const alert = (page, hasText) => page.getByRole('alert').filter({ hasText }).waitFor();

async function fromMenu(page, item) {
  await page.getByRole('button', { name: /^Men[uü]$/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: item }).click();
}

test('on plain HTTP, friends open a table, copy the link, join by code, and play a deal that both seals check', async () => {
  const url = `http://${HOME_NETWORK_HOST}:${server.port}/`;
  const anna = await openDevice(browser, url);
  expect(await anna.page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
  await anna.page.getByRole('link', { name: 'Play with friends' }).first().click();
  await anna.page.getByLabel('Your name').fill('Anna');
  await button(anna.page, 'Open the table').click();
  await anna.page.getByRole('img', { name: 'QR code of the link' }).waitFor();
  await button(anna.page, 'Copy link').click();
  await anna.page.getByText('Copied').waitFor();
  const code = await anna.page.locator('[data-code]').innerText();

  const beat = await openDevice(browser, url, { size: 'desktop' });
  await button(beat.page, 'Enter code').click();
  await beat.page.getByRole('textbox').waitFor();
  await beat.page.keyboard.press('Control+V');
  expect(await beat.page.getByRole('textbox').inputValue()).toBe(anna.page.url());
  await beat.page.getByRole('textbox').fill(` ${code.toLowerCase()} `);
  await beat.page.keyboard.press('Enter');
  await beat.page.getByLabel('Your name').fill('Beat');
  await beat.page.keyboard.press('Enter');
  await anna.page.getByRole('listitem').filter({ hasText: 'Beat' }).waitFor();
  await button(anna.page, 'Go to the table').click();

  await Promise.all([anna, beat].map(({ page }) => playBlackjackDeal(page)));
  for (const { page } of [anna, beat]) {
    await page.locator('[data-seal="whole"]').click();
    await page.getByText('1 deal checked on this device').waitFor();
    await page.getByText('This device helped to shuffle: 1 of 1').waitFor();
    await page.keyboard.press('Escape');
  }
  const saving = anna.page.waitForEvent('download');
  await fromMenu(anna.page, 'Export the evening');
  const yaml = readFileSync(await (await saving).path(), 'utf8');
  expect(verifyRecord(readRecord(yaml)), yaml).toMatchObject({ status: 'verified', verified: 1 });

  await fromMenu(beat.page, 'Start page');
  await beat.page.getByRole('link', { name: /with Anna/ }).click();
  await caughtUp(beat.page);
  expect([...anna.problems, ...beat.problems]).toEqual([]);
});

test('on loopback, the invitation gives no link and says how to open the table to the network', async () => {
  const { id } = await server.open();
  const { page } = await takeSeat(browser, server.url, id);
  await page.getByText('--host 0.0.0.0').waitFor();
  expect(await page.locator('[data-link]').count()).toBe(0);
  expect(await page.locator('body').innerText()).not.toMatch(/127\.0\.0\.1|localhost/);
});

test.each([
  ['en', ['Invite friends', 'Players', 'House rules', 'Move to another device', 'Leave the table'], 'Say something'],
  ['de', ['Freunde einladen', 'Spieler', 'Hausregeln', 'Gerät wechseln', 'Tisch verlassen'], 'Etwas sagen'],
])('the door, the lobby and every sheet are in order in %s, with long names', async (language, items, talk) => {
  const url = `http://${HOME_NETWORK_HOST}:${server.port}`;
  const { id } = await server.open({ bots: 1, rules: { target: 11 } });
  const anna = await takeSeat(browser, url, id, 'Anna', { language });
  (await joinTable(server.url, id, 'W'.repeat(24))).close();
  async function inOrder(page, scrolls = false) {
    expect(await screenFaults(page, { scrolls })).toEqual([]);
    for (const size of [SIZES.landscape, SIZES.phone]) {
      await page.setViewportSize(size);
      expect(await layoutFaults(page, { scrolls })).toEqual([]);
    }
  }
  const guest = await openDevice(browser, `${url}/#/table/${id}`, { language });
  await guest.page.getByRole('textbox').waitFor();
  await inOrder(guest.page, true);
  await guest.context.close();

  const { page } = anna;
  await inOrder(page, true);
  await startRamser(anna);
  await button(page, talk).waitFor();
  for (const opener of [
    page.getByRole('button', { name: /^Men[uü]$/ }),
    button(page, talk),
    page.locator('[data-seal]'),
  ]) {
    await opener.click();
    await inOrder(page);
    await page.keyboard.press('Escape');
  }
  for (const item of items) {
    await fromMenu(page, item);
    await page.getByRole('heading', { name: item }).waitFor();
    await inOrder(page);
    await page.keyboard.press('Escape');
  }
  expect(anna.problems).toEqual([]);
});

test('an unknown link or code, a taken name and a full table each say what to do', async () => {
  const { page } = await openDevice(browser, `${server.url}/#/table/${'0'.repeat(32)}`);
  await alert(page, 'This table does not exist');
  await page.goto(`${server.url}/#/table/0123`);
  await alert(page, 'This table does not exist');
  await page.getByRole('link', { name: 'To the start page' }).click();
  await button(page, 'Enter code').click();
  await page.getByRole('textbox').waitFor();
  await page.keyboard.type('ABCD EFGH\n');
  await alert(page, 'No table has this code');

  const { id } = await server.open();
  await page.goto(`${server.url}/#/table/${id}`);
  await page.getByLabel('Your name').fill(' anna ');
  await page.keyboard.press('Enter');
  await alert(page, 'already called "Anna"');
  const others = [];
  for (const name of ['Beat', 'Clara', 'Dani', 'Eva']) others.push(await closedLater(joinTable(server.url, id, name)));
  await page.getByRole('heading', { name: 'This table is full' }).waitFor();
  await button(page, 'Watch').click();
  await page.getByText('You are watching').waitFor();
  await others[0].send({ type: 'leave' });
  await button(page, 'Take a seat').click();
  await page.getByLabel('Your name').fill('Fritz');
  await page.keyboard.press('Enter');
  await others[1].until(({ member }) => member('Fritz')?.seat);
});

test('names that look like markup or code stay text', async () => {
  const names = ['<img src=x onerror=1/0>', '__proto__', '</b><b id="x">&amp;'];
  const { id } = await server.open({ rules: { sausages: names.concat('x').map((name) => ({ name, price: 100 })) } });
  for (const name of names.slice(1)) await closedLater(joinTable(server.url, id, name));
  const { page, problems } = await followInvitation(browser, server.url, id, names[0]);
  const injected = () => page.locator('img[src="x"], #x').count();
  for (const name of names) await page.getByText(name, { exact: true }).waitFor();
  const anna = await closedLater(connect(server.url, id, 'Anna'));
  await anna.send({ type: 'deal', deal: 1 });
  await button(page, 'Say something').waitFor();
  await fromMenu(page, 'House rules');
  expect(await page.locator('[data-option="sausages"]').innerText()).toContain(names[0]);
  expect(await injected()).toBe(0);
  await page.goto(server.url);
  await page.getByRole('link', { name: names[2] }).waitFor();
  expect([await injected(), problems]).toEqual([0, []]);
});

test('the host lets a bot play for somebody who is away, who takes the seat back on another device and leaves', async () => {
  const { id } = await server.open();
  const anna = await takeSeat(browser, server.url, id);
  await button(anna.page, 'Add a bot').click();
  await button(anna.page, 'Remove Pizol').click();
  const url = `http://${HOME_NETWORK_HOST}:${server.port}`;
  const beat = await followInvitation(browser, url, id, 'Beat');
  await beat.page.getByText('Anna deals once everyone is here.').waitFor();
  await fromMenu(beat.page, 'Move to another device');
  const link = await beat.page.locator('dialog [data-link]').getAttribute('data-link');
  await beat.context.close();

  await button(anna.page, 'Start with 2 bots').click();
  const standIn = button(anna.page, 'Let a bot play for Beat');
  const answer = anna.page.locator('[data-answer]').first();
  for (await standIn.or(answer).first().waitFor(); !(await standIn.isVisible()); await caughtUp(anna.page))
    await answer.click();
  await standIn.click();

  const tablet = await openDevice(browser, link, { size: 'landscape' });
  await button(tablet.page, 'Keep them').click();
  await button(tablet.page, 'Take my seat back').click();
  expect(tablet.page.url()).toBe(`${url}/#/table/${id}`);
  await button(tablet.page, 'Say something').click();
  await button(tablet.page, 'Cheers!').click();
  await anna.page.locator('[data-announcer]').getByText('Beat: Cheers!').waitFor({ state: 'attached' });
  const watcher = await closedLater(connect(server.url, id, 'Watcher'));
  expect(watcher.member('Beat')).toMatchObject({ present: true, standIn: false });

  await fromMenu(anna.page, 'Players');
  await anna.page.getByRole('radio', { name: 'Expert' }).check();
  await anna.page.getByLabel('Turn clock').selectOption({ label: '5 minutes' });
  await watcher.until(({ room }) => room.settings.botLevel === 'expert' && room.settings.turnSeconds === 300);
  await fromMenu(tablet.page, 'Leave the table');
  await button(tablet.page, 'Leave').click();
  await tablet.page.getByRole('heading', { name: 'Spieltisch', exact: true }).waitFor();
  await tablet.page.locator(`[href="#/table/${id}"]`).waitFor();
  await watcher.until(({ member }) => member('Beat').left);
});

test('a move survives a lost answer, a server restart and a reload, happens once, and the seal finds the stacked deck', async () => {
  const stacked = await closedLater(testServer({ shuffler: stackedShuffler(['2h 9c 3h 4h 5h Ts']) }));
  const { id } = await stacked.open({ game: 'ragaz' });
  const { page } = await takeSeat(browser, stacked.url, id);
  let loseNextAnswer = false;
  await page.routeWebSocket(/socket$/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (!loseNextAnswer || !String(message).includes('"done"')) return socket.send(message);
      loseNextAnswer = false;
      socket.close();
    });
  });
  await page.reload();
  const watcher = await closedLater(connect(stacked.url, id, 'Watcher'));
  const hand = () => watcher.view.felt.boxes[0]?.hands[0]?.cards;
  const shown = (card) => page.locator(`[data-card="${card}"]`).first().waitFor();
  await button(page, /^Deal/).click();
  await button(page, /^Hit/).waitFor();

  loseNextAnswer = true;
  await button(page, /^Hit/).click();
  await shown('4h');
  await caughtUp(page);
  expect([loseNextAnswer, hand()]).toEqual([false, ['2h', '3h', '4h']]);

  await stacked.stop();
  await page.getByText('No connection').waitFor();
  await button(page, /^Hit/).click();
  await stacked.start();
  await shown('5h');
  await page.getByRole('status').filter({ hasText: 'Connected' }).waitFor({ state: 'attached' });
  await page.reload();
  await shown('5h');
  await expect.poll(hand).toEqual(['2h', '3h', '4h', '5h']);

  await button(page, /^Stand/).click();
  await page.locator('[data-seal="broken"]').click();
  await page.getByRole('heading', { name: 'Deal 1 fails the fairness check' }).waitFor();
  await page.getByText('The cards are not those of the sealed shuffle.').waitFor();
  await page.reload();
  await page.locator('[data-seal="broken"]').waitFor();
});
