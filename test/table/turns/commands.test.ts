import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { TABLE_LIMITS } from '../../../src/table/limits.ts';
import { loadTable } from '../../../src/table/open.ts';
import { InDoubt } from '../../../src/table/ports.ts';
import { hostTable, settled, sitDown, tokenOf, visit } from '../../support/table.ts';
import { intoDeal, playDeal } from '../playing.ts';

const CHEERS = { type: 'say', phrase: 'cheers' };

it('takes only so many phrases a minute from one member, and stores no more', async () => {
  const { anna, table, ports } = await hostTable({ game: 'ragaz' });
  for (let count = 0; count < TABLE_LIMITS.phrasesPerMinute; count++) expect(await anna.send(CHEERS)).toBeNull();
  const seq = table.seq();
  await ports.clock.advance(45_000);
  expect([await anna.send(CHEERS), table.seq()]).toEqual([{ code: 'saidTooMuch', retrySeconds: 15 }, seq]);
  await ports.clock.advance(15_000);
  expect(await anna.send(CHEERS)).toBeNull();
});

it('lets a table whose log is full finish its deal and settle, and nothing else', async () => {
  const { anna: first, table, ports } = await hostTable({ game: 'ramser', bots: 3 });
  await intoDeal(first);
  await table.stop();
  const log = ports.store.logs.get('table');
  const idle = JSON.stringify({ at: 0, room: [], game: [] });
  while (log.length < TABLE_LIMITS.entries) log.push(idle);
  const anna = await visit(await loadTable(ports, 'table'), 'Anna');
  expect(await anna.send(CHEERS)).toEqual({ code: 'logFull' });
  await playDeal([anna]);
  expect([anna.view.evening.deals, await anna.ready()]).toEqual([1, { code: 'logFull' }]);
  expect([await anna.send({ type: 'dawn' }), await anna.send({ type: 'newEvening' })]).toEqual([
    null,
    { code: 'logFull' },
  ]);
  let settling = 0;
  while ((await anna.send({ type: 'buyer', player: null })) === null) settling++;
  expect([settling > 900, log.length]).toEqual([true, TABLE_LIMITS.entries + TABLE_LIMITS.entriesForSettling]);
});

it('takes no more once its state has piled up, also after a restart, and can still be settled', async () => {
  const { anna: first, table, ports } = await hostTable({ game: 'ramser', bots: 3 });
  let tokens = 0;
  while ((await first.send({ type: 'newToken', token: tokenOf(`Anna ${tokens + 1}`) })) === null) tokens++;
  expect(ports.store.snapshots.get('table').text.length / TABLE_LIMITS.stateBytes).toBeCloseTo(1, 0.6);
  await table.stop();
  const again = await loadTable(ports, 'table');
  const [anna, beat] = [await visit(again, `Anna ${tokens}`), await visit(again, 'Beat')];
  const answers = [await beat.send({ type: 'join', name: 'Beat' }), await anna.ready()];
  expect(answers).toEqual([{ code: 'logFull' }, { code: 'logFull' }]);
  expect(await anna.send({ type: 'dawn' })).toBeNull();
});

it('has the limits that the manual states', () => {
  const [, section] = readFileSync('docs/people.md', 'utf8').split(/^## Limits$|^An entry is/m);
  const stated = section.match(/\d[\d,]*/g).map((figure) => Number(figure.replaceAll(',', '')));
  const { phrasesPerMinute, knocks, visitors, entries, entriesForSettling, stateBytes } = TABLE_LIMITS;
  expect(stated).toEqual([phrasesPerMinute, knocks, visitors, entries, entriesForSettling, stateBytes]);
});

it('answers a ping while the store hangs, so that the device does not take its line for dead', async () => {
  const { anna, table, ports } = await hostTable({ game: 'ragaz' });
  const older = await visit(table, 'Anna', {});
  const { append } = ports.store;
  let release;
  const stored = new Promise((resolve) => {
    release = resolve;
  });
  ports.store.append = (...entry) => stored.then(() => append(...entry));
  const cheering = anna.send(CHEERS);
  const pings = [anna, older].map(({ connection }) => connection.receive('{"type":"ping"}'));
  await settled();
  const ponged = () => [anna, older].map(({ heard }) => heard.at(-1).type === 'pong');
  expect(ponged()).toEqual([true, false]);
  release();
  await Promise.all(pings);
  expect([await cheering, ponged()[1]]).toEqual([null, true]);
});

it.each(['closed', 'still open'])(
  'never carries out a command that it has refused as not stored, with the first connection %s',
  async (first) => {
    const { anna, table, ports } = await hostTable({ game: 'ragaz' });
    const beat = await sitDown(table, 'Beat');
    const rename = { type: 'command', id: 'once', command: { type: 'rename', name: 'Annina' } };
    const failOnce = (error) => vi.spyOn(ports.store, 'append').mockRejectedValueOnce(error);
    failOnce(new InDoubt());
    expect(await anna.request(rename)).toBeUndefined();
    if (first === 'closed') await anna.close();
    // Another entry has the place of the doubtful one, so that one is certainly lost.
    await beat.send(CHEERS);
    const again = await visit(table, 'Anna');
    failOnce(new Error('disk full'));
    expect((await again.request(rename)).refusal).toEqual({ code: 'notStored' });
    await ports.clock.advance(5000);
    expect(again.me().name).toBe('Anna');
  },
);
