import { StoreFull } from '../../table/ports.ts';
import type { ServerStore } from './store.ts';

/** The last tenth is kept for the tables that are being played. */
const SHARE_FOR_NEW_LOGS = 0.9;

export interface CappedStore extends ServerStore {
  /** Looks up the store's size. Between two calls, this server's own appends are added to it. */
  measure(): Promise<void>;
}

/** The same store, which rejects an append with `StoreFull` once it has grown to so many bytes. */
export function capped(store: ServerStore, mostBytes: number): CappedStore {
  let bytes = 0;
  return {
    async measure() {
      bytes = await store.size();
    },
    async append(table, expectedSeq, entries) {
      if (bytes >= mostBytes * (expectedSeq === 0 ? SHARE_FOR_NEW_LOGS : 1)) {
        throw new StoreFull(
          `The store holds ${bytes / 1e6} MB of at most ${mostBytes / 1e6}. Raise --max-store-mb, or lower --keep-days`,
        );
      }
      await store.append(table, expectedSeq, entries);
      for (const text of entries) bytes += text.length;
    },
    isReady: async () => bytes < mostBytes && store.isReady(),
    read: store.read.bind(store),
    saveSnapshot: store.saveSnapshot.bind(store),
    loadSnapshot: store.loadSnapshot.bind(store),
    saveBookmark: store.saveBookmark.bind(store),
    loadBookmark: store.loadBookmark.bind(store),
    codeOf: store.codeOf.bind(store),
    tableWithCode: store.tableWithCode.bind(store),
    visit: store.visit.bind(store),
    noteTime: store.noteTime.bind(store),
    deleteAbandoned: store.deleteAbandoned.bind(store),
    size: store.size.bind(store),
    close: store.close.bind(store),
  };
}
