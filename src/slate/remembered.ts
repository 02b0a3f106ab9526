import { nameKey } from '../core/names.ts';
import { everyoneOf } from '../ramser/evening.ts';
import type { Book } from './book.ts';
import { readBook } from './reading.ts';

/** Everyone who has played on this phone, those of the latest evening first. */
export function rememberedNames(books: readonly Book[]): string[] {
  const names = books.flatMap((book) => everyoneOf(readBook(book).evening));
  return names.filter((name, place) => names.findIndex((other) => nameKey(other) === nameKey(name)) === place);
}
