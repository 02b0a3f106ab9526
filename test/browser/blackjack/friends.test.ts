import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { manualClock } from '../../support/table.ts';
import { launch } from '../support/browser.ts';
import { layoutFaults, screenFaults } from '../support/checks.ts';
import {
  cardsHeard,
  cardsIn,
  dockButton,
  movesOnOffer,
  press,
  prompts,
  reads,
  sorted,
  stackedTable,
} from './support.ts';

let first;
let second;
beforeAll(async () => {
  [first, second] = await Promise.all([launch(), launch()]);
});
afterAll(() => Promise.all([first.close(), second.close()]));

test('two browsers play Bad Ragaz with a co-player, a split and both side bets', async () => {
  const table = await stackedTable({ game: 'ragaz' }, 'Ts 8h 6s 9d 8d 3c Kd 9h Qc 2h');
  const anna = await table.host(first);
  const beat = await table.guest(second, 'Beat', { size: 'desktop' });
  const bothHaveHeard = (cards) => expect([anna, beat].map(cardsHeard)).toEqual([sorted(cards), sorted(cards)]);

  await press(anna.page, 'Bet 10 more');
  await anna.page.getByRole('button', { name: 'Box 4, Perfect Pairs' }).click();
  await anna.page.getByRole('button', { name: 'Box 4, House Money' }).click();
  await press(anna.page, 'Ready bet 20');
  await prompts(anna.page, 'Waiting for Beat');
  await press(beat.page, 'Bet 25 more');
  await beat.page.getByRole('button', { name: 'Box 4, Bet behind Anna' }).click();
  await press(beat.page, 'Bet 10 more', 'Ready bet 45');

  await prompts(anna.page, 'House Money brings 20');
  await prompts(beat.page, 'Waiting for Anna');
  bothHaveHeard('Ts 8h 6s 9d 8d');
  await press(anna.page, 'Add a part');
  await anna.page.getByLabel('Amount', { exact: true }).fill('7,50');
  expect(await screenFaults(anna.page)).toEqual([]);
  await anna.page.getByRole('button', { name: 'Add to stake 7.50' }).click();
  await press(beat.page, 'Stand');

  await prompts(anna.page, 'Your turn: 16 against 6');
  expect(await movesOnOffer(anna.page)).toEqual(['Split CHF 17.50', 'Double CHF 17.50', 'Stand', 'Hit']);
  await press(anna.page, 'Split');
  await prompts(beat.page, 'Anna splits');
  bothHaveHeard('Ts 8h 6s 9d 8d');
  await press(beat.page, 'Follow CHF 20');
  await press(anna.page, 'Double');
  await press(beat.page, 'Decline');

  await anna.page.reload();
  await prompts(anna.page, 'Your turn: 17 against 6');
  expect(await cardsIn(anna.page, '[data-box="4"]')).toBe('8h 3c Kd 8d 9h');
  bothHaveHeard('Ts 8h 6s 9d 8d 3c Kd 9h');
  await press(anna.page, 'Stand');

  // Perfect Pairs 60, House Money 15, the double 35, the second hand -17.50.
  await prompts(anna.page, 'You win 92.50');
  await prompts(beat.page, 'You win 25');
  await reads(anna.page, '[data-balance]', "1'092.50");
  await reads(beat.page, '[data-box="4"] [data-stake]', 'Anna+92.50 | Beat±0');
  await reads(beat.page, '[data-call]', 'Dealer has 18');
  bothHaveHeard('Ts 8h 6s 9d 8d 3c Kd 9h Qc 2h');
  expect([...anna.problems, ...beat.problems]).toEqual([]);
});

test('at classic nobody is sent the hole card or a face-down double, and the deal can be stepped through', async () => {
  const table = await stackedTable({ game: 'classic' }, '6h 9s Ac 5d Td 7c Kh');
  const anna = await table.host(first, { size: 'desktop', motion: true });
  const beat = await table.guest(second, 'Beat');
  const watcher = await table.guest(second, null, { size: 'landscape' });
  const all = [anna, beat, watcher];

  for (const { page } of [anna, beat]) await press(page, 'Bet 10 more', 'Ready');
  await press(anna.page, 'Insure for less');
  await anna.page.getByLabel('Amount', { exact: true }).fill('2.35');
  await anna.page.keyboard.press('Enter');
  await press(beat.page, 'Decline', 'Double CHF 10');
  await prompts(anna.page, 'Your turn: 19 against an ace');
  expect(await movesOnOffer(anna.page)).toEqual(['Stand', 'Hit']);

  await beat.page.reload();
  await reads(beat.page, '[data-box="3"] [data-total]', '11+?');
  expect(await cardsIn(beat.page, '[data-box="3"]')).toBe('6h 5d back');
  await prompts(watcher.page, 'Waiting for Anna');
  expect(await movesOnOffer(watcher.page)).toEqual([]);
  for (const device of all) {
    expect(await cardsIn(device.page, '[data-dealer]')).toBe('Ac back');
    expect(cardsHeard(device)).toEqual(sorted('6h 9s Ac 5d Td'));
  }

  await press(anna.page, 'Stand');
  await prompts(anna.page, 'You win 7.65');
  await prompts(beat.page, 'You win 20');
  for (const device of all) expect(cardsHeard(device)).toEqual(sorted('6h 9s Ac 5d Td 7c Kh'));

  const { page } = beat;
  await page.getByRole('button', { name: 'Look at earlier deals' }).click();
  await prompts(page, 'Step 1 of');
  await press(page, 'One step on', 'One step on');
  await prompts(page, 'Box 4: nine of spades');
  await press(page, 'To the end');
  expect(await cardsIn(page, '[data-box="3"]')).toBe('6h 5d Kh');
  expect(await screenFaults(page)).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  expect(parse(readFileSync(await download.path(), 'utf8')).deals).toMatchObject([{ cards: '6h 9s Ac 5d Td 7c Kh' }]);
  await press(page, 'Results');
  await reads(page, 'dialog', 'Insurance 2.35−2.35');
  expect(await screenFaults(page)).toEqual([]);
  expect(all.flatMap(({ problems }) => problems)).toEqual([]);
});

