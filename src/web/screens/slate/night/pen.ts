/** The pen of a table's slate: taking it, and putting it down. */
import { tableKey } from '../../../../slate/night/keys.ts';
import type { Night } from '../../../../slate/night/night.ts';
import { signed } from '../../../../slate/trail.ts';
import { askToKeep } from '../storage/safekeeping.tsx';
import { books, newId } from '../storage/shelves.ts';

/** Without a server nobody checks keys, so whoever has the slate may write on it. */
export const mayWrite = (night: Night, table: number): boolean => !night.online || tableKey(night, table) !== null;

export function takePen(id: string): Promise<unknown> {
  void askToKeep();
  return books.change(id, (book) => (book.pen === null ? signed(book, newId()) : book));
}

export const putPenDown = (id: string): Promise<unknown> => books.change(id, (book) => ({ ...book, pen: null }));
