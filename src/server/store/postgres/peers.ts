/** The other servers on the same PostgreSQL database: what they append, and who sits at their sockets. */
import pg from 'pg';
import type { Player } from '../../../core/game.ts';
import { messageOf } from '../../errors.ts';
import type { Log } from '../../log.ts';
import { APPENDS_CHANNEL, connectionTo } from './postgres.ts';

const PRESENCE_CHANNEL = 'spieltisch_presence';
/** A notification holds 8,000 bytes. Only a crowd of former members could take more than a few dozen for a table. */
const TABLES_PER_NOTIFICATION = 16;
const MEMBERS_PER_TABLE = 40;
const BEATS_UNTIL_GONE = 4;
const RECONNECT_MS = 250;

export type Presence = readonly [table: string, members: readonly Player[]];

/** What the peers tell, and ask of, this server. */
export interface Local {
  appendedElsewhere(table: string): void;
  /** Notifications may have been missed. */
  catchUpAll(): void;
  presenceChangedElsewhere(table: string): void;
  presence(): Presence[];
}

interface Heard {
  readonly members: readonly Player[];
  readonly beat: number;
}

/**
 * Each server repeats its presence at every beat, and what is not repeated lapses. So a killed server or a lost
 * notification needs no repair.
 */
export class Peers {
  readonly #url: string;
  readonly #server: string;
  readonly #log: Log;
  readonly #local: Local;
  /** By table, then by server. */
  readonly #heard = new Map<string, Map<string, Heard>>();
  readonly #unsent = new Map<string, readonly Player[]>();
  readonly #beats: NodeJS.Timeout;
  #beat = 0;
  #client: pg.Client | null = null;
  #listening = false;
  #sending = false;
  #closed = false;
  #retry: NodeJS.Timeout | undefined;

  constructor(options: { url: string; server: string; log: Log; beatMs: number }, local: Local) {
    this.#url = options.url;
    this.#server = options.server;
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
    this.#local.catchUpAll();
    this.announce(this.#local.presence());
  }

  announce(presence: readonly Presence[]): void {
    for (const [table, members] of presence) this.#unsent.set(table, members.slice(0, MEMBERS_PER_TABLE));
    void this.#send();
  }

  presentAt(table: string): Player[] {
    return [...new Set([...(this.#heard.get(table)?.values() ?? [])].flatMap(({ members }) => members))];
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#beats);
    clearTimeout(this.#retry);
    await this.#client?.end();
  }

  /** Also with nothing to say, which shows whether the connection is alive. */
  async #send(): Promise<void> {
    const client = this.#client;
    if (!client || !this.#listening || this.#sending) return;
    this.#sending = true;
    try {
      do {
        const unsent = [...this.#unsent];
        this.#unsent.clear();
        const payloads: string[] = [];
        while (unsent.length > 0) {
          payloads.push(`${this.#server} ${JSON.stringify(unsent.splice(0, TABLES_PER_NOTIFICATION))}`);
        }
        await client.query('SELECT pg_notify($1, text) FROM unnest($2::text[]) AS text', [PRESENCE_CHANNEL, payloads]);
      } while (this.#unsent.size > 0);
    } catch (error) {
      this.#lose(client, error);
    } finally {
      this.#sending = false;
    }
  }

  #lose(client: pg.Client, error: unknown): void {
    if (client !== this.#client || this.#closed) return;
    if (this.#listening) this.#log.warn({ reason: messageOf(error) }, 'lost the database');
    this.#listening = false;
    this.#client = null;
    client.end().catch(() => {});
    this.#retry = setTimeout(() => void this.listen(), RECONNECT_MS);
  }

  #hear(channel: string, payload: string): void {
    const space = payload.indexOf(' ');
    const [server, news] = [payload.slice(0, space), payload.slice(space + 1)];
    if (server === this.#server) return;
    try {
      if (channel === APPENDS_CHANNEL) this.#local.appendedElsewhere(news);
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
    for (const [table, servers] of this.#heard) {
      for (const [server, { beat }] of servers) if (this.#beat - beat > BEATS_UNTIL_GONE) this.#note(table, server, []);
    }
    this.announce(this.#local.presence());
  }
}
