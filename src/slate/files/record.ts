/** A book as a record, and back. */
import { renamedInput } from '../../ramser/renaming.ts';
import { naming } from '../../record/history.ts';
import type { KeptEvening } from '../../record/read/evening.ts';
import { eveningText } from '../../record/write/write.ts';
import { type Book, LONGEST_TITLE, newBook } from '../evening/book.ts';
import { linesFor, readBook } from '../evening/reading.ts';
import { hashOf } from '../night/keys.ts';
import { parseTrail, trailText } from '../trail.ts';

/** The evening as it stands, without what can be undone. */
export function recordOfBook(book: Book): string {
  const { rules, date, title, people, entries } = readBook(book);
  const { nameOf } = naming({ names: people });
  const inputs = entries.map(({ input }) => renamedInput(input, nameOf));
  return eveningText(rules, inputs, { id: book.id, date, title, revision: trailText(book.trail) });
}

/** Marks the id that a record without one was given. Other phones may know that evening under another. */
const MADE_UP = 'imported-';

export const hasMadeUpId = (book: Book): boolean => book.id.startsWith(MADE_UP);

/** `fallback` stands in for what the record does not say. */
export function bookOfRecord(kept: KeptEvening, fallback: Pick<Book, 'id' | 'createdAt'> & { date: string }): Book {
  const names = new Set<string>();
  const note = (name: string): string => {
    names.add(name);
    return name;
  };
  const lines = linesFor(
    kept.rules,
    kept.inputs.map((input) => renamedInput(input, note)),
  );
  // An id stands in the app's addresses, so one that was typed freely is hashed.
  const id = kept.id ? (/^[\w-]{1,80}$/.test(kept.id) ? kept.id : hashOf(kept.id)) : MADE_UP + fallback.id;
  const book = newBook(
    { id, createdAt: fallback.createdAt, pen: null },
    {
      date: kept.date ?? fallback.date,
      title: [...(kept.title ?? '')].slice(0, LONGEST_TITLE).join(''),
      rules: kept.rules,
      people: [...names].map((name) => ({ player: name, name })),
      lines,
    },
  );
  return { ...book, trail: parseTrail(kept.revision ?? '') ?? [], imported: true };
}
