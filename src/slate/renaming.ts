/** Corrects a name wherever a book has it, also in what was undone. */
import type { Player } from '../core/game.ts';
import { nameKey } from '../core/names.ts';
import { everyoneOf } from '../ramser/evening.ts';
import { renamedInput } from '../ramser/renaming.ts';
import type { Book, BookLine } from './book.ts';
import { readBook } from './reading.ts';

type Respell = (name: Player) => Player;

export const hasPlayer = (book: Book, name: string): boolean =>
  everyoneOf(readBook(book).evening).some((player) => nameKey(player) === nameKey(name));

/** Both played that evening, so they are two people. */
export const wouldClash = (book: Book, from: string, to: string): boolean =>
  nameKey(from) !== nameKey(to) && hasPlayer(book, from) && hasPlayer(book, to);

const respellLine = ({ input, among }: BookLine, respell: Respell): BookLine => ({
  input: renamedInput(input, respell),
  ...(among && { among: among.map(respell) }),
});

export function renamed(book: Book, from: string, to: string): Book {
  // An undone line may have somebody else of the new name. Swapping keeps the two apart if it is redone.
  const respell: Respell = (name) => {
    if (nameKey(name) === nameKey(from)) return to;
    return nameKey(name) === nameKey(to) ? from : name;
  };
  return {
    ...book,
    edits: book.edits.map((edit) => (edit.line ? { ...edit, line: respellLine(edit.line, respell) } : edit)),
    twint: book.twint && { ...book.twint, buyer: respell(book.twint.buyer) },
  };
}
