import pg from 'pg';
import { Conflict, InDoubt, type Snapshot } from '../../../table/ports.ts';
import { newCode } from '../../codes.ts';
import { HostingRefusal, messageOf } from '../../errors.ts';
import { checkedEntries, checkedSnapshot, checksumOf, type Row } from '../checksums.ts';
import { IS_TABLE, type ServerStore, StoreFault } from '../store.ts';
import { migrate } from './schema.ts';

/** Of two servers that append at the same place, the second waits for the row, finds it changed, and adds nothing. */
const appendAfter = (claim: string): string => `
  WITH claimed AS (${claim} RETURNING key),
  added AS (
    INSERT INTO spieltisch_entries
    SELECT key, $2::integer + place - 1, text, checksum
    FROM claimed, unnest($3::text[], $4::integer[]) WITH ORDINALITY AS entry (text, checksum, place)
  )
  SELECT FROM claimed`;
const CREATE = appendAfter(`INSERT INTO spieltisch_tables (id, length, bytes, code, visited)
  VALUES ($1, cardinality($3::text[]), $5, $6, $7) ON CONFLICT DO NOTHING`);
const EXTEND = appendAfter(`UPDATE spieltisch_tables SET length = length + cardinality($3::text[]), bytes = bytes + $5
  WHERE id = $1 AND length = $2`);
const LONGEST_LOG = 2 ** 31;
const KEY = '(SELECT key FROM spieltisch_tables WHERE id = $1)';

/**
 * PostgreSQL ends a statement that takes too long, and then nothing is stored. `query_timeout` only gives up on our
 * side, so it comes later, and is for a database that has gone silent.
 */
const STATEMENT_TIMEOUT = '10s';

export const connectionTo = (url: string): pg.ClientConfig => ({
  connectionString: url,
  application_name: 'spieltisch',
  connectionTimeoutMillis: 10_000,
  query_timeout: 15_000,
  keepAlive: true,
});

/**
 * At a stricter isolation level, the loser of two appends would fail instead of finding the row changed. A database
 * that answers before it has flushed would lose acknowledged moves. A shorter timeout of the database's own stays.
 */
const SESSION = `SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
  SELECT set_config('statement_timeout', '${STATEMENT_TIMEOUT}', false)
  WHERE current_setting('statement_timeout')::interval NOT BETWEEN '1ms' AND '${STATEMENT_TIMEOUT}'`;

/**
 * An error that PostgreSQL reports has rolled the statement back, unless it also ends the session (classes 08 and 57P),
 * which can happen after the commit. Without a report, nothing is known.
 */
const wasRolledBack = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && !/^(08|57P|XX)/.test(error.code ?? 'XX');

class PostgresStore implements ServerStore {
  readonly #pool: pg.Pool;

  constructor(url: string) {
    this.#pool = new pg.Pool({ ...connectionTo(url), onConnect: (client) => client.query(SESSION) });
    // The pool drops an idle connection that breaks, and opens another when it needs one.
    this.#pool.on('error', () => {});
    // A connection that breaks while it is lent out rejects its query.
    this.#pool.on('connect', (client) => client.on('error', () => {}));
  }

