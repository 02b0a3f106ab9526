/** The logs of the tables on this device. IndexedDB's transactions order the writes of several tabs. */
import type { IDBPDatabase } from 'idb';
import { type DBSchema, openDB } from 'idb';
import { Conflict, type Snapshot, type Store } from '../../../table/ports.ts';
import type { GameName } from '../../../table/protocol/protocol.ts';

export interface SoloStore extends Store {
  /** Each game has one table at a time. */
  current(game: GameName): Promise<string | undefined>;
  /** Makes `id` the game's table, and deletes the one before. */
  replace(game: GameName, id: string): Promise<void>;
}

interface Schema extends DBSchema {
  entries: { key: [table: string, seq: number]; value: string };
  snapshots: { key: string; value: Snapshot };
  current: { key: GameName; value: string };
}

const FORMAT = 1;

const entriesOf = (table: string, fromSeq = 0) => IDBKeyRange.bound([table, fromSeq], [table, Infinity]);

/** Browsers close a connection behind a page's back, as Safari does when the phone sleeps. So each use has its own. */
async function withDatabase<T>(use: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const db = await openDB<Schema>('spieltisch.solo', FORMAT, {
    upgrade(fresh) {
      for (const name of ['entries', 'snapshots', 'current'] as const) fresh.createObjectStore(name);
    },
  });
  return use(db).finally(() => db.close());
}

/** Rejects with a `VersionError`, and touches nothing, if a newer app has been here. */
export async function browserStore(): Promise<SoloStore> {
  await withDatabase(async () => {});
  return {
    append: (table, expectedSeq, entries) =>
      withDatabase(async (db) => {
        const { store, done } = db.transaction('entries', 'readwrite', { durability: 'strict' });
        const write = async () => {
          const last = await store.openKeyCursor(entriesOf(table), 'prev');
          if ((last ? last.key[1] + 1 : 0) !== expectedSeq) throw new Conflict();
          await Promise.all(entries.map((entry, at) => store.add(entry, [table, expectedSeq + at])));
        };
        await Promise.all([write(), done]);
      }),
    read: (table, fromSeq) => withDatabase((db) => db.getAll('entries', entriesOf(table, fromSeq))),
    saveSnapshot: (table, snapshot) => withDatabase(async (db) => void (await db.put('snapshots', snapshot, table))),
    loadSnapshot: (table) => withDatabase(async (db) => (await db.get('snapshots', table)) ?? null),
    current: (game) => withDatabase((db) => db.get('current', game)),
    replace: (game, id) =>
      withDatabase(async (db) => {
        const all = db.transaction(['entries', 'snapshots', 'current'], 'readwrite');
        const old = await all.objectStore('current').get(game);
        const removals = old
          ? [all.objectStore('entries').delete(entriesOf(old)), all.objectStore('snapshots').delete(old)]
          : [];
        await Promise.all([...removals, all.objectStore('current').put(id, game), all.done]);
      }),
  };
}

/** Where the browser stores nothing: one table, for as long as the page is open. */
export function passingStore(): SoloStore {
  const log: string[] = [];
  return {
    append: async (_table, _expectedSeq, entries) => void log.push(...entries),
    read: async (_table, fromSeq) => log.slice(fromSeq),
    saveSnapshot: async () => {},
    loadSnapshot: async () => null,
    current: async () => undefined,
    replace: async () => {},
  };
}
