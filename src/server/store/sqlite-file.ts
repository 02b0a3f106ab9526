/** The SQLite file in a data folder: its format, and how it is opened. */
import { closeSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sqlite, { type Database } from 'node-sqlite3-wasm';
import { messageOf, Problem } from '../problem.ts';
import { dueMigrations } from './store.ts';

/** "Spti", so that another program's database is never taken for ours. */
const APPLICATION_ID = 0x53707469;

/**
 * The entries of all tables lie in the order in which they came, and each points to its table's previous one. So a
 * commit writes a few neighbouring pages, where an index by table would cost a page for every move.
 */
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
    db = new sqlite.Database(file);
    // The driver has no shared memory, and without it a write-ahead log needs an exclusive lock.
    db.exec('PRAGMA locking_mode = EXCLUSIVE');
    if (db.get('SELECT 1 FROM sqlite_schema') && pragma(db, 'application_id') !== APPLICATION_ID) {
      throw new Problem(`${file} is not a Spieltisch database. Choose another folder with --data.`);
    }
    prepare?.(db, file);
    return db;
  } catch (error) {
    db?.close();
    throw error instanceof Problem ? error : new Problem(`Cannot open ${file}: ${messageOf(error)}.`);
  }
}
