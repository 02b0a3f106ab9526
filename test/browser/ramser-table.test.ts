import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ramser } from '../../src/ramser/game.ts';
import { RAMSER_RULES } from '../../src/ramser/rules.ts';
import { connect, joinTable } from '../support/client.ts';
import { testServer } from '../support/server.ts';
import { manualClock, ramserTop, stackedShuffler, tokenOf } from '../support/table.ts';
import { caughtUp, launch, openDevice, SIZES } from './support/browser.ts';
import { axeViolations, layoutFaults, screenFaults, setLargeText, smallText, textFaults } from './support/checks.ts';
import { pressKeys } from './support/keys.ts';
import { button, everShows, hand, lines, overlaps, playable, press, prompt } from './support/ramser.ts';
import { staticHost } from './support/static-host.ts';
import { takeSeat } from './support/tables.ts';

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser?.close());

/** A table of people who play over bare sockets. The first is the host. */
async function tableOf(names, opening, options) {
  const server = await testServer({ limits: { messagesPerSecond: 10_000 }, ...options });
  const { id } = await server.open({ name: names[0], token: tokenOf(names[0]), ...opening });
  const players = [await connect(server.url, id, names[0])];
  for (const name of names.slice(1)) players.push(await joinTable(server.url, id, name));
  const [host] = players;
  const asked = () => players.find(({ you }) => ramser.next(host.view).players?.includes(you));
  return {
    server,
    id,
    players,
    deal: () => host.send({ type: 'deal', deal: host.nextDeal() }),
    /** Makes the move that `choose` picks for whoever is asked, until it picks none or nobody is asked. */
    async play(choose) {
      for (let player = asked(); player; player = asked()) {
        const question = JSON.stringify(host.view);
        await player.until(() => player.question());
        const move = choose(player.legal(), player);
        if (!move) return;
        expect(await player.move(move)).toBeNull();
        await host.until(() => JSON.stringify(host.view) !== question);
      }
    },
    async close() {
      for (const player of players) player.close();
      await server.close();
    },
  };
}

const among =
  (...types) =>
  (moves) =>
    moves.find(({ type }) => types.includes(type));

describe('five long names and a target of 99', () => {
  const NAMES = [
    'Hans-Ueli Zurbriggen-Abe',
    'Marie-Antoinette Wüthric',
    'W'.repeat(24),
    '<b>Giancarlo</b> Della V',
    'Annemarie Schönenberger',
  ];
  // The host deals this one, and turns the Bälli.
  const DECIDER = {
    hands: ['6h 7h 8h 9h Th', '6d 8d 9d Td Jd', '6c 7c 8c 9c Tc', '7s 8s Jh Qh Jc', 'As Ks Qs Ah Kd'],
    blind: 'Qd Kh Qc Kc 9s',
    stock: '7d Js',
  };
  let table;
  let device;
  let page;

  beforeAll(async () => {
    const shuffler = stackedShuffler([]);
    const sausages = ['Urner Hauswurst mit Kümmel und Knobli', 'Wienerli', 'Salsiz', 'Blutwurst'];
    const rules = {
      ...RAMSER_RULES,
      target: 99,
      fine: 2500,
      sausages: sausages.map((name) => ({ name, price: 12345 })),
    };
    table = await tableOf(NAMES, { rules }, { shuffler });
    const [host] = table.players;
    // In alone nineteen times, the host comes to 95 strokes. Then deals are thrown in until it is the host's.
    while (host.nextDeal() <= 20 || host.view.evening.dealer !== host.you) {
      const alone = host.nextDeal() <= 19 ? host : null;
      await table.deal();
      await table.play((moves, player) => among('keep', player === alone ? 'in' : 'out')(moves));
    }
    shuffler.stack(ramserTop(DECIDER));
    device = await takeSeat(browser, table.server.url, table.id, NAMES[0], { language: 'de' });
    page = device.page;
  });
  afterAll(() => table?.close());

  async function expectRoomForEverything({ dialog = false, scrolls = false } = {}) {
    await caughtUp(page);
    for (const [size, viewport] of Object.entries(SIZES).reverse()) {
      await page.setViewportSize(viewport);
      for (const large of size === 'phone' ? [true, false] : [false]) {
        await setLargeText(page, large);
        const faults = [...(await layoutFaults(page, { scrolls })), ...(dialog || scrolls ? [] : await overlaps(page))];
        expect.soft([...faults, ...(await smallText(page))], `${size}${large ? ', large' : ''}`).toEqual([]);
      }
    }
    expect([...(await textFaults(page)), ...(await axeViolations(page)), ...device.problems]).toEqual([]);
  }

  const frameOfTable = () =>
    page
      .locator('[data-side] > [data-spot], [data-spot="hand"]')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

  test('leave room for the exchange of two cards, and nothing jumps from there to a full trick', async () => {
    await page.getByText('Niemand steigt ein').waitFor();
    await table.deal();
    await table.play((moves, player) => player !== table.players[0] && among('keep')(moves));
    await button(page, 'Behalten').tap();
    await button(page, 'Tauschen').waitFor();
    await button(page, 'Herz-Ass').tap();
    expect(await button(page, 'Tauschen').isDisabled()).toBe(true);
    await button(page, 'Ecken-König').tap();
    await expectRoomForEverything();
    const before = await frameOfTable();

    await button(page, 'Tauschen').tap();
    await table.players[0].until(({ view }) => view.mat.exchanged);
    await table.play((moves, player) => among('in')(moves) ?? (player !== table.players[0] && moves[0]));
    await playable(page, 'As').waitFor();
    expect(await page.getByRole('list', { name: 'Der Stich' }).getByRole('listitem').count()).toBe(4);
    expect(await frameOfTable()).toEqual(before);
    await expectRoomForEverything();
  });

  test('leave room for the result, the choice of sausage and a full slate', async () => {
    await table.play(among('play'));
    await page.reload();
    await page.getByRole('region', { name: `Spiel ${table.players[0].view.evening.deals}` }).waitFor();
    const slate = page.getByRole('list', { name: 'Tafel' });
    expect(await slate.getByRole('listitem').first().locator('svg[aria-hidden] path').count()).toBe(100);
    await expectRoomForEverything();
    await button(page, /^Urner/).tap();
    await button(page, 'Nächstes Spiel').tap();
    await button(page, 'Jetzt geben').waitFor();
    await expectRoomForEverything();
  });

  test.each([
    ['Rückblick', 'Am teuersten|Kein Entscheid'],
    ['Tafel ansehen', 'Für alle'],
    ['Regeln', '25.00 fürs Einsteigen'],
  ])('leave room in the dialog behind "%s"', async (name, words) => {
    await button(page, name).tap();
    await page.getByRole('dialog').getByText(new RegExp(words)).waitFor();
    await expectRoomForEverything({ dialog: true });
    await button(page, 'Schliessen').tap();
  });

  test('leave room in the settlement, where a name stays text', async () => {
    await table.players[0].send({ type: 'dawn' });
    await button(page, NAMES[3]).tap();
    await page.getByText(`${NAMES[3]} erhält das Glas mit 100.00.`, { exact: true }).waitFor();
    await expectRoomForEverything({ scrolls: true });
  });
});

