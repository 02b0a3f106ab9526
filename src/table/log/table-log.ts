import type { Croupier } from '../croupiers/croupier.ts';
import type { Snapshot, Store } from '../ports.ts';
import { type Entry, LOG_VERSION, parseEntry, readingEntry } from './log.ts';
import { applyEntry, type Position, type TableGame, type TableState } from './state.ts';

/** Raise it whenever the shape of a state changes: older snapshots are then ignored, and the log is read instead. */
const SNAPSHOT_VERSION = `${LOG_VERSION}.1`;

const ENTRIES_BETWEEN_SNAPSHOTS = 200;
const BOOKMARKS = 3;

/** `null` for a snapshot that this release cannot use. */
export function parseSnapshot(snapshot: Snapshot | null): Position<TableGame> | null {
  if (!snapshot) return null;
  try {
    const { version, seq, state } = JSON.parse(snapshot.text);
    return version === SNAPSHOT_VERSION && seq === snapshot.seq && state.room.setup ? { seq, state } : null;
  } catch {
    return null;
  }
}

/** One table's log: it appends and reads entries, and keeps the state that they add up to. */
export class TableLog<T extends TableGame> {
  readonly id: string;
  readonly croupier: Croupier<T>;
  readonly store: Store;
  position: Position<T>;
  /** Positions from just before the last few deals ended, so that looking back at one does not read the whole evening. */
  bookmarks: readonly Position<T>[] = [];
  #snapshotSeq: number;

  constructor(id: string, croupier: Croupier<T>, store: Store, position: Position<T>) {
    this.id = id;
    this.croupier = croupier;
    this.store = store;
    this.position = position;
    this.#snapshotSeq = position.seq;
  }

  async append(entry: Entry<T>, state: TableState<T>): Promise<void> {
    await this.store.append(this.id, this.position.seq, [JSON.stringify(entry)]);
    this.#advance(state);
    if (this.position.seq - this.#snapshotSeq >= ENTRIES_BETWEEN_SNAPSHOTS) this.#saveSnapshot();
  }

  /** Takes in an entry that is already stored. */
  absorb(text: string): Entry<T> {
    return readingEntry(this.position.seq, () => {
      const entry = parseEntry<T>(text);
      this.#advance(applyEntry(this.croupier, this.position.state, entry));
      return entry;
    });
  }

  #advance(state: TableState<T>): void {
    const { croupier, position } = this;
    if (croupier.dealsFinished(state.game) > croupier.dealsFinished(position.state.game)) {
      this.bookmarks = [...this.bookmarks.slice(1 - BOOKMARKS), position];
    }
    this.position = { seq: position.seq + 1, state };
  }

  #saveSnapshot(): void {
    const { seq, state } = this.position;
    this.#snapshotSeq = seq;
    const text = JSON.stringify({ version: SNAPSHOT_VERSION, seq, state: { room: state.room, game: state.game } });
    // A snapshot is only a cache, so a failure to save it costs nothing but time.
    this.store.saveSnapshot(this.id, { seq, text }).catch(() => {});
  }
}
