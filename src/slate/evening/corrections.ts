/** Changes to earlier lines, with what must change along with them. */
import type { Player } from '../../core/game.ts';
import { placeOnBoard } from '../../ramser/evening.ts';
import type { EveningInput } from '../../ramser/moves.ts';
import { renamedInput } from '../../ramser/renaming.ts';
import type { Sausage } from '../../ramser/rules.ts';
import { applyToLines, type Book, type BookLine, type Edit, edited, type LineId, undone } from './book.ts';
import { type Entry, readBook } from './reading.ts';

type Pick = EveningInput & { readonly type: 'pick' };
export type LineEdit = Edit & { readonly type: 'write' | 'correct' | 'strike' };

/** The edit that gives out the sausage that is due, where it is due. */
export function picking(book: Book, input: Pick): Edit & { readonly line: BookLine } {
  const { waiting, evening } = readBook(book);
  const line = { id: book.nextLine, input, among: evening.reached };
  if (!waiting) return { type: 'write', line };
  const repeats = waiting.input.type === 'pick' && waiting.input.player === input.player;
  return repeats ? { type: 'correct', line: { ...line, id: waiting.id } } : { type: 'write', line, before: waiting.id };
}

const seatsAfter = (seats: readonly Player[], { input }: BookLine): readonly Player[] => {
  if (input.type === 'round') return input.players;
  return input.type === 'replace' ? seats.map((player) => (player === input.player ? input.by : player)) : seats;
};

/** Whoever no longer sits at the table is taken for whoever now sits there instead. */
function reseated(line: BookLine, was: readonly Player[], is: readonly Player[]): BookLine {
  const gone = was.filter((player) => !is.includes(player));
  if (gone.length === 0 || line.input.type === 'round') return line;
  const come = is.filter((player) => !was.includes(player));
  const instead = (player: Player): Player => come[gone.indexOf(player)] ?? player;
  const input = renamedInput(line.input, instead);
  return { ...line, input, ...(line.among && { among: line.among.map(instead) }) };
}

function fitsSeats({ input }: BookLine, seats: readonly Player[]): boolean {
  if (input.type === 'tricks') return input.tricks.every(({ player }) => seats.includes(player));
  if (input.type === 'replace') return seats.includes(input.player) && !seats.includes(input.by);
  return input.type === 'cut' || input.type === 'ask' ? seats.includes(input.player) : true;
}

/**
 * Writes, corrects, moves or strikes a change of players. What was written for a seat stays with that seat.
 * A line for which no seat is left is given back as `obstacle`, since it would drop out of the evening unseen.
 */
export function changingPlayers(book: Book, edit: LineEdit): LineEdit | { readonly obstacle: BookLine } {
  const { lines } = readBook(book);
  const seatsBefore = new Map<LineId, readonly Player[]>();
  let seats: readonly Player[] = [];
  for (const line of lines) {
    seatsBefore.set(line.id, seats);
    seats = seatsAfter(seats, line);
  }
  const changed = [...lines];
  applyToLines(changed, edit);
  const also: BookLine[] = [];
  seats = [];
  for (const old of changed) {
    const isEdited = edit.type !== 'strike' && old.id === edit.line.id;
    const line = isEdited ? old : reseated(old, seatsBefore.get(old.id) ?? [], seats);
    if (!fitsSeats(line, seats)) return { obstacle: old };
    if (JSON.stringify(line) !== JSON.stringify(old)) also.push(line);
    seats = seatsAfter(seats, line);
  }
  const whole = also.length > 0 ? { ...edit, also } : edit;
  // A later round for five can also fall away for want of a fourth sausage.
  const { entries, waiting } = readBook(edited(book, whole));
  const counts = ({ id }: BookLine): boolean => entries.some(({ line }) => line.id === id);
  const lost = changed.find((line) => line.input.type === 'round' && !counts(line));
  return lost && !waiting ? { obstacle: lost } : whole;
}

/** The pauses after 0, 1, 2… deals: who sits there if `without` had not been written, and the line that ends each. */
export function pausesIn(book: Book, without?: Entry): { seated: readonly Player[]; before: LineId | null }[] {
  const pauses: ReturnType<typeof pausesIn> = [];
  let seated: readonly Player[] = [];
  let own: readonly Player[] | undefined;
  for (const { line, input } of readBook(book).entries) {
    if (input.type === 'dawn' || input.type === 'tricks') pauses.push({ seated: own ?? seated, before: line.id });
    if (input.type === 'dawn') return pauses;
    if (input.type === 'tricks') own = undefined;
    if (line.id === without?.line.id) own = seated;
    else seated = seatsAfter(seated, line);
  }
  return [...pauses, { seated: own ?? seated, before: null }];
}

export type Win = Sausage & { readonly player: Player; readonly line: BookLine };

const winsIn = (entries: readonly Entry[]): Win[] =>
  entries.flatMap(({ line, events: [event] }) =>
    event?.type === 'picked' ? [{ ...event.sausage, player: event.player, line }] : [],
  );

/** Corrects which sausage was won, or its price. Later sausages of that name keep the prices that they had. */
export function correctingPick(book: Book, line: BookLine, input: Pick): LineEdit {
  const edit = { type: 'correct', line: { ...line, input } } as const;
  const had = new Map(winsIn(readBook(book).entries).map((win) => [win.line.id, win.price]));
  const also = winsIn(readBook(edited(book, edit)).entries).flatMap(({ line: later, price }) => {
    const before = had.get(later.id);
    const moved = later.id !== line.id && before !== undefined && before !== price;
    return moved && later.input.type === 'pick' ? [{ ...later, input: { ...later.input, price: before } }] : [];
  });
  return { ...edit, also };
}

/** The sausages that the latest correction has taken from somebody. None until its questions are answered. */
export function withdrawnBy(book: Book): Win[] {
  if (readBook(book).waiting) return [];
  let before = undone(book);
  while (readBook(before).waiting && before.done > 1) before = undone(before);
  const left = winsIn(readBook(book).entries);
  const takeOut = (matches: (win: Win) => boolean): boolean => {
    const at = left.findIndex(matches);
    return at >= 0 && left.splice(at, 1).length > 0;
  };
  return winsIn(readBook(before).entries)
    .filter(({ line }) => !takeOut((win) => win.line.id === line.id))
    .filter(({ player, name }) => !takeOut((win) => win.player === player && placeOnBoard([win], name) === 0));
}
