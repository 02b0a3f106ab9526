import { mkdirSync } from 'node:fs';
import type { Socket } from 'node:net';
import type { Database } from 'node-sqlite3-wasm';
import { Conflict, type Snapshot } from '../../../table/ports.ts';
import { newCode } from '../../codes.ts';
import { HostingRefusal, messageOf } from '../../errors.ts';
import { TIMINGS } from '../../limits.ts';
import { checkedEntries, checkedSnapshot, checksumOf, type Row } from '../checksums.ts';
import { IS_TABLE, type ServerStore } from '../store.ts';
import { HOLD, HOLDING } from './backup.ts';
import { SqliteConnection } from './connection.ts';
import { createDatabase, databaseIn, formatOf, migrate, openDatabase } from './file.ts';
import { claimFolder } from './folder-guard.ts';

/** A log's key in the other tables of the schema, and its number of entries. */
interface Head {
  readonly key: number;
  readonly length: number;
}

const PAGES_BETWEEN_CHECKPOINTS = 4000;
const ROWS_DELETED_AT_ONCE = 500;

/** The text is bound as bytes, since the driver would encode a string one character at a time. */
const APPEND = 'INSERT INTO entries VALUES (?, ?, CAST(? AS TEXT), ?)';

class SqliteStore implements ServerStore {
  readonly #db: Database;
  readonly #sql: SqliteConnection;
  readonly #release: () => void;
  readonly #backups = new Set<Socket>();

  constructor(db: Database, folder: string, commitGap: number, release: () => void) {
    this.#db = db;
    this.#sql = new SqliteConnection(db, folder, commitGap);
    this.#release = release;
    this.#allowCheckpoints();
  }

