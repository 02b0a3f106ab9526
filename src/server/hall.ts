/** The tables that this server has in memory. */
import { loadTable, openTable } from '../table/open.ts';
import type { Ports } from '../table/ports.ts';
import type { OpeningRefusal } from '../table/protocol/protocol.ts';
import type { Hooks, Table } from '../table/table.ts';
import { isTableId, newTableId } from './codes.ts';
import type { Timings } from './limits.ts';
import type { Log } from './log.ts';
import { messageOf } from './problem.ts';
import type { Local, Peers, Presence } from './store/peers.ts';
import { type ServerStore, StoreFailure } from './store/store.ts';

/** Why a table cannot be had. */
export type Absence = 'noSuchTable' | 'tableDamaged' | 'notStored';

/** Holds a table in memory, and is told if it crashes. */
export type Guest = () => void;

interface Place {
  readonly loading: Promise<Table | Absence>;
  table: Table | null;
  readonly guests: Set<Guest>;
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
  readonly #places = new Map<string, Place>();
  #closed = false;

  constructor(ports: HallPorts, log: Log, timings: Timings) {
    this.#ports = ports;
    this.#log = log;
    this.#timings = timings;
  }

  get size(): number {
    return this.#places.size;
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

  /** A `guest` must `leave` again, whatever the outcome. */
  find(id: string, guest?: Guest): Promise<Table | Absence> {
    if (!isTableId(id)) return Promise.resolve('noSuchTable');
    if (this.#closed) return Promise.resolve('notStored');
    const place = this.#places.get(id) ?? this.#add(id, this.#load(id));
    if (guest) place.guests.add(guest);
    this.#watchIdle(id, place);
    return place.loading;
  }

  leave(id: string, guest: Guest): void {
    const place = this.#places.get(id);
    if (place?.guests.delete(guest)) this.#watchIdle(id, place);
  }

  /** Deletes the tables that nobody has visited for so long, a few at a time so that play goes on. */
  async sweep(keepMilliseconds: number): Promise<void> {
    const { store, clock } = this.#ports;
    try {
      await store.visit([...this.#places.keys()], clock.now());
      while (Number.isFinite(keepMilliseconds) && !this.#closed) {
        const deleted = await store.deleteAbandoned(clock.now() - keepMilliseconds, DELETIONS_AT_ONCE);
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
    await Promise.all([...this.#places.keys()].map((id) => this.#evict(id)));
  }

  appendedElsewhere(id: string): void {
    void this.#places.get(id)?.loading.then((table) => (typeof table === 'string' ? undefined : table.catchUp()));
  }

  catchUpAll(): void {
    for (const id of this.#places.keys()) this.appendedElsewhere(id);
  }

  presenceChangedElsewhere(id: string): void {
    if (this.peers) this.#places.get(id)?.table?.presentElsewhere(this.peers.presentAt(id));
  }

  presence(): Presence[] {
    return [...this.#places]
      .map(([id, { table }]): Presence => [id, table?.presentHere() ?? []])
      .filter(([, members]) => members.length > 0);
  }

  #add(id: string, outcome: Promise<Table | Absence>): Place {
    const loading = outcome.then((table) => {
      if (typeof table === 'string') this.#forget(id);
      else place.table = table;
      this.presenceChangedElsewhere(id);
      return table;
    });
    const place: Place = { loading, table: null, guests: new Set() };
    this.#places.set(id, place);
    return place;
  }

  async #load(id: string): Promise<Table | Absence> {
    try {
      const table = await loadTable(this.#ports, id, this.#hooks(id));
      if (table) this.#noteVisit(id);
      return table ?? 'noSuchTable';
    } catch (error) {
      const damaged = !(error instanceof StoreFailure);
      this.#log.error({ table: id, reason: messageOf(error) }, damaged ? 'table damaged' : 'table not loaded');
      return damaged ? 'tableDamaged' : 'notStored';
    }
  }

  #noteVisit(id: string): void {
    this.#ports.store.visit([id], this.#ports.clock.now()).catch((error) => this.#trouble(id, error));
  }

  #trouble(id: string, error: unknown): void {
    this.#log.warn({ table: id, reason: messageOf(error) }, 'table in trouble');
    const place = this.#places.get(id);
    if (!place || !(error instanceof StoreFailure)) return;
    // What failed may have been the reading of another server's move, of which nobody will tell us again.
    clearTimeout(place.retry);
    place.retry = setTimeout(() => this.appendedElsewhere(id), this.#timings.retry);
  }

  #hooks(id: string): Hooks {
    return {
      onPresence: () => this.peers?.announce([[id, this.#places.get(id)?.table?.presentHere() ?? []]]),
      onTrouble: (error) => this.#trouble(id, error),
      onCrash: (error) => {
        this.#log.error({ table: id, err: error }, 'table stopped');
        for (const guest of this.#forget(id)?.guests ?? []) guest();
      },
    };
  }

  #watchIdle(id: string, place: Place): void {
    clearTimeout(place.idle);
    if (place.guests.size === 0) place.idle = setTimeout(() => void this.#evict(id), this.#timings.idle);
  }

  #forget(id: string): Place | undefined {
    const place = this.#places.get(id);
    clearTimeout(place?.idle);
    clearTimeout(place?.retry);
    this.#places.delete(id);
    return place;
  }

  async #evict(id: string): Promise<void> {
    const table = await this.#forget(id)?.loading;
    if (typeof table === 'object') await table.stop();
  }
}
