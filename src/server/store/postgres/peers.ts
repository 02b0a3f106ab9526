/** The other servers on the same PostgreSQL database: what they append, and who sits at their sockets. */
import { randomBytes } from 'node:crypto';
import pg from 'pg';
import type { Player } from '../../../core/game.ts';
import { messageOf } from '../../errors.ts';
import type { Log } from '../../log.ts';
import { connectionTo } from './postgres.ts';

const APPENDS_CHANNEL = 'spieltisch_appends';
const PRESENCE_CHANNEL = 'spieltisch_presence';
/** A notification holds 8,000 bytes. Only a crowd of former members could take more than a few dozen for a table. */
const TABLES_PER_NOTIFICATION = 16;
const APPENDS_PER_NOTIFICATION = 200;
const MEMBERS_PER_TABLE = 40;
const BEATS_UNTIL_GONE = 4;
const RECONNECT_MS = 250;

export type Presence = readonly [table: string, members: readonly Player[]];

/** What the peers tell, and ask of, this server. */
export interface Local {
  appendedElsewhere(table: string): void;
  /** How many entries each table in memory has seen. */
  lengths(): Map<string, number>;
  presenceChangedElsewhere(table: string): void;
  presence(): Presence[];
}

interface Heard {
  readonly members: readonly Player[];
  readonly beat: number;
}

/**
 * Appends are announced after their commits, many at a time, since transactions that notify commit one by one.
 * At every beat a server repeats its presence, which lapses otherwise, and compares its tables with the database. So a
 * killed server or a lost notification needs no repair.
 */
export class Peers {
  readonly #url: string;
  /** Signs this server's notifications, so that it can pass over their echo. */
  readonly #server = randomBytes(8).toString('hex');
  readonly #log: Log;
  readonly #local: Local;
  /** By table, then by server. */
  readonly #heard = new Map<string, Map<string, Heard>>();
  readonly #unsent = new Map<string, readonly Player[]>();
  readonly #unsentAppends = new Set<string>();
  readonly #beats: NodeJS.Timeout;
  #beat = 0;
  #client: pg.Client | null = null;
  #listening = false;
  #sending: Promise<void> | null = null;
  #comparisonDue = false;
  #closed = false;
  #retry: NodeJS.Timeout | undefined;

  constructor(options: { url: string; log: Log; beatMs: number }, local: Local) {
    this.#url = options.url;
    this.#log = options.log;
    this.#local = local;
    this.#beats = setInterval(() => this.#onBeat(), options.beatMs);
  }

  /** Goes on trying in the background if it fails. */
  async listen(): Promise<void> {
    const client = new pg.Client(connectionTo(this.#url));
    this.#client = client;
    client.on('error', (error) => this.#lose(client, error));
    client.on('notification', ({ channel, payload = '' }) => this.#hear(channel, payload));
    try {
      await client.connect();
      await client.query(`LISTEN ${APPENDS_CHANNEL}; LISTEN ${PRESENCE_CHANNEL}`);
    } catch (error) {
      return this.#lose(client, error);
    }
    this.#listening = true;
    this.#log.info('listening to other servers');
    this.#comparisonDue = true;
    this.announce(this.#local.presence());
  }

  announce(presence: readonly Presence[]): void {
    for (const [table, members] of presence) this.#unsent.set(table, members.slice(0, MEMBERS_PER_TABLE));
    this.#send();
  }

  announceAppend(table: string): void {
    this.#unsentAppends.add(table);
    this.#send();
  }

  presentAt(table: string): Player[] {
    return [...new Set([...(this.#heard.get(table)?.values() ?? [])].flatMap(({ members }) => members))];
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#beats);
    clearTimeout(this.#retry);
    while (this.#sending) await this.#sending;
    await this.#client?.end();
  }

  /** One query at a time, so that what comes up meanwhile goes out together. */
  #send(): void {
    const client = this.#client;
    if (!client || !this.#listening || this.#sending) return;
    if (!this.#comparisonDue && this.#unsent.size + this.#unsentAppends.size === 0) return;
    this.#sending = this.#exchange(client)
      .catch((error) => this.#lose(client, error))
      .finally(() => {
        this.#sending = null;
        this.#send();
      });
  }

  async #exchange(client: pg.Client): Promise<void> {
    const notifications = [
      ...this.#notifications(APPENDS_CHANNEL, [...this.#unsentAppends], APPENDS_PER_NOTIFICATION),
      ...this.#notifications(PRESENCE_CHANNEL, [...this.#unsent], TABLES_PER_NOTIFICATION),
    ];
    this.#unsentAppends.clear();
    this.#unsent.clear();
    if (notifications.length > 0) {
      const sql = 'SELECT pg_notify(channel, text) FROM json_to_recordset($1) AS each (channel text, text text)';
      await client.query(sql, [JSON.stringify(notifications)]);
    }
    if (!this.#comparisonDue) return;
    this.#comparisonDue = false;
    const lengths = this.#local.lengths();
    const { rows } = await client.query<{ id: string }>(
      'SELECT id FROM unnest($1::text[], $2::integer[]) AS own (id, seen) JOIN spieltisch_tables USING (id) WHERE length > seen',
      [[...lengths.keys()], [...lengths.values()]],
    );
    for (const { id } of rows) this.#local.appendedElsewhere(id);
  }

  #notifications(channel: string, news: unknown[], atOnce: number): { channel: string; text: string }[] {
    return Array.from({ length: Math.ceil(news.length / atOnce) }, () => ({
      channel,
      text: `${this.#server} ${JSON.stringify(news.splice(0, atOnce))}`,
    }));
  }

  #lose(client: pg.Client, error: unknown): void {
    if (client !== this.#client) return;
    if (this.#listening) this.#log.warn({ reason: messageOf(error) }, 'lost the database');
    this.#listening = false;
    this.#client = null;
    client.end().catch(() => {});
    if (!this.#closed) this.#retry = setTimeout(() => void this.listen(), RECONNECT_MS);
  }

  #hear(channel: string, payload: string): void {
    const space = payload.indexOf(' ');
    const [server, news] = [payload.slice(0, space), payload.slice(space + 1)];
    if (server === this.#server) return;
    try {
      if (channel === APPENDS_CHANNEL) for (const table of JSON.parse(news)) this.#local.appendedElsewhere(table);
      else for (const [table, members] of JSON.parse(news) as Presence[]) this.#note(table, server, [...members]);
    } catch (error) {
      this.#log.warn({ reason: messageOf(error) }, 'could not read a notification');
    }
  }

  #note(table: string, server: string, members: readonly Player[]): void {
    const servers = this.#heard.get(table) ?? new Map<string, Heard>();
    const before = servers.get(server)?.members ?? [];
    if (members.length > 0) servers.set(server, { members, beat: this.#beat });
    else servers.delete(server);
    if (servers.size > 0) this.#heard.set(table, servers);
    else this.#heard.delete(table);
    if (String(before) !== String(members)) this.#local.presenceChangedElsewhere(table);
  }

  #onBeat(): void {
    // While we cannot hear, silence means nothing.
    if (!this.#listening) return;
    this.#beat++;
    this.#comparisonDue = true;
    for (const [table, servers] of this.#heard) {
      for (const [server, { beat }] of servers) if (this.#beat - beat > BEATS_UNTIL_GONE) this.#note(table, server, []);
    }
    this.announce(this.#local.presence());
  }
}
