/** The SQLite file in a data folder: its format, and how it is opened. */
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sqlite, { type Database } from 'node-sqlite3-wasm';
import { HostingRefusal, messageOf } from '../../errors.ts';
import { checksumOf } from '../checksums.ts';
import { dueMigrations } from '../store.ts';

/** "Spti", so that another program's database is never taken for ours. */
const APPLICATION_ID = 0x53707469;
const HEADER_BYTES = 100;

export const MIGRATIONS = [
  `CREATE TABLE tables (
     key INTEGER PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     code TEXT NOT NULL UNIQUE,
     visited INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE heads (
     key INTEGER PRIMARY KEY,
     length INTEGER NOT NULL,
     last INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE entries (
     place INTEGER PRIMARY KEY,
     previous INTEGER NOT NULL,
     key INTEGER NOT NULL,
     seq INTEGER NOT NULL,
     text TEXT NOT NULL
   ) STRICT;
   CREATE TABLE snapshots (
     key INTEGER PRIMARY KEY,
     seq INTEGER NOT NULL,
     text TEXT NOT NULL
   ) STRICT;`,
  // Keys are never used again, since the rows of a deleted table are removed later, as listed in `deleted`.
  `ALTER TABLE tables RENAME TO old_tables;
   ALTER TABLE entries RENAME TO old_entries;
   ALTER TABLE snapshots RENAME TO old_snapshots;
   CREATE TABLE tables (
     key INTEGER PRIMARY KEY AUTOINCREMENT,
     id TEXT NOT NULL UNIQUE,
     code TEXT NOT NULL UNIQUE,
     visited INTEGER NOT NULL,
     length INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE entries (
     key INTEGER NOT NULL,
     seq INTEGER NOT NULL,
     text TEXT NOT NULL,
     checksum INTEGER NOT NULL,
     PRIMARY KEY (key, seq)
   ) STRICT;
   CREATE TABLE snapshots (
     key INTEGER PRIMARY KEY,
     seq INTEGER NOT NULL,
     text TEXT NOT NULL,
     checksum INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE bookmarks (
     key INTEGER NOT NULL,
     seq INTEGER NOT NULL,
     deal INTEGER NOT NULL,
     text TEXT NOT NULL,
     checksum INTEGER NOT NULL,
     PRIMARY KEY (key, seq)
   ) STRICT;
   CREATE TABLE deleted (key INTEGER PRIMARY KEY) STRICT;
   CREATE TABLE clock (noted INTEGER) STRICT;
   INSERT INTO tables SELECT key, id, code, visited, length FROM old_tables JOIN heads USING (key);
   INSERT OR REPLACE INTO entries SELECT key, seq, text, checksum(id, seq, text)
     FROM old_entries JOIN tables USING (key) WHERE seq < length ORDER BY place;
   INSERT INTO snapshots SELECT key, seq, text, checksum(id, seq, text) FROM old_snapshots JOIN tables USING (key);
   INSERT INTO clock SELECT max(visited) FROM tables;
   DROP TABLE old_tables;
   DROP TABLE heads;
   DROP TABLE old_entries;
   DROP TABLE old_snapshots;`,
];

export const databaseIn = (folder: string): string => join(folder, 'spieltisch.db');

/** A new file is only durable once its folder is. Windows has no such call, and needs none. */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

const pragma = (db: Database, name: string): number => Number(db.get(`PRAGMA ${name}`)?.[name]);

export const formatOf = (db: Database): number => pragma(db, 'user_version');

/** All the migrations that are due happen, or none. */
export function migrate(db: Database, file: string, migrations: readonly string[] = MIGRATIONS): void {
  const due = dueMigrations(migrations, formatOf(db), file);
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -16000');
  if (due.length > 0) {
    db.exec(`BEGIN; ${due.join('\n')}
      PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}; COMMIT`);
  }
  syncFolder(dirname(file));
}

/** Only for whoever has claimed the folder. The database is closed again if `prepare` throws. */
export function openDatabase(file: string, prepare?: (db: Database, file: string) => void): Database {
  let db: Database | undefined;
  try {
    // The driver's own lock outlives a killed process.
    rmSync(`${file}.lock`, { recursive: true, force: true });
    // SQLite would take this for a new database, and delete the write-ahead log beside it.
    if (existsSync(file) && statSync(file).size < HEADER_BYTES) {
      throw new HostingRefusal(
        `${file} is empty or cut short, so its tables are lost. Restore a backup, or delete the file to start afresh.`,
      );
    }
    db = new sqlite.Database(file);
    // The driver has no shared memory, and without it a write-ahead log needs an exclusive lock.
    db.exec('PRAGMA locking_mode = EXCLUSIVE');
    if (db.get('SELECT 1 FROM sqlite_schema') && pragma(db, 'application_id') !== APPLICATION_ID) {
      throw new HostingRefusal(`${file} is not a Spieltisch database. Choose another folder with --data.`);
    }
    db.function('checksum', (table, seq, text) => checksumOf(String(table), Number(seq), String(text)));
    prepare?.(db, file);
    return db;
  } catch (error) {
    db?.close();
    throw error instanceof HostingRefusal ? error : new HostingRefusal(`Cannot open ${file}: ${messageOf(error)}.`);
  }
}

/** Makes the file if there is none. It gets its name only once it is whole, so an empty one is always a fault. */
export function createDatabase(file: string): void {
  if (existsSync(file)) return;
  const unfinished = `${file}.new`;
  for (const leftover of [unfinished, `${unfinished}-wal`]) rmSync(leftover, { force: true });
  openDatabase(unfinished, migrate).close();
  renameSync(unfinished, file);
}
