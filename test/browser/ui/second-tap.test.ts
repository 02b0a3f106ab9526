import { afterAll, beforeAll, expect, test } from 'vitest';
import { dockButton, press, prompts, stackedTable } from '../blackjack/support.ts';
import { caughtUp, launch, openDevice } from '../support/browser.ts';
import { settled } from '../support/checks.ts';
import { tapTwice } from '../support/clumsy.ts';
import { pressTwice } from '../support/keys.ts';
import { deal, enter, fromMenu, heading, setUp, strokes, tap } from '../support/slate.ts';
import { staticHost } from '../support/static-host.ts';

let browser;
let host;
beforeAll(async () => {
  [browser, host] = await Promise.all([launch(), staticHost()]);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

const movesSent = ({ sent }) => sent.flatMap((frame) => JSON.parse(frame).command?.move?.type ?? []);

test('two taps on a chip are two chips, and two on Decline do not stand on hard 5', async () => {
  const table = await stackedTable({ game: 'ragaz' }, '2h As 3c 4d 9c 7s');
  const anna = await table.host(browser);
  const { page } = anna;
  await tapTwice(page.getByRole('button', { name: 'Bet 25 more' }), 120);
  await dockButton(page, 'Deal bet 50').waitFor();
  await press(page, 'Deal');
  await tapTwice(dockButton(page, '(Decline|No insurance)'), 400);
  await prompts(page, 'Your turn: 5 against an ace');
  await tapTwice(dockButton(page, 'Hit'), 400);
  await prompts(page, 'Your turn: 9 against an ace');
  await caughtUp(page);
  expect(movesSent(anna)).toEqual(['bet', 'bet', 'decline', 'hit']);
});

test('a key that is pressed twice or held makes one move, but two chips', async () => {
  const table = await stackedTable({ game: 'ragaz' }, '2h As 3c 2d 2c 2s 9c 7s');
  const anna = await table.host(browser);
  const { page } = anna;
  const offered = (total) => async () => {
    await prompts(page, `Your turn: ${total} against an ace`);
    await page.locator('[data-default]:focus, [aria-keyshortcuts="H"]:focus').waitFor();
  };
  await pressTwice(page, '3', () => caughtUp(page));
  await dockButton(page, 'Deal bet 50').waitFor();
  await dockButton(page, 'Deal').focus();
  await pressTwice(page, ' ', () => dockButton(page, 'Decline').and(page.locator(':focus')).waitFor());
  await pressTwice(page, 'Enter', offered(5));
  await pressTwice(page, 'h', offered(7));
  await page.keyboard.press('Shift');
  await pressTwice(page, 'h', offered(9), { held: true });
  await caughtUp(page);
  expect(movesSent(anna)).toEqual(['bet', 'bet', 'decline', 'hit', 'hit']);

  // Outside the dock, a held Enter would open and close the menu for ever.
  await page.getByRole('button', { name: 'Menu' }).focus();
  await pressTwice(page, 'Enter', () => page.locator('dialog[open]').waitFor(), { held: true });
  expect(await page.getByRole('dialog', { name: 'Menu' }).count()).toBe(1);
});

test('on the slate, two taps write one deal, pick one sausage and play on once', async () => {
  const { page } = await openDevice(browser, `${host.url}#/slate`);
  const twice = (name, gap) => tapTwice(page.getByRole('button', { name }).last(), gap);
  await setUp(page, { target: 6 });
  await enter(page, { Anna: 3, Beat: 2 });
  await twice('Write it down', 120);
  await heading(page, 'Deal 2');
  await enter(page, { Anna: 4, Beat: 1 });
  await twice('Write it down', 400);
  await heading(page, 'Anna picks a sausage');
  await twice(/^Cervelat,/, 250);
  await twice('Play on', 400);
  await heading(page, 'Deal 3');
  await settled(page);
  expect(await strokes(page)).toEqual([0, 3, 0, 0]);
  await page.context().close();
});

test('on the slate, two taps fine once, strike one line, and pick no sausage for whoever was first', async () => {
  const { page } = await openDevice(browser, `${host.url}#/slate`);
  const buttons = (name) => page.getByRole('button', { name });
  await setUp(page, { target: 6 });
  await deal(page, { Anna: 3, Beat: 2 });
  await deal(page, { Anna: 2, Beat: 3 });
  await tap(page, 'Cleo asked a question');
  await tapTwice(buttons('Dani cut the pack'), 400);
  await fromMenu(page, 'Deals so far');
  await expect.poll(() => buttons(/^Strike out/).count()).toBe(2);
  await tapTwice(buttons(/^Strike out: Dani/), 250);
  await buttons(/^Strike out: Dani/).waitFor({ state: 'detached' });
  await settled(page);
  expect(await buttons(/^Strike out: Cleo/).count()).toBe(1);
  await tap(page, 'Close');

  await enter(page, { Anna: 2, Beat: 3 });
  await tap(page, 'Write it down');
  await heading(page, 'Who reached 6 first?');
  await tapTwice(page.getByRole('dialog').getByRole('button', { name: 'Beat', exact: true }), 120);
  await heading(page, 'Beat picks a sausage');
  await settled(page);
  expect(await buttons('Play on').count()).toBe(0);
  await page.context().close();
});

test('two taps on Refill start no deal', async () => {
  const table = await stackedTable({ game: 'classic', rules: { maxBet: 100_000 } }, 'Th Ts 8c 9d');
  const anna = await table.host(browser);
  const { page } = anna;
  await press(page, 'Type an amount');
  await page.getByRole('dialog').getByRole('textbox').first().fill('1000');
  await page.keyboard.press('Enter');
  await press(page, 'Deal bet 1.000', 'Stand');
  await tapTwice(dockButton(page, 'Refill'), 400);
  await dockButton(page, 'Deal').waitFor();
  await caughtUp(page);
  expect(JSON.parse(anna.sent.findLast((frame) => JSON.parse(frame).command)).command).toEqual({ type: 'refill' });
});

test('a tap on another control is not held up', async () => {
  const { page } = await (await stackedTable({ game: 'ragaz' })).host(browser);
  const middle = async (control) => {
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const coach = await middle(dockButton(page, 'Coach'));
  const chip = await middle(page.getByRole('button', { name: 'Bet 25 more' }));
  await page.touchscreen.tap(...coach);
  await page.touchscreen.tap(...chip);
  await dockButton(page, 'Deal bet 25').waitFor();
  expect(await dockButton(page, 'Coach$').getAttribute('aria-pressed')).toBe('true');
});

test('Back closes the sheet on top, then the review, and only then leaves the table', async () => {
  const { page } = await openDevice(browser, `${host.url}#/`);
  await page.locator('[href="#/solo/classic"]').click();
  await page.getByRole('dialog').getByText('Just play').click();
  await caughtUp(page);
  const back = () => page.evaluate(() => history.back());
  const dialogs = () => page.getByRole('dialog').count();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Players' }).click();
  await back();
  await expect.poll(dialogs).toBe(0);

  await press(page, 'Deal');
  const review = page.getByRole('button', { name: 'Look at earlier deals' });
  while (!(await review.isEnabled())) await press(page, '(Stand|Decline|No insurance)');
  await review.click();
  await page.getByRole('button', { name: 'Results' }).click();
  await back();
  await expect.poll(dialogs).toBe(0);
  expect(await review.getAttribute('aria-pressed')).toBe('true');
  await back();
  await expect.poll(() => review.getAttribute('aria-pressed')).toBe('false');
  expect(page.url()).toContain('#/solo/classic');

  // A sheet that was closed by its button costs no extra Back, even after a reload.
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Close' }).click();
  await page.reload();
  await caughtUp(page);
  await back();
  await expect.poll(() => page.url()).toBe(`${host.url}#/`);
  await page.context().close();
});
