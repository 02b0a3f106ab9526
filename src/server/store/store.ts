import { DamagedLog } from '../../table/log/log.ts';
import type { Store } from '../../table/ports.ts';
import { messageOf, Problem } from '../problem.ts';

/** The database has failed or is away. This says nothing about a table's log. */
export class StoreFailure extends Error {
  constructor(cause: unknown) {
    super(`The store failed: ${messageOf(cause)}`);
  }
}

/** The table's Store, and what a server needs to find its tables and to tidy them away. */
export interface ServerStore extends Store {
  /** A table gets its short code with its first entries. */
  codeOf(table: string): Promise<string | null>;
  tableWithCode(code: string): Promise<string | null>;
  /** Notes that somebody is at these tables. Opening one counts as its first visit. */
  visit(tables: readonly string[], now: number): Promise<void>;
  /** Deletes up to `most` tables that were last visited before that time, and names them. */
  deleteAbandoned(before: number, most: number): Promise<string[]>;
  isReady(): Promise<boolean>;
  /** Finishes the appends under way. */
  close(): Promise<void>;
}

/** Format n is what the first n migrations build. Released migrations never change. */
export function dueMigrations(migrations: readonly string[], format: number, place: string): readonly string[] {
  if (format > migrations.length) {
    throw new Problem(
      `${place} was written by a newer Spieltisch (store format ${format}; this one reads up to ${migrations.length}). ` +
        'Nothing has been changed. Upgrade Spieltisch to use it.',
    );
  }
  return migrations.slice(format);
}

/** A log with a hole must not pass for a shorter one. */
export const missingEntry = (seq: number): DamagedLog => new DamagedLog(`Entry ${seq} of the table's log is missing.`);
