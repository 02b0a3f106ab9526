import { afterAll, beforeAll, expect, test } from 'vitest';
import { reference } from '../analysis/reference.ts';
import { launch, openDevice, SIZES } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { pressKeys } from './support/keys.ts';
import { staticHost } from './support/static-host.ts';

const [ragaz] = reference('presets');

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(async () => {
  await browser.close();
  await host.close();
});

/** Opens a screen on a device whose storage holds `kept`. */
async function open(route, kept = {}, options = {}) {
  const device = await openDevice(browser, host.url, options);
  await device.page.evaluate((kept) => {
    for (const [name, text] of Object.entries(kept)) localStorage.setItem(`spieltisch.${name}`, text);
  }, kept);
  await device.page.goto(`${host.url}#/${route}`);
  return device;
}

const textOf = (locator) => expect.poll(async () => (await locator.innerText()).replace(/\s+/g, ' ').trim());

const rowOf = (page, table, name) =>
  page.locator(`[data-table=${table}] tr`, { has: page.getByRole('rowheader', { name, exact: true }) }).locator('td');

const printedPages = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

test('the strategy card shows the chart, the values behind a cell and the rulings, and prints on one page', async () => {
  const { page, context, problems } = await open('strategy');
  await page.locator('[data-ruling]').first().waitFor();
  await textOf(page.locator('[data-ruling=drawToSplitAces]')).toMatch(/Yes assumed 0\.280% No 0\.451%/);
  const splitAces = page.locator('[data-ruling=drawToSplitAces]');
  await splitAces.getByRole('button', { name: 'No' }).click();
  await textOf(splitAces).toMatch(/Yes 0\.280% No assumed 0\.451%/);
  await splitAces.getByRole('button', { name: 'Yes' }).click();
  await textOf(splitAces).toMatch(/Yes assumed/);
  const codes = (table, name) =>
    rowOf(page, table, name).evaluateAll((cells) => cells.map((cell) => cell.dataset.code));
  expect(await codes('hard', '10–11')).toEqual(ragaz.chart.hard[11]);
  expect(await codes('soft', '18')).toEqual(ragaz.chart.soft[18]);
  expect(await codes('pairs', '9,9')).toEqual(ragaz.chart.pairs[9]);
  expect((await rowOf(page, 'houseMoney', '2,2').allInnerTexts()).join('')).toBe('··++++····');
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);
  expect(await printedPages(page, 'A4')).toBe(1);

  await rowOf(page, 'pairs', '8,8').nth(7).tap();
  await page.getByRole('button', { name: 'Next dealer card' }).click();
  const cell = page.getByRole('dialog', { name: 'Pair 8,8 against 10' });
  await textOf(cell.locator('[data-move=stand]')).toBe('Stand −57.28');
  await textOf(cell.getByRole('status')).toContain('makes blackjack 8% of the time');
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);

  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowUp');
  await pressKeys(page, 'Enter');
  await page.getByRole('dialog', { name: 'Pair 7,7 against 9' }).waitFor();
  expect(problems).toEqual([]);
  await context.close();
});

test('a card for many changed rules, in German, still prints on one page', async () => {
  const rules =
    '{"decks":1,"holeCard":"peek","surrender":"late","dealerHitsSoft17":true,"blackjackPays":"6:5","doubleOn":"any",' +
    '"doubleAfterSplit":true,"maxHands":4,"resplitAces":true,"hitSplitAces":true,"houseMoney":true,"perfectPairs":true}';
  const kept = { 'odds-rules': `{"format":1,"value":{"game":"classic","rules":${rules}}}` };
  const { page, context } = await open('strategy', kept, { language: 'de', size: 'desktop' });
  await page.locator('[data-ruling=resplit]').waitFor();
  await page.getByText('Aufgeben, sonst Karte').waitFor();
  expect([await printedPages(page, 'A4'), await printedPages(page, 'Letter')]).toEqual([1, 1]);
  await context.close();
});

