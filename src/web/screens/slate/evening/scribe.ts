/** Changes a book, and tells the scorer what came of it. */
import { formatFrancs } from '../../../../core/money.ts';
import type { EveningInput } from '../../../../ramser/moves.ts';
import { type Book, type Edit, edited, redone, undone, writing } from '../../../../slate/evening/book.ts';
import { withdrawnBy } from '../../../../slate/evening/corrections.ts';
import { renaming } from '../../../../slate/evening/people.ts';
import { cutsRoundShort, readBook } from '../../../../slate/evening/reading.ts';
import type { Twint } from '../../../../slate/evening/twint.ts';
import type { Person } from '../../../../slate/person.ts';
import { signed } from '../../../../slate/trail.ts';
import { textOf } from '../../../text/index.ts';
import { announce, playSound, toast } from '../../../ui/index.ts';
import { books } from '../storage/shelves.ts';
import { lastEditInWords } from './wording.ts';

const words = () => textOf('slate');

/** The book afterwards, or `null` where the change was not made. */
export async function update(id: string, how: (book: Book) => Book | null): Promise<Book | null> {
  const outcome = await books.change(id, (book) => {
    const next = how(book);
    return next && book.pen !== null ? signed(next, book.pen) : null;
  });
  if (outcome === 'overtaken' || outcome === 'copied') toast(words()[outcome], 'error');
  return outcome === 'overtaken' ? null : (books.byId(id) ?? null);
}

function tell(book: Book): void {
  const t = words();
  const { entries, evening, nameOf } = readBook(book);
  const events = entries.at(-1)?.events ?? [];
  const fines = events.flatMap((event) => {
    if (event.type !== 'fined') return [];
    const what = { noTrick: t.noTrick, cut: t.cuts, ask: t.asks }[event.reason](nameOf(event.player));
    return [t.intoGlass(what, formatFrancs(event.amount))];
  });
  const scored = events.find((event) => event.type === 'scored');
  if (scored) playSound('chalk');
  if (fines.length > 0) playSound('coin');
  if (scored) announce([t.writtenDown(evening.deals, nameOf(scored.nextDealer)), ...fines].join(' '));
  else if (fines.length > 0) toast(fines.join(' '));
}

/** Adds a line at the end, unless the evening has moved on so that it no longer fits. Tells whether it was written. */
export async function write({ id }: Book, input: EveningInput): Promise<boolean> {
  const book = await update(id, (before) => {
    const after = edited(before, writing(before, input));
    return readBook(after).entries.length > readBook(before).entries.length ? after : null;
  });
  if (book) tell(book);
  return book !== null;
}

/** Makes edits that were worked out for this very book, and names what falls away. Gives the book afterwards. */
export async function amend(before: Book, ...edits: readonly Edit[]): Promise<Book | null> {
  const after = await update(before.id, (book) =>
    book.revision === before.revision ? edits.reduce(edited, book) : null,
  );
  if (!after) return null;
  const t = words();
  const { nameOf } = readBook(after);
  const news = withdrawnBy(after).map(({ player, name }) => t.withdrawn(nameOf(player), name));
  const shortRounds = (book: Book): number => readBook(book).entries.filter(cutsRoundShort).length;
  const isNewRound = edits.some((edit) => edit.type === 'write' && edit.line.input.type === 'round');
  if (!isNewRound && shortRounds(after) > shortRounds(before)) news.push(t.nowCutShort);
  if (news.length > 0) toast(news.join(' '));
  return after;
}

export async function undo({ id }: Book): Promise<void> {
  const book = await update(id, undone);
  if (book) toast(words().undone(lastEditInWords(words(), redone(book))));
}

export async function redo({ id }: Book): Promise<void> {
  const book = await update(id, redone);
  if (book) toast(words().redone(lastEditInWords(words(), book)));
}

export const noteTwint = ({ id }: Book, twint: Twint): Promise<unknown> => update(id, (book) => ({ ...book, twint }));

/** Each evening takes the renaming as an edit of its own, which its Undo takes back. */
export async function rename(some: readonly Book[], from: string, to: Person): Promise<void> {
  const outcome = await books.write(() =>
    some.flatMap(({ id }) => {
      const book = books.byId(id);
      const edit = book && renaming(book, from, to);
      return edit && book.pen !== null ? [signed(edited(book, edit), book.pen)] : [];
    }),
  );
  if (outcome === 'overtaken') toast(words().overtaken, 'error');
  else toast(words().nowCalled(from, to.name));
}