test('talk appears at the seat, the clock’s card is marked, and a latecomer is told to wait', async () => {
  const clock = manualClock();
  const settings = { turnSeconds: 30, botLevel: 'beginner' };
  const table = await tableOf(['Anna', 'Beat', 'Cleo', 'Dani'], { settings }, { clock });
  onTestFinished(() => table.close());
  await table.deal();
  await table.play(among('keep', 'in'));
  table.players.push(await joinTable(table.server.url, table.id, 'Emil'));
  const { page, problems } = await takeSeat(browser, table.server.url, table.id, 'Emil');
  await page.locator('header').getByText('You get your seat when the next round starts.').waitFor();
  expect([await hand(page).count(), await prompt(page)]).toEqual([0, 'Anna is to play…']);

  const cheered = await everShows(page, 'Cheers!', '[data-side="right"]');
  await table.players[1].send({ type: 'say', phrase: 'cheers' });
  await expect.poll(cheered).toBe(true);
  await clock.advance(table.players[0].room.deadline - clock.now());
  const trick = page.getByRole('list', { name: 'The trick' });
  await trick.getByRole('img', { name: 'Time ran out' }).waitFor();
  expect(await lines(trick.getByRole('listitem'))).toEqual([expect.stringContaining('Anna: ')]);
  expect([...(await screenFaults(page)), ...problems]).toEqual([]);
});

test('offline, a deal against bots is played by keyboard, with advice and a review', async () => {
  const host = await staticHost();
  const { page, context, problems } = await openDevice(browser, host.url, { serviceWorker: true });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await host.close();
  await context.setOffline(true);
  await page.goto(`${host.url}#/solo/ramser`);
  await page.reload();

  await button(page, 'Take the Blind').waitFor();
  await press(button(page, 'Hint'));
  await press(button(page, 'Do that'));
  await press(button(page, 'I’m in'));
  // From here the focus comes to each answer by itself.
  for (;;) {
    const answer = page.locator('[data-answer]:focus');
    if ((await answer.textContent()) === 'Next deal') break;
    await pressKeys(page, 'Enter');
  }
  const strokes = await page.getByRole('img', { name: /of 17 strokes/ }).allInnerTexts();
  expect(strokes.reduce((sum, count) => sum + Number(count), 0)).toBe(5);
  await press(button(page, 'Review'));
  await page.getByText(/Cost most:|was clearly worse than the best/).waitFor();
  expect(problems.filter((problem) => !problem.includes('ERR_INTERNET_DISCONNECTED'))).toEqual([]);
});

test.each([
  ['en', 'phone', 'You may play the king of hearts.', 'Ruling'],
  ['de', 'desktop', 'Erlaubt: Herz-König.', 'Auslegung'],
] as const)('the rules page in %s shows real cards and the rulings', async (language, size, overtrump, ruling) => {
  const host = await staticHost();
  onTestFinished(() => host.close());
  const { page, problems } = await openDevice(browser, `${host.url}#/rules/ramser`, { language, size });
  await page.getByText(overtrump).waitFor();
  expect(await page.getByText(ruling, { exact: true }).count()).toBe(15);
  expect([...(await screenFaults(page, { scrolls: true })), ...problems]).toEqual([]);
});