test('the edge moves with a rule and stays in sight, and the card follows', async () => {
  const { page, context, problems } = await open('odds');
  const edge = page.getByRole('status').filter({ hasText: 'House edge' });
  await textOf(edge).toContain('0.280%');
  await textOf(page.locator('[data-bet=houseMoneyCashed]')).toContain('CHF 26.49');
  await textOf(page.locator('[data-bet=insurance]')).toContain('CHF 7.40');
  await page.getByRole('switch', { name: 'Draw to split aces' }).click();
  await textOf(edge).toMatch(/\+0\.170 points against Bad Ragaz 0\.451%/);
  await textOf(page.locator('[data-bet=houseMoneyAdded]')).toContain('CHF 3.68');
  expect((await edge.boundingBox()).y).toBeGreaterThan(0);
  expect(await screenFaults(page, { scrolls: true })).toEqual([]);

  await page.getByRole('link', { name: 'Strategy card' }).click();
  await textOf(rowOf(page, 'pairs', 'A,A').last()).toBe('H');
  expect(problems).toEqual([]);
  await context.close();
});

const practice = (format) =>
  `{"format":${format},"value":{"answered":9,"right":7,"streak":2,"bestStreak":4,"marks":{"hard 11 10 hit":{"run":0,"due":9}}}}`;

/** Answers the hand on screen by the reference chart. */
async function answerRight(page) {
  const ranks = await page
    .locator('[data-cards] [data-card]')
    .evaluateAll((cards) => cards.map((card) => card.dataset.card[0]));
  const [upcard, ...hand] = ranks.map((rank) => rank.replace(/[JQK]/, 'T'));
  const column = ragaz.chart.upcards.indexOf(upcard);
  const hard = hand.reduce((points, rank) => points + 'A23456789T'.indexOf(rank) + 1, 0);
  const byTotal = hand.includes('A') ? ragaz.chart.soft[hard + 10] : ragaz.chart.hard[hard];
  const code = (hand[0] === hand[1] ? ragaz.chart.pairs[hand[0]] : byTotal)[column];
  const aboutHouseMoney = (await page.locator('button[data-move=add]').count()) > 0;
  const adds = ragaz.addAgainst[hand.join()]?.includes(upcard) ? 'add' : 'cash';
  const move = aboutHouseMoney ? adds : { H: 'hit', S: 'stand', P: 'split', D: 'double' }[code[0]];
  await page.locator(`button[data-move=${move}]`).click();
}

test('practice explains a miss, comes back to it, and keeps its progress', async () => {
  const { page, context, problems } = await open('practice', { practice: practice(1) });
  const standing = page.getByRole('button', { name: /^Progress/ });
  await page.getByText('Once more').waitFor();
  await page.getByRole('button', { name: 'Double' }).click();
  await textOf(page.getByRole('alert').filter({ hasText: 'Better' })).toMatch(/Better: Hit .* takes both stakes/);
  for (const size of Object.values(SIZES).reverse()) {
    await page.setViewportSize(size);
    expect(await screenFaults(page)).toEqual([]);
  }
  await pressKeys(page, 'Enter');
  await answerRight(page);
  await answerRight(page);
  await page.getByText('Once more').waitFor();
  await pressKeys(page, 'h');
  await page.getByText('Hard 11 against 10: Hit').waitFor();
  expect(await screenFaults(page)).toEqual([]);

  await page.reload();
  await textOf(standing).toMatch(/3 In a row .* 1 To repeat/);
  await standing.click();
  await textOf(page.getByRole('dialog')).toMatch(/Answered 13 Right 77% .* Hard 11 against 10 Hit/);
  expect(problems).toEqual([]);
  await context.close();
});

test('progress from a newer version is left as it is', async () => {
  const { page, context } = await open('practice', { practice: practice(2) });
  await page.locator('[data-turn]').waitFor();
  await answerRight(page);
  await page.getByRole('button', { name: /^Progress/ }).click();
  await page.getByText('stored by a newer version').waitFor();
  expect(await page.evaluate(() => localStorage.getItem('spieltisch.practice'))).toBe(practice(2));
  await context.close();
});
