/** Things of one kind in IndexedDB, in memory too, and in step between tabs. */
import { type IDBPDatabase, openDB } from 'idb';
import { signal } from '../../../platform/signal.ts';

const DATABASE = 'spieltisch-slate';
const VERSION = 2;
const STORES = ['books', 'nights', 'club'] as const;
const RETRY_MILLISECONDS = 3000;

interface Kept {
  readonly id: string;
  readonly format: number;
  readonly revision: number;
}

export interface ShelfState<Item> {
  /** `null` until they are read. */
  readonly items: readonly Item[] | null;
  /** The ids of those whose latest state is in memory only. */
  readonly unsaved: readonly string[];
  /** Some are from a newer release, and are left alone. */
  readonly newer: boolean;
}

/** `overtaken`: another tab had made a change, so this one was not made. `copied`: both versions are kept. */
export type Outcome = 'saved' | 'unsaved' | 'overtaken' | 'copied';

interface Kind<Item, Stored> {
  readonly store: (typeof STORES)[number];
  readonly format: number;
  readonly pack: (item: Item) => Stored;
  /** Also brings what is stored to today's format. */
  readonly unpack: (stored: Stored) => Item;
  /** The same under a new id, for a version in memory that another tab has overtaken. */
  readonly copy?: (item: Item) => Item;
}

/** A connection of its own each time: phones drop those that lie idle in the background. */
async function withDatabase<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(DATABASE, VERSION, {
    upgrade(older) {
      const missing = STORES.filter((store) => !older.objectStoreNames.contains(store));
      for (const store of missing) older.createObjectStore(store, { keyPath: 'id' });
    },
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

export function createShelf<Item extends Kept, Stored extends Kept = Item>(kind: Kind<Item, Stored>) {
  const { store: name, format, pack, unpack, copy } = kind;
  const state = signal<ShelfState<Item>>({ items: null, unsaved: [], newer: false });
  const otherTabs = new BroadcastChannel(`${DATABASE}-${name}`);
  const all = (): readonly Item[] => state.get().items ?? [];
  const byId = (id: string): Item | undefined => all().find((item) => item.id === id);
  let queue: Promise<unknown> = Promise.resolve();
  let retry: ReturnType<typeof setTimeout> | undefined;

  function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = queue.then(job);
    queue = result.catch(() => {});
    return result;
  }

  /** Puts `items` in the place of those with these ids. */
  function show(ids: readonly string[], items: readonly Item[], saved: boolean): void {
    const { unsaved, newer } = state.get();
    const gone = new Set(ids);
    state.set({
      items: [...all().filter(({ id }) => !gone.has(id)), ...items],
      unsaved: [...unsaved.filter((id) => !gone.has(id)), ...(saved ? [] : ids)],
      newer,
    });
  }

  async function readAll(): Promise<void> {
    const { unsaved, newer } = state.get();
    try {
      const found: Stored[] = await withDatabase((database) => database.getAll(name));
      const known = new Map(all().map((item) => [item.id, item]));
      const readable = found.filter((item) => item.format <= format && !unsaved.includes(item.id));
      // What has not changed stays the same object, and so keeps what has been worked out from it.
      const current = readable.map((item) => {
        const before = known.get(item.id);
        return before?.revision === item.revision ? before : unpack(item);
      });
      const items = [...current, ...all().filter(({ id }) => unsaved.includes(id))];
      state.set({ items, unsaved, newer: found.some((item) => item.format > format) });
    } catch (error) {
      const tooNew = error instanceof DOMException && error.name === 'VersionError';
      state.set({ items: all(), unsaved, newer: newer || tooNew });
    }
  }

  /** Writes all of them, or none if a stored one has moved on. It gives those that have. */
  const put = (items: readonly Item[]): Promise<Item[]> =>
    withDatabase(async (database) => {
      const { store, done } = database.transaction(name, 'readwrite', { durability: 'strict' });
      const stored: (Stored | undefined)[] = await Promise.all(items.map(({ id }) => store.get(id)));
      const overtaken = items.filter(({ revision }, at) => (stored[at]?.revision ?? revision) !== revision);
      if (overtaken.length > 0) return overtaken;
      await Promise.all([...items.map((item) => store.put({ ...pack(item), revision: item.revision + 1 })), done]);
      return [];
    });

  async function save(items: readonly Item[]): Promise<Outcome> {
    const ids = items.map(({ id }) => id);
    const overtaken = await put(items).catch(() => null);
    if (overtaken === null) {
      // The evening goes on in memory, and the screen says so until a write succeeds.
      show(ids, items, false);
      retryLater();
      return 'unsaved';
    }
    if (overtaken.length === 0) {
      show(
        ids,
        items.map((item) => ({ ...item, revision: item.revision + 1 })),
        true,
      );
      otherTabs.postMessage(null);
      return 'saved';
    }
    const inMemory = overtaken.filter(({ id }) => state.get().unsaved.includes(id));
    const copies = copy ? inMemory.map(copy) : [];
    if (copies.length > 0) await save(copies);
    show(
      inMemory.map(({ id }) => id),
      [],
      true,
    );
    await readAll();
    return copies.length > 0 ? 'copied' : 'overtaken';
  }

  /** `update` gives what is new or changed, or `null` where things are no longer as the change expected. */
  const write = (update: () => readonly Item[] | null): Promise<Outcome> =>
    inTurn(async () => {
      const items = update();
      if (items === null) return 'overtaken';
      return items.length === 0 ? 'saved' : save(items);
    });

  function retryLater(): void {
    clearTimeout(retry);
    retry = setTimeout(async () => {
      await write(() => all().filter(({ id }) => state.get().unsaved.includes(id)));
      if (state.get().unsaved.length > 0) retryLater();
    }, RETRY_MILLISECONDS);
  }

  const change = (id: string, update: (item: Item) => Item | null): Promise<Outcome> =>
    write(() => {
      const item = byId(id);
      const next = item && update(item);
      return next ? [next] : null;
    });

  const remove = (id: string): Promise<void> =>
    inTurn(async () => {
      // What was never written can go even where the browser refuses its database.
      if (byId(id)?.revision !== 0) await withDatabase((database) => database.delete(name, id));
      show([id], [], true);
      otherTabs.postMessage(null);
    });

  const refresh = (): Promise<void> => inTurn(readAll);

  otherTabs.addEventListener('message', refresh);
  // A tab that was frozen has missed its messages.
  document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && refresh());
  addEventListener('beforeunload', (event) => state.get().unsaved.length > 0 && event.preventDefault());

  return { state, all, byId, write, change, remove, refresh };
}
