import { afterAll, beforeAll, test } from 'vitest';
import { connect } from '../support/client.ts';
import { testServer } from '../support/server.ts';
import { stackedShuffler } from '../support/table.ts';
import { launch } from './support/browser.ts';
import { screenFaults } from './support/checks.ts';
import { bystanders, everShows } from './support/ramser.ts';
import { takeSeat } from './support/tables.ts';

const SETTINGS = { turnSeconds: 15, botLevel: 'beginner' };

const hasAnswered = (mat, player) => mat?.keptHand.includes(player) || mat?.tookBlind === player;

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

test.concurrent.for([
  ['ragaz', { shuffler: stackedShuffler(['Th 9c 2d 8s']) }, /^Deal/, ({ view }) => view.felt.deal > 1],
  ['ramser', { thinker: bystanders }, /^Start with/, ({ view, you }) => hasAnswered(view.mat, you)],
])('at %s the clock counts down, and the table says that it moved', async (row, { expect, onTestFinished }) => {
  const [game, options, start, hasMovedOn] = row;
  const server = await testServer(options);
  onTestFinished(() => server.close());
  const { id } = await server.open({ game, settings: SETTINGS });
  const anna = await connect(server.url, id, 'Anna');
  onTestFinished(() => anna.close());
  const { page, problems, sent } = await takeSeat(browser, server.url, id);
  if (game === 'ragaz') await anna.move({ type: 'bet', box: anna.member('Anna').seat, stake: 1000 });
  await page.getByRole('button', { name: start }).first().click();
  const told = await everShows(page, 'Time ran out, so the table moved for Anna.', 'body');

  const seconds = async () => Number(await page.getByRole('timer').innerText());
  const first = await seconds();
  expect(first).toBeLessThanOrEqual(SETTINGS.turnSeconds);
  await expect.poll(() => sent.join()).toContain('startClock');
  await expect.poll(seconds).toBeLessThan(first);
  expect(await screenFaults(page)).toEqual([]);
  await anna.until(hasMovedOn);
  await expect.poll(told).toBe(true);
  expect(problems).toEqual([]);
});
