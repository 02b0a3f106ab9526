import { describe, expect, it } from 'vitest';
import { hostTable, sitDown, stackedShuffler } from '../../support/table.ts';

const bet = (device, box, stake = 1000) => device.move({ type: 'bet', box, stake });
const repeat = (device) => device.send({ type: 'repeatBets', deal: device.nextDeal(), ready: true });
const returned = (device) =>
  device.notices.filter(({ type }) => type === 'betReturned').map(({ box, why }) => [box, why]);

/** Each box with the names and stakes on it, the owner's first. */
const boxes = ({ view, room }) =>
  view.felt.boxes.map(({ box, stakes }) => [
    box,
    ...stakes.map(({ player, stake }) => `${room.members.find(({ id }) => id === player).name} ${stake / 100}`),
  ]);

const TOGETHER = [
  [1, 'Anna 20', 'Beat 10'],
  [3, 'Beat 10'],
  [4, 'Anna 30', 'Beat 10'],
];

/** Anna holds her seat and a second box, and Beat bets behind both. */
async function betting() {
  const shuffler = stackedShuffler(['Tc Td Th 7s Kc Kd Kh Ks', '2c 3c 4c 7s 6d 7d 8d']);
  const { anna, table, ports } = await hostTable({ game: 'ragaz' }, { shuffler });
  const beat = await sitDown(table, 'Beat');
  await bet(anna, 1, 2000);
  await bet(anna, 4, 3000);
  for (const box of [1, 3, 4]) await bet(beat, box);
  return { anna, beat, table, clock: ports.clock };
}

async function afterDeal() {
  const people = await betting();
  const { anna, beat } = people;
  await Promise.all([anna.ready(), beat.ready()]);
  for (const owner of [anna, beat, anna]) await owner.move({ type: 'stand' });
  return people;
}

describe('the same bets again', () => {
  it("wait for the owner's stakes, while the rest is placed", async () => {
    const { anna, beat } = await afterDeal();
    expect(await repeat(beat)).toBeNull();
    expect(boxes(anna)).toEqual([[3, 'Beat 10']]);
    expect(beat.me()).toMatchObject({ ready: true, waitingBets: [{ box: 1 }, { box: 4 }] });
    await repeat(anna);
    expect([boxes(anna), anna.view.felt.phase, returned(beat)]).toEqual([TOGETHER, 'play', []]);
  });

  it('come back where the owner goes without that box, and the deal waits', async () => {
    const { anna, beat } = await afterDeal();
    await repeat(beat);
    await bet(anna, 4, 3000);
    await anna.ready();
    expect([returned(beat), beat.me().ready, anna.view.felt.phase]).toEqual([[[1, 'noOwnerStake']], false, 'betting']);
  });

  it('never go behind somebody else', async () => {
    const { anna, beat, table } = await afterDeal();
    await repeat(beat);
    await bet(await sitDown(table, 'Cleo'), 1);
    await repeat(anna);
    expect(boxes(anna)[0]).toEqual([1, 'Cleo 10']);
    expect(returned(beat)).toEqual([
      [1, 'boxTaken'],
      [1, 'boxTaken'],
    ]);
  });

  it("come back with the reason where the owner's stake leaves no room", async () => {
    const { anna, beat } = await afterDeal();
    await repeat(beat);
    await bet(anna, 4, 50000);
    expect(returned(beat)).toMatchObject([[4, { code: 'aboveMaximum' }]]);
  });

  it('can be withdrawn while they wait', async () => {
    const { anna, beat } = await afterDeal();
    await repeat(beat);
    expect(await beat.move({ type: 'withdraw', box: 1 })).toBeNull();
    await bet(anna, 1);
    expect(boxes(anna)[0]).toEqual([1, 'Anna 10']);
  });

  it('are refused where there were none', async () => {
    expect(await repeat((await betting()).anna)).toEqual({ code: 'noEarlierBets' });
  });
});

describe('a ready co-player is told, and waited for again,', () => {
  it.each([
    ['withdraws', ({ anna }) => anna.move({ type: 'withdraw', box: 4 }).then(() => anna.ready())],
    ['sits out', ({ anna }) => anna.send({ type: 'sitOut', out: true })],
    ['leaves', ({ anna }) => anna.send({ type: 'leave' })],
    ['drops out', ({ anna, clock }) => anna.close().then(() => clock.advance(10_000))],
  ])('when the owner %s', async (_, act) => {
    const people = await betting();
    const { beat } = people;
    await beat.ready();
    await act(people);
    expect(beat.notices).toContainEqual({ type: 'betReturned', member: beat.you, box: 4, why: 'ownerWithdrew' });
    expect([beat.me().ready, beat.view.felt.phase]).toEqual([false, 'betting']);
  });
});
