import type { Store } from '../../table/ports.ts';
import { HostingRefusal, messageOf } from '../errors.ts';

/** The database has failed or is away. This says nothing about a table's log. */
export class StoreFault extends Error {
  constructor(cause: unknown) {
    super(`The store failed: ${messageOf(cause)}`);
  }
}

/** An SQL condition. The store also holds the logs of club nights, which no code finds and no sweep deletes. */
export const IS_TABLE = "id NOT LIKE 'night-%'";

/** The table's Store, and what a server needs to find its tables and to tidy them away. */
export interface ServerStore extends Required<Store> {
  /** A table gets its short code with its first entries. */
  codeOf(table: string): Promise<string | null>;
  tableWithCode(code: string): Promise<string | null>;
  /** Notes that somebody is at these tables. Opening one counts as its first visit. */
  visit(tables: readonly string[], now: number): Promise<void>;
  /**
   * Notes what time it is. If more than `longestGap` has passed since the last note, the clock may have jumped, so
   * the earlier visits are moved on by the excess.
   */
  noteTime(now: number, longestGap: number): Promise<void>;
  /** Deletes up to `most` tables that were last visited before that time, and names them. */
  deleteAbandoned(before: number, most: number): Promise<string[]>;
  /** In bytes. */
  size(): Promise<number>;
  /** Whether an append could succeed. */
  isReady(): Promise<boolean>;
  /** Finishes the appends under way. */
  close(): Promise<void>;
}

/** Format n is what the first n migrations build. Released migrations never change. */
export function dueMigrations(migrations: readonly string[], format: number, place: string): readonly string[] {
  if (format > migrations.length) {
    throw new HostingRefusal(
      `${place} was written by a newer Spieltisch (store format ${format}; this one reads up to ${migrations.length}). ` +
        'Nothing has been changed. Upgrade Spieltisch to use it.',
    );
  }
  return migrations.slice(format);
}
