import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { backUp, HOLD, HOLDING } from '../../../src/server/store/sqlite/backup.ts';
import { databaseIn, formatOf, MIGRATIONS, migrate, openDatabase } from '../../../src/server/store/sqlite/file.ts';
import { claimFolder } from '../../../src/server/store/sqlite/folder-guard.ts';
import { openSqliteStore } from '../../../src/server/store/sqlite/sqlite.ts';
import { StoreFault } from '../../../src/server/store/store.ts';
import { spieltisch } from '../../support/cli.ts';
import { scratchFolder } from '../../support/server.ts';
import { editDatabase, logIn } from '../support.ts';
import { frozenStore } from './frozen.ts';
import { storeSuite } from './store-suite.ts';

const root = scratchFolder();
const newFolder = () => fs.mkdtempSync(join(root, 'data-'));
afterAll(() => fs.rmSync(root, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function folderWith(...entries) {
  const folder = newFolder();
  const store = await openSqliteStore(folder);
  await store.append('table', 0, entries);
  await store.close();
  return folder;
}

describe('the SQLite store', () =>
  storeSuite(() => {
    const folder = newFolder();
    return {
      open: () => openSqliteStore(folder),
      change: (part, from, to) =>
        editDatabase(folder, (db) => db.run(`UPDATE ${part} SET text = ? WHERE text = ?`, [to, from])),
      deleteEntry: (text) => editDatabase(folder, (db) => db.run('DELETE FROM entries WHERE text = ?', [text])),
    };
  }));

describe('the disk', () => {
  test('is flushed before an append resolves, once for all that come together', async () => {
    const store = await openSqliteStore(newFolder());
    await store.append('warm', 0, ['up']);
    const flushes = vi.spyOn(fs, 'fsyncSync');
    const appends = Array.from({ length: 50 }, (_, table) => store.append(`table ${table}`, 0, ['a']));
    const flushedBefore = await Promise.all(appends.map((append) => append.then(() => flushes.mock.calls.length)));
    expect(new Set(flushedBefore)).toEqual(new Set([1]));
    await store.close();
  });

  test.each(['writeSync', 'fsyncSync'])('may fail each %s in turn: all of a commit is refused', async (call) => {
    const folder = await folderWith('start');
    const store = await openSqliteStore(folder);
    const real = fs[call];
    const entries = ['x'.repeat(9000), 'y'];
    let failures = 0;
    for (; ; failures++) {
      let calls = 0;
      const broken = vi.spyOn(fs, call).mockImplementation((...args) => {
        if (calls++ < failures) return real(...args);
        throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
      });
      const outcomes = await Promise.allSettled([store.append('table', 1, entries), store.append('new', 0, ['z'])]);
      if (outcomes.every(({ status }) => status === 'fulfilled')) break;
      expect(outcomes.map(({ reason }) => reason instanceof StoreFault)).toEqual([true, true]);
      broken.mockRestore();
      expect([await store.read('table', 0), await store.read('new', 0)]).toEqual([['start'], []]);
    }
    vi.restoreAllMocks();
    expect(failures).toBeGreaterThan(call === 'writeSync' ? 6 : 0);
    await store.close();
    expect([await logIn(folder, 'table'), await logIn(folder, 'new')]).toEqual([['start', ...entries], ['z']]);
  });
});

test('a full disk is called by its name, and another failed write is not', async () => {
  const store = await openSqliteStore(await folderWith('start'));
  vi.spyOn(fs, 'writeSync').mockReturnValue(0);
  await expect(store.append('table', 1, ['a'])).rejects.toThrow(/I\/O error/);
  vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 0, bsize: 4096 });
  await expect(store.append('table', 1, ['a'])).rejects.toThrow(/the disk that holds .* is full/);
  vi.restoreAllMocks();
  await store.close();
});

