import fs from 'node:fs';
import type { Database, JSValue, RunResult, Statement } from 'node-sqlite3-wasm';
import { DamagedLog } from '../../../table/log/log.ts';
import { Conflict } from '../../../table/ports.ts';
import { messageOf } from '../../errors.ts';
import { StoreFault } from '../store.ts';

interface Write {
  readonly run: () => void;
  readonly resolve: () => void;
  readonly reject: (failure: Error) => void;
}

const NEARLY_FULL_BYTES = 2 ** 20;

function freeBytes(folder: string): number {
  try {
    const { bavail, bsize } = fs.statfsSync(folder);
    return bavail * bsize;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

/** Prepared statements and group commit: writes that come close together share a transaction, and so a flush. */
export class SqliteConnection {
  lastCommitFailed = false;
  readonly #db: Database;
  readonly #folder: string;
  readonly #commitGap: number;
  readonly #statements = new Map<string, Statement>();
  #waiting: Write[] = [];
  #committedAt = 0;

  constructor(db: Database, folder: string, commitGap: number) {
    this.#commitGap = commitGap;
    this.#db = db;
    this.#folder = folder;
  }

  /** Resolves once what `run` wrote is durable. It may be run again, if another write in its group fails. */
  write(run: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ run, resolve, reject }) > 1) return;
      const wait = this.#committedAt + this.#commitGap - performance.now();
      if (wait > 0) setTimeout(() => this.#commit(), wait);
      else setImmediate(() => this.#commit());
    });
  }

  run(sql: string, values: JSValue[] = []): RunResult {
    return this.#use(sql, (statement) => statement.run(values));
  }

  /** Always all rows: a statement that is left half read would hold up checkpoints. */
  rows<Row>(sql: string, values: JSValue[]): Row[] {
    return this.#use(sql, (statement) => statement.all(values) as Row[]);
  }

  close(): void {
    this.#commit();
    this.#forgetStatements();
    this.#db.close();
  }

  #commit(): void {
    let writes = this.#waiting.splice(0);
    while (writes.length > 0) writes = this.#transact(writes);
    this.#committedAt = performance.now();
  }

  /** Gives back the writes that must be tried again. */
  #transact(writes: readonly Write[]): Write[] {
    let running: Write | undefined;
    try {
      this.run('BEGIN');
      for (running of writes) running.run();
      running = undefined;
      this.run('COMMIT');
    } catch (error) {
      this.#rollBack();
      const failure = error instanceof Conflict || error instanceof StoreFault ? error : this.#faultFor(error);
      // One table's conflict or damaged page is not the others' trouble.
      running?.reject(failure);
      if (running) return writes.filter((write) => write !== running);
      this.lastCommitFailed = true;
      for (const write of writes) write.reject(failure);
      return [];
    }
    this.lastCommitFailed = false;
    for (const write of writes) write.resolve();
    return [];
  }

  #rollBack(): void {
    try {
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
    } catch {
      // The next BEGIN then fails, and comes here again.
    }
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
      throw reason.includes('malformed') ? new DamagedLog(`SQLite: ${reason}.`) : this.#faultFor(error);
    }
  }

  /** The driver reports every failed write as an I/O error, so the disk is asked whether it is full. */
  #faultFor(error: unknown): StoreFault {
    const isFull = messageOf(error).includes('I/O error') && freeBytes(this.#folder) < NEARLY_FULL_BYTES;
    return new StoreFault(isFull ? `the disk that holds ${this.#folder} is full` : error);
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
