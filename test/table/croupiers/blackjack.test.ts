import { describe, expect, it } from 'vitest';
import { hostTable, sitDown, stackedShuffler } from '../../support/table.ts';
import { playDeal, replayed } from '../playing.ts';

it('keeps the money and the result of somebody who leaves and comes back', async () => {
  const { anna, table } = await hostTable({ game: 'ragaz' }, { shuffler: stackedShuffler(['Tc 7d Kh Ts']) });
  await anna.move({ type: 'bet', box: 4, stake: 12500 });
  await anna.ready();
  await anna.move({ type: 'stand' });
  await anna.move({ type: 'bet', box: 4, stake: 5000 });
  await anna.send({ type: 'leave' });
  await anna.send({ type: 'resume' });
  expect(anna.view.felt.purses).toEqual([{ player: anna.you, seat: 4, balance: 112_500, net: 12_500 }]);
  await playDeal([anna]);
  const [{ balance, net }] = anna.view.felt.purses;
  expect(replayed(await table.record())).toMatchObject({ balances: { Anna: balance }, net: { Anna: net } });
});

it('refills a balance to the bankroll and no further', async () => {
  const { anna } = await hostTable({ game: 'ragaz' }, { shuffler: stackedShuffler(['Tc Td 6h Ks']) });
  await anna.move({ type: 'bet', box: 4, stake: 50000 });
  expect(await anna.send({ type: 'refill' })).toEqual({ code: 'noRefillNeeded' });
  await anna.ready();
  await anna.move({ type: 'hit' });
  await anna.send({ type: 'refill' });
  expect(anna.view.felt.purses).toMatchObject([{ balance: 100000, net: -50000 }]);
});

describe('a blackjack deal starts', () => {
  const bet = (device) => device.move({ type: 'bet', box: device.me().seat, stake: 1000 });
  const dealt = (device) => device.view.felt.phase !== 'betting';
  async function twoWithBets(opening = {}) {
    const shuffler = stackedShuffler(['Tc 9c 7d 6h 5h']);
    const { table, anna, ports } = await hostTable({ game: 'ragaz', ...opening }, { shuffler });
    const beat = await sitDown(table, 'Beat');
    await Promise.all([bet(anna), bet(beat)]);
    await anna.ready();
    expect(dealt(anna)).toBe(false);
    return { anna, beat, ports };
  }

  it('when everyone is ready', async () => {
    const { anna, beat } = await twoWithBets();
    await beat.ready();
    expect(anna.view.felt.boxes.map(({ hands }) => hands[0].cards)).toEqual([
      ['Tc', '6h'],
      ['9c', '5h'],
    ]);
  });

  it('or sitting out', async () => {
    const { anna, beat } = await twoWithBets();
    await beat.send({ type: 'sitOut', out: true });
    expect([dealt(anna), anna.view.felt.boxes.length]).toEqual([true, 1]);
  });

  it('or gone for longer than a reload takes, whose bet then goes back', async () => {
    const { anna, beat, ports } = await twoWithBets();
    await beat.close();
    await ports.clock.advance(9_000);
    expect(dealt(anna)).toBe(false);
    await ports.clock.advance(1_000);
    expect([dealt(anna), anna.view.felt.boxes.length]).toEqual([true, 1]);
  });

  it('or when the host calls it', async () => {
    const { anna } = await twoWithBets();
    await anna.send({ type: 'deal', deal: 1 });
    expect([dealt(anna), anna.view.felt.boxes.length]).toEqual([true, 2]);
  });

  it('but not while somebody changes a bet', async () => {
    const { anna, beat } = await twoWithBets();
    await anna.move({ type: 'bet', box: 1, stake: 2000 });
    await beat.ready();
    expect(dealt(anna)).toBe(false);
  });
});
