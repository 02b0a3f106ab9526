import { describe, expect, it } from 'vitest';
import { hostTable, sitDown, visit } from '../../support/table.ts';
import { playDeal } from '../playing.ts';

/** Anna is the host, and the first to be asked. */
async function inDeal(opening = {}) {
  const { anna, table, ports } = await hostTable({ game: 'ramser', bots: 2, ...opening });
  const beat = await sitDown(table, 'Beat');
  await anna.send({ type: 'deal', deal: 1 });
  return { anna, beat, table, clock: ports.clock };
}

describe("with the host's phone dead", () => {
  it('everybody sees who is waited for, and what happens when', async () => {
    const { anna, beat, clock } = await inDeal();
    await anna.close();
    expect(beat.room.waits).toEqual([
      { member: anna.you, for: 'move', outcome: null, at: null },
      { member: anna.you, for: 'host', outcome: 'hostPasses', at: clock.now() + 120_000 },
    ]);
    await clock.advance(120_000);
    expect([beat.room.host, beat.room.waits.length]).toEqual([beat.you, 1]);
  });

  it('the others may go on after 20 seconds, and may do no more than that', async () => {
    const { anna, beat, clock } = await inDeal();
    await anna.close();
    const standIn = { type: 'standIn', member: anna.you };
    expect(beat.room.guestsGoOnAt).toBe(clock.now() + 20_000);
    await clock.advance(19_999);
    expect(await beat.send(standIn)).toEqual({ code: 'hostOnly' });
    await clock.advance(1);
    expect(await beat.send({ type: 'expel', member: anna.you })).toEqual({ code: 'hostOnly' });
    expect(await beat.send(standIn)).toBeNull();
    expect(beat.notices).toContainEqual({ ...standIn, by: beat.you });
    await playDeal([beat]);
    expect([beat.view.evening.deals, beat.room.host]).toEqual([1, anna.you]);
  });
});

it('makes a newcomer the host at once where the host is long gone', async () => {
  const { anna, table, ports } = await hostTable({ game: 'ragaz' });
  await anna.close();
  await ports.clock.advance(600_000);
  const beat = await sitDown(table, 'Beat');
  expect(beat.room).toMatchObject({ host: beat.you, waits: [] });
});

it('lets the host hand over to somebody who is present', async () => {
  const { anna, beat, table } = await inDeal();
  await beat.close();
  expect(await anna.send({ type: 'handOver', member: beat.you })).toEqual({ code: 'memberAway' });
  const back = await visit(table, 'Beat');
  await anna.send({ type: 'handOver', member: beat.you });
  expect([back.room.host, back.notices.at(-1)]).toEqual([beat.you, { type: 'host', member: beat.you }]);
});

it('says when a deal stops waiting for somebody who has dropped out', async () => {
  const { anna, table, ports } = await hostTable({ game: 'ragaz' });
  const [beat, cleo] = [await sitDown(table, 'Beat'), await sitDown(table, 'Cleo')];
  await anna.ready();
  await beat.close();
  const forCleo = { member: cleo.you, for: 'ready', outcome: null, at: null };
  const at = ports.clock.now() + 10_000;
  expect(anna.room.waits).toEqual([{ member: beat.you, for: 'ready', outcome: 'notWaitedFor', at }, forCleo]);
  await ports.clock.advance(10_000);
  expect(anna.room.waits).toEqual([forCleo]);
});

it('says that a wait is over even while the deal cannot be stored', async () => {
  const { anna, table, ports } = await hostTable({ game: 'ramser', bots: 2 });
  const beat = await sitDown(table, 'Beat');
  await anna.ready();
  await beat.close();
  ports.store.append = () => Promise.reject(new Error('disk full'));
  await ports.clock.advance(10_000);
  expect(anna.room).toMatchObject({ waits: [], nextDeal: 1 });
});

describe('a call', () => {
  it('that is ignored makes a connected phone count as away, until its owner does something', async () => {
    const { anna, beat, clock } = await inDeal();
    expect(await beat.send({ type: 'call', member: anna.you })).toBeNull();
    expect(anna.me()).toMatchObject({ calledAt: clock.now(), present: true });
    await anna.send({ type: 'startClock', question: anna.question() });
    await clock.advance(30_000);
    expect(anna.me()).toMatchObject({ awaySince: clock.now(), present: false });
    await clock.advance(20_000);
    expect(await beat.send({ type: 'standIn', member: anna.you })).toBeNull();
    await anna.send({ type: 'resume' });
    expect(anna.me()).toMatchObject({ calledAt: null, present: true, standIn: false });
  });

  it('that is answered changes nothing', async () => {
    const { anna, beat, clock } = await inDeal();
    await beat.send({ type: 'call', member: anna.you });
    await clock.advance(29_000);
    await anna.send({ type: 'say', phrase: 'oneMoment' });
    await clock.advance(600_000);
    expect(beat.room).toMatchObject({ host: anna.you, waits: [] });
  });

  it('is refused for somebody on whom nothing hangs', async () => {
    const { anna, beat } = await inDeal();
    expect(await anna.send({ type: 'call', member: beat.you })).toEqual({ code: 'tooLate' });
  });
});
