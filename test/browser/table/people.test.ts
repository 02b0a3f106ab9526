import { afterAll, beforeAll, expect, test } from 'vitest';
import { manualClock, seededShuffler } from '../../support/table.ts';
import { dockButton, press, prompts, stackedTable } from '../blackjack/support.ts';
import { caughtUp, HOME_NETWORK_HOST, launch, openDevice } from '../support/browser.ts';
import { faultsInOtherLanguages } from '../support/checks.ts';
import { fromMenu, giveName, inOrder, listen } from '../support/people.ts';
import { button, bystanders, lines } from '../support/ramser.ts';
import { followInvitation, startRamser } from '../support/tables.ts';

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

test('a stranger is expelled, turned away and let back in, a friend is let in, and the host hands over', async () => {
  const table = await stackedTable({ game: 'ragaz' });
  const { page: anna, problems } = await table.host(browser);
  const { page: stranger } = await table.guest(browser, 'Stranger');
  await fromMenu(anna, 'Players');
  await button(anna, 'More about Stranger').click();
  await inOrder(anna, 'member');
  await button(anna, 'Expel').click();
  await inOrder(anna, 'expel');
  await button(anna, 'Expel').click();
  await heading(stranger, 'The host has taken you off this table');
  await stranger.reload();
  await heading(stranger, 'The host has taken you off this table');

  const { page: beat, frames, context } = await openDevice(browser, stranger.url());
  await heading(beat, 'The door is closed');
  await inOrder(beat, 'closed-door', { scrolls: true });
  await giveName(beat, 'Somebody');
  await heading(beat, 'You have knocked');
  await button(anna, 'Turn away').click();
  await beat.getByText('The host has not let you in.').waitFor();
  expect(frames.join()).not.toContain('Anna');
  await giveName(beat, 'Beat');
  await button(anna, 'Let in').click();
  await dockButton(beat, 'Ready').waitFor();
  await inOrder(anna, 'players');

  // It was all a misunderstanding, and the stranger's page goes on by itself.
  await button(anna, 'More about Stranger').click();
  await button(anna, 'Let back in').click();
  await dockButton(stranger, 'Ready').waitFor();

  const beatHears = await listen(beat);
  await button(anna, 'More about Beat').click();
  await anna.getByRole('button', { name: 'Make host' }).click();
  await beatHears('You are the host now.');
  await expect.poll(() => anna.getByRole('switch', { name: 'Keep the door open' }).isDisabled()).toBe(true);
  expect(problems).toEqual([]);
  await context.close();
});

