/** The tables that this server has in memory. */
import type { Pace } from '../table/log/pages.ts';
import { loadTable, openTable } from '../table/open.ts';
import type { Ports } from '../table/ports.ts';
import type { OpeningRefusal } from '../table/protocol/protocol.ts';
import type { Hooks, Table } from '../table/table.ts';
import { isTableId, newTableId } from './codes.ts';
import { messageOf } from './errors.ts';
import type { Timings } from './limits.ts';
import type { Log } from './log.ts';
import type { Local, Peers, Presence } from './store/postgres/peers.ts';
import { type ServerStore, StoreFault } from './store/store.ts';
import { takingTurns } from './turns.ts';

/** Why a table cannot be opened. */
export type Unavailable = 'noSuchTable' | 'tableDamaged' | 'notStored';

interface Slot {
  readonly loading: Promise<Table | Unavailable>;
  table: Table | null;
  /** One for each socket. The table stays in memory while there are any. */
  readonly crashListeners: Set<() => void>;
  idle?: NodeJS.Timeout;
  retry?: NodeJS.Timeout;
}

type HallPorts = Ports & { readonly store: ServerStore };

const DELETIONS_AT_ONCE = 10;

export class Hall implements Local {
  peers: Peers | null = null;
  readonly #ports: HallPorts;
  readonly #log: Log;
  readonly #timings: Timings;
  readonly #slots = new Map<string, Slot>();
  readonly #turn: Pace = takingTurns();
  #closed = false;

  constructor(ports: HallPorts, log: Log, timings: Timings) {
    this.#ports = ports;
    this.#log = log;
    this.#timings = timings;
  }

  get size(): number {
    return this.#slots.size;
  }

  /** Rejects if the store fails. */
  async open(opening: unknown): Promise<Table | OpeningRefusal> {
    const id = newTableId();
    const table = await openTable(this.#ports, id, opening, this.#hooks(id));
    if ('code' in table) return table;
    this.#log.info({ table: id, game: table.room().game }, 'table opened');
    if (this.#closed) await table.stop();
    else this.#watchIdle(id, this.#add(id, Promise.resolve(table)));
    return table;
  }

  /** With `onCrash`, the table stays in memory until `release` is called, which is due whatever the outcome. */
  find(id: string, onCrash?: () => void): Promise<Table | Unavailable> {
    if (!isTableId(id)) return Promise.resolve('noSuchTable');
    if (this.#closed) return Promise.resolve('notStored');
    const slot = this.#slots.get(id) ?? this.#add(id, this.#load(id));
    if (onCrash) slot.crashListeners.add(onCrash);
    this.#watchIdle(id, slot);
    return slot.loading;
  }

  release(id: string, onCrash: () => void): void {
    const slot = this.#slots.get(id);
    if (slot?.crashListeners.delete(onCrash)) this.#watchIdle(id, slot);
  }

  /** Deletes the tables that nobody has visited for so long, a few at a time so that play goes on. */
  async sweep(keepMilliseconds: number): Promise<void> {
    const { store, clock } = this.#ports;
    try {
      const now = clock.now();
      // Far more time between two sweeps than the timer was set for is a jump of the clock, and makes no table older.
      await store.noteTime(now, 2 * this.#timings.sweep);
      await store.visit([...this.#slots.keys()], now);
      while (Number.isFinite(keepMilliseconds) && !this.#closed) {
        const deleted = await store.deleteAbandoned(now - keepMilliseconds, DELETIONS_AT_ONCE);
        for (const id of deleted) this.#log.info({ table: id }, 'abandoned table deleted');
        await Promise.all(deleted.map((id) => this.#evict(id)));
        if (deleted.length < DELETIONS_AT_ONCE) break;
      }
    } catch (error) {
      this.#log.warn({ reason: messageOf(error) }, 'could not delete abandoned tables');
    }
  }

  /** Every command that a table has received is stored and answered first. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#slots.keys()].map((id) => this.#evict(id)));
  }

  appendedElsewhere(id: string): void {
    void this.#slots.get(id)?.loading.then((table) => (typeof table === 'string' ? undefined : table.catchUp()));
  }

  lengths(): Map<string, number> {
    return new Map([...this.#slots].flatMap(([id, { table }]) => (table ? [[id, table.seq()]] : [])));
  }

  presenceChangedElsewhere(id: string): void {
    if (this.peers) this.#slots.get(id)?.table?.presentElsewhere(this.peers.presentAt(id));
  }

  presence(): Presence[] {
    return [...this.#slots]
      .map(([id, { table }]): Presence => [id, table?.presentHere() ?? []])
      .filter(([, members]) => members.length > 0);
  }

  #add(id: string, outcome: Promise<Table | Unavailable>): Slot {
    const loading = outcome.then((table) => {
      if (typeof table === 'string') this.#forget(id);
      else slot.table = table;
      this.presenceChangedElsewhere(id);
      return table;
    });
    const slot: Slot = { loading, table: null, crashListeners: new Set() };
    this.#slots.set(id, slot);
    return slot;
  }

  async #load(id: string): Promise<Table | Unavailable> {
    try {
      const table = await loadTable(this.#ports, id, this.#hooks(id));
      if (table) this.#noteVisit(id);
      return table ?? 'noSuchTable';
    } catch (error) {
      const damaged = !(error instanceof StoreFault);
      this.#log.error({ table: id, reason: messageOf(error) }, damaged ? 'table damaged' : 'table not loaded');
      return damaged ? 'tableDamaged' : 'notStored';
    }
  }

  #noteVisit(id: string): void {
    this.#ports.store.visit([id], this.#ports.clock.now()).catch((error) => this.#trouble(id, error));
  }

  #trouble(id: string, error: unknown): void {
    this.#log.warn({ table: id, reason: messageOf(error) }, 'table in trouble');
    const slot = this.#slots.get(id);
    if (!slot || !(error instanceof StoreFault)) return;
    // What failed may have been the reading of another server's move, of which nobody will tell us again.
    clearTimeout(slot.retry);
    slot.retry = setTimeout(() => this.appendedElsewhere(id), this.#timings.retry);
  }

  #hooks(id: string): Hooks {
    return {
      pace: this.#turn,
      onAppend: () => this.peers?.announceAppend(id),
      onPresence: () => this.peers?.announce([[id, this.#slots.get(id)?.table?.presentHere() ?? []]]),
      onTrouble: (error) => this.#trouble(id, error),
      onCrash: (error) => {
        this.#log.error({ table: id, err: error }, 'table stopped');
        for (const onCrash of this.#forget(id)?.crashListeners ?? []) onCrash();
      },
    };
  }

  #watchIdle(id: string, slot: Slot): void {
    clearTimeout(slot.idle);
    if (slot.crashListeners.size === 0) slot.idle = setTimeout(() => void this.#evict(id), this.#timings.idle);
  }

  #forget(id: string): Slot | undefined {
    const slot = this.#slots.get(id);
    clearTimeout(slot?.idle);
    clearTimeout(slot?.retry);
    this.#slots.delete(id);
    return slot;
  }

  async #evict(id: string): Promise<void> {
    const table = await this.#forget(id)?.loading;
    if (typeof table === 'object') await table.stop();
  }
}