test('chips add up, and can be undone, cleared, typed and repeated', async () => {
  const table = await stackedTable({ game: 'ragaz' }, 'Ts Td 9c Kh Qh Jc');
  const { page } = await table.host(first);
  const balanceIs = (francs) => expect.poll(() => page.locator('[data-balance]').textContent()).toBe(francs);

  await dockButton(page, 'Bet 25 more').click({ clickCount: 3 });
  await balanceIs('925');
  await press(page, 'Undo');
  await balanceIs('950');
  await press(page, 'Bet 500 more');
  await reads(page, '[data-toasts]', '550.00');
  await press(page, 'Clear');
  await balanceIs("1'000");
  await press(page, 'Undo');
  await balanceIs('950');

  await page.locator('[data-mini="6"]').click();
  await press(page, 'Type an amount');
  await page.getByLabel('Stake', { exact: true }).fill('12.30');
  await page.keyboard.press('Enter');
  await reads(page, 'dialog [role="alert"]', '0.50');
  await page.getByLabel('Stake', { exact: true }).fill('Fr. 12.50');
  await page.getByRole('dialog').getByRole('radio', { name: '20' }).check();
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole('dialog').getByRole('button', { name: 'Bet', exact: true }).click();
  await press(page, 'Deal bet 82.50', 'Stand', 'Stand');
  await prompts(page, 'You win 42.50');
  await press(page, 'Repeat');
  await balanceIs('960');
  expect(await cardsIn(page, '[data-table]')).toBe('');
});

test('the host calls a deal, a player sits out and refills, and the move of a stand-in is marked', async () => {
  const opening = { game: 'classic', rules: { surrender: 'late', minBet: 50_000, maxBet: 5_000_000 } };
  const table = await stackedTable(opening, 'Ts 9c 6h Kd  Th 9d 7s Qd');
  const { page } = await table.host(first, { size: 'landscape' });
  const beat = await table.extra('Beat');

  await press(page, 'Sit out');
  await prompts(page, 'You are sitting out');
  await press(page, 'Play again', 'Ready bet 500');
  await prompts(page, 'Waiting for Beat');
  await beat.send({ type: 'say', phrase: 'oops' });
  await reads(page, '[data-mini="3"]', 'Oops!');
  await press(page, 'Deal now', 'Surrender CHF −250');
  await prompts(page, 'You lose 250');

  await page.locator('[data-purse]').click();
  await reads(page, 'dialog', 'sos-spielsucht.ch');
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Refill' }).click();
  await reads(page, 'dialog dl', "Play money25'000.00Net result−250");
  await page.keyboard.press('Escape');

  await beat.move({ type: 'bet', box: 3, stake: 50_000 });
  await beat.ready();
  await press(page, 'Sit out');
  await prompts(page, 'Waiting for Beat');
  beat.close();
  await page.getByRole('button', { name: 'Let a bot play for Beat' }).click();
  await reads(page, '[data-announcer]', 'Beat: Stand, 17 (by a bot)');
});

test('the coach is off with friends, and on request names the best move', async () => {
  const table = await stackedTable({ game: 'ragaz' }, '6s 6c 5h Kd Td 9h');
  const { page } = await table.host(first);
  await press(page, 'Deal');
  expect(await page.getByRole('region', { name: 'Coach' }).count()).toBe(0);
  await press(page, 'Coach', 'Hint');
  await page.getByRole('button', { name: /^Double \+[\d.]+ Hit/ }).waitFor();
  expect(await screenFaults(page)).toEqual([]);
  await press(page, 'Double CHF');
  await prompts(page, 'You win 20');
});

test('the turn clock stands for a player, and says so', async () => {
  const clock = manualClock();
  const table = await stackedTable({ game: 'ragaz', settings: { turnSeconds: 600 } }, 'Ts 9c 2h Kd', { clock });
  const { page } = await table.host(first);
  await press(page, 'Deal');
  await page.getByRole('timer').waitFor();
  expect(await layoutFaults(page)).toEqual([]);
  await clock.advance(700_000);
  await reads(page, '[data-announcer]', 'Anna: Stand, 12 (by the clock)');
  await prompts(page, 'You lose 10');
});
