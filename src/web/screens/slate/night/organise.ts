/** What the organiser does to a night. */
import { randomHex } from '../../../../client/entropy.ts';
import { roundIsFresh } from '../../../../ramser/evening.ts';
import { type Book, edited, writing } from '../../../../slate/evening/book.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { hashOf, withDraw } from '../../../../slate/night/keys.ts';
import {
  type Draw,
  drawDue,
  type Night,
  NO_ACCESS,
  newNight,
  openTable,
  seating,
  tableId,
  tablesOf,
} from '../../../../slate/night/night.ts';
import { signed } from '../../../../slate/trail.ts';
import { noteFinished } from '../../../platform/unfinished.ts';
import { textOf } from '../../../text/index.ts';
import { toast } from '../../../ui/index.ts';
import { askToKeep } from '../storage/safekeeping.tsx';
import { books, newId, nights } from '../storage/shelves.ts';

export async function changePlan(id: string, how: (night: Night) => Night): Promise<void> {
  const outcome = await nights.change(id, (night) => signed(how(night), night.pen ?? newId()));
  if (outcome === 'overtaken') toast(textOf('slate').overtaken, 'error');
}

/** Changes the slates whose pen is on this phone, which saves a tap for each when one phone keeps them all. */
const changeOwnTables = (night: Night, how: (book: Book) => Book): Promise<unknown> =>
  books.write(() =>
    tablesOf(night, books.all()).flatMap((book) => {
      const next = book.pen === null || readBook(book).evening.reached.length > 0 ? book : how(book);
      return next === book || book.pen === null ? [] : [signed(next, book.pen)];
    }),
  );

const closed = (book: Book): Book =>
  readBook(book).evening.over ? book : edited(book, writing(book, { type: 'dawn' }));

export async function addDraw(id: string, draw: Draw): Promise<void> {
  await changePlan(id, (night) => ({ ...withDraw(night, night.access.key ?? '', draw), over: false }));
  const night = nights.byId(id);
  if (!night) return;
  await books.write(() =>
    draw.tables.flatMap((seated, at) =>
      books.byId(tableId(id, at + 1)) ? [] : [openTable(night, at + 1, seated, night.draws.length)],
    ),
  );
  await changeOwnTables(night, (book) => {
    const seated = drawDue(night, book);
    const { evening } = readBook(book);
    // A round that is under way is not wiped unasked.
    if (!seated || !(evening.over || roundIsFresh(evening))) return book;
    return seated.length === 0 ? closed(book) : seating(night, book, seated).reduce(edited, book);
  });
}

/** Gives the night's id. */
export async function startNight(
  head: Omit<Parameters<typeof newNight>[0], 'id' | 'createdAt'>,
  draw: Draw,
): Promise<string> {
  const key = randomHex(16);
  const night = newNight({ ...head, id: hashOf(key), createdAt: Date.now() });
  void askToKeep();
  await nights.write(() => [{ ...night, access: { ...NO_ACCESS, key } }]);
  await addDraw(night.id, draw);
  return night.id;
}

export async function endNight(night: Night): Promise<void> {
  await changePlan(night.id, (plan) => ({ ...plan, over: true }));
  await changeOwnTables(night, closed);
}

export async function deleteNight(night: Night): Promise<void> {
  async function removeSlates(): Promise<void> {
    for (const { id } of tablesOf(night, books.all())) {
      await books.remove(id);
      noteFinished(`/slate/evening/${id}`);
    }
  }
  // The slates go first, since without its night each would count in the season as an evening of its own.
  await removeSlates();
  await nights.remove(night.id);
  noteFinished(`/slate/night/${night.id}`);
  // The server may have sent some again meanwhile.
  await removeSlates();
}
