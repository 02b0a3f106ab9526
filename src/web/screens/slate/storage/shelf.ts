/** The books of this device, in IndexedDB and in step between tabs. */
import { type IDBPDatabase, openDB } from 'idb';
import { randomHex } from '../../../../client/entropy.ts';
import { BOOK_FORMAT, type Book } from '../../../../slate/book.ts';
import { signal } from '../../../platform/signal.ts';

const DATABASE = 'spieltisch-slate';
const BOOKS = 'books';
const RETRY_MILLISECONDS = 3000;

export interface Shelf {
  /** The latest first; `null` until they are read. */
  readonly books: readonly Book[] | null;
  /** The ids of books whose latest state is in memory only. */
  readonly unsaved: readonly string[];
  /** Some books are from a newer release, and are left alone. */
  readonly newer: boolean;
}

/** `overtaken`: another tab had changed the book, so this change was not made. `copied`: both versions are kept. */
export type Outcome = 'saved' | 'unsaved' | 'overtaken' | 'copied';

export const shelf = signal<Shelf>({ books: null, unsaved: [], newer: false });

const otherTabs = new BroadcastChannel(DATABASE);
let queue: Promise<unknown> = Promise.resolve();

function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

/** A connection of its own each time: phones drop those that lie idle in the background. */
async function withDatabase<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(DATABASE, 1, { upgrade: (fresh) => fresh.createObjectStore(BOOKS, { keyPath: 'id' }) });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

const latestFirst = (books: readonly Book[]): Book[] =>
  books.toSorted((a, b) => b.date.localeCompare(a.date) || b.createdAt - a.createdAt);

export const bookById = (id: string): Book | undefined => shelf.get().books?.find((book) => book.id === id);

function show(id: string, book: Book | undefined, saved: boolean): void {
  const { books, unsaved, newer } = shelf.get();
  shelf.set({
    books: latestFirst([...(books ?? []).filter((other) => other.id !== id), ...(book ? [book] : [])]),
    unsaved: [...unsaved.filter((other) => other !== id), ...(saved ? [] : [id])],
    newer,
  });
}

async function readAll(): Promise<void> {
  const { books, unsaved, newer } = shelf.get();
  try {
    const found: Book[] = await withDatabase((database) => database.getAll(BOOKS));
    const readable = found.filter(({ format, id }) => format <= BOOK_FORMAT && !unsaved.includes(id));
    // Books that have not changed stay the same objects, and so keep their readings.
    const current = readable.map(
      (book) => (bookById(book.id)?.revision === book.revision && bookById(book.id)) || book,
    );
    shelf.set({
      books: latestFirst([...current, ...(books ?? []).filter(({ id }) => unsaved.includes(id))]),
      unsaved,
      newer: found.some(({ format }) => format > BOOK_FORMAT),
    });
  } catch (error) {
    const tooNew = error instanceof DOMException && error.name === 'VersionError';
    shelf.set({ books: books ?? [], unsaved, newer: newer || tooNew });
  }
}

export const refresh = (): Promise<void> => inTurn(readAll);

/** Writes a book unless the stored one has moved on, and tells whether it did. */
const put = (book: Book): Promise<boolean> =>
  withDatabase(async (database) => {
    const { store, done } = database.transaction(BOOKS, 'readwrite', { durability: 'strict' });
    const stored: Book | undefined = await store.get(book.id);
    if (stored && stored.revision !== book.revision) return false;
    await Promise.all([store.put({ ...book, revision: book.revision + 1 }), done]);
    return true;
  });

async function save(book: Book): Promise<Outcome> {
  const wasUnsaved = shelf.get().unsaved.includes(book.id);
  try {
    if (await put(book)) {
      show(book.id, { ...book, revision: book.revision + 1 }, true);
      otherTabs.postMessage(book.id);
      return 'saved';
    }
  } catch {
    // The evening goes on in memory, and the screen says so until a write succeeds.
    show(book.id, book, false);
    if (!wasUnsaved) retryLater(book.id);
    return 'unsaved';
  }
  if (wasUnsaved) {
    await save({ ...book, id: randomHex(8), revision: 0 });
    show(book.id, undefined, true);
  }
  await readAll();
  return wasUnsaved ? 'copied' : 'overtaken';
}

function retryLater(id: string): void {
  setTimeout(async () => {
    if (shelf.get().unsaved.includes(id) && (await change(id, (book) => book)) === 'unsaved') retryLater(id);
  }, RETRY_MILLISECONDS);
}

export function add(book: Book): Promise<Outcome> {
  // Without this, a browser that is short of space may clear the season.
  void navigator.storage?.persist?.().catch(() => {});
  return inTurn(() => save(book));
}

/** `update` gives `null` where the book is no longer the one that the change was meant for. */
export const change = (id: string, update: (book: Book) => Book | null): Promise<Outcome> =>
  inTurn(async () => {
    const book = bookById(id);
    const next = book && update(book);
    return next ? save(next) : 'overtaken';
  });

export const remove = (id: string): Promise<void> =>
  inTurn(async () => {
    // A book that was never written can go even where the browser refuses its database.
    if (bookById(id)?.revision !== 0) await withDatabase((database) => database.delete(BOOKS, id));
    show(id, undefined, true);
    otherTabs.postMessage(id);
  });

otherTabs.addEventListener('message', refresh);
// A tab that was frozen has missed its messages.
document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && refresh());
addEventListener('beforeunload', (event) => shelf.get().unsaved.length > 0 && event.preventDefault());
