/** Takes the README's pictures from the built app and a real server: `npm run screenshots`. */
import { mkdirSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { caughtUp, launch, openDevice, SIZES } from '../test/browser/support/browser.ts';
import { settled } from '../test/browser/support/checks.ts';
import { takeSeat } from '../test/browser/support/tables.ts';
import { connect, joinTable } from '../test/support/client.ts';
import { testServer } from '../test/support/server.ts';
import { ramserTop, stackedShuffler } from '../test/support/table.ts';

const FOLDER = 'docs/images';
const JPEG = { type: 'jpeg', quality: 80 } as const;
const PHONE = { width: 360, height: 700 };

const shuffler = stackedShuffler([]);
const [browser, server] = await Promise.all([launch(), testServer({ shuffler })]);

async function onPhone(page: Page): Promise<Buffer> {
  await page.setViewportSize(PHONE);
  await page.waitForLoadState('networkidle');
  await settled(page);
  const picture = await page.screenshot();
  await page.context().close();
  return picture;
}

/** Saves the table as a desktop shows it, and gives it as a phone shows it. */
async function bothSizes(id: string, name: string): Promise<Buffer> {
  const { page } = await takeSeat(browser, server.url, id, 'Anna', { size: 'desktop', scale: 1.5 });
  await page.waitForLoadState('networkidle');
  await caughtUp(page);
  await settled(page);
  await page.screenshot({ ...JPEG, scale: 'css', path: `${FOLDER}/${name}.jpg` });
  return onPhone(page);
}

async function seated(opening: object, guests: readonly string[]) {
  const { id } = await server.open(opening);
  const players = [await connect(server.url, id, 'Anna')];
  for (const name of guests) players.push(await joinTable(server.url, id, name));
  return { id, players };
}

async function blackjack(): Promise<Buffer> {
  shuffler.stack('Ks As 8h 9d 5c 6d Qd Jh 8c 7s 4h');
  const { id, players } = await seated({ game: 'ragaz', bots: 2 }, ['Beat', 'Clara']);
  for (const [at, player] of players.entries()) {
    const { seat } = player.room.members.find((member) => member.id === player.you);
    await player.move({ type: 'bet', box: seat, stake: [5000, 2500, 10_000][at], perfectPairs: at === 0 ? 500 : 0 });
  }
  await Promise.all(players.map((player) => player.ready()));
  const [anna, beat] = players;
  await beat.until(() => beat.legal().some(({ type }) => type === 'stand'));
  await beat.move({ type: 'stand' });
  await anna.until(() => anna.legal().some(({ type }) => type === 'split'));
  return bothSizes(id, 'blackjack').finally(() => players.map((player) => player.close()));
}

async function ramser(): Promise<Buffer> {
  const { id, players } = await seated({ game: 'ramser' }, ['Beat', 'Clara', 'Dani']);
  const [anna] = players;
  const dealsPlayed = (count: number) => (player) => player.view.evening.deals >= count;
  await Promise.all(players.map((player) => player.play(dealsPlayed(5))));
  // Beat leads the sixth deal, so Anna is the last to play to its first trick.
  const hands = ['Ks 9s Th 8c Jd', 'Js 8s Qh 9c Td', 'Ts 7s Kd Qc 9h', 'As Qs 7d Ah Kc'];
  shuffler.stack(ramserTop({ hands, blind: '7c Tc 8d 9d 7h', stock: 'Jh' }));
  await Promise.all(players.map((player) => player.ready()));
  await anna.until(({ view }) => view.mat);
  const [, ...others] = players;
  const inTurn = [...others, anna];
  const answer = async (player, move) => (await player.until(() => player.question())).move(move);
  for (const player of [...inTurn, anna]) await answer(player, { type: 'keep' });
  for (const player of inTurn) await answer(player, { type: 'in' });
  for (const [at, player] of others.entries()) await answer(player, { type: 'play', card: ['9s', 'Js', 'Ts'][at] });
  return bothSizes(id, 'ramser').finally(() => players.map((player) => player.close()));
}

async function screen(route: string, prepare: (page: Page) => Promise<unknown>): Promise<Buffer> {
  const { page } = await openDevice(browser, `${server.url}/#/${route}`, { scale: 1.5 });
  await prepare(page);
  return onPhone(page);
}

async function chalkUp(page: Page): Promise<void> {
  const names = ['Anna', 'Beat', 'Clara', 'Dani'];
  for (const [at, name] of names.entries()) await page.getByRole('textbox', { name: `Player ${at + 1}` }).fill(name);
  await page.getByRole('button', { name: 'Start the evening' }).click();
  for (const [deal, tricks] of ['3011', '1220', '4001', '2120', '3101'].entries()) {
    await page.getByRole('heading', { name: `Deal ${deal + 1}`, exact: true }).waitFor();
    for (const [at, name] of names.entries()) {
      const row = page.getByRole('radiogroup', { name: `Tricks of ${name}`, exact: true });
      await row.getByRole('radio', { name: tricks[at] }).check();
    }
    await page.getByRole('button', { name: 'Write it down' }).click();
  }
  await page.getByRole('heading', { name: 'Deal 6', exact: true }).waitFor();
  await page.locator('[data-toasts] p').last().waitFor({ state: 'detached' });
}

async function inARow(phones: readonly Buffer[]): Promise<void> {
  const page = await browser.newPage({ viewport: SIZES.desktop });
  const style = `width:${PHONE.width}px;border-radius:26px;border:6px solid #000;box-shadow:0 0 0 1px #555`;
  const pictures = phones.map((png) => `<img style="${style}" src="data:image/png;base64,${png.toString('base64')}">`);
  await page.setContent(
    `<main style="display:inline-flex;gap:20px;padding:24px;background:#101714">${pictures.join('')}</main>`,
  );
  await page.locator('main').screenshot({ ...JPEG, path: `${FOLDER}/phones.jpg` });
}

try {
  mkdirSync(FOLDER, { recursive: true });
  await inARow([
    await screen('', (page) => page.getByText('Play now').first().waitFor()),
    await blackjack(),
    await ramser(),
    await screen('slate', chalkUp),
    await screen('strategy', (page) => page.getByRole('grid').first().waitFor()),
  ]);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
