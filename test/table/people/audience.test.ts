import { expect, it } from 'vitest';
import { hostTable, sitDown, visit } from '../../support/table.ts';
import { playDeal } from '../playing.ts';

it.each(['ragaz', 'classic', 'ramser'])('tells a %s device enough to play without knowing a rule', async (game) => {
  const { anna, table } = await hostTable({ game, bots: 3 });
  const watcher = await visit(table, 'Nosy');
  const answer = async () => {
    const [offer] = anna.asked.legal;
    const move = offer.stake
      ? { type: 'bet', box: offer.box, stake: offer.stake.min }
      : { ...offer, amount: undefined };
    expect(await anna.send({ type: 'move', question: anna.asked.id, move })).toBeNull();
  };
  while (anna.room.nextDeal !== 6) {
    const deal = anna.room.nextDeal;
    if (anna.asked) await answer();
    if (deal !== null) expect(await anna.send({ type: 'ready', deal, ready: true })).toBeNull();
  }
  expect(watcher.heard.filter(({ question }) => question)).toEqual([]);
});

it('leaves the question out while it has not changed', async () => {
  const { anna } = await hostTable({ game: 'ramser', bots: 3 });
  await anna.ready();
  expect(anna.asked).toEqual({ id: anna.question(), legal: anna.legal() });
  await anna.send({ type: 'say', phrase: 'hello' });
  expect(anna.heard.at(-1)).not.toHaveProperty('question');
});

it('gives a device of the first protocol a new state in place of a change of players', async () => {
  const { anna, table } = await hostTable({ game: 'ramser', bots: 3 });
  const old = await visit(table, 'Nosy', {});
  await playDeal([anna]);
  await sitDown(table, 'Beat');
  const replacements = ({ heard }) =>
    heard.flatMap(({ events = [] }) => events).filter(({ type }) => type === 'replaced');
  expect([replacements(anna).length, replacements(old).length]).toEqual([1, 0]);
  expect(old.view.evening).toEqual(anna.view.evening);
});
