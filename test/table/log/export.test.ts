/** Every export of a table, whole or a single deal, replays to the result that the table had. */
import { describe, expect, it } from 'vitest';
import { below, pick, seededRandom } from '../../../src/core/random.ts';
import { settle } from '../../../src/ramser/settlement.ts';
import { readRecord } from '../../../src/record/read/read.ts';
import { randomBlackjackRules, randomRamserRules } from '../../support/games.ts';
import { hostTable, seededShuffler, sitDown } from '../../support/table.ts';
import { playDeal, randomThinker, replayed } from '../playing.ts';

const SEEDS = Array.from({ length: Number(process.env.SPIELTISCH_PROPERTY_RUNS ?? 5) }, (_, index) => index + 1);
const LATE = ['Anna Maria', 'null', '=1+1', 'Jürg'];

/** Deals, with people who come late, leave and come back in between. Calls `afterDeal` with each new deal's number. */
async function evening(seed, game, rules, between, afterDeal) {
  const random = seededRandom(seed, 1);
  const { table, anna } = await hostTable(
    { game, rules, bots: 3 },
    { shuffler: seededShuffler(seed), thinker: randomThinker, replayed },
  );
  const guests = [];
  for (let turn = 0; turn < 14; turn++) {
    const name = LATE[guests.length];
    if (name && below(random, 3) === 0) guests.push(await sitDown(table, name));
    const guest = guests[below(random, 8)];
    await guest?.send({ type: guest.me().left ? 'resume' : 'leave' });
    await pick(random, [anna, ...guests]).send(pick(random, between));
    const deal = anna.nextDeal();
    await playDeal([anna, ...guests], random);
    if (anna.nextDeal() > deal) await afterDeal(deal, table, anna);
  }
  return { table, anna };
}

const nameOf = ({ room }, id) => room.members.find((member) => member.id === id).name;
const unlessZero = (byName) => Object.fromEntries(Object.entries(byName).filter(([, value]) => value !== 0));

describe.each(SEEDS)('seed %i', (seed) => {
  it('blackjack, with refills and late joiners', async () => {
    const rules = { ...randomBlackjackRules(seededRandom(seed)), minBet: 1000, maxBet: 50000 };
    const total = {};
    const singles = [];
    const { table } = await evening(
      seed,
      pick(seededRandom(seed), ['ragaz', 'classic']),
      rules,
      [{ type: 'refill' }],
      async (deal, at, anna) => {
        const { nets } = anna.heard.flatMap(({ events = [] }) => events).findLast(({ type }) => type === 'dealEnded');
        const net = Object.fromEntries(nets.map(({ player, net: amount }) => [nameOf(anna, player), amount]));
        for (const [name, amount] of Object.entries(net)) total[name] = (total[name] ?? 0) + amount;
        expect(unlessZero(replayed(await at.record({ deal })).net)).toEqual(unlessZero(net));
        singles.push([deal, net]);
      },
    );
    expect(singles.length).toBeGreaterThan(10);
    expect(unlessZero(replayed(await table.record()).net)).toEqual(unlessZero(total));
    const [deal, net] = singles[3];
    expect(unlessZero(replayed(await table.record({ deal })).net)).toEqual(unlessZero(net));
  });

  it('Ramser, with customs, late joiners and the settlement', async () => {
    const expected = (anna) => {
      const { evening: now } = anna.view;
      const { bill, glass, shares } = settle(now);
      const byName = (rows, key) => Object.fromEntries(rows.map((row) => [nameOf(anna, row.player), row[key]]));
      return { strokes: byName(now.seats, 'strokes'), settlement: { bill, glass, shares: byName(shares, 'amount') } };
    };
    const rules = { ...randomRamserRules(seededRandom(seed)), target: 6 };
    const { table, anna } = await evening(
      seed,
      'ramser',
      rules,
      [{ type: 'cut' }, { type: 'ask' }],
      async (deal, at, host) => {
        expect(replayed(await at.record({ deal }))).toMatchObject(expected(host));
      },
    );
    await anna.send({ type: 'dawn' });
    expect(await anna.send({ type: 'buyer', player: anna.you })).toBeNull();
    expect(expected(anna).settlement.bill).toBeGreaterThan(0);
    expect(replayed(await table.record())).toMatchObject(expected(anna));
  });
});

it('does not export a live deal', async () => {
  const { table, anna } = await hostTable({ game: 'ramser', bots: 3 });
  await playDeal([anna]);
  await anna.ready();
  expect(await table.record({ deal: 2 })).toEqual({ code: 'dealNotFinished', deal: 2 });
  const { history } = await anna.request({ type: 'history', id: 'all' });
  expect(history.events.filter(({ type }) => type === 'dealt')).toHaveLength(1);
  expect(history.proofs).toHaveLength(1);
});

it.each([
  ['ramser', 'Ramser: Anna, Beat'],
  ['ragaz', 'Bad Ragaz Black Jack: Anna, Beat'],
])('gives an export of %s a title, with the people who played in it', async (game, title) => {
  const { table, anna } = await hostTable({ game, bots: 2 });
  await playDeal([anna, await sitDown(table, 'Beat')]);
  await sitDown(table, 'Cleo');
  expect(readRecord(await table.record()).title).toBe(title);
});
