import type { Croupier } from '../croupiers/croupier.ts';
import { TABLE_LIMITS } from '../limits.ts';
import { eveningOf } from '../people/room.ts';
import type { Snapshot, Store } from '../ports.ts';
import { type Entry, LOG_VERSION, parseEntry, readingEntry, upgradeSetup } from './log.ts';
import { applyEntry, beginning, type Position, type TableGame, type TableState } from './state.ts';

/** Raise it whenever the shape of a state changes: older snapshots are then ignored, and the log is read instead. */
const SNAPSHOT_VERSION = `${LOG_VERSION}.5`;

const ENTRIES_BETWEEN_SNAPSHOTS = 200;
/** A bookmark holds a whole state and is never deleted, so there are fewer of them. */
const ENTRIES_BETWEEN_BOOKMARKS = 1000;
const ENTRIES_BETWEEN_WEIGHINGS = 100;
const RECENT_DEALS = 3;

/** One number for a deal of an evening. No log has room for a million deals. */
const dealKey = (evening: number, deal: number): number => (evening - 1) * 1_000_000 + deal;

/** `null` for a snapshot that this release cannot use. */
export function parseSnapshot<T extends TableGame>(snapshot: Snapshot | null): Position<T> | null {
  if (!snapshot) return null;
  try {
    const { version, seq, state } = JSON.parse(snapshot.text);
    // The game's state holds the rules too, so one that lacks a later house rule is built again from the log.
    const { setup } = state.room;
    const hasEveryRule = Object.keys(upgradeSetup(setup).rules).length === Object.keys(setup.rules).length;
    return version === SNAPSHOT_VERSION && seq === snapshot.seq && hasEveryRule ? { seq, state } : null;
  } catch {
    return null;
  }
}

const snapshotOf = ({ seq, state: { room, game } }: Position<TableGame>): Snapshot => ({
  seq,
  text: JSON.stringify({ version: SNAPSHOT_VERSION, seq, state: { room, game } }),
});

/** One table's log: it appends and reads entries, and keeps the state that they add up to. */
export class TableLog<T extends TableGame> {
  readonly id: string;
  readonly croupier: Croupier<T>;
  readonly store: Store;
  position: Position<T>;
  /** Positions from just before the last few deals ended, which are the ones that players look back at. */
  #recent: readonly Position<T>[] = [];
  #snapshotSeq: number;
  #weighed = { seq: Number.NEGATIVE_INFINITY, bytes: 0 };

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
    this.saveBookmark(this.position);
    this.saveSnapshot();
  }

  isFull(): boolean {
    const { seq } = this.position;
    if (seq - this.#weighed.seq >= ENTRIES_BETWEEN_WEIGHINGS) {
      this.#weighed = { seq, bytes: snapshotOf(this.position).text.length };
    }
    return seq >= TABLE_LIMITS.entries || this.#weighed.bytes >= TABLE_LIMITS.stateBytes;
  }

  /** Takes in an entry that is already stored. */
  absorb(text: string): Entry<T> {
    return readingEntry(this.position.seq, () => {
      const entry = parseEntry<T>(text);
      this.#advance(applyEntry(this.croupier, this.position.state, entry));
      return entry;
    });
  }

  /** The latest known position from before anything of that deal had happened. */
  async positionBefore(evening: number, deal: number): Promise<Position<T>> {
    const key = dealKey(evening, deal);
    const { setup, openedAt, settings } = this.position.state.room;
    return (
      this.#recent.findLast((position) => this.#dealAt(position) < key) ??
      parseSnapshot<T>((await this.store.loadBookmark?.(this.id, key)) ?? null) ??
      beginning(this.croupier, { version: LOG_VERSION, at: openedAt, setup, settings })
    );
  }

  /** Saves one if it is due. It is only a cache, so a failure to save it costs nothing but time. */
  saveSnapshot(): void {
    if (this.position.seq - this.#snapshotSeq < ENTRIES_BETWEEN_SNAPSHOTS) return;
    this.#snapshotSeq = this.position.seq;
    this.store.saveSnapshot(this.id, snapshotOf(this.position)).catch(() => {});
  }

  /** Saves one if it is due at that position. Their places are fixed, so that a new one replaces an outdated one. */
  saveBookmark(position: Position<T>): void {
    if (position.seq % ENTRIES_BETWEEN_BOOKMARKS !== 0) return;
    this.store.saveBookmark?.(this.id, this.#dealAt(position), snapshotOf(position)).catch(() => {});
  }

  #advance(state: TableState<T>): void {
    const { croupier, position } = this;
    if (croupier.dealsFinished(state.game) > croupier.dealsFinished(position.state.game)) {
      this.#recent = [...this.#recent.slice(1 - RECENT_DEALS), position];
    }
    this.position = { seq: position.seq + 1, state };
  }

  /** The key of the deal in play at a position, or the next one. It never falls in the course of a log. */
  #dealAt({ state }: Position<T>): number {
    return dealKey(eveningOf(state.room), this.croupier.dealsFinished(state.game) + 1);
  }
}
