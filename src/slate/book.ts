/** An evening as the scorer wrote it. Every change is an edit, and undo and redo only change how many edits count. */

import type { Player } from '../core/game.ts';
import type { EveningInput } from '../ramser/moves.ts';
import type { RamserRules } from '../ramser/rules.ts';
import type { Twint } from './twint.ts';

/** Books are kept in the browser, so a change here needs a new format and a migration. */
export const BOOK_FORMAT = 1;

export interface BookLine {
  /** Players are given by name. */
  readonly input: EveningInput;
  /** For a pick: all who had a sausage due. If a correction changes that, the pick is asked again. */
  readonly among?: readonly Player[];
}

/** Takes out `remove` lines at `at`, and puts `line` there. */
export interface Edit {
  readonly at: number;
  readonly remove: 0 | 1;
  readonly line?: BookLine;
}

export interface Book {
  readonly format: number;
  readonly id: string;
  /** Counts the writes, so that a tab can tell when another has been quicker. */
  readonly revision: number;
  /** As `2026-12-24`. */
  readonly date: string;
  readonly createdAt: number;
  readonly rules: RamserRules;
  readonly edits: readonly Edit[];
  /** How many of the edits count. Those after it are undone. */
  readonly done: number;
  readonly twint: Twint | null;
}

export function newBook(head: Pick<Book, 'id' | 'date' | 'createdAt' | 'rules'>, lines: readonly BookLine[]): Book {
  const edits = lines.map((line, at): Edit => ({ at, remove: 0, line }));
  return { format: BOOK_FORMAT, revision: 0, ...head, edits, done: edits.length, twint: null };
}

export function linesOf({ edits, done }: Book): BookLine[] {
  const lines: BookLine[] = [];
  for (const { at, remove, line } of edits.slice(0, done)) lines.splice(at, remove, ...(line ? [line] : []));
  return lines;
}

export const edited = (book: Book, edit: Edit): Book => ({
  ...book,
  edits: [...book.edits.slice(0, book.done), edit],
  done: book.done + 1,
});

export const written = (book: Book, input: EveningInput): Book =>
  edited(book, { at: linesOf(book).length, remove: 0, line: { input } });

/** The first edit seats the players, and stays. */
export const canUndo = (book: Book): boolean => book.done > 1;
export const canRedo = (book: Book): boolean => book.done < book.edits.length;
export const undone = (book: Book): Book => (canUndo(book) ? { ...book, done: book.done - 1 } : book);
export const redone = (book: Book): Book => (canRedo(book) ? { ...book, done: book.done + 1 } : book);
