import { describe, expect, it } from 'vitest';
import { TABLE_LIMITS } from '../../../src/table/limits.ts';
import { loadTable } from '../../../src/table/open.ts';
import { hostTable, sitDown, tokenOf, visit } from '../../support/table.ts';
import { memberNamed, playDeal, replayed, seatedNames } from '../playing.ts';

async function withBeat(opening = {}) {
  const hosted = await hostTable({ game: 'ramser', bots: 3, ...opening });
  return { ...hosted, beat: await sitDown(hosted.table, 'Beat') };
}

async function knocking(table, device, name) {
  const knocker = await visit(table, device);
  expect(await knocker.send({ type: 'join', name, knock: true })).toBeNull();
  return knocker;
}

describe('somebody who is expelled', () => {
  it('is taken off the table in mid-deal, and hears no more of it', async () => {
    const { anna, beat } = await withBeat();
    await anna.send({ type: 'deal', deal: 1 });
    expect(await anna.send({ type: 'expel', member: beat.you })).toBeNull();
    const heard = beat.heard.length;
    await playDeal([anna]);
    expect(beat).toMatchObject({ access: 'expelled', you: null, room: { members: [] }, view: { mat: null, hand: [] } });
    expect(beat.heard).toHaveLength(heard);
    expect(seatedNames(anna)).toEqual(['Anna', 'Pizol', 'Säntis', 'Rigi']);
  });

  it('can neither resume, join nor look back, also after a restart', async () => {
    const { anna, beat, table, ports } = await withBeat();
    await anna.send({ type: 'expel', member: beat.you });
    await table.stop();
    const again = await visit(await loadTable(ports, 'table'), 'Beat');
    const expelled = { code: 'expelled' };
    expect(await again.send({ type: 'resume' })).toEqual(expelled);
    expect(await again.send({ type: 'join', name: 'Other', knock: true })).toEqual(expelled);
    expect((await again.request({ type: 'history', id: 'h' })).refusal).toEqual(expelled);
  });

  it('by mistake is let in again', async () => {
    const { anna, beat } = await withBeat();
    const member = beat.you;
    await anna.send({ type: 'expel', member });
    expect(await anna.send({ type: 'admit', member })).toBeNull();
    expect([beat.you, beat.me().seat]).toEqual([member, 4]);
  });

  it('cannot be the host, and only the host expels', async () => {
    const { anna, beat } = await withBeat();
    expect(await anna.send({ type: 'expel', member: anna.you })).toEqual({ code: 'notOnYourself' });
    expect(await beat.send({ type: 'expel', member: anna.you })).toEqual({ code: 'hostOnly' });
  });
});

describe('a closed door', () => {
  it('shows strangers nothing, and lets members come back', async () => {
    const { anna, beat, table } = await withBeat();
    await playDeal([anna, beat]);
    const watcher = await visit(table, 'Nosy');
    await anna.send({ type: 'door', open: false });
    for (const stranger of [watcher, await visit(table, 'Nosier')]) {
      expect(stranger).toMatchObject({ access: 'outside', room: { members: [] }, view: { evening: { deals: 0 } } });
      expect((await stranger.request({ type: 'record', id: 'r' })).refusal).toEqual({ code: 'doorClosed' });
    }
    expect(await table.record()).toEqual({ code: 'doorClosed' });
    await beat.send({ type: 'leave' });
    expect(await (await visit(table, 'Beat')).send({ type: 'resume' })).toBeNull();
  });

  it('makes a join a knock, which the host answers', async () => {
    const { anna, table } = await withBeat();
    await anna.send({ type: 'door', open: false });
    const [cleo, dani] = [await sitDown(table, 'Cleo'), await sitDown(table, 'Dani')];
    expect(cleo).toMatchObject({ access: 'knocking', room: { members: [{ name: 'Cleo', knocking: true }] } });
    expect(await cleo.send({ type: 'cut' })).toEqual({ code: 'notAdmitted' });
    expect(anna.notices).toContainEqual({ type: 'knocked', member: cleo.you });
    await anna.send({ type: 'admit', member: cleo.you });
    await anna.send({ type: 'remove', member: dani.you });
    expect([cleo.access, dani.access]).toEqual(['member', 'outside']);
    expect(seatedNames(cleo)).toEqual(['Anna', 'Pizol', 'Cleo', 'Beat']);
  });

  it('lets in those who wait when it opens', async () => {
    const { anna, table } = await withBeat();
    await anna.send({ type: 'door', open: false });
    const [cleo, namesake] = [await sitDown(table, 'Cleo'), await knocking(table, 'New phone', 'Beat')];
    await anna.send({ type: 'door', open: true });
    expect([cleo.access, namesake.access]).toEqual(['member', 'knocking']);
  });

  it('takes only so many knocks, and abandoned ones give way', async () => {
    const { anna, table, ports } = await withBeat();
    await anna.send({ type: 'door', open: false });
    for (let count = 0; count < TABLE_LIMITS.knocks; count++) await (await sitDown(table, `Stranger ${count}`)).close();
    const cleo = await visit(table, 'Cleo');
    expect(await cleo.send({ type: 'join', name: 'Cleo' })).toEqual({ code: 'tooManyKnocks' });
    await ports.clock.advance(60_000);
    expect(await cleo.send({ type: 'join', name: 'Cleo' })).toBeNull();
  });
});