  append(table: string, expectedSeq: number, entries: readonly string[]): Promise<void> {
    return this.#sql.write(() => {
      const head = this.#headOf(table);
      if ((head?.length ?? 0) !== expectedSeq) throw new Conflict();
      const key = head?.key ?? this.#create(table);
      let seq = expectedSeq;
      for (const text of entries) this.#sql.run(APPEND, [key, seq, Buffer.from(text), checksumOf(table, seq++, text)]);
      this.#sql.run('UPDATE tables SET length = ? WHERE key = ?', [seq, key]);
    });
  }

  async read(table: string, fromSeq: number, most = Number.POSITIVE_INFINITY): Promise<string[]> {
    const head = this.#headOf(table);
    if (!head || fromSeq >= head.length) return [];
    const end = Math.min(head.length, fromSeq + most);
    const sql = 'SELECT seq, text, checksum FROM entries WHERE key = ? AND seq >= ? AND seq < ? ORDER BY seq';
    return checkedEntries(table, this.#sql.rows<Row>(sql, [head.key, fromSeq, end]), fromSeq, end);
  }

  saveSnapshot(table: string, { seq, text }: Snapshot): Promise<void> {
    const sql = `INSERT INTO snapshots SELECT key, ?, CAST(? AS TEXT), ? FROM tables WHERE id = ?
      ON CONFLICT (key) DO UPDATE SET seq = excluded.seq, text = excluded.text, checksum = excluded.checksum
      WHERE excluded.seq >= seq`;
    return this.#sql.write(() => this.#sql.run(sql, [seq, Buffer.from(text), checksumOf(table, seq, text), table]));
  }

  async loadSnapshot(table: string): Promise<Snapshot | null> {
    const sql = 'SELECT seq, text, checksum FROM tables JOIN snapshots USING (key) WHERE id = ?';
    return checkedSnapshot(table, this.#sql.rows<Row>(sql, [table]));
  }

  saveBookmark(table: string, deal: number, { seq, text }: Snapshot): Promise<void> {
    const sql = 'INSERT OR REPLACE INTO bookmarks SELECT key, ?, ?, CAST(? AS TEXT), ? FROM tables WHERE id = ?';
    const values = [seq, deal, Buffer.from(text), checksumOf(table, seq, text), table];
    return this.#sql.write(() => this.#sql.run(sql, values));
  }

  async loadBookmark(table: string, deal: number): Promise<Snapshot | null> {
    const sql = `SELECT seq, text, checksum FROM tables JOIN bookmarks USING (key)
      WHERE id = ? AND deal < ? ORDER BY seq DESC LIMIT 1`;
    return checkedSnapshot(table, this.#sql.rows<Row>(sql, [table, deal]));
  }

  async codeOf(table: string): Promise<string | null> {
    return this.#sql.rows<{ code: string }>('SELECT code FROM tables WHERE id = ?', [table])[0]?.code ?? null;
  }

  async tableWithCode(code: string): Promise<string | null> {
    return (
      this.#sql.rows<{ id: string }>(`SELECT id FROM tables WHERE code = ? AND ${IS_TABLE}`, [code])[0]?.id ?? null
    );
  }

  visit(tables: readonly string[], now: number): Promise<void> {
    const sql = 'UPDATE tables SET visited = ? WHERE id IN (SELECT value FROM json_each(?))';
    return this.#sql.write(() => this.#sql.run(sql, [now, JSON.stringify(tables)]));
  }

  noteTime(now: number, longestGap: number): Promise<void> {
    return this.#sql.write(() => {
      const [last] = this.#sql.rows<{ noted: number | null }>('SELECT noted FROM clock', []);
      const credible = (last?.noted ?? now) + longestGap;
      if (now > credible) {
        this.#sql.run('UPDATE tables SET visited = visited + ? WHERE visited <= ?', [now - credible, credible]);
      }
      this.#sql.run('UPDATE clock SET noted = ?', [now]);
    });
  }

  async deleteAbandoned(before: number, most: number): Promise<string[]> {
    let deleted: { key: number; id: string }[] = [];
    await this.#sql.write(() => {
      const abandoned = `SELECT key FROM tables WHERE visited < ? AND ${IS_TABLE} LIMIT ?`;
      deleted = this.#sql.rows(`DELETE FROM tables WHERE key IN (${abandoned}) RETURNING key, id`, [before, most]);
      for (const { key } of deleted) this.#sql.run('INSERT INTO deleted VALUES (?)', [key]);
    });
    for (const { key } of this.#sql.rows<{ key: number }>('SELECT key FROM deleted', [])) {
      // Rows that cannot be deleted, say on a damaged page, must not keep those of other tables for ever.
      await this.#deleteRowsOf(key).catch(() => {});
    }
    return deleted.map(({ id }) => id);
  }

  async size(): Promise<number> {
    const sql = `SELECT (page_count - freelist_count) * page_size AS bytes
      FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;
    return Number(this.#sql.rows<{ bytes: number }>(sql, [])[0]?.bytes);
  }

  async isReady(): Promise<boolean> {
    // Only a write shows that the disk has room again.
    const rewriteFormat = (): void => this.#db.exec(`PRAGMA user_version = ${formatOf(this.#db)}`);
    if (this.#sql.lastCommitFailed) await this.#sql.write(rewriteFormat).catch(() => {});
    return !this.#sql.lastCommitFailed;
  }

  async close(): Promise<void> {
    if (!this.#db.isOpen) return;
    for (const backup of this.#backups) backup.destroy();
    try {
      this.#sql.close();
    } finally {
      this.#release();
    }
  }

  /** Between checkpoints only the write-ahead log changes, so the caller can copy the main file while play goes on. */
  holdStillFor(caller: Socket): void {
    caller.once('data', (request) => {
      try {
        if (String(request) !== HOLD) throw new Error('Not a backup');
        if (this.#backups.size > 0) throw new Error('Another backup is under way');
        this.#db.exec('PRAGMA wal_checkpoint(TRUNCATE); PRAGMA wal_autocheckpoint = 0');
      } catch (error) {
        caller.end(messageOf(error));
        return;
      }
      this.#backups.add(caller);
      caller.on('data', () => caller.write(HOLDING)).write(HOLDING);
      caller.on('close', () => {
        this.#backups.delete(caller);
        if (this.#db.isOpen) this.#allowCheckpoints();
      });
    });
  }

  #allowCheckpoints(): void {
    this.#db.exec(`PRAGMA wal_autocheckpoint = ${PAGES_BETWEEN_CHECKPOINTS}`);
  }

  #headOf(table: string): Head | undefined {
    return this.#sql.rows<Head>('SELECT key, length FROM tables WHERE id = ?', [table])[0];
  }

  /** Gives the new log's key. */
  #create(table: string): number {
    const sql = `INSERT INTO tables (id, code, visited, length) VALUES (?, ?, ?, 0)
      ON CONFLICT (code) DO NOTHING RETURNING key`;
    return this.#sql.rows<Head>(sql, [table, newCode(), Date.now()])[0]?.key ?? this.#create(table);
  }

  /** A long log goes in slices, so that no move waits for it. */
  async #deleteRowsOf(key: number): Promise<void> {
    const slice = `DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries WHERE key = ? LIMIT ${ROWS_DELETED_AT_ONCE})`;
    for (let more = true; more; ) {
      await this.#sql.write(() => {
        more = this.#sql.run(slice, [key]).changes > 0;
      });
    }
    await this.#sql.write(() => {
      for (const part of ['snapshots', 'bookmarks', 'deleted'])
        this.#sql.run(`DELETE FROM ${part} WHERE key = ?`, [key]);
    });
  }
}

/** Creates the folder if need be, for its owner's eyes only: it holds the cards of live deals. */
export async function openSqliteStore(folder: string, commitGap = TIMINGS.commitGap): Promise<ServerStore> {
  let store: SqliteStore | undefined;
  const claim = await (async () => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return claimFolder(folder, (caller) => (store ? store.holdStillFor(caller) : caller.destroy()));
  })().catch((error) => {
    throw new HostingRefusal(`Cannot use the data folder ${folder}: ${messageOf(error)}. Choose another with --data.`);
  });
  if ('holder' in claim) {
    claim.holder.destroy();
    throw new HostingRefusal(
      `Another Spieltisch is using the data folder ${folder}. Stop it, or choose another with --data.`,
    );
  }
  try {
    createDatabase(databaseIn(folder));
    store = new SqliteStore(openDatabase(databaseIn(folder), migrate), folder, commitGap, claim.release);
    return store;
  } catch (error) {
    claim.release();
    throw error;
  }
}
