/** An evening as the scorer wrote it. Every change is an edit, and undo and redo only change how many edits count. */
import type { Player } from '../../core/game.ts';
import type { EveningInput } from '../../ramser/moves.ts';
import type { RamserRules } from '../../ramser/rules.ts';
import type { Person } from '../person.ts';
import type { Versioned } from '../trail.ts';
import type { Twint } from './twint.ts';

/** Books are kept in browsers, in files and on servers, so a change here needs a new format and an upgrade. */
export const BOOK_FORMAT = 2;

export const LONGEST_TITLE = 80;

export type LineId = number;

export interface BookLine {
  readonly id: LineId;
  readonly input: EveningInput;
  /** For a pick: all who had a sausage due. If a correction adds somebody, the pick is asked again. */
  readonly among?: readonly Player[] | undefined;
  /** For a round at a club night: the number of the draw that it seats, from 1. */
  readonly draw?: number | undefined;
}

/** `player` stands for them in the lines and never changes, whatever they are called later. */
export interface BookPerson extends Person {
  readonly player: Player;
}

export interface Details {
  /** As `2026-12-24`. */
  readonly date: string;
  readonly title: string;
  readonly rules: RamserRules;
}

export interface Contents extends Details {
  readonly people: readonly BookPerson[];
  readonly lines: readonly BookLine[];
}

/**
 * `people` are those whom the edit brings in or renames. `before` puts the line in front of another, or with `null`
 * last. `also` holds other lines that change with it, such as the later deals of a player who was written wrongly.
 */
export type Edit = { readonly people?: readonly BookPerson[] | undefined } & Readonly<
  | { type: 'write'; line: BookLine; before?: LineId | undefined; also?: readonly BookLine[] | undefined }
  | { type: 'correct'; line: BookLine; before?: LineId | null | undefined; also?: readonly BookLine[] | undefined }
  | { type: 'strike'; id: LineId; also?: readonly BookLine[] | undefined }
  | { type: 'rename' }
  | { type: 'details'; details: Details }
  /** Takes over another copy's version as a whole. */
  | { type: 'adopt'; contents: Contents }
>;

export interface Book extends Versioned {
  readonly format: typeof BOOK_FORMAT;
  readonly id: string;
  /** Counts this device's writes to its storage, so that a tab can tell when another has been quicker. */
  readonly revision: number;
  readonly createdAt: number;
  /** It came from a record, so its house rules may be another table's. */
  readonly imported?: boolean | undefined;
  readonly night?: { readonly id: string; readonly table: number } | undefined;
  /** What stood there before the first edit. */
  readonly start: Omit<Contents, 'lines'>;
  readonly edits: readonly Edit[];
  /** How many of the edits count. Those after it are undone. */
  readonly done: number;
  /** No id is given twice, even after an undo. */
  readonly nextLine: LineId;
  readonly twint: Twint | null;
}

export function newBook(head: Pick<Book, 'id' | 'createdAt' | 'pen'>, { lines, ...start }: Contents): Book {
  const edits = lines.map((line): Edit => ({ type: 'write', line }));
  const nextLine = lines.reduce((next, { id }) => Math.max(next, id + 1), 0);
  return {
    format: BOOK_FORMAT,
    revision: 0,
    trail: [],
    ...head,
    start,
    edits,
    done: edits.length,
    nextLine,
    twint: null,
  };
}

function insert(lines: BookLine[], line: BookLine, before: LineId | null | undefined): void {
  const at = typeof before === 'number' ? lines.findIndex(({ id }) => id === before) : -1;
  lines.splice(at < 0 ? lines.length : at, 0, line);
}

/** Changes `lines` in place, since a copy for each edit would make a long evening slow to open. */
export function applyToLines(lines: BookLine[], edit: Edit): void {
  const placeOf = (wanted: LineId): number => lines.findIndex(({ id }) => id === wanted);
  if (edit.type === 'adopt') lines.splice(0, lines.length, ...edit.contents.lines);
  if (edit.type === 'write') insert(lines, edit.line, edit.before);
  if (edit.type === 'correct' || edit.type === 'strike') {
    const at = placeOf(edit.type === 'strike' ? edit.id : edit.line.id);
    if (at < 0) return;
    const stays = edit.type === 'correct' && edit.before === undefined;
    lines.splice(at, 1, ...(stays ? [edit.line] : []));
    if (edit.type === 'correct' && !stays) insert(lines, edit.line, edit.before);
  }
  for (const line of ('also' in edit && edit.also) || []) if (placeOf(line.id) >= 0) lines[placeOf(line.id)] = line;
}

const worked = new WeakMap<Book, Contents>();

export function contentsOf(book: Book): Contents {
  const known = worked.get(book);
  if (known) return known;
  let head = book.start;
  const lines: BookLine[] = [];
  for (const edit of book.edits.slice(0, book.done)) {
    applyToLines(lines, edit);
    if (edit.type === 'details') head = { ...head, ...edit.details };
    if (edit.type === 'adopt') head = edit.contents;
    const { people } = edit;
    if (!people) continue;
    const others = head.people.filter(({ player }) => people.every((person) => person.player !== player));
    head = { ...head, people: [...others, ...people] };
  }
  const contents = { ...head, lines };
  worked.set(book, contents);
  return contents;
}

export function edited(book: Book, edit: Edit): Book {
  const added = edit.type === 'adopt' ? edit.contents.lines : edit.type === 'write' ? [edit.line] : [];
  const nextLine = added.reduce((next, { id }) => Math.max(next, id + 1), book.nextLine);
  return { ...book, edits: [...book.edits.slice(0, book.done), edit], done: book.done + 1, nextLine };
}

/** The edit that adds a line at the end. */
export const writing = (
  book: Book,
  input: EveningInput,
  people: readonly BookPerson[] = [],
): Edit & { type: 'write' } => ({
  type: 'write',
  line: { id: book.nextLine, input },
  ...(people.length > 0 && { people }),
});

/** The first edit seats the players, and stays. */
export const canUndo = (book: Book): boolean => book.done > 1;
export const canRedo = (book: Book): boolean => book.done < book.edits.length;
export const undone = (book: Book): Book => (canUndo(book) ? { ...book, done: book.done - 1 } : book);
export const redone = (book: Book): Book => (canRedo(book) ? { ...book, done: book.done + 1 } : book);