test('a deleted table leaves no entry behind', async () => {
  const folder = await folderWith('a', 'b');
  const store = await openSqliteStore(folder);
  await store.append('other', 0, ['kept']);
  await store.append('table', 2, ['c']);
  await store.visit(['table'], 0);
  await store.deleteAbandoned(1, 5);
  await store.close();
  expect(editDatabase(folder, (db) => db.all('SELECT text FROM entries'))).toEqual([{ text: 'kept' }]);
});

describe('the format', () => {
  test('a newer one is refused, and the file is left as it was', async () => {
    const folder = await folderWith('a');
    editDatabase(folder, (db) => db.exec(`PRAGMA user_version = ${MIGRATIONS.length + 1}`));
    const before = fs.readFileSync(databaseIn(folder));
    await expect(openSqliteStore(folder)).rejects.toThrow(/written by a newer Spieltisch.*Nothing has been changed/);
    expect(fs.readFileSync(databaseIn(folder)).equals(before)).toBe(true);
    expect(fs.readdirSync(folder)).toEqual(['spieltisch.db']);
  });

  test('format 1 is migrated with every entry in its place', async () => {
    const folder = newFolder();
    fs.writeFileSync(databaseIn(folder), frozenStore('sqlite-1.db'));
    const sql = 'SELECT id, text FROM tables JOIN entries USING (key) ORDER BY id, seq';
    const before = editDatabase(folder, (db) => db.all(sql));
    const after = [];
    for (const id of new Set(before.map(({ id }) => id))) {
      after.push(...(await logIn(folder, id)).map((text) => ({ id, text })));
    }
    expect(before.length).toBeGreaterThan(200);
    expect(after).toEqual(before);
    expect(editDatabase(folder, formatOf)).toBe(2);
  });

  test('migrations run once, and all together or not at all', async () => {
    const folder = await folderWith('a');
    const upgrade = (...more) =>
      openDatabase(databaseIn(folder), (db, file) => migrate(db, file, [...MIGRATIONS, ...more])).close();
    expect(() => upgrade('CREATE TABLE later (a);', 'NONSENSE;')).toThrow(/Cannot open/);
    expect(await logIn(folder, 'table')).toEqual(['a']);
    upgrade('CREATE TABLE later (a);');
    upgrade('CREATE TABLE later (a);');
    expect(editDatabase(folder, formatOf)).toBe(MIGRATIONS.length + 1);
  });

  test("another program's database, or no database at all, is refused", async () => {
    const [foreign, junk] = [newFolder(), newFolder()];
    const db = new sqlite.Database(databaseIn(foreign));
    db.exec('CREATE TABLE recipes (name)');
    db.close();
    fs.writeFileSync(databaseIn(junk), 'Dear diary. '.repeat(500));
    await expect(openSqliteStore(foreign)).rejects.toThrow(/is not a Spieltisch database/);
    await expect(openSqliteStore(junk)).rejects.toThrow(/Cannot open .*spieltisch\.db: file is not a database/);
    await expect(openSqliteStore(databaseIn(junk))).rejects.toThrow(/Cannot use the data folder/);
  });
});

test.each([0, 1])('a file of %i bytes is refused, and neither it nor its log is touched', async (bytes) => {
  const folder = await folderWith('a');
  fs.truncateSync(databaseIn(folder), bytes);
  fs.writeFileSync(`${databaseIn(folder)}-wal`, 'the last moves');
  await expect(openSqliteStore(folder)).rejects.toThrow(/is empty or cut short.*Restore a backup/);
  await expect(backUp(folder, newFolder())).rejects.toThrow(/No backup was made.*empty or cut short/);
  expect(fs.statSync(databaseIn(folder)).size).toBe(bytes);
  expect(fs.readFileSync(`${databaseIn(folder)}-wal`, 'utf8')).toBe('the last moves');
});

test('a first start that was killed leaves nothing in the way of the next', async () => {
  const folder = newFolder();
  fs.writeFileSync(`${databaseIn(folder)}.new`, '');
  expect(await logIn(folder, 'table')).toEqual([]);
  expect(fs.readdirSync(folder)).toEqual(['spieltisch.db']);
});

