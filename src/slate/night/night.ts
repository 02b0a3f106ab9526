/** The organiser's plan of a club night: who is there, who sits where, and how the bill is shared. */
import { nameKey } from '../../core/names.ts';
import { playersOf } from '../../ramser/evening.ts';
import { sausagesPerRound } from '../../ramser/rules.ts';
import { type Book, type Details, type Edit, writing } from '../evening/book.ts';
import { enrol, openBook, peopleOf } from '../evening/people.ts';
import { readBook } from '../evening/reading.ts';
import { whoPlayed } from '../evening/summary.ts';
import { distinctNames, keyOf, type Person, type PersonKey, personNamed } from '../person.ts';
import type { Versioned } from '../trail.ts';

export const NIGHT_FORMAT = 1;
export const MOST_TABLES = 30;

export interface NightTable {
  /** Counts the codes that this table has had. A new one shuts out whoever had the old. */
  readonly turn: number;
  /** The hash of the key that lets a phone write this table's slate. */
  readonly lock: string;
  /** Who bought its sausages, if not the night's buyer. */
  readonly buyer: PersonKey | null;
}

export interface Draw {
  /** From table 1, each in playing order. */
  readonly tables: readonly (readonly Person[])[];
  /** Those who sit this round out. */
  readonly waiting: readonly Person[];
}

/** What a device may do at a night. Like the pen, it is never sent to the server or to another phone. */
export interface Access {
  /** The organiser's key, from which the tables' keys follow. */
  readonly key: string | null;
  readonly tableKeys: readonly { readonly table: number; readonly key: string }[];
  /** The versions that the server had when this device last had nothing left to send. */
  readonly sent: string;
}

export const NO_ACCESS: Access = { key: null, tableKeys: [], sent: '' };

export interface Night extends Versioned, Details {
  readonly format: typeof NIGHT_FORMAT;
  readonly id: string;
  readonly revision: number;
  readonly createdAt: number;
  readonly access: Access;
  /** Whether the phones meet on the server. Otherwise they pass files. */
  readonly online: boolean;
  readonly tables: readonly NightTable[];
  readonly draws: readonly Draw[];
  /** Each table shares its own bill, or all share the whole. */
  readonly sharing: 'table' | 'night';
  readonly buyer: PersonKey | null;
  /** The buyers' numbers, as typed. */
  readonly twints: readonly { readonly buyer: PersonKey; readonly typed: string }[];
  readonly over: boolean;
}

export const newNight = (head: Pick<Night, 'id' | 'createdAt' | 'online' | 'sharing' | keyof Details>): Night => ({
  format: NIGHT_FORMAT,
  revision: 0,
  trail: [],
  pen: null,
  access: NO_ACCESS,
  tables: [],
  draws: [],
  buyer: null,
  twints: [],
  over: false,
  ...head,
});

/** Tables count from 1. */
export const tableId = (night: string, table: number): string => `${night}-${table}`;

export const tableNumber = (book: Book): number => book.night?.table ?? 0;

export const tablesOf = (night: Pick<Night, 'id'>, books: readonly Book[]): Book[] =>
  books.filter((book) => book.night?.id === night.id).sort((a, b) => tableNumber(a) - tableNumber(b));

const presentIn = ({ tables, waiting }: Draw): Person[] => [...tables.flat(), ...waiting];

/** Everyone who has been drawn, or whom a scorer has written in. */
export const peopleAt = (night: Night, books: readonly Book[]): Person[] =>
  distinctNames([...night.draws.flatMap(presentIn), ...books.flatMap(whoPlayed)]);

/** A scorer without a signal types names, and these count as the members who were drawn under them. */
export function identifier(night: Night, books: readonly Book[]): (person: Person) => Person & { key: PersonKey } {
  const members = [...night.draws.flatMap(presentIn), ...books.flatMap(whoPlayed)].filter(({ member }) => member);
  return ({ name, member }) => {
    const person = member ? { name, member } : personNamed(members, name);
    return { ...person, key: keyOf(person) };
  };
}

/** A table's slate before anybody has taken its pen. Every phone makes the same one from the same draw. */
export function openTable(night: Night, table: number, seated: readonly Person[], draw: number): Book {
  const { id, createdAt, date, title, rules } = night;
  const book = openBook({ id: tableId(id, table), createdAt, pen: null }, { date, title, rules }, seated, { draw });
  return { ...book, night: { id, table } };
}

/** What the latest draw asks of a table that has not followed it yet. Nobody seated means that the table closes. */
export function drawDue(night: Night, book: Book): readonly Person[] | null {
  const { lines, evening, nameOf } = readBook(book);
  const draw = night.draws.at(-1);
  if (!draw || lines.some((line) => (line.draw ?? 0) >= night.draws.length)) return null;
  const seated = draw.tables[tableNumber(book) - 1];
  if (!seated) return evening.over ? null : [];
  // A scorer without a signal may have seated them by hand.
  const wasSeated = (players: readonly string[]): boolean =>
    players.length === seated.length &&
    players.every((player) => seated.some(({ name }) => nameKey(name) === nameKey(nameOf(player))));
  const lastDrawn = lines.findLastIndex((line) => line.draw !== undefined);
  const byHand = lines.slice(lastDrawn + 1).some(({ input }) => input.type === 'round' && wasSeated(input.players));
  return byHand || (!evening.over && wasSeated(playersOf(evening))) ? null : seated;
}

/** Who is there now: whoever the last draw or, since then, a scorer has seated, and whoever sits out. */
export function stillThere(night: Night, books: readonly Book[]): Person[] {
  const identify = identifier(night, books);
  const seated = books.flatMap((book) => {
    const { evening } = readBook(book);
    const atTable = peopleOf(book).filter(({ player }) => playersOf(evening).includes(player));
    return drawDue(night, book) ?? (night.draws.at(-1)?.tables[tableNumber(book) - 1] ? atTable : []);
  });
  const people = [...seated, ...(night.draws.at(-1)?.waiting ?? [])].map(identify);
  return distinctNames(people).map(({ name, member }) => ({ name, ...(member && { member }) }));
}

/** The edits that seat the latest draw at a table, and open it again if it was closed. */
export function seating(night: Night, book: Book, seated: readonly Person[]): Edit[] {
  const { evening, entries } = readBook(book);
  const { players, people } = enrol(book, seated);
  const enough = evening.larder.length >= sausagesPerRound(players.length);
  const round = writing(book, { type: 'round', players, ...(!enough && { sausages: night.rules.sausages }) }, people);
  const dawn = entries.find(({ input }) => input.type === 'dawn');
  const seat: Edit = { ...round, line: { ...round.line, draw: night.draws.length } };
  return dawn ? [{ type: 'strike', id: dawn.line.id }, seat] : [seat];
}
