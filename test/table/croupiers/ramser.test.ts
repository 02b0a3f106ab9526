import { describe, expect, it, vi } from 'vitest';
import { finesOf, sausagesOf, strokesOf } from '../../../src/ramser/evening.ts';
import { settle } from '../../../src/ramser/settlement.ts';
import { loadTable } from '../../../src/table/open.ts';
import { hostTable, quickThinker, sitDown, visit } from '../../support/table.ts';
import { memberNamed, playDeal, replayed, seatedNames } from '../playing.ts';

const shareOf = ({ view }, player) => settle(view.evening).shares.find((share) => share.player === player)?.amount;

/** Plays until a sausage is on the bill, and the round is under way. */
async function intoRound(devices) {
  const underWay = ({ evening }) => settle(evening).bill > 0 && evening.seats.every(({ strokes }) => strokes > 0);
  while (!underWay(devices[0].view)) await playDeal(devices);
}

async function evening(...guests) {
  const { anna, table, ports } = await hostTable({ game: 'ramser', bots: 3, rules: { target: 9 } });
  const people = [anna];
  for (const name of guests) people.push(await sitDown(table, name));
  await intoRound(people);
  return { anna, people, table, ports };
}

describe('a latecomer', () => {
  it("gets a bot's seat and strokes, and a fresh account", async () => {
    const { anna, table } = await evening();
    const rigi = memberNamed(anna, 'Rigi').id;
    const before = {
      strokes: strokesOf(anna.view.evening, rigi),
      share: shareOf(anna, rigi),
      deals: anna.view.evening.deals,
    };
    const beat = await sitDown(table, 'Beat');
    const { evening: now } = beat.view;
    expect([strokesOf(now, beat.you), finesOf(now, beat.you), sausagesOf(now, beat.you)]).toEqual([
      before.strokes,
      0,
      [],
    ]);
    expect([shareOf(beat, beat.you), shareOf(beat, rigi)]).toEqual([0, before.share]);
    expect(anna.notices.at(-1)).toEqual({ type: 'tookSeat', member: beat.you, from: rigi });
    await playDeal([anna, beat]);
    expect(await table.record({ deal: 1, through: before.deals - 1 })).not.toContain('Beat');
    expect(replayed(await table.record()).settlement.shares).toMatchObject({
      Rigi: before.share,
      Beat: shareOf(beat, beat.you),
    });
  });

  it('is told when there will be a seat', async () => {
    const { anna, table } = await evening('Beat', 'Cleo');
    await anna.send({ type: 'deal', deal: anna.nextDeal() });
    const [dani, edi] = [await sitDown(table, 'Dani'), await sitDown(table, 'Edi')];
    expect([dani.me().seatAfter, edi.me().seatAfter, anna.me().seatAfter]).toEqual(['deal', 'round', null]);
  });
});

describe('somebody who leaves', () => {
  it('is answerable for that deal and none after it, and a bot goes on with the strokes', async () => {
    const { anna, people } = await evening('Beat');
    const [, beat] = people;
    await anna.send({ type: 'deal', deal: anna.nextDeal() });
    await beat.send({ type: 'leave' });
    expect(seatedNames(anna)).toContain('Beat');
    await playDeal([anna]);
    expect(seatedNames(anna)).toEqual(['Anna', 'Pizol', 'Säntis', 'Rigi']);
    const account = () => [
      shareOf(anna, beat.you),
      finesOf(anna.view.evening, beat.you),
      sausagesOf(anna.view.evening, beat.you),
    ];
    const [left, { bill }] = [account(), settle(anna.view.evening)];
    while (settle(anna.view.evening).bill === bill) await playDeal([anna]);
    expect(account()).toEqual(left);
  });

  it('before the first deal gives the seat back to the bot that had it', async () => {
    const { anna, table } = await hostTable({ game: 'ramser', bots: 3 });
    await (await sitDown(table, 'Beat')).send({ type: 'leave' });
    expect(seatedNames(anna)).toEqual(['Anna', 'Pizol', 'Säntis', 'Rigi']);
    await anna.send({ type: 'remove', member: memberNamed(anna, 'Rigi').id });
    expect(seatedNames(anna)).toEqual(['Anna', 'Pizol', 'Säntis']);
  });

  it('makes way for whoever waits, in mid-round', async () => {
    const { anna, people, table } = await evening('Beat', 'Cleo', 'Dani');
    const edi = await sitDown(table, 'Edi');
    const cleo = people[2];
    const before = [cleo.me().seat, strokesOf(anna.view.evening, cleo.you)];
    await cleo.send({ type: 'leave' });
    expect([edi.me().seat, strokesOf(anna.view.evening, edi.you)]).toEqual(before);
  });

  it('as one of five leaves four people to themselves from the next round on', async () => {
    const { anna, people } = await evening('Beat', 'Cleo', 'Dani', 'Edi');
    await people[4].send({ type: 'leave' });
    const { round } = anna.view.evening;
    while (anna.view.evening.round === round) {
      expect(seatedNames(anna)).toHaveLength(5);
      await playDeal(people);
    }
    expect(seatedNames(anna)).toEqual(['Anna', 'Dani', 'Cleo', 'Beat']);
  });

  it('gets their own seat back from the bot', async () => {
    const { people } = await evening('Beat', 'Cleo');
    const [, beat, cleo] = people;
    const { seat } = cleo.me();
    for (const leaver of [beat, cleo]) await leaver.send({ type: 'leave' });
    await cleo.send({ type: 'resume' });
    expect(cleo.me().seat).toBe(seat);
  });
});

