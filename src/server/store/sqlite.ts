import { mkdirSync } from 'node:fs';
import type { Socket } from 'node:net';
import type { Database, JSValue, Statement } from 'node-sqlite3-wasm';
import { DamagedLog } from '../../table/log.ts';
import { Conflict, type Snapshot } from '../../table/ports.ts';
import { newCode } from '../codes.ts';
import { messageOf, Problem } from '../problem.ts';
import { HOLD, HOLDING } from './backup.ts';
import { claimFolder } from './folder-guard.ts';
import { databaseIn, formatOf, migrate, openDatabase } from './sqlite-file.ts';
import { type ServerStore, StoreFailure, textsInOrder } from './store.ts';

interface Write {
  readonly run: () => void;
  readonly settle: (failure?: Error) => void;
}

const KEY = '(SELECT key FROM tables WHERE id = ?)';
const PAGES_BETWEEN_CHECKPOINTS = 4000;

class SqliteStore implements ServerStore {
  readonly #db: Database;
  readonly #release: () => void;
  readonly #statements = new Map<string, Statement>();
  readonly #backups = new Set<Socket>();
  #waiting: Write[] = [];
  #lastCommitFailed = false;

  constructor(db: Database, release: () => void) {
    this.#db = db;
    this.#release = release;
    this.#allowCheckpoints();
  }

  append(table: string, expectedSeq: number, entries: readonly string[]): Promise<void> {
    return this.#write(() => {
      const [log] = this.#rows<{ key: number; length: number }>(
        `SELECT key, coalesce((SELECT max(seq) + 1 FROM entries WHERE key = tables.key), 0) AS length
         FROM tables WHERE id = ?`,
        [table],
      );
      if ((log?.length ?? 0) !== expectedSeq) throw new Conflict();
      const key = log?.key ?? this.#create(table);
      for (const [index, text] of entries.entries()) {
        this.#run('INSERT INTO entries VALUES (?, ?, ?)', [key, expectedSeq + index, text]);
      }
    });
  }

  async read(table: string, fromSeq: number): Promise<string[]> {
    const sql = `SELECT seq, text FROM entries WHERE key = ${KEY} AND seq >= ? ORDER BY seq`;
    return textsInOrder(this.#rows(sql, [table, fromSeq]), fromSeq);
  }

  saveSnapshot(table: string, { seq, text }: Snapshot): Promise<void> {
    const sql = `INSERT INTO snapshots SELECT key, ?, ? FROM tables WHERE id = ?
      ON CONFLICT (key) DO UPDATE SET seq = excluded.seq, text = excluded.text WHERE excluded.seq >= seq`;
    return this.#write(() => this.#run(sql, [seq, text, table]));
  }

  async loadSnapshot(table: string): Promise<Snapshot | null> {
    return this.#rows<Snapshot>(`SELECT seq, text FROM snapshots WHERE key = ${KEY}`, [table])[0] ?? null;
  }

  async codeOf(table: string): Promise<string | null> {
    return this.#rows<{ code: string }>('SELECT code FROM tables WHERE id = ?', [table])[0]?.code ?? null;
  }

  async tableWithCode(code: string): Promise<string | null> {
    return this.#rows<{ id: string }>('SELECT id FROM tables WHERE code = ?', [code])[0]?.id ?? null;
  }

  visit(tables: readonly string[], now: number): Promise<void> {
    const sql = 'UPDATE tables SET visited = ? WHERE id IN (SELECT value FROM json_each(?))';
    return this.#write(() => this.#run(sql, [now, JSON.stringify(tables)]));
  }

  async deleteAbandoned(before: number, most: number): Promise<string[]> {
    let abandoned: { key: number; id: string }[] = [];
    await this.#write(() => {
      abandoned = this.#rows('SELECT key, id FROM tables WHERE visited < ? LIMIT ?', [before, most]);
      for (const { key } of abandoned) {
        for (const part of ['entries', 'snapshots', 'tables']) this.#run(`DELETE FROM ${part} WHERE key = ?`, [key]);
      }
    });
    return abandoned.map(({ id }) => id);
  }

  async isReady(): Promise<boolean> {
    if (!this.#lastCommitFailed) return true;
    // Only a write shows that the disk has room again.
    await this.#write(() => this.#db.exec(`PRAGMA user_version = ${formatOf(this.#db)}`)).catch(() => {});
    return !this.#lastCommitFailed;
  }

  async close(): Promise<void> {
    if (!this.#db.isOpen) return;
    this.#commit();
    for (const backup of this.#backups) backup.destroy();
    this.#forgetStatements();
    try {
      this.#db.close();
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

  #create(table: string): number {
    const sql = 'INSERT INTO tables (id, code, visited) VALUES (?, ?, ?) ON CONFLICT (code) DO NOTHING RETURNING key';
    return this.#rows<{ key: number }>(sql, [table, newCode(), Date.now()])[0]?.key ?? this.#create(table);
  }

  /** Group commit: all the writes of one turn of the event loop share a transaction, and so one flush of the disk. */
  #write(run: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.length === 0) setImmediate(() => this.#commit());
      this.#waiting.push({ run, settle: (failure) => (failure ? reject(failure) : resolve()) });
    });
  }

  #commit(): void {
    const writes = this.#waiting;
    this.#waiting = [];
    if (writes.length > 0) this.#transact(writes);
  }

  #transact(writes: readonly Write[]): void {
    let running: Write | undefined;
    try {
      this.#run('BEGIN', []);
      for (running of writes) running.run();
      running = undefined;
      this.#run('COMMIT', []);
    } catch (error) {
      this.#rollBack();
      const failure = error instanceof Conflict || error instanceof StoreFailure ? error : new StoreFailure(error);
      if (!running) this.#lastCommitFailed = true;
      // One table's conflict or damaged page is not the others' trouble.
      const others = running ? writes.filter((write) => write !== running) : [];
      for (const write of running ? [running] : writes) write.settle(failure);
      if (others.length > 0) this.#transact(others);
      return;
    }
    this.#lastCommitFailed = false;
    for (const write of writes) write.settle();
  }

  #rollBack(): void {
    try {
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
    } catch {
      // The next BEGIN then fails, and comes here again.
    }
  }

  #run(sql: string, values: JSValue[]): void {
    this.#use(sql, (statement) => statement.run(values));
  }

  /** Always all rows: a statement that is left half read would hold up checkpoints. */
  #rows<Row>(sql: string, values: JSValue[]): Row[] {
    return this.#use(sql, (statement) => statement.all(values) as Row[]);
  }

  #use<T>(sql: string, use: (statement: Statement) => T): T {
    try {
      let statement = this.#statements.get(sql);
      if (!statement) {
        statement = this.#db.prepare(sql);
        this.#statements.set(sql, statement);
      }
      return use(statement);
    } catch (error) {
      // The driver would fail this statement once more on its next use.
      this.#forgetStatements();
      const reason = messageOf(error);
      throw reason.includes('malformed') ? new DamagedLog(`SQLite: ${reason}.`) : new StoreFailure(error);
    }
  }

  #forgetStatements(): void {
    for (const statement of this.#statements.values()) {
      try {
        statement.finalize();
      } catch {
        // It only repeats the statement's last error, and is freed all the same.
      }
    }
    this.#statements.clear();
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
