/** Lines and edits in words, for the journal and for saying what was undone. */
import { formatFrancs } from '../../../../core/money.ts';
import type { Book, BookLine } from '../../../../slate/evening/book.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import type { Text } from '../../../text/index.ts';

type Words = Text<'slate'>;

export function tricksInWords(t: Words, book: Book, { input }: BookLine): string {
  const { nameOf } = readBook(book);
  const tricks = input.type === 'tricks' ? input.tricks : [];
  return tricks.map((taken) => `${nameOf(taken.player)}\u00a0${taken.tricks}`).join(' · ') || t.thrownIn;
}

export function lineInWords(t: Words, book: Book, line: BookLine): string {
  const { nameOf, lines } = readBook(book);
  const { input } = line;
  switch (input.type) {
    case 'tricks': {
      const deal = lines.filter((other) => other.input.type === 'tricks').findIndex(({ id }) => id === line.id) + 1;
      return `${t.dealTitle(deal)} (${tricksInWords(t, book, line)})`;
    }
    case 'round':
      return t.roundFor(input.players.map(nameOf).join(', '));
    case 'replace':
      return t.replaces(nameOf(input.by), nameOf(input.player));
    case 'pick':
      return t.wins(nameOf(input.player), input.sausage);
    case 'cut':
      return t.cuts(nameOf(input.player));
    case 'ask':
      return t.asks(nameOf(input.player));
    case 'owe':
      return t.owes(nameOf(input.player), formatFrancs(input.amount));
    case 'buyer':
      return t.bought(input.player === null ? '–' : nameOf(input.player));
    case 'exempt':
      return t.exempt;
    case 'dawn':
      return t.dawn;
  }
}

/** The last edit that counts in this book. */
export function lastEditInWords(t: Words, book: Book): string {
  const edit = book.edits[book.done - 1];
  const before = { ...book, done: book.done - 1 };
  switch (edit?.type) {
    case 'write':
      return lineInWords(t, book, edit.line);
    case 'correct':
      return t.theCorrection(lineInWords(t, book, edit.line));
    case 'strike': {
      const struck = readBook(before).lines.find(({ id }) => id === edit.id);
      return t.theStriking(struck ? lineInWords(t, before, struck) : '');
    }
    case 'rename':
      return (edit.people ?? [])
        .map(({ player, name }) => t.theRenaming(readBook(before).nameOf(player), name))
        .join(', ');
    case 'details':
      return t.theDetails;
    default:
      return t.theAdoption;
  }
}
