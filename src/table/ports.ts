/** The four things that a table is handed. It touches nothing else outside itself. */
import type { BlackjackMove } from '../blackjack/moves.ts';
import type { Situation } from '../bots/situation.ts';
import type { Card } from '../core/cards.ts';
import type { RamserMove } from '../ramser/moves.ts';

/** Another writer has appended first. */
export class Conflict extends Error {}

/** The store's answer was lost, so the append may or may not have happened, or may still happen. */
export class InDoubt extends Error {}

/** The store takes nothing more until whoever runs it makes room. */
export class StoreFull extends Error {}

/** A table's state after its first `seq` entries. It only saves time: the log alone is enough. */
export interface Snapshot {
  readonly seq: number;
  readonly text: string;
}

/** Keeps each table's log: entries of JSON text, numbered from 0. */
export interface Store {
  /**
   * Resolves once all the entries are durable, and stores none of them otherwise, unless it rejects with `InDoubt`.
   * Rejects with a `Conflict` unless the log holds exactly `expectedSeq` entries; 0 creates it.
   */
  append(table: string, expectedSeq: number, entries: readonly string[]): Promise<void>;
  /** The entries from `fromSeq` on; none for an unknown table. The store may stop after `most` of them. */
  read(table: string, fromSeq: number, most?: number): Promise<string[]>;
  saveSnapshot(table: string, snapshot: Snapshot): Promise<void>;
  loadSnapshot(table: string): Promise<Snapshot | null>;
  /**
   * Keeps a snapshot from which all deals after `deal` can be read. In a store without bookmarks, looking far back
   * reads the log from its start.
   */
  saveBookmark?(table: string, deal: number, snapshot: Snapshot): Promise<void>;
  /** The latest bookmark from which that deal can be read. */
  loadBookmark?(table: string, deal: number): Promise<Snapshot | null>;
}

export interface Shuffler {
  /** 32 fresh bytes, in hex. */
  secret(): string;
  /** The cards in the order in which they will be drawn. The same arguments give the same order. */
  order(cards: readonly Card[], secret: string, entropy: readonly string[]): Card[];
}

export interface Thinker {
  think(situation: Situation, seed: number): Promise<BlackjackMove | RamserMove>;
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds since any fixed moment. Unlike `now`, it never jumps. */
  uptime(): number;
  /** Returns a function that cancels the timer. */
  after(milliseconds: number, ring: () => void): () => void;
}

export interface Ports {
  readonly store: Store;
  readonly shuffler: Shuffler;
  readonly thinker: Thinker;
  readonly clock: Clock;
}