test('a host who lost their phone and sat down a second time takes their own account back', async () => {
  const clock = manualClock();
  const table = await stackedTable({ game: 'classic' }, 'Th 9s Td 8c', { clock });
  const lost = await table.host(browser);
  await press(lost.page, 'Bet 25', 'Deal', 'Stand');
  await prompts(lost.page, 'You win 25');
  await lost.context.close();
  const { page } = await table.guest(browser, 'Anna B.');
  await page.locator('[data-wait="host"]').waitFor();
  await clock.advance(120_000);
  await fromMenu(page, 'Players');
  await button(page, 'More about Anna B.').click();
  await page.getByLabel('Was here under another name').selectOption({ label: 'Anna' });
  await inOrder(page, 'own-account');
  expect(await page.getByRole('button', { name: /^(Expel|Make host)/ }).count()).toBe(0);
  await button(page, 'Let back in as Anna').click();
  await expect.poll(() => page.locator('[data-purse]').textContent()).toMatch(/1'025 Net result \+25/);
});

test('the door says when a latecomer will sit, and shows whoever lost their phone the way back', async () => {
  const table = await stackedTable({ game: 'ramser', bots: 3 }, '', { shuffler: seededShuffler() });
  const anna = await table.extra('Anna');
  await anna.ready();
  const link = `${table.server.url}/#/table/${anna.room.id}`;
  const { page, context } = await openDevice(browser, link, { large: true });
  await page.getByText('You sit down between two deals').waitFor();
  for (const name of ['Beat', 'Cleo', 'Dani']) await table.extra(name);
  await page.getByText('You sit down when the next round starts').waitFor();

  await giveName(page, 'Beat');
  await page.getByText('If that is not you, choose another name.').waitFor();
  const thatIsMe = button(page, 'That is me, on a new device');
  const { y, height } = await thatIsMe.boundingBox();
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  await page.getByRole('textbox').fill('Beat K.');
  await thatIsMe.waitFor({ state: 'detached' });
  await context.close();
});

test('a bill that was left without a buyer can still be paid in the next evening', async () => {
  const ports = { shuffler: seededShuffler(), thinker: bystanders };
  const table = await stackedTable({ game: 'ramser', bots: 3 }, '', ports);
  const anna = await table.extra('Anna');
  expect(await anna.send({ type: 'cut' })).toBeNull();
  await anna.play(({ view }) => view.evening.deals === 1 && !view.mat);
  await table.extra('Beat');
  for (const type of ['dawn', 'newEvening']) expect(await anna.send({ type })).toBeNull();

  const { page } = await table.host(browser);
  await fromMenu(page, 'Earlier evenings');
  await page.getByText('The others do not see what you choose here.').waitFor();
  await button(page.getByRole('dialog'), 'Beat').click();
  const payments = page.getByRole('list', { name: 'Who pays whom' }).getByRole('listitem');
  await expect.poll(() => lines(payments)).toContainEqual(expect.stringMatching(/^Beat pays Anna 0\.1[05]$/));
  expect(await faultsInOtherLanguages(page)).toEqual([]);
});

test('the offer of a bot fits the bar with a long name and large text', async () => {
  const table = await stackedTable({ game: 'ramser' });
  const away = await table.extra('Maximilian-Alexander Wys');
  const host = await table.host(browser, { language: 'de', large: true });
  away.close();
  const anna = await table.extra('Anna');
  await startRamser(host);
  await anna.until(({ view }) => view.mat);
  await anna.play(({ room }) => room.waits.some((wait) => wait.for === 'move'));
  await button(host.page, 'Bot für Maximilian-Alexander Wys spielen lassen').waitFor();
  await inOrder(host.page, 'long-stand-in');
});

test('a seat that moves to another device can sign the first one out', async () => {
  const table = await stackedTable({ game: 'classic' });
  const { id } = await table.server.open({ game: 'classic' });
  const phone = await followInvitation(browser, `http://${HOME_NETWORK_HOST}:${table.server.port}`, id, 'Beat');
  await fromMenu(phone.page, 'Move to another device');
  const link = await phone.page.locator('dialog [data-link]').getAttribute('data-link');
  const tablet = await openDevice(browser, link);
  await heading(tablet.page, 'Sign out your other devices?');
  await inOrder(tablet.page, 'sign-out');
  await button(tablet.page, 'Sign out my other devices').click();
  await heading(phone.page, 'Your seat is on another device now');
  await tablet.page.getByText('Your other devices are signed out.').waitFor();
  await tablet.page.reload();
  await dockButton(tablet.page, 'Deal').waitFor();
  await button(phone.page, 'Come back on this device').click();
  await giveName(phone.page, 'Beat');
  await button(phone.page, 'That is me, on a new device').waitFor();
  await Promise.all([phone.context.close(), tablet.context.close()]);
});

test('Leave without a connection says so and happens later, and the money is there on coming back', async () => {
  const table = await stackedTable({ game: 'classic' }, 'Th 9s Td 8c');
  const { page } = await table.host(browser);
  await press(page, 'Bet 25', 'Deal', 'Stand');
  await prompts(page, 'You win 25');
  await table.server.stop();
  await fromMenu(page, 'Leave the table');
  await button(page, 'Leave').click();
  await page.getByText('There is no connection, so the table does not know yet.').waitFor();
  await inOrder(page, 'leave-offline');
  await table.server.start();
  await page.locator('[href^="#/table/"]').click();
  await button(page, 'Take my seat back').click();
  await expect.poll(() => page.locator('[data-purse]').textContent()).toMatch(/1'025 Net result \+25/);
});

test('a repeated bet behind waits for the owner, and comes back with a word when the owner clears', async () => {
  const table = await stackedTable({ game: 'ragaz' }, 'Th Tc Ts 9s 9h 9c 9d 8c');
  const { page } = await table.host(browser);
  const beat = await table.extra('Beat');
  const hears = await listen(page);
  const betOnBoth = async () => {
    for (const box of [3, 2]) expect(await beat.move({ type: 'bet', box, stake: 2000 })).toBeNull();
  };
  const stakesOn = (box) => beat.view.felt.boxes.find((each) => each.box === box)?.stakes.map(({ stake }) => stake);
  await betOnBoth();
  await press(page, 'Bet 10 more');
  await page.locator('[data-mini="2"]').click();
  await press(page, 'Bet 10 more', 'Ready');
  beat.on('change', () => beat.legal().some(({ type }) => type === 'stand') && beat.move({ type: 'stand' }));
  await beat.ready();
  await press(page, 'Stand');

  await press(page, 'Ready same bet, 20');
  await prompts(page, 'Your bet on box 2 waits for the stake of Beat.');
  expect([stakesOn(2), stakesOn(4)]).toEqual([undefined, [1000]]);
  await betOnBoth();
  await beat.until(() => stakesOn(2)?.join() === '2000,1000');
  await beat.move({ type: 'withdraw', box: 2 });
  await hears('Your bet on box 2 has come back. The box’s owner has taken theirs back.');
  await beat.ready();
  await caughtUp(page);
  await dockButton(page, 'Ready bet 10').waitFor();
  expect(beat.view.felt.phase).toBe('betting');
});

test('a box that takes no chips says why, in words that fit a phone', async () => {
  const table = await stackedTable({ game: 'ragaz', rules: { coPlayers: 1 } });
  const { page } = await table.host(browser);
  const [beat, cleo] = [await table.extra('Beat'), await table.extra('Cleo')];
  await page.locator('[data-mini="3"]', { hasText: 'Beat' }).click();
  await prompts(page, 'You can bet here once Beat has.');
  expect(await faultsInOtherLanguages(page)).toEqual([]);
  for (const player of [beat, cleo]) expect(await player.move({ type: 'bet', box: 3, stake: 1000 })).toBeNull();
  await prompts(page, 'No room for you on this box.');
  expect(await faultsInOtherLanguages(page)).toEqual([]);
});

test('with the host’s phone dead, the others see what will happen when, and may go on', async () => {
  const table = await stackedTable({ game: 'classic' }, 'Th Tc 9s 9h 9c 8c');
  const anna = await table.extra('Anna');
  const { page } = await table.guest(browser, 'Beat');
  await anna.move({ type: 'bet', box: 4, stake: 1000 });
  await anna.ready();
  await press(page, 'Ready');
  await dockButton(page, 'Stand').waitFor();
  anna.close();
  await expect
    .poll(() => page.locator('[data-wait]').textContent())
    .toMatch(/Host Anna is awayA new host in [12]:\d\d/);
  expect(await page.locator('[data-balance]').isVisible()).toBe(true);
  await inOrder(page, 'host-away');
  await press(page, 'Stand');
  await button(page, 'Let a bot play for Anna').click();
  await prompts(page, 'You win');
});

test('somebody whose phone lies unattended is called, and answers', async () => {
  const table = await stackedTable({ game: 'classic' });
  const { page: anna } = await table.host(browser);
  const { page: beat } = await table.guest(browser, 'Beat');
  await fromMenu(beat, 'Players');
  await button(beat, 'Call Anna').click();
  await button(beat, 'Close').click();
  await expect.poll(() => beat.locator('[data-wait]').textContent()).toMatch(/Calling AnnaCounts as away in \d+\ss/);
  await heading(anna, 'Are you there?');
  await inOrder(anna, 'called');
  await button(anna, 'I am here').click();
  await beat.locator('[data-wait]').waitFor({ state: 'detached' });
  await anna.getByRole('dialog').waitFor({ state: 'detached' });

  // Once she has held up the deal for half a minute, the top bar offers the call by itself.
  await beat.clock.install();
  await press(beat, 'Ready');
  await beat.clock.fastForward(10_000);
  expect(await button(beat, 'Call Anna').count()).toBe(0);
  await beat.clock.fastForward(20_000);
  await button(beat, 'Call Anna').waitFor();
  await inOrder(beat, 'call');
  await button(beat, 'Call Anna').click();
  await heading(anna, 'Are you there?');
});

test('a move that the server is slow to store says so, and counts once', async () => {
  const table = await stackedTable({ game: 'classic' }, 'Th 9s 2d 8c 3c');
  const { page } = await table.host(browser);
  const held = [];
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => (text.includes('"hit"') ? held.push(() => server.send(text)) : server.send(text)));
  });
  await page.reload();
  await press(page, 'Deal');
  await dockButton(page, 'Hit').click();
  const note = page.getByRole('status').getByText('Saving your move…');
  await note.waitFor();
  await inOrder(page, 'saving');
  for (const pass of held) pass();
  await prompts(page, 'Your turn: 15');
  expect(await note.count()).toBe(0);
});
