import { expect, test } from 'vitest';
import { reviewDeals } from '../../../../src/web/games/blackjack/coach/judge.ts';
import { hostTable, settled, sitDown, stackedShuffler } from '../../../support/table.ts';

async function dealt(settings) {
  const shuffler = stackedShuffler(['2h Ts 3d 8c 4c 9d']);
  const hosted = await hostTable({ game: 'classic', settings }, { shuffler });
  const { anna } = hosted;
  await anna.move({ type: 'bet', box: anna.me().seat, stake: 1000 });
  await anna.ready();
  await anna.move({ type: 'hit' });
  return hosted;
}

async function booked({ table, anna }) {
  const { deals, moves } = reviewDeals({ ...(await table.history({ deal: 1 })), player: anna.you });
  return { deals, moves: moves.map(({ made, cost }) => [made.move, cost]) };
}

test('the books hold the player’s own move, and not the clock’s stand on 9', async () => {
  const hosted = await dealt({ turnSeconds: 15 });
  await hosted.ports.clock.advance(60_000);
  expect(await booked(hosted)).toEqual({ deals: 1, moves: [['hit', 0]] });
});

test('nor do they hold a stand-in’s moves', async () => {
  const hosted = await dealt({});
  await sitDown(hosted.table, 'Beat');
  await hosted.anna.send({ type: 'leave' });
  await settled();
  expect(await booked(hosted)).toEqual({ deals: 1, moves: [['hit', 0]] });
});