  async append(table: string, expectedSeq: number, entries: readonly string[]): Promise<void> {
    const checksums = entries.map((text, index) => checksumOf(table, expectedSeq + index, text));
    const values = [table, expectedSeq, entries, checksums, Buffer.byteLength(entries.join(''))];
    const won = await this.#write(
      expectedSeq === 0
        ? { text: CREATE, values: [...values, newCode(), Date.now()] }
        : { text: EXTEND, values, name: 'extend' },
    );
    if (won) return;
    const onlyTheCodeWasTaken = expectedSeq === 0 && (await this.codeOf(table)) === null;
    if (!onlyTheCodeWasTaken) throw new Conflict();
    await this.append(table, expectedSeq, entries);
  }

  async read(table: string, fromSeq: number, most = LONGEST_LOG): Promise<string[]> {
    const rows = await this.#rows<Row & { length: number }>(
      `SELECT length, seq, text, checksum FROM spieltisch_tables AS log
       LEFT JOIN spieltisch_entries AS entry ON entry.key = log.key AND seq >= $2::integer AND seq < $2 + $3::bigint
       WHERE id = $1 ORDER BY seq`,
      [table, fromSeq, most],
      'read',
    );
    const end = Math.min(rows[0]?.length ?? 0, fromSeq + most);
    return fromSeq < end ? checkedEntries(table, rows, fromSeq, end) : [];
  }

  async saveSnapshot(table: string, { seq, text }: Snapshot): Promise<void> {
    await this.#rows(
      `INSERT INTO spieltisch_snapshots AS kept SELECT key, $2, $3, $4 FROM spieltisch_tables WHERE id = $1
       ON CONFLICT (key) DO UPDATE SET seq = excluded.seq, text = excluded.text, checksum = excluded.checksum
       WHERE excluded.seq >= kept.seq`,
      [table, seq, text, checksumOf(table, seq, text)],
    );
  }

  async loadSnapshot(table: string): Promise<Snapshot | null> {
    const sql = `SELECT seq, text, checksum FROM spieltisch_snapshots WHERE key = ${KEY}`;
    return checkedSnapshot(table, await this.#rows<Row>(sql, [table]));
  }

  async saveBookmark(table: string, deal: number, { seq, text }: Snapshot): Promise<void> {
    await this.#rows(
      `INSERT INTO spieltisch_bookmarks SELECT key, $2, $3, $4, $5 FROM spieltisch_tables WHERE id = $1
       ON CONFLICT (key, seq) DO UPDATE SET deal = excluded.deal, text = excluded.text, checksum = excluded.checksum`,
      [table, seq, deal, text, checksumOf(table, seq, text)],
    );
  }

  async loadBookmark(table: string, deal: number): Promise<Snapshot | null> {
    const sql = `SELECT seq, text, checksum FROM spieltisch_bookmarks
      WHERE key = ${KEY} AND deal < $2 ORDER BY seq DESC LIMIT 1`;
    return checkedSnapshot(table, await this.#rows<Row>(sql, [table, deal]));
  }

  async codeOf(table: string): Promise<string | null> {
    const sql = 'SELECT code FROM spieltisch_tables WHERE id = $1';
    return (await this.#rows<{ code: string }>(sql, [table]))[0]?.code ?? null;
  }

  async tableWithCode(code: string): Promise<string | null> {
    const sql = `SELECT id FROM spieltisch_tables WHERE code = $1 AND ${IS_TABLE}`;
    return (await this.#rows<{ id: string }>(sql, [code]))[0]?.id ?? null;
  }

  async visit(tables: readonly string[], now: number): Promise<void> {
    // Locking in one order keeps two servers from waiting for each other.
    await this.#rows(
      `UPDATE spieltisch_tables SET visited = $1
       WHERE key IN (SELECT key FROM spieltisch_tables WHERE id = ANY ($2) ORDER BY key FOR NO KEY UPDATE)`,
      [now, tables],
    );
  }

  async noteTime(now: number, longestGap: number): Promise<void> {
    await this.#rows(
      `WITH last AS (SELECT noted + $2 AS credible FROM spieltisch_clock FOR UPDATE),
       moved AS (
         UPDATE spieltisch_tables SET visited = visited + $1 - credible FROM last
         WHERE $1::bigint > credible AND visited <= credible
       )
       UPDATE spieltisch_clock SET noted = $1 FROM last`,
      [now, longestGap],
    );
  }

  async deleteAbandoned(before: number, most: number): Promise<string[]> {
    const deleted = await this.#rows<{ id: string }>(
      `DELETE FROM spieltisch_tables
       WHERE key IN (SELECT key FROM spieltisch_tables WHERE visited < $1 AND ${IS_TABLE} LIMIT $2 FOR UPDATE SKIP LOCKED)
       RETURNING id`,
      [before, most],
    );
    return deleted.map(({ id }) => id);
  }

  /** Of the entries alone, since the database's files do not shrink when tables are deleted. */
  async size(): Promise<number> {
    const [total] = await this.#rows<{ bytes: string | null }>('SELECT sum(bytes) AS bytes FROM spieltisch_tables', []);
    return Number(total?.bytes ?? 0);
  }

  /** A read-only database refuses even an update of no row. */
  isReady(): Promise<boolean> {
    return this.#rows('UPDATE spieltisch_tables SET length = length WHERE false', []).then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
  }

  /** Tells whether the statement found its row. Rejects with `InDoubt` if it was sent and its fate is not known. */
  async #write(query: pg.QueryConfig): Promise<boolean> {
    const client = await this.#pool.connect().catch((error) => {
      throw new StoreFault(error);
    });
    try {
      const { rowCount } = await client.query(query);
      client.release();
      return Boolean(rowCount);
    } catch (error) {
      client.release(true);
      throw wasRolledBack(error) ? new StoreFault(error) : new InDoubt(`The store did not answer: ${messageOf(error)}`);
    }
  }

  /** A query with a name is planned once for each connection. */
  async #rows<Result extends pg.QueryResultRow>(text: string, values: unknown[], name?: string): Promise<Result[]> {
    try {
      return (await this.#pool.query<Result>({ text, values, name })).rows;
    } catch (error) {
      throw new StoreFault(error);
    }
  }
}

export async function openPostgresStore(url: string): Promise<ServerStore> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ ...connectionTo(url), query_timeout: undefined }).on('error', () => {});
    await client.connect();
    await migrate(client);
  } catch (error) {
    // Never the address itself: it holds the password.
    throw error instanceof HostingRefusal
      ? error
      : new HostingRefusal(`Cannot use the PostgreSQL database: ${messageOf(error)}.`);
  } finally {
    await client?.end();
  }
  return new PostgresStore(url);
}
