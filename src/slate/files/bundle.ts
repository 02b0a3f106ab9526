/** The slate's own file: a backup of everything, or one night on its way to another phone. */
import type { Club } from '../club/club.ts';
import type { Book } from '../evening/book.ts';
import { tableKey, withTableKey } from '../night/keys.ts';
import { type Night, tablesOf } from '../night/night.ts';
import { sharedBook, sharedNight } from '../night/protocol.ts';

export const BUNDLE_FORMAT = 1;

export interface Bundle {
  readonly club: Club | null;
  readonly nights: readonly Night[];
  readonly books: readonly Book[];
  /** The id of a slate whose pen goes with the file. */
  readonly penFor: string | null;
}

export const bundleText = (bundle: Bundle): string =>
  JSON.stringify({ spieltisch: 'slate', format: BUNDLE_FORMAT, ...bundle });

/** A night with all its slates and without the organiser's key. With `pen`, it lets the reader write that table. */
export function nightBundle(night: Night, books: readonly Book[], pen?: Book): Bundle {
  const table = pen?.night?.table;
  const key = table === undefined ? null : tableKey(night, table);
  const shared =
    table === undefined || key === null ? sharedNight(night) : withTableKey(sharedNight(night), table, key);
  return { club: null, nights: [shared], books: tablesOf(night, books).map(sharedBook), penFor: pen?.id ?? null };
}
