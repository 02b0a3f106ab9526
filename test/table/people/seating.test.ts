import { describe, expect, it } from 'vitest';
import { openTable } from '../../../src/table/open.ts';
import { hostTable, sitDown, testPorts, tokenOf, visit } from '../../support/table.ts';
import { playDeal, seatedNames } from '../playing.ts';

describe('opening', () => {
  it.each([
    [{ game: 'poker' }, 'badMessage'],
    [{ token: '1234' }, 'badMessage'],
    [{ name: ' \u200b ' }, 'badName'],
    [{ rules: { decks: 9 } }, 'badOption'],
    [{ rules: { decks: '6' } }, 'badOption'],
    [{ rules: { toString: 1 } }, 'badMessage'],
    [{ game: 'ramser', rules: { sausages: [] } }, 'tooFewSausages'],
  ])('refuses %j and stores nothing', async (change, code) => {
    const ports = testPorts();
    const opening = { game: 'ragaz', name: 'Anna', token: tokenOf('Anna'), ...change };
    expect(await openTable(ports, 'table', opening)).toMatchObject({ code });
    expect(ports.store.logs.size).toBe(0);
  });

  it('seats the host and the bots, and keeps no token', async () => {
    const { anna, ports } = await hostTable({ game: 'ramser', bots: 3 });
    expect(seatedNames(anna)).toEqual(['Anna', 'Pizol', 'Säntis', 'Rigi']);
    expect(anna.room.host).toBe(anna.you);
    expect(ports.store.logs.get('table').join()).not.toContain(tokenOf('Anna'));
  });
});

describe('joining', () => {
  it('refuses a name that is taken, in any case or form', async () => {
    const { table } = await hostTable({ game: 'ragaz', name: 'Jürg' });
    const beat = await visit(table, 'Beat');
    expect(await beat.send({ type: 'join', name: ' JU\u0308RG' })).toEqual({ code: 'nameTaken', name: 'Jürg' });
  });

  it('lets people displace bots, and then says that the table is full', async () => {
    const { table, anna } = await hostTable({ game: 'ramser', bots: 3 });
    for (const name of ['Beat', 'Cleo', 'Dani', 'Edi']) await sitDown(table, name);
    expect(seatedNames(anna)).toEqual(['Anna', 'Dani', 'Cleo', 'Beat', 'Edi']);
    const late = await visit(table, 'Fritz');
    expect(late.room.open).toBe(false);
    expect(await late.send({ type: 'join', name: 'Fritz' })).toEqual({ code: 'tableFull' });
  });

  it("gives a bot's seat to a newcomer only after the deal, so that nobody sees two hands", async () => {
    const { table, anna } = await hostTable({ game: 'ramser', bots: 3 });
    await playDeal([anna]);
    await anna.ready();
    const beat = await sitDown(table, 'Beat');
    expect([beat.me().seat, beat.view.hand]).toEqual([null, []]);
    const id = beat.you;
    await playDeal([anna]);
    expect([beat.you, beat.me().seat, beat.me().bot]).toEqual([id, 4, false]);
    await Promise.all([anna.ready(), beat.ready()]);
    expect(beat.view.hand).toHaveLength(5);
  });

  it('seats a fifth person when the next round is laid out', async () => {
    const { table, anna } = await hostTable({ game: 'ramser', rules: { target: 6 } });
    const four = [anna, await sitDown(table, 'Beat'), await sitDown(table, 'Cleo'), await sitDown(table, 'Dani')];
    await playDeal(four);
    const edi = await sitDown(table, 'Edi');
    while (anna.view.evening.round === 1) {
      expect(edi.me().seat).toBeNull();
      await playDeal(four);
    }
    expect(edi.view.evening).toMatchObject({ seats: { length: 5 }, board: { length: 4 }, stretches: { length: 2 } });
  });

  it('takes a move as its sender’s, whichever player it names', async () => {
    const { anna } = await hostTable({ game: 'ramser', bots: 3 });
    await anna.send({ type: 'deal', deal: 1 });
    const move = { type: 'keep', player: anna.room.members.find(({ bot }) => bot).id };
    expect(await anna.send({ type: 'move', question: anna.question(), move })).toBeNull();
    expect(anna.view.mat.keptHand).toContain(anna.you);
  });

  it('lets a watcher do nothing', async () => {
    const { table, anna } = await hostTable({ game: 'ramser', bots: 3 });
    await anna.ready();
    const watcher = await visit(table, 'Nosy');
    const move = { type: 'keep', player: anna.you };
    expect(await watcher.send({ type: 'move', question: anna.question(), move })).toEqual({ code: 'notAMember' });
    expect(watcher.view.hand).toEqual([]);
  });
});

describe('the host', () => {
  it('alone calls the deal, seats bots and changes the settings', async () => {
    const { table } = await hostTable({ game: 'ramser' });
    const beat = await sitDown(table, 'Beat');
    for (const command of [
      { type: 'deal', deal: 1 },
      { type: 'addBot' },
      { type: 'settings', settings: {} },
      { type: 'dawn' },
    ]) {
      expect(await beat.send(command)).toEqual({ code: 'hostOnly' });
    }
  });

  it('cannot deal to fewer than four', async () => {
    const { anna } = await hostTable({ game: 'ramser', bots: 2 });
    expect(await anna.send({ type: 'deal', deal: 1 })).toEqual({ code: 'tooFewPlayers', needed: 4 });
  });

  it('is replaced at once on leaving, and after two minutes away', async () => {
    const { table, anna, ports } = await hostTable({ game: 'ragaz' });
    const [beat, cleo] = [await sitDown(table, 'Beat'), await sitDown(table, 'Cleo')];
    await anna.send({ type: 'leave' });
    expect(cleo.room.host).toBe(beat.you);
    await beat.close();
    await ports.clock.advance(119_000);
    expect(cleo.room.host).toBe(beat.you);
    await ports.clock.advance(1_000);
    expect(cleo.room.host).toBe(cleo.you);
  });

  it('can seat a bot for somebody who is away, who takes the seat back', async () => {
    const { table, anna } = await hostTable({ game: 'ramser', bots: 2 });
    const beat = await sitDown(table, 'Beat');
    await anna.send({ type: 'deal', deal: 1 });
    expect(await anna.send({ type: 'standIn', member: beat.you })).toEqual({ code: 'memberPresent' });
    await beat.close();
    await anna.send({ type: 'standIn', member: beat.you });
    await playDeal([anna]);
    expect(anna.notices).toContainEqual({ type: 'movedFor', member: beat.you, by: 'standIn' });
    const back = await visit(table, 'Beat');
    await back.send({ type: 'resume' });
    await anna.ready();
    expect(anna.view.mat).toBeNull();
    await playDeal([anna, back]);
    expect(back.view.evening.deals).toBe(2);
  });
});
