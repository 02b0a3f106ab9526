/** Changes a book, and tells the scorer what came of it. */

import { formatFrancs } from '../../../../core/money.ts';
import type { RamserEvent } from '../../../../ramser/events.ts';
import type { EveningInput } from '../../../../ramser/moves.ts';
import { type Book, type Edit, edited, linesOf, redone, undone, written } from '../../../../slate/book.ts';
import { cutsRoundShort, readBook } from '../../../../slate/reading.ts';
import { renamed } from '../../../../slate/renaming.ts';
import type { Twint } from '../../../games/ramser/evening/index.ts';
import { textOf } from '../../../text/index.ts';
import { announce, playSound, toast } from '../../../ui/index.ts';
import { bookById, change } from '../storage/shelf.ts';

const words = () => textOf('slate');

/** The book afterwards, or `null` where the change was not made. */
async function update(id: string, how: (book: Book) => Book | null): Promise<Book | null> {
  const outcome = await change(id, how);
  if (outcome === 'overtaken' || outcome === 'copied') toast(words()[outcome], 'error');
  return outcome === 'overtaken' ? null : (bookById(id) ?? null);
}

function tell(events: readonly RamserEvent[], deals: number): void {
  const t = words();
  const fines = events.flatMap((event) => {
    if (event.type !== 'fined') return [];
    const what = { noTrick: t.noTrick, cut: t.cuts, ask: t.asks }[event.reason](event.player);
    return [t.intoGlass(what, formatFrancs(event.amount))];
  });
  const scored = events.find((event) => event.type === 'scored');
  if (scored) playSound('chalk');
  if (fines.length > 0) playSound('coin');
  if (scored) announce([t.writtenDown(deals, scored.nextDealer), ...fines].join(' '));
  else if (fines.length > 0) toast(fines.join(' '));
}

/** Tells whether it was written. */
export async function write({ id }: Book, input: EveningInput): Promise<boolean> {
  const book = await update(id, (before) => written(before, input));
  if (!book) return false;
  const { entries, evening } = readBook(book);
  tell(entries.at(-1)?.events ?? [], evening.deals);
  return true;
}

/** Changes an earlier line, or answers a pick, and names the later ones that fall away. Tells whether it did. */
export async function amend(before: Book, edit: Edit): Promise<boolean> {
  // An edit names a place, which only means something in the book that the scorer was looking at.
  const after = await update(before.id, (book) => (book.revision === before.revision ? edited(book, edit) : null));
  if (!after) return false;
  const t = words();
  const withdrawn = (book: Book): EveningInput[] => {
    const lines = linesOf(book);
    return readBook(book).withdrawn.flatMap((at) => lines[at]?.input ?? []);
  };
  const shortRounds = (book: Book): number => readBook(book).entries.filter(cutsRoundShort).length;
  const known = withdrawn(before);
  const news = withdrawn(after).flatMap((input) =>
    input.type === 'pick' && !known.includes(input) ? [t.withdrawn(input.player, input.sausage)] : [],
  );
  if (shortRounds(after) > shortRounds(before)) news.push(t.nowCutShort);
  if (news.length > 0) toast(news.join(' '));
  return true;
}

export async function undo({ id }: Book): Promise<void> {
  if (await update(id, undone)) announce(words().undone);
}

export async function redo({ id }: Book): Promise<void> {
  if (await update(id, redone)) announce(words().redone);
}

export const noteTwint = ({ id }: Book, twint: Twint): Promise<unknown> => update(id, (book) => ({ ...book, twint }));

export async function rename(books: readonly Book[], from: string, to: string): Promise<void> {
  const changed = await Promise.all(books.map(({ id }) => update(id, (book) => renamed(book, from, to))));
  if (changed.every(Boolean)) toast(words().nowCalled(from, to));
}
