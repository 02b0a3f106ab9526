/** Who is who in a book. */
import type { Player } from '../../core/game.ts';
import { nameKey } from '../../core/names.ts';
import { everyoneOf } from '../../ramser/evening.ts';
import type { Person } from '../person.ts';
import { type Book, type BookPerson, type Contents, type Details, type Edit, newBook } from './book.ts';
import { readBook } from './reading.ts';

/** Everyone who has played, in the order in which they came. */
export function peopleOf(book: Book): BookPerson[] {
  const { evening, people } = readBook(book);
  return everyoneOf(evening).map((player) => people.find((one) => one.player === player) ?? { player, name: player });
}

export const findPerson = (book: Book, name: string): BookPerson | undefined =>
  peopleOf(book).find((person) => nameKey(person.name) === nameKey(name));

/** The players who stand for these people, and those of them who are new to the book. */
export function enrol(book: Book, wanted: readonly Person[]): { players: Player[]; people: BookPerson[] } {
  const present = peopleOf(book);
  const taken = new Set(readBook(book).people.map(({ player }) => player));
  const people: BookPerson[] = [];
  const players = wanted.map((person) => {
    const known =
      present.find(({ member }) => member !== undefined && member === person.member) ?? findPerson(book, person.name);
    if (known) return known.player;
    // Somebody whose stretch was too short to count is still in the book's lines.
    const passing = readBook(book).people.find(({ name }) => nameKey(name) === nameKey(person.name));
    let player = passing?.player ?? person.name;
    for (let count = 2; !passing && taken.has(player); count++) player = `${person.name} #${count}`;
    taken.add(player);
    people.push({ ...person, player });
    return player;
  });
  return { players, people };
}

/** A book with its first round. `seated` have different names, and `dealer` is a place among them. */
export function openBook(
  head: Parameters<typeof newBook>[0],
  details: Details,
  seated: readonly Person[],
  { dealer = seated.length - 1, draw }: { readonly dealer?: number; readonly draw?: number } = {},
): Book {
  const players = seated.map(({ name }) => name);
  const contents: Contents = {
    ...details,
    people: seated.map((person) => ({ ...person, player: person.name })),
    lines: [{ id: 0, input: { type: 'round', players, dealer: players[dealer] }, ...(draw && { draw }) }],
  };
  return newBook(head, contents);
}

/** Both played that evening, so they are two people. */
export const wouldClash = (book: Book, from: string, to: string): boolean =>
  nameKey(from) !== nameKey(to) && findPerson(book, from) !== undefined && findPerson(book, to) !== undefined;

/** `null` where nobody of that name played. */
export function renaming(book: Book, from: string, to: Person): Edit | null {
  const person = findPerson(book, from);
  return person ? { type: 'rename', people: [{ ...to, player: person.player }] } : null;
}
