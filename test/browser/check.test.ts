import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT, spieltisch } from '../support/cli.ts';
import { launch, openDevice, SIZES } from './support/browser.ts';
import { faultsInOtherLanguages, screenFaults } from './support/checks.ts';
import { staticHost } from './support/static-host.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(async () => {
  await browser.close();
  await host.close();
});

const open = (route, options) => openDevice(browser, `${host.url}#/${route}`, options);
const textOf = (locator) =>
  expect.poll(async () => (await locator.innerText()).replace(/\s+/g, ' ').trim(), { timeout: 60_000 });
const answer = (page, question = 'play') => textOf(page.locator(`[data-question=${question}]`));
const sound = async (page) => expect(await screenFaults(page, { scrolls: true })).toEqual([]);

async function press(page, ...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).first().click();
}

async function tap(page, cards) {
  for (const card of cards.split(' ')) await page.locator(`[data-pick="${card}"]`).click();
}

test('three taps answer a blackjack hand, a fourth goes on, and a friend gets the same question', async () => {
  const { page, context, problems } = await open('check');
  await press(page, 'A', '7', '9');
  await answer(page).toMatch(/^Hit .* Hit , best −0\.98 Stand −1\.83 /);
  await sound(page);
  await press(page, '2');
  await answer(page).toMatch(/^Stand /);
  await press(page, 'New hand', '8', '8', 'A');
  await answer(page, 'insurance').toMatch(/Decline .* Insure −0\.34/);
  await answer(page, 'houseMoney').toContain('Cash');
  await page.getByLabel('Your stake').fill('50');
  await page.getByRole('switch', { name: 'I only bet behind' }).click();
  await answer(page, 'followSplit').toMatch(/Decline/);

  // Back closes the sheet, and what was pasted into it counts.
  await page.getByRole('button', { name: /Change the rules/ }).click();
  await page.getByLabel('Rules in a line').fill('2D XYZ');
  await page.keyboard.press('Enter');
  await page.getByText('"XYZ" is not a rule').waitFor();
  await page.getByLabel('Rules in a line').fill('2D H17 PEEK LS');
  await page.keyboard.press('Enter');
  await page.goBack();
  await answer(page).toMatch(/Surrender.* −25\.00/);

  const friend = await openDevice(browser, page.url());
  await answer(friend.page).toBe((await page.locator('[data-question=play]').innerText()).replace(/\s+/g, ' ').trim());
  expect(await friend.page.evaluate(() => localStorage.getItem('spieltisch.odds-rules'))).toBeNull();
  expect([...problems, ...friend.problems]).toEqual([]);
  await Promise.all([context.close(), friend.context.close()]);
});

test('a typed hand, cards that are gone, and an address that is damaged', async () => {
  const { page, context, problems } = await open('check/ragaz/X7-vs-9', { language: 'de' });
  await page.getByText('ist nicht lesbar').waitFor();
  const type = async (text) => {
    await page.getByLabel('Oder schreibe sie').fill(text);
    await page.keyboard.press('Enter');
  };
  await type('weich 11');
  const { y, height } = await page.getByText('ist keine Hand').boundingBox();
  expect(y + height).toBeLessThan(SIZES.phone.height);
  await type('game: ragaz players: [Urs]');
  await page.getByText('ein ganzes Protokoll').waitFor();
  await type('Zehn Sechs gegen König');
  await answer(page).toMatch(/^Karte /);
  await page.getByRole('switch', { name: 'Weitere Karten sind weg' }).click();
  const five = page.getByRole('group', { name: 'Weitere Karten sind weg' }).getByRole('button', { name: '5' });
  await five.click({ clickCount: 2 });
  await answer(page).toMatch(/^Stehen /);
  await sound(page);
  await page.reload();
  await textOf(page.locator('[data-place=gone]')).toBe('5 5');
  expect(problems).toEqual([]);
  await context.close();
});

test('a Ramser deal is tapped in, advised as the command advises, and refereed card by card', async () => {
  const { page, context, problems } = await open('check/ramser');
  await tap(page, 'Ah Kh 9c 8c');
  await sound(page);
  await tap(page, '7s Th');
  await answer(page, 'blind').toContain('I would keep the hand.');
  await press(page, 'Nobody took it', 'Exchange');
  const record = `game: ramser\nplayers: [A, B, C, D]\ndeals:
  - { hands: { A: Ah Kh 9c 8c 7s }, turned: Th, moves: [A keep, B keep, C keep, D keep, "D exchange ?"] }`;
  const [{ tricks, fineRisks }] = spieltisch(['advise', '-', '--samples', '6000', '--json'], record).json;
  await answer(page, 'inOrOut').toContain(`In ${tricks.in.toFixed(1)} ${Math.round(100 * fineRisks.in)}%`);
  await press(page, 'In', 'In', 'Out', 'In');
  await tap(page, 'Ah 9s Th 9c');
  await textOf(page.getByRole('alert')).toContain('the second trick must be led with a trump');
  await tap(page, 'Kh Qh');
  await textOf(page.getByRole('alert')).toContain('Player 2 held this card (queen of hearts) in trick 1 too');
  await sound(page);
  await page.reload();
  await tap(page, 'Ts 7d As 7s Js Ks 8c Kc Jh 9c Ac');
  await page.getByText('The deal is over').waitFor();
  await textOf(page.getByRole('row', { name: /Player 4/ }).getByRole('rowheader')).toContain('4 tricks');
  expect(problems).toEqual([]);
  await context.close();
});

test('a record is opened, its dearest decision found, and a reload or a bad file loses nothing', async () => {
  const { page, context, problems } = await open('check/record');
  await press(page, 'Show an example', 'Open');
  await page.getByText('Decisions: 2. Mistakes: 2.').waitFor();
  await textOf(page.locator('[data-part=result]')).toBe('Result −40.00 francs');
  await page
    .getByRole('button', { name: /^Deal \d: / })
    .first()
    .click();
  await textOf(page.locator('[data-decision=mistake]')).toMatch(/^That cost 1\.\d\d francs on average\. Better: /);
  await sound(page);

  const chooser = page.locator('input[type=file]');
  await chooser.setInputFiles(`${ROOT}examples/ramser.yaml`);
  await press(page, 'To the end of the deal', 'One step back', 'One step back');
  const told = await page.locator('main [role=status]').first().innerText();
  expect(told).toContain('Beat');
  expect(await faultsInOtherLanguages(page)).toEqual([]);
  await chooser.setInputFiles({ name: 'letter.txt', mimeType: 'text/plain', buffer: Buffer.from('Dear Anna') });
  await textOf(page.getByRole('alert')).toContain('letter.txt: line 1: This is not a record.');
  await page.reload();
  await textOf(page.locator('main [role=status]').first()).toBe(told);
  await page.locator('[data-part=luck]').waitFor();
  await sound(page);
  await page.setViewportSize(SIZES.desktop);
  await sound(page);
  expect(problems).toEqual([]);
  await context.close();
});

test('a record that was kept in its first format is opened', async () => {
  const { page, context } = await open('');
  const kept = readFileSync(new URL('../data/browser-storage-2/checked-record.json', import.meta.url), 'utf8');
  await page.evaluate((text) => localStorage.setItem('spieltisch.checked-record', text), kept);
  await page.goto(`${host.url}#/check/record`);
  await page.getByText('Open now: friday.yaml').waitFor();
  await textOf(page.locator('[data-part=result]')).toBe('Result +10.00 francs');
  await context.close();
});
