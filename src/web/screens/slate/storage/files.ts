/** An evening as a record, out and in. */

import { randomHex } from '../../../../client/entropy.ts';
import { eveningText } from '../../../../record/write/write.ts';
import { type Book, newBook } from '../../../../slate/book.ts';
import { linesFor, readBook } from '../../../../slate/reading.ts';
import { textOf } from '../../../text/index.ts';
import { download } from '../../../ui/index.ts';
import { dayOfFile } from '../dates.ts';
import { add, shelf } from './shelf.ts';

const recordOf = (book: Book): string =>
  eveningText(
    book.rules,
    readBook(book).entries.map(({ input }) => input),
  );

export const exportBook = (book: Book): void => download(`ramser-${book.date}.yaml`, recordOf(book));

/** An evening that is on this phone already is not added again. */
export async function importBook(file: File): Promise<{ id: string; known: boolean } | { complaint: string }> {
  const { readEvening } = await import('../../../../record/read/evening.ts');
  const kept = readEvening(new Uint8Array(await file.arrayBuffer()));
  if ('error' in kept) return { complaint: `${file.name}: ${textOf('shared/record').error(kept.error)}` };
  const head = { id: randomHex(8), date: dayOfFile(file), createdAt: Date.now(), rules: kept.rules };
  const book = newBook(head, linesFor(kept.rules, kept.inputs));
  const record = recordOf(book);
  const twin = shelf.get().books?.find((other) => recordOf(other) === record);
  if (!twin) await add(book);
  return { id: (twin ?? book).id, known: twin !== undefined };
}
