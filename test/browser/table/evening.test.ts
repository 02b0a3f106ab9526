import { afterAll, beforeAll, expect, test } from 'vitest';
import { ramser } from '../../../src/ramser/game.ts';
import { connect } from '../../support/client.ts';
import { testServer } from '../../support/server.ts';
import { HOME_NETWORK_HOST, launch, openDevice } from '../support/browser.ts';
import { tapTwice } from '../support/clumsy.ts';
import { fromMenu, giveName, inOrder, listen } from '../support/people.ts';
import { button, bystanders, lines } from '../support/ramser.ts';

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), testServer({ thinker: bystanders })]);
});
afterAll(() => Promise.all([browser.close(), server.close()]));

test('five friends: one taps twice, one is late, one leaves, one’s battery dies, and nobody disputes the bill', {
  timeout: 900_000,
}, async () => {
  const devices = [await openDevice(browser, `http://${HOME_NETWORK_HOST}:${server.port}/#/new/ramser`)];
  const phones = { Anna: devices[0].page };
  const { Anna: anna } = phones;
  await button(anna, 'Change').click();
  await anna.getByRole('textbox', { name: /strokes/i }).fill('6');
  await button(anna, 'Use these rules').click();
  await giveName(anna, 'Anna');
  const link = await anna.locator('[data-link]').getAttribute('data-link');
  const table = await connect(server.url, link.split('/').at(-1), 'Onlooker');

  async function scan(name) {
    const device = await openDevice(browser, link);
    devices.push(device);
    await giveName(device.page, name);
    phones[name] = device.page;
    return device.page;
  }
  const tap = (name, control) => (name === 'Beat' ? tapTwice(control) : control.tap());
  const nameOf = (id) => table.room.members.find((member) => member.id === id).name;

  /** Whoever is asked answers on their own phone. Those in `playing` go in, and take the first sausage on offer. */
  async function play(playing, stop = (_name) => false) {
    const deal = table.view.evening.deals + 1;
    await table.until(({ view }) => view.mat);
    for (;;) {
      const { view } = table;
      const next = ramser.next(view);
      if (view.evening.deals === deal && next.kind !== 'moves') return;
      const name = nameOf(next.players[0]);
      if (stop(name)) return;
      const page = phones[name];
      if (page) {
        const answer = page.locator('[data-answer]').first();
        const isIn = next.topic === 'inOrOut' && playing.includes(name);
        const sausage = page.getByRole('button', { name: /^(Cervelat|Bratwurst),/ }).first();
        await tap(name, isIn ? button(page, 'I’m in') : next.topic === 'pick' ? sausage : answer);
      }
      await table.until((now) => now.view !== view);
    }
  }
  async function nextDeal() {
    for (const [name, page] of Object.entries(phones)) await tap(name, button(page, 'Next deal'));
  }

  for (const name of ['Beat', 'Cleo', 'Dani']) await scan(name);
  await button(anna, 'Deal the cards').tap();
  // Somebody who is in alone gets five strokes, so this evening's bill does not hang on the cards.
  await play(['Beat']);

  // Edi is late, and all four seats are taken by people.
  const edi = await scan('Edi');
  await edi.locator('header').getByText('You get your seat when the next round starts.').waitFor();
  expect(await edi.getByText('You get your seat').count()).toBe(1);
  await inOrder(edi, 'late');
  delete phones.Edi;
  const ediHears = await listen(edi);
  await nextDeal();

  // Dani leaves in the second deal, in which Beat wins the Cervelat.
  await play(['Beat'], (name) => name === 'Dani');
  const dani = phones.Dani;
  await fromMenu(dani, 'Leave the table');
  await dani.getByText('A bot finishes this deal for you').waitFor();
  await inOrder(dani, 'leave');
  await button(dani, 'Leave').tap();
  delete phones.Dani;
  await table.until(({ member }) => member('Dani').left);
  await play(['Beat']);
  await ediHears('Dani has left the table.');
  await ediHears('You take the seat of Dani. The strokes stay with the seat.');
  phones.Edi = edi;
  await nextDeal();

  // Cleo's battery dies in the third. She comes back on a borrowed phone.
  await play(['Edi'], (name) => name === 'Cleo');
  await phones.Cleo.context().close();
  delete phones.Cleo;
  await edi.locator('[data-wait="move"]', { hasText: 'Waiting for Cleo' }).waitFor();
  await inOrder(edi, 'waiting');
  await button(anna, 'Let a bot play for Cleo').waitFor();
  await inOrder(anna, 'stand-in');
  await button(anna, 'Let a bot play for Cleo').tap();
  await play(['Edi']);
  const cleo = await scan('Cleo');
  await cleo.getByText('Somebody here is already called').waitFor();
  await inOrder(cleo, 'name-taken', { scrolls: true });
  await button(cleo, 'That is me, on a new device').tap();
  await button(anna, 'Cleo is knocking').tap();
  await inOrder(anna, 'knock');
  await button(anna, 'Let back in as Cleo').tap();
  await button(anna, 'Close').tap();
  await ediHears('Cleo is back, on a new device.');
  await nextDeal();
  await play(['Edi']);

  await button(anna, 'Morgengrauen').tap();
  await button(anna, 'Settle up').tap();
  await tapTwice(button(phones.Beat, 'Anna'));
  await ediHears('Beat named Anna as the buyer.');
  await anna.getByRole('switch', { name: 'Lock the settlement' }).tap();
  await edi.getByText('The settlement is locked.').waitFor();
  expect(await button(edi, 'Edi').count()).toBe(0);
  await edi.getByRole('heading', { name: 'Who changed what' }).scrollIntoViewIfNeeded();
  if (process.env.SHOTS) await edi.screenshot({ path: `${process.env.SHOTS}/changes.png` });

  // The Cervelat, at 4.50, is shared by Anna, Beat, Cleo and Dani; the Bratwurst, at 6.00, by Anna, Beat, Cleo and Edi.
  const payments = ['Beat pays Anna 2.65', 'Cleo pays Anna 2.60', 'Dani pays Anna 1.10', 'Edi pays Anna 1.50'];
  const paymentsOn = (page) => () => lines(page.getByRole('list', { name: 'Who pays whom' }).getByRole('listitem'));
  await dani.locator('[href^="#/table/"]').tap();
  for (const page of [dani, ...Object.values(phones)]) await expect.poll(paymentsOn(page)).toEqual(payments);
  await anna.locator('[data-seal="whole"]').waitFor();

  // The same friends go on under the same link, and the bill can still be read.
  await button(anna, 'New evening').tap();
  await nextDeal();
  await play(['Anna', 'Beat']);
  expect(table.room.evening).toBe(2);
  await anna.locator('[data-seal="whole"]').waitFor();
  await fromMenu(edi, 'Earlier evenings');
  await expect.poll(paymentsOn(edi)).toEqual(payments);
  await inOrder(edi, 'earlier');
  expect(devices.flatMap(({ problems }) => problems)).toEqual([]);
  table.close();
});
