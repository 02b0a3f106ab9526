/** Books of earlier formats, brought to today's with all that can be undone and redone. */
import type { Player } from '../../core/game.ts';
import { renamedInput } from '../../ramser/renaming.ts';
import type { RamserRules } from '../../ramser/rules.ts';
import { BOOK_FORMAT, type Book, type BookLine, type Edit, type LineId } from './book.ts';

/** Players were names, and an edit took out `remove` lines at the place `at` and put `line` there. */
export interface BookFormat1 extends Pick<Book, 'id' | 'revision' | 'createdAt' | 'done' | 'twint'> {
  readonly format: 1;
  readonly date: string;
  readonly rules: RamserRules;
  readonly edits: readonly { readonly at: number; readonly remove: 0 | 1; readonly line?: Omit<BookLine, 'id'> }[];
}

export function upgradeBook(book: BookFormat1): Book {
  const { id, revision, createdAt, done, twint, date, rules } = book;
  const ids: LineId[] = [];
  const names = new Set<Player>();
  const note = (name: Player): Player => {
    names.add(name);
    return name;
  };
  const edits = book.edits.map(({ at, remove, line }, fresh): Edit => {
    const there = ids[at];
    if (!line) return { type: 'strike', id: ids.splice(at, 1)[0] ?? fresh };
    const input = renamedInput(line.input, note);
    if (remove === 1 && there !== undefined) return { type: 'correct', line: { ...line, input, id: there } };
    ids.splice(at, 0, fresh);
    return { type: 'write', line: { ...line, input, id: fresh }, ...(there !== undefined && { before: there }) };
  });
  const start = { date, title: '', rules, people: [...names].map((name) => ({ player: name, name })) };
  const trail = [{ pen: id, writes: Math.max(1, revision) }];
  return {
    format: BOOK_FORMAT,
    id,
    revision,
    createdAt,
    pen: id,
    trail,
    start,
    edits,
    done,
    nextLine: edits.length,
    twint,
  };
}
