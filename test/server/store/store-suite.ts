/** What both stores must do. `newPlace` gives the means to open a store on one fresh folder or database. */
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { newTableId, parseCode } from '../../../src/server/codes.ts';
import { DamagedLog } from '../../../src/table/log/log.ts';
import { Conflict } from '../../../src/table/ports.ts';

export function storeSuite(newPlace) {
  let place;
  let store;
  beforeAll(async () => {
    place = await newPlace();
    store = await place.open();
  });
  afterAll(() => store.close());

  const tableWith = async (...entries) => {
    const id = newTableId();
    await store.append(id, 0, entries);
    return id;
  };

  test('gives entries back in order, from any place, exactly as written', async () => {
    const odd = [JSON.stringify({ name: `Bälli 🂡 '); DROP TABLE entries; -- \\ \0 \ud800` }), 'NULL', '{"a","b"}', ''];
    const long = 'x'.repeat(300_000);
    const id = await tableWith('first', ...odd);
    await store.append(id, 5, [long]);
    expect(await store.read(id, 0)).toEqual(['first', ...odd, long]);
    expect(await store.read(id, 4)).toEqual(['', long]);
    expect(await store.read(id, 6)).toEqual([]);
    expect(await store.read(newTableId(), 0)).toEqual([]);
  });

  test('appends only at the very end of a log', async () => {
    const id = await tableWith('a', 'b');
    for (const seq of [0, 1, 3]) await expect(store.append(id, seq, ['c', 'd'])).rejects.toBeInstanceOf(Conflict);
    await expect(store.append(newTableId(), 1, ['c'])).rejects.toBeInstanceOf(Conflict);
    expect(await store.read(id, 0)).toEqual(['a', 'b']);
  });

  test('of writers at the same place one wins, and other tables notice nothing', async () => {
    const ids = await Promise.all(Array.from({ length: 10 }, () => tableWith('start')));
    const writers = ['a', 'b', 'c'];
    const race = (id) => Promise.allSettled(writers.map((name) => store.append(id, 1, [name, name])));
    for (const [index, outcomes] of (await Promise.all(ids.map(race))).entries()) {
      const winner = writers[outcomes.findIndex(({ status }) => status === 'fulfilled')];
      expect(outcomes.filter(({ reason }) => reason instanceof Conflict)).toHaveLength(2);
      expect(await store.read(ids[index], 0)).toEqual(['start', winner, winner]);
    }
  });

  test('keeps the latest snapshot', async () => {
    const id = await tableWith('a');
    expect(await store.loadSnapshot(id)).toBeNull();
    for (const seq of [200, 600, 400]) await store.saveSnapshot(id, { seq, text: `at ${seq}` });
    expect(await store.loadSnapshot(id)).toEqual({ seq: 600, text: 'at 600' });
  });

  test('finds a table by its code, and draws again where a code is taken', async () => {
    const code = await store.codeOf(await tableWith('a'));
    expect(parseCode(code)).toBe(code);
    let drawn = 0;
    const draws = vi.spyOn(crypto, 'randomInt').mockImplementation(() => (drawn++ < 16 ? 1 : 2));
    syncBuiltinESMExports();
    const [first, second] = [await tableWith('a'), await tableWith('b')];
    draws.mockRestore();
    syncBuiltinESMExports();
    expect([await store.tableWithCode('11111111'), await store.tableWithCode('22222222')]).toEqual([first, second]);
    expect(await store.tableWithCode('00000000')).toBeNull();
    expect(await store.codeOf(newTableId())).toBeNull();
  });

  test('deletes abandoned tables whole, and no others', async () => {
    const [old, older, recent] = [await tableWith('a'), await tableWith('b'), await tableWith('c')];
    const code = await store.codeOf(old);
    await store.saveSnapshot(old, { seq: 1, text: 'old' });
    await store.visit([old, older, recent], 1000);
    await store.visit([recent], 2000);
    const deleted = [await store.deleteAbandoned(2000, 1), await store.deleteAbandoned(2000, 5)];
    expect(deleted.map((ids) => ids.length)).toEqual([1, 1]);
    expect(deleted.flat().sort()).toEqual([old, older].sort());
    await store.saveSnapshot(old, { seq: 2, text: 'late' });
    await expect(store.append(old, 1, ['late'])).rejects.toBeInstanceOf(Conflict);
    expect([await store.read(old, 0), await store.loadSnapshot(old)]).toEqual([[], null]);
    expect(await store.tableWithCode(code)).toBeNull();
    expect(await store.read(recent, 0)).toEqual(['c']);
  });

  test('gives no more entries than are asked for', async () => {
    const id = await tableWith('a', 'b', 'c', 'd');
    expect([await store.read(id, 1, 2), await store.read(id, 3, 2)]).toEqual([['b', 'c'], ['d']]);
  });

  test('finds the latest bookmark before a deal', async () => {
    const id = await tableWith('a');
    for (const deal of [40, 80, 120]) await store.saveBookmark(id, deal, { seq: 25 * deal, text: 'stale' });
    await store.saveBookmark(id, 80, { seq: 2000, text: 'fresh' });
    expect(await store.loadBookmark(id, 40)).toBeNull();
    expect(await store.loadBookmark(id, 120)).toEqual({ seq: 2000, text: 'fresh' });
  });

  test('keeps a club night for ever, and no code finds it', async () => {
    const id = `night-${newTableId()}`;
    await store.append(id, 0, ['a']);
    await store.visit([id], 0);
    expect(await store.deleteAbandoned(1, 5)).toEqual([]);
    expect(await store.tableWithCode(await store.codeOf(id))).toBeNull();
  });

  test('grows by what is appended, and shrinks by what is deleted', async () => {
    const before = await store.size();
    const id = await tableWith(...Array.from({ length: 1200 }, () => 'x'.repeat(400)));
    expect((await store.size()) - before).toBeGreaterThanOrEqual(480_000);
    await store.visit([id], 0);
    await store.deleteAbandoned(1, 5);
    expect((await store.size()) - before).toBeLessThan(20_000);
  });

  test('moves visits on by as much as the clock has jumped, but not those made since', async () => {
    await store.deleteAbandoned(10_000, 5);
    const [early, late] = [await tableWith('a'), await tableWith('b')];
    await store.noteTime(1000, 100);
    await store.visit([early], 500);
    await store.visit([late], 9000);
    await store.noteTime(9100, 100);
    const deleted = [];
    for (const before of [8500, 8501, 9000, 9001]) deleted.push(await store.deleteAbandoned(before, 5));
    expect(deleted).toEqual([[], [early], [], [late]]);
  });

  test('notices a changed digit and a lost last entry, and passes over a changed snapshot', async () => {
    const [changed, shortened] = [await tableWith('a', 'stake 100', 'c'), await tableWith('a', 'the last')];
    await store.saveSnapshot(changed, { seq: 3, text: 'balance 100' });
    await store.close();
    await place.change('entries', 'stake 100', 'stake 700');
    await place.change('snapshots', 'balance 100', 'balance 700');
    await place.deleteEntry('the last');
    store = await place.open();
    await expect(store.read(changed, 0)).rejects.toThrow(/Entry 1 .* checksum/);
    await expect(store.read(shortened, 0)).rejects.toThrow(/Entry 1 .* missing/);
    expect([await store.read(changed, 2), await store.loadSnapshot(changed)]).toEqual([['c'], null]);
  });

  test('a new table inherits nothing from a deleted one', async () => {
    const gone = await tableWith('a', 'b', 'c');
    await store.saveSnapshot(gone, { seq: 3, text: 'old' });
    await store.visit([gone], 0);
    await store.deleteAbandoned(1, 5);
    const id = await tableWith('new');
    await store.append(id, 1, ['next']);
    expect([await store.read(id, 0), await store.loadSnapshot(id)]).toEqual([['new', 'next'], null]);
  });

  test('holds everything after it is opened again, and notices a hole in a log', async () => {
    const [whole, holed] = [await tableWith('a', 'b'), await tableWith('x')];
    await store.append(holed, 1, ['lost']);
    await store.append(holed, 2, ['z']);
    await store.close();
    await place.deleteEntry('lost');
    store = await place.open();
    expect(await store.isReady()).toBe(true);
    await store.append(whole, 2, ['c']);
    expect(await store.read(whole, 0)).toEqual(['a', 'b', 'c']);
    await expect(store.read(holed, 0)).rejects.toBeInstanceOf(DamagedLog);
  });
}
