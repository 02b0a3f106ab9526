import { expect, it, onTestFinished } from 'vitest';
import { RAMSER_HOUSE_RULES } from '../../../src/ramser/rules.ts';
import { LOG_VERSION, NewerLog, parseEntry } from '../../../src/table/log/log.ts';
import { loadTable } from '../../../src/table/open.ts';
import { hostTable, visit } from '../../support/table.ts';
import { playDeal } from '../playing.ts';

/** A table with one finished deal, whose stored lines are changed before it is opened again. */
async function reopened(opening, change) {
  const { anna, ports, table } = await hostTable(opening);
  await playDeal([anna]);
  await table.stop();
  const log = ports.store.logs.get('table');
  log.splice(0, log.length, ...log.map((text, seq) => JSON.stringify(change(JSON.parse(text), seq))));
  return { ports, log, before: anna, anna: await visit(await loadTable(ports, 'table'), 'Anna') };
}

const inFormat1 = ({ version, ...line }, seq) => (seq === 0 ? { version: 1, ...line } : line);
const withRules = (change) => (line, seq) =>
  seq === 0 ? { ...line, setup: { ...line.setup, rules: change(line.setup.rules) } } : line;

it('appends entries of the present format to older ones, and reads them together', async () => {
  const { anna, before, log, ports } = await reopened({ game: 'ramser', bots: 3 }, inFormat1);
  expect(anna.view).toEqual(before.view);
  const old = [...log];
  await playDeal([anna]);
  expect(log.slice(0, old.length)).toEqual(old);
  expect(JSON.parse(log.at(-1)).version).toBe(LOG_VERSION);
  expect((await visit(await loadTable(ports, 'table'), 'Anna')).view).toEqual(anna.view);
});

it('gives a phrase of format 1 the time of its entry', () => {
  const said = { type: 'said', member: 'p1', phrase: 'oops' };
  expect(parseEntry(JSON.stringify({ at: 7, room: [said], game: [] })).room).toEqual([{ ...said, at: 7 }]);
});

it('says that an entry is from a newer release, and not that it is damaged', async () => {
  const newer = (line, seq) => (seq === 3 ? { version: LOG_VERSION + 1 } : line);
  await expect(reopened({ game: 'ragaz' }, newer)).rejects.toBeInstanceOf(NewerLog);
});

it.each([
  ['ramser', { target: 500 }],
  ['classic', { maxBet: 1e12 + 1 }],
])('opens a %s table whose rules would be refused today', async (game, outOfRange) => {
  await expect(hostTable({ game, rules: outOfRange })).rejects.toThrow('badOption');
  const { anna } = await reopened(
    { game, bots: 3 },
    withRules((rules) => ({ ...rules, ...outOfRange })),
  );
  expect(anna.room.rules).toMatchObject(outOfRange);
  expect((await anna.request({ type: 'history', id: 'all' })).history.events).not.toEqual([]);
});

it('plays a house rule that came after the table was opened as its declaration says for older tables', async () => {
  const { anna, ports, table } = await hostTable({ game: 'ramser', bots: 3, rules: { keepSurplus: true } });
  while (ports.store.snapshots.size === 0) await playDeal([anna]);
  await table.stop();
  const log = ports.store.logs.get('table');
  const snapshot = ports.store.snapshots.get('table');
  const withoutRule = (text) => text.replaceAll('"leadTrumpAce":false,', '');
  [log[0], snapshot.text] = [withoutRule(log[0]), withoutRule(snapshot.text)];
  const rule = RAMSER_HOUSE_RULES.leadTrumpAce;
  onTestFinished(() => void Reflect.deleteProperty(rule, 'older'));
  Object.assign(rule, { older: true });
  const { view, room } = await visit(await loadTable(ports, 'table'), 'Anna');
  for (const rules of [room.rules, view.evening.rules])
    expect(rules).toMatchObject({ leadTrumpAce: true, keepSurplus: true });
});