describe('the folder guard', () => {
  test.each([
    ['short', 'data'],
    ['long', 'Jass Club Grüeziwohl '.repeat(9).trim()],
  ])('lets exactly one of several in at a %s path, and the next after it', async (_, name) => {
    const folder = join(newFolder(), name);
    const outcomes = await Promise.allSettled(Array.from({ length: 4 }, () => openSqliteStore(folder)));
    const winners = outcomes.filter(({ value }) => value);
    expect(winners).toHaveLength(1);
    expect(outcomes.filter(({ reason }) => /Another Spieltisch is using/.test(reason?.message))).toHaveLength(3);
    await winners[0].value.close();
    expect(await logIn(folder, 'table')).toEqual([]);
    expect(fs.readdirSync(folder)).toEqual(['spieltisch.db']);
  });

  test.skipIf(process.platform === 'win32')(
    'can be called by another user, as the service must call a backup by root',
    async () => {
      const folder = newFolder();
      const { release } = await claimFolder(folder, () => {});
      const [guard] = fs.readdirSync(folder);
      expect(fs.statSync(join(folder, guard)).mode & 0o222).toBe(0o222);
      release();
    },
  );

  test('knows a folder by any of its names', async () => {
    const [folder, alias] = [newFolder(), join(newFolder(), 'alias')];
    fs.symlinkSync(folder, alias, 'junction');
    const store = await openSqliteStore(folder);
    await expect(openSqliteStore(alias)).rejects.toThrow(/Another Spieltisch is using/);
    await store.close();
  });
});

describe('a backup', () => {
  test('has the file stand still, however much is written meanwhile, and only until it hangs up', async () => {
    const folder = await folderWith('a');
    const store = await openSqliteStore(folder);
    await store.append('table', 1, ['b']);
    const { holder } = await claimFolder(folder, () => {});
    holder.write(HOLD);
    expect(String(await once(holder, 'data'))).toBe(HOLDING);
    const held = fs.readFileSync(databaseIn(folder));
    await store.append('table', 2, ['x'.repeat(17_000_000)]);
    await expect(backUp(folder, newFolder())).rejects.toThrow(/Another backup is under way/);
    expect(fs.readFileSync(databaseIn(folder)).equals(held)).toBe(true);
    await once(holder.end(), 'close');
    for (let seq = 3; fs.statSync(databaseIn(folder)).size === held.length; seq++)
      await store.append('table', seq, ['c']);
    await store.close();
    const copy = newFolder();
    fs.writeFileSync(databaseIn(copy), held);
    expect(await logIn(copy, 'table')).toEqual(['a', 'b']);
  });

  test('is made of a store with a changed digit too, and names that table', async () => {
    const folder = await folderWith('stake 100');
    expect(await backUp(folder, newFolder())).toEqual({ tables: 1, damaged: [] });
    editDatabase(folder, (db) => db.run("UPDATE entries SET text = 'stake 700'"));
    const { status, stderr } = spieltisch(['backup', newFolder(), '--data', folder]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/already damaged: table\./)]);
  });

  test('never overwrites, and never passes off a damaged copy', async () => {
    const folder = await folderWith(...Array.from({ length: 100 }, () => 'x'.repeat(500)));
    await expect(backUp(folder, await folderWith('precious'))).rejects.toThrow(/not empty/);
    await expect(backUp(newFolder(), newFolder())).rejects.toThrow(/There is no Spieltisch database/);
    fs.writeFileSync(databaseIn(folder), fs.readFileSync(databaseIn(folder)).fill(7, 40_000, 50_000));
    const target = newFolder();
    await expect(backUp(folder, target)).rejects.toThrow(/No backup was made.*(damaged|malformed)/s);
    expect(fs.readdirSync(target)).toEqual([]);
    fs.writeFileSync(databaseIn(folder), '');
    await expect(backUp(folder, target)).rejects.toThrow(`${databaseIn(folder)} is empty`);
  });
});