describe('somebody who lost their token', () => {
  it('is let back into their own hand, and the old token stops working', async () => {
    const { anna, beat, table } = await withBeat();
    await anna.send({ type: 'deal', deal: 1 });
    const { you, view } = beat;
    expect(await (await visit(table, 'New phone')).send({ type: 'join', name: 'beat' })).toMatchObject({
      code: 'nameTaken',
    });
    const phone = await knocking(table, 'New phone', 'beat');
    expect(await anna.send({ type: 'admit', member: phone.you })).toEqual({ code: 'nameTaken', name: 'Beat' });
    expect(await anna.send({ type: 'admit', member: phone.you, as: you })).toBeNull();
    expect([phone.you, phone.view]).toEqual([you, view]);
    expect([beat.access, await beat.send({ type: 'cut' })]).toEqual(['signedOut', { code: 'signedOut' }]);
  });

  it('gets their money back after being removed', async () => {
    const { anna, beat, table } = await withBeat({ game: 'ragaz' });
    await playDeal([anna, beat]);
    const purseOf = ({ view, you }) => view.felt.purses.find(({ player }) => player === you);
    const before = purseOf(beat);
    expect(before.net).not.toBe(0);
    await beat.close();
    await anna.send({ type: 'remove', member: beat.you });
    const phone = await knocking(table, 'New phone', 'Beat');
    await anna.send({ type: 'admit', member: phone.you, as: beat.you });
    expect(purseOf(phone)).toEqual(before);
  });

  it('and was the only person comes back under a second name, then as themselves', async () => {
    const { anna, table, ports } = await hostTable({ game: 'ramser', bots: 3 });
    await playDeal([anna]);
    await anna.close();
    const phone = await sitDown(table, 'Anna B.');
    await ports.clock.advance(120_000);
    expect(await phone.send({ type: 'admit', member: phone.you, as: anna.you })).toBeNull();
    expect([phone.you, phone.room.host]).toEqual([anna.you, anna.you]);
    expect(seatedNames(phone)).toEqual(['Anna', 'Pizol', 'Säntis', 'Rigi']);
  });
});

it('signs out the other devices of somebody who takes a new token', async () => {
  const { beat, table } = await withBeat();
  const tablet = await visit(table, 'Beat');
  expect(await tablet.send({ type: 'newToken', token: tokenOf('Anna') })).toMatchObject({ code: 'badMessage' });
  expect(await tablet.send({ type: 'newToken', token: tokenOf('Tablet') })).toBeNull();
  expect([beat.access, await tablet.send({ type: 'cut' })]).toEqual(['signedOut', null]);
  expect((await visit(table, 'Tablet')).you).toBe(tablet.you);
});

it.each(['ramser', 'ragaz'])('has a seat at %s after 150 people have come and gone', async (game) => {
  const { anna, beat, table } = await withBeat({ game });
  await playDeal([anna, beat]);
  await beat.send({ type: 'leave' });
  for (let count = 0; count < 150; count++) {
    const passer = await sitDown(table, `Passer ${count}`);
    await passer.send({ type: 'leave' });
    await passer.close();
  }
  await playDeal([anna, await sitDown(table, 'Cleo')]);
  expect(anna.room.members.length).toBeLessThan(20);
  expect(memberNamed(anna, 'Beat').left).toBe(true);
  expect(replayed(await table.record()).next).toBeNull();
});
