/** What a table's link carries besides its key, so that a phone without a signal can start the slate. */
import { RAMSER_RULES } from '../../ramser/rules.ts';
import type { Book } from '../evening/book.ts';
import { peopleOf } from '../evening/people.ts';
import { readBook } from '../evening/reading.ts';
import type { Night } from './night.ts';

/** As short as it can be, since it makes the QR code finer. `null` once somebody has written on the slate. */
export function starterOf(night: Night, book: Book): string | null {
  if (book.trail.length > 0) return null;
  const { rules, lines } = readBook(book);
  const usual = new Map(Object.entries(RAMSER_RULES).map(([option, value]) => [option, JSON.stringify(value)]));
  const changes = Object.entries(rules).filter(([option, value]) => usual.get(option) !== JSON.stringify(value));
  const names = peopleOf(book).map(({ name }) => name);
  return JSON.stringify([night.date, night.online, lines[0]?.draw ?? 1, names, Object.fromEntries(changes)]);
}
