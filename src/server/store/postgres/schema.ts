/** The tables in PostgreSQL, and how a database is brought up to date. */
import type pg from 'pg';
import { HostingRefusal } from '../../errors.ts';
import { dueMigrations } from '../store.ts';

/** `checksumOf` in SQL. */
const CHECKSUM = `('x' || left(encode(sha256(convert_to(id || ' ' || seq || ' ' || text, 'UTF8')), 'hex'), 8))::bit(32)::integer`;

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
  `ALTER TABLE spieltisch_entries ADD checksum integer;
   UPDATE spieltisch_entries AS own SET checksum = ${CHECKSUM} FROM spieltisch_tables AS log WHERE log.key = own.key;
   ALTER TABLE spieltisch_entries ALTER checksum SET NOT NULL;
   ALTER TABLE spieltisch_snapshots ADD checksum integer;
   UPDATE spieltisch_snapshots AS own SET checksum = ${CHECKSUM} FROM spieltisch_tables AS log WHERE log.key = own.key;
   ALTER TABLE spieltisch_snapshots ALTER checksum SET NOT NULL;
   ALTER TABLE spieltisch_tables ADD bytes bigint NOT NULL DEFAULT 0;
   UPDATE spieltisch_tables AS log
     SET bytes = (SELECT coalesce(sum(octet_length(text)), 0) FROM spieltisch_entries WHERE key = log.key);
   CREATE TABLE spieltisch_bookmarks (
     key bigint REFERENCES spieltisch_tables ON DELETE CASCADE,
     seq integer,
     deal bigint NOT NULL,
     text text NOT NULL,
     checksum integer NOT NULL,
     PRIMARY KEY (key, seq)
   );
   CREATE TABLE spieltisch_clock (noted bigint);
   INSERT INTO spieltisch_clock SELECT max(visited) FROM spieltisch_tables;`,
];

/** Any other encoding would work until somebody's name has a letter that it lacks. */
async function checkEncoding(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new HostingRefusal(
    `The PostgreSQL database is in ${encoding}, which cannot hold every name. Make one in UTF8.`,
  );
}

export async function migrate(client: pg.Client): Promise<void> {
  // Servers that start together take turns. Only at this level does each see what the one before it has made.
  await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL statement_timeout = 0;
    SET LOCAL lock_timeout = 0;
    SELECT pg_advisory_xact_lock(hashtext('spieltisch'));
    CREATE TABLE IF NOT EXISTS spieltisch_format (format integer NOT NULL)`);
  const { rows } = await client.query<{ format: number }>('SELECT format FROM spieltisch_format');
  if (rows.length === 0) await checkEncoding(client);
  const due = dueMigrations(MIGRATIONS, rows[0]?.format ?? 0, 'The PostgreSQL database');
  if (due.length > 0) {
    await client.query(`${due.join('\n')}
      DELETE FROM spieltisch_format; INSERT INTO spieltisch_format VALUES (${MIGRATIONS.length})`);
  }
  await client.query('COMMIT');
}
