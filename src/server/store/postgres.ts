import pg from 'pg';
import { Conflict, type Snapshot } from '../../table/ports.ts';
import { newCode } from '../codes.ts';
import { messageOf, Problem } from '../problem.ts';
import { dueMigrations, missingEntry, type ServerStore, StoreFailure } from './store.ts';

/** Every append is announced here, in its own transaction, as `<server> <table>`. */
export const APPENDS_CHANNEL = 'spieltisch_appends';

const MIGRATIONS = [
  `CREATE TABLE spieltisch_tables (
     key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     id text NOT NULL UNIQUE,
     code text NOT NULL UNIQUE,
     length integer NOT NULL,
     visited bigint NOT NULL
   );
   CREATE TABLE spieltisch_entries (
     key bigint REFERENCES spieltisch_tables ON DELETE CASCADE,
     seq integer,
     text text NOT NULL,
     PRIMARY KEY (key, seq)
   );
   CREATE TABLE spieltisch_snapshots (
     key bigint PRIMARY KEY REFERENCES spieltisch_tables ON DELETE CASCADE,
     seq integer NOT NULL,
     text text NOT NULL
   );`,
];

/** Of two servers that append at the same place, the second waits for the row, finds it changed, and adds nothing. */
const appendAfter = (claim: string): string => `
  WITH claimed AS (${claim} RETURNING key),
  added AS (
    INSERT INTO spieltisch_entries
    SELECT key, $2::integer + place - 1, text FROM claimed, unnest($3::text[]) WITH ORDINALITY AS entry (text, place)
  )
  SELECT pg_notify('${APPENDS_CHANNEL}', $4) FROM claimed`;
const CREATE = appendAfter(`INSERT INTO spieltisch_tables (id, length, code, visited)
  VALUES ($1, cardinality($3::text[]), $5, $6) ON CONFLICT DO NOTHING`);
const EXTEND = appendAfter(
  'UPDATE spieltisch_tables SET length = length + cardinality($3::text[]) WHERE id = $1 AND length = $2',
);
const KEY = '(SELECT key FROM spieltisch_tables WHERE id = $1)';

/** A database that has gone silent must refuse moves, not swallow them. */
export const connectionTo = (url: string): pg.ClientConfig => ({
  connectionString: url,
  application_name: 'spieltisch',
  connectionTimeoutMillis: 10_000,
  query_timeout: 15_000,
  keepAlive: true,
});

class PostgresStore implements ServerStore {
  readonly #pool: pg.Pool;
  readonly #server: string;

  constructor(url: string, server: string) {
    this.#server = server;
    this.#pool = new pg.Pool({
      ...connectionTo(url),
      // A database that is set to answer before it has flushed would lose acknowledged moves.
      onConnect: (client) =>
        client.query(
          "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
        ),
    });
    // The pool drops an idle connection that breaks, and opens another when it needs one.
    this.#pool.on('error', () => {});
  }

  async append(table: string, expectedSeq: number, entries: readonly string[]): Promise<void> {
    const values = [table, expectedSeq, entries, `${this.#server} ${table}`];
    const won =
      expectedSeq === 0
        ? await this.#rows(CREATE, [...values, newCode(), Date.now()])
        : await this.#rows(EXTEND, values, 'extend');
    if (won.length > 0) return;
    const onlyTheCodeWasTaken = expectedSeq === 0 && (await this.codeOf(table)) === null;
    if (!onlyTheCodeWasTaken) throw new Conflict();
    await this.append(table, expectedSeq, entries);
  }

  async read(table: string, fromSeq: number): Promise<string[]> {
    const sql = `SELECT seq, text FROM spieltisch_entries WHERE key = ${KEY} AND seq >= $2 ORDER BY seq`;
    const rows = await this.#rows<{ seq: number; text: string }>(sql, [table, fromSeq], 'read');
    const hole = rows.findIndex(({ seq }, index) => seq !== fromSeq + index);
    if (hole >= 0) throw missingEntry(fromSeq + hole);
    return rows.map(({ text }) => text);
  }

  async saveSnapshot(table: string, { seq, text }: Snapshot): Promise<void> {
    await this.#rows(
      `INSERT INTO spieltisch_snapshots AS kept SELECT key, $2, $3 FROM spieltisch_tables WHERE id = $1
       ON CONFLICT (key) DO UPDATE SET seq = excluded.seq, text = excluded.text WHERE excluded.seq >= kept.seq`,
      [table, seq, text],
    );
  }

  async loadSnapshot(table: string): Promise<Snapshot | null> {
    const sql = `SELECT seq, text FROM spieltisch_snapshots WHERE key = ${KEY}`;
    return (await this.#rows<Snapshot>(sql, [table]))[0] ?? null;
  }

  async codeOf(table: string): Promise<string | null> {
    const sql = 'SELECT code FROM spieltisch_tables WHERE id = $1';
    return (await this.#rows<{ code: string }>(sql, [table]))[0]?.code ?? null;
  }

  async tableWithCode(code: string): Promise<string | null> {
    const sql = 'SELECT id FROM spieltisch_tables WHERE code = $1';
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

  async deleteAbandoned(before: number, most: number): Promise<string[]> {
    const deleted = await this.#rows<{ id: string }>(
      `DELETE FROM spieltisch_tables
       WHERE key IN (SELECT key FROM spieltisch_tables WHERE visited < $1 LIMIT $2 FOR UPDATE SKIP LOCKED) RETURNING id`,
      [before, most],
    );
    return deleted.map(({ id }) => id);
  }

  isReady(): Promise<boolean> {
    return this.#rows('SELECT 1', []).then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
  }

  /** A query with a name is planned once for each connection. */
  async #rows<Row extends pg.QueryResultRow>(text: string, values: unknown[], name?: string): Promise<Row[]> {
    try {
      return (await this.#pool.query<Row>({ text, values, name })).rows;
    } catch (error) {
      throw new StoreFailure(error);
    }
  }
}

async function migrate(client: pg.Client): Promise<void> {
  // Servers that start together take turns.
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('spieltisch'));
    CREATE TABLE IF NOT EXISTS spieltisch_format (format integer NOT NULL)`);
  const { rows } = await client.query<{ format: number }>('SELECT format FROM spieltisch_format');
  const due = dueMigrations(MIGRATIONS, rows[0]?.format ?? 0, 'The PostgreSQL database');
  if (due.length > 0) {
    await client.query(`${due.join('\n')}
      DELETE FROM spieltisch_format; INSERT INTO spieltisch_format VALUES (${MIGRATIONS.length})`);
  }
  await client.query('COMMIT');
}

/** `server` signs this server's appends, so that it can pass over their echo. */
export async function openPostgresStore(url: string, server: string): Promise<ServerStore> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ ...connectionTo(url), query_timeout: undefined }).on('error', () => {});
    await client.connect();
    await migrate(client);
  } catch (error) {
    // Never the address itself: it holds the password.
    throw error instanceof Problem ? error : new Problem(`Cannot use the PostgreSQL database: ${messageOf(error)}.`);
  } finally {
    await client?.end();
  }
  return new PostgresStore(url, server);
}
