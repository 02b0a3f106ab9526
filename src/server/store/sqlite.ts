import { mkdirSync } from 'node:fs';
import type { Socket } from 'node:net';
import type { Database } from 'node-sqlite3-wasm';
import { Conflict, type Snapshot } from '../../table/ports.ts';
import { newCode } from '../codes.ts';
import { messageOf, Problem } from '../problem.ts';
import { HOLD, HOLDING } from './backup.ts';
import { claimFolder } from './folder-guard.ts';
import { SqliteConnection } from './sqlite-connection.ts';
import { databaseIn, formatOf, migrate, openDatabase } from './sqlite-file.ts';
import { missingEntry, type ServerStore } from './store.ts';

/** The end of a table's log. `last` is the place of its last entry. */
interface Head {
  readonly key: number;
  length: number;
  last: number;
}

const PAGES_BETWEEN_CHECKPOINTS = 4000;
const HEADS_REMEMBERED = 20_000;

/** The entries of the table with key ?1, from its last back to number ?2. */
const CHAIN = `WITH RECURSIVE chain AS (
  SELECT entries.* FROM heads JOIN entries ON place = last WHERE heads.key = ?1
  UNION ALL
  SELECT earlier.* FROM chain JOIN entries AS earlier ON earlier.place = chain.previous
  WHERE chain.seq > ?2 AND earlier.key = ?1 AND earlier.seq = chain.seq - 1
)`;

/** The text is bound as bytes, since the driver would encode a string one character at a time. */
const APPEND = 'INSERT INTO entries VALUES (NULL, ?, ?, ?, CAST(? AS TEXT))';

class SqliteStore implements ServerStore {
  readonly #db: Database;
  readonly #sql: SqliteConnection;
  readonly #release: () => void;
  /** Nobody else writes to the file, so these stay true until a rollback. */
  readonly #heads = new Map<string, Head>();
  readonly #backups = new Set<Socket>();

  constructor(db: Database, release: () => void) {
    this.#db = db;
    this.#sql = new SqliteConnection(db, () => this.#heads.clear());
    this.#release = release;
    this.#allowCheckpoints();
  }

  append(table: string, expectedSeq: number, entries: readonly string[]): Promise<void> {
    return this.#sql.write(() => {
      const known = this.#headOf(table);
      if ((known?.length ?? 0) !== expectedSeq) throw new Conflict();
      const head = known ?? this.#create(table);
      for (const text of entries) {
        const values = [head.last, head.key, head.length++, Buffer.from(text)];
        head.last = Number(this.#sql.run(APPEND, values).lastInsertRowid);
      }
      this.#sql.run('UPDATE heads SET length = ?, last = ? WHERE key = ?', [head.length, head.last, head.key]);
    });
  }

  async read(table: string, fromSeq: number): Promise<string[]> {
    const head = this.#headOf(table);
    if (!head || fromSeq >= head.length) return [];
    const rows = this.#sql.rows<{ text: string }>(`${CHAIN} SELECT text FROM chain`, [head.key, fromSeq]);
    const missing = head.length - 1 - rows.length;
    if (missing >= fromSeq) throw missingEntry(missing);
    return rows.map(({ text }) => text).reverse();
  }

  saveSnapshot(table: string, { seq, text }: Snapshot): Promise<void> {
    const sql = `INSERT INTO snapshots SELECT key, ?, ? FROM tables WHERE id = ?
      ON CONFLICT (key) DO UPDATE SET seq = excluded.seq, text = excluded.text WHERE excluded.seq >= seq`;
    return this.#sql.write(() => this.#sql.run(sql, [seq, text, table]));
  }

  async loadSnapshot(table: string): Promise<Snapshot | null> {
    const sql = 'SELECT seq, text FROM tables JOIN snapshots USING (key) WHERE id = ?';
    return this.#sql.rows<Snapshot>(sql, [table])[0] ?? null;
  }

  async codeOf(table: string): Promise<string | null> {
    return this.#sql.rows<{ code: string }>('SELECT code FROM tables WHERE id = ?', [table])[0]?.code ?? null;
  }

  async tableWithCode(code: string): Promise<string | null> {
    return this.#sql.rows<{ id: string }>('SELECT id FROM tables WHERE code = ?', [code])[0]?.id ?? null;
  }

  visit(tables: readonly string[], now: number): Promise<void> {
    const sql = 'UPDATE tables SET visited = ? WHERE id IN (SELECT value FROM json_each(?))';
    return this.#sql.write(() => this.#sql.run(sql, [now, JSON.stringify(tables)]));
  }

  async deleteAbandoned(before: number, most: number): Promise<string[]> {
    const sql = 'SELECT key, id FROM tables WHERE visited < ? LIMIT ?';
    const abandoned = this.#sql.rows<{ key: number; id: string }>(sql, [before, most]);
    // A table that cannot be deleted, say for a damaged page, must not keep the others for ever.
    const outcomes = await Promise.allSettled(
      abandoned.map(({ key, id }) => this.#sql.write(() => this.#delete(key, id, before))),
    );
    return abandoned.filter((_, index) => outcomes[index]?.status === 'fulfilled').map(({ id }) => id);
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
      this.#heads.clear();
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
    const remembered = this.#heads.get(table);
    if (remembered) return remembered;
    const sql = 'SELECT key, length, last FROM tables JOIN heads USING (key) WHERE id = ?';
    const [head] = this.#sql.rows<Head>(sql, [table]);
    if (this.#heads.size >= HEADS_REMEMBERED) this.#heads.clear();
    if (head) this.#heads.set(table, head);
    return head;
  }

  #create(table: string): Head {
    const sql = 'INSERT INTO tables (id, code, visited) VALUES (?, ?, ?) ON CONFLICT (code) DO NOTHING RETURNING key';
    const [created] = this.#sql.rows<{ key: number }>(sql, [table, newCode(), Date.now()]);
    if (!created) return this.#create(table);
    this.#sql.run('INSERT INTO heads VALUES (?, 0, 0)', [created.key]);
    return { key: created.key, length: 0, last: 0 };
  }

  #delete(key: number, id: string, before: number): void {
    const stillAbandoned = this.#sql.run('DELETE FROM tables WHERE key = ? AND visited < ?', [key, before]).changes > 0;
    if (!stillAbandoned) throw new Conflict();
    this.#sql.run(`${CHAIN} DELETE FROM entries WHERE place IN (SELECT place FROM chain)`, [key, 0]);
    for (const part of ['heads', 'snapshots']) this.#sql.run(`DELETE FROM ${part} WHERE key = ?`, [key]);
    this.#heads.delete(id);
  }
}

/** Creates the folder if need be, for its owner's eyes only: it holds the cards of live deals. */
export async function openSqliteStore(folder: string): Promise<ServerStore> {
  let store: SqliteStore | undefined;
  const claim = await (async () => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return claimFolder(folder, (caller) => (store ? store.holdStillFor(caller) : caller.destroy()));
  })().catch((error) => {
    throw new Problem(`Cannot use the data folder ${folder}: ${messageOf(error)}. Choose another with --data.`);
  });
  if ('holder' in claim) {
    claim.holder.destroy();
    throw new Problem(`Another Spieltisch is using the data folder ${folder}. Stop it, or choose another with --data.`);
  }
  try {
    store = new SqliteStore(openDatabase(databaseIn(folder), migrate), claim.release);
    return store;
  } catch (error) {
    claim.release();
    throw error;
  }
}
