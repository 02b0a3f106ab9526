import { describe, expect, it } from 'vitest';
import { loadTable } from '../../../src/table/open.ts';
import { hostTable, sitDown, stackedShuffler, visit } from '../../support/table.ts';
import { playDeal } from '../playing.ts';

describe('the turn clock', () => {
  it('is off unless the host sets it', async () => {
    const { anna, ports } = await hostTable({ game: 'ramser', bots: 3 });
    await anna.ready();
    await ports.clock.advance(86_400_000);
    expect(anna.legal()).toHaveLength(2);
  });

  it('cashes, declines and stands at blackjack', async () => {
    const shuffler = stackedShuffler(['2c Ad 3h 9s']);
    const { anna, ports } = await hostTable({ game: 'ragaz', settings: { turnSeconds: 15 } }, { shuffler });
    await anna.move({ type: 'bet', box: 4, stake: 1000, houseMoney: 500 });
    await anna.ready();
    await ports.clock.advance(59_999);
    expect(anna.view.felt.deal).toBe(1);
    await ports.clock.advance(1);
    expect(anna.view.felt.last.boxes[0]).toMatchObject({
      stakes: [{ added: 0, insurance: 0 }],
      hands: [{ cards: ['2c', '3h'] }],
    });
    expect(anna.notices.filter(({ by }) => by === 'clock')).toHaveLength(3);
  });

  it('lets a bot move at Ramser, marked as such', async () => {
    const { anna, ports } = await hostTable({ game: 'ramser', bots: 3, settings: { turnSeconds: 30 } });
    await anna.ready();
    const question = anna.question();
    await ports.clock.advance(anna.room.deadline - ports.clock.now());
    expect(anna.question()).not.toBe(question);
    expect(anna.notices).toContainEqual({ type: 'movedFor', member: anna.you, by: 'clock' });
  });
});

const CLOCKED = { settings: { turnSeconds: 15 } };

describe('the betting clock', () => {
  it('starts with the first chip, and runs for exactly its time', async () => {
    const { anna, table, ports } = await hostTable({ game: 'ragaz', ...CLOCKED });
    const beat = await sitDown(table, 'Beat');
    await playDeal([anna, beat]);
    await anna.ready();
    await ports.clock.advance(60_000);
    await beat.move({ type: 'bet', box: 3, stake: 1000 });
    await ports.clock.advance(14_999);
    expect(anna.room.nextDeal).toBe(2);
    await ports.clock.advance(1);
    expect(anna.room.nextDeal).not.toBe(2);
  });
});

async function asked() {
  const { anna, table, ports } = await hostTable({ game: 'ramser', bots: 3, ...CLOCKED });
  await anna.ready();
  return { anna, table, ports, clock: ports.clock, question: anna.question() };
}

it('gives a player their time from when the question is shown, and never more for saying so', async () => {
  const { anna, clock, question } = await asked();
  await clock.advance(2000);
  await anna.send({ type: 'startClock', question });
  await clock.advance(14_999);
  await anna.send({ type: 'startClock', question });
  expect(anna.question()).toBe(question);
  await clock.advance(1);
  expect(anna.question()).not.toBe(question);
});

it.each([3_600_000, -3_600_000])('winds the clock afresh when the time of day jumps by %i ms', async (jump) => {
  const { anna, table, clock, question } = await asked();
  const beat = await sitDown(table, 'Beat');
  await anna.close();
  clock.jump(jump);
  await beat.send({ type: 'say', phrase: 'hello' });
  expect(beat.heard).toContainEqual({ type: 'pong', now: clock.now() });
  expect(beat.room).toMatchObject({
    deadline: clock.now() + 20_000,
    host: anna.you,
    guestsGoOnAt: clock.now() + 20_000,
  });
  await clock.advance(19_999);
  expect(beat.view.mat.keptHand).toEqual([]);
  await clock.advance(1);
  expect((await visit(table, 'Anna')).question()).not.toBe(question);
});

it('gives a player their time again after the server was down', async () => {
  const { table, ports, clock, question } = await asked();
  await table.stop();
  await clock.advance(600_000);
  const anna = await visit(await loadTable(ports, 'table'), 'Anna');
  await clock.advance(19_999);
  expect(anna.question()).toBe(question);
});