describe('the settlement', () => {
  it('shows everybody who changed what, and can be locked', async () => {
    const { anna, people, ports } = await evening('Beat');
    const [, beat] = people;
    await anna.send({ type: 'buyer', player: anna.you });
    await beat.send({ type: 'buyer', player: beat.you });
    await anna.send({ type: 'buyer', player: beat.you });
    const change = { by: beat.you, at: ports.clock.now(), what: 'buyer', player: beat.you, before: anna.you };
    expect([anna.room.settlement.changes, anna.notices.at(-1)]).toEqual([[change], { type: 'settlement', change }]);
    expect(await beat.send({ type: 'lockSettlement', locked: true })).toEqual({ code: 'hostOnly' });
    await anna.send({ type: 'lockSettlement', locked: true });
    expect(await beat.send({ type: 'owe', player: anna.you, amount: 0 })).toEqual({ code: 'settlementLocked' });
    expect(await anna.send({ type: 'buyer', player: anna.you })).toBeNull();
  });

  it('takes no bot as the buyer, except from a program of the first release', async () => {
    const { anna, table } = await evening('Beat');
    const player = memberNamed(anna, 'Pizol').id;
    expect(await anna.send({ type: 'buyer', player })).toEqual({ code: 'buyerIsBot' });
    expect(anna.view.evening.buyer).toBeNull();
    const older = await visit(table, 'Anna', {});
    expect(await older.send({ type: 'buyer', player })).toBeNull();
    expect(anna.view.evening.buyer).toBe(player);
  });

  it('also spares a bot that sits down after the host has said so', async () => {
    const { anna, people } = await evening('Beat');
    await anna.send({ type: 'payForBots', shared: true });
    await people[1].send({ type: 'leave' });
    await anna.send({ type: 'cut' });
    expect(shareOf(anna, memberNamed(anna, 'Rigi').id)).toBe(0);
  });

  it("lets the people share the bots' part, also in the export", async () => {
    const { anna, table } = await evening('Beat');
    await anna.send({ type: 'dawn' });
    const { total } = settle(anna.view.evening);
    await anna.send({ type: 'payForBots', shared: true });
    const { shares } = replayed(await table.record()).settlement;
    expect([shares.Anna + shares.Beat, shares.Pizol, shares.Anna]).toEqual([total, 0, shareOf(anna, anna.you)]);
  });
});

it('begins a new evening for the same people, and keeps the old one readable', async () => {
  const { anna, people, table, ports } = await evening('Beat');
  expect(await anna.send({ type: 'newEvening' })).toEqual({ code: 'eveningNotOver' });
  await anna.send({ type: 'dawn' });
  const [old, seats] = [await table.record(), seatedNames(anna)];
  expect(await anna.send({ type: 'newEvening' })).toBeNull();
  expect(people[1].room).toMatchObject({ evening: 2, nextDeal: 1 });
  expect([settle(people[1].view.evening).bill, seatedNames(anna)]).toEqual([0, seats]);
  for (let deals = 0; deals < 4; deals++) await playDeal(people);
  await table.stop();
  for (const reader of [table, await loadTable(ports, 'table')]) {
    expect(await reader.record({ evening: 1 })).toBe(old);
    const [first, second] = [await reader.history({ evening: 1, deal: 2 }), await reader.history({ deal: 2 })];
    expect([first.proofs.length, second.proofs.length]).toEqual([1, 1]);
    expect(second.proofs).not.toEqual(first.proofs);
    expect(second).toMatchObject({ date: '2027-01-15', id: expect.not.stringMatching(first.id) });
    expect(await reader.record({ evening: 3 })).toEqual({ code: 'noSuchEvening' });
  }
  expect((await visit(await loadTable(ports, 'table'), 'Anna')).view).toEqual(anna.view);
});

it('bills a sausage only at a price that is on the board', async () => {
  const sausages = [450, 600, 350].map((price) => ({ name: 'Cervelat', price }));
  const { anna } = await hostTable({ game: 'ramser', bots: 3, rules: { target: 6, sausages } });
  while (anna.legal()[0]?.type !== 'pick') await (anna.asked ? anna.move(anna.legal()[0]) : anna.ready());
  const { price } = anna.view.evening.board.at(-1);
  expect(await anna.move({ type: 'pick', sausage: 'Cervelat', price: 99_900 })).toMatchObject({
    code: 'noSuchSausage',
  });
  await anna.move({ type: 'pick', sausage: 'Cervelat', price });
  expect(sausagesOf(anna.view.evening, anna.you)).toEqual([{ name: 'Cervelat', price }]);
});

it('sends a bot no more late in the evening than early', async () => {
  const think = vi.fn(quickThinker.think);
  const { anna } = await hostTable({ game: 'ramser', bots: 3, rules: { target: 6 } }, { thinker: { think } });
  for (let deals = 0; deals < 30; deals++) await playDeal([anna]);
  const sizes = think.mock.calls.map(([{ view }]) => JSON.stringify(view.evening).length);
  expect(Math.max(...sizes) - sizes[0]).toBeLessThan(40);
});
