/** All that the slate keeps on this device. */
import { useMemo } from 'react';
import { randomHex } from '../../../../client/entropy.ts';
import { activeMembers, CLUB_FORMAT, type Club, directoryOf, NO_CLUB } from '../../../../slate/club/club.ts';
import { type Occasion, occasionsOf } from '../../../../slate/club/season.ts';
import { BOOK_FORMAT, type Book } from '../../../../slate/evening/book.ts';
import { type PackedBook, packBook, unpackBook, whoPlayed } from '../../../../slate/evening/summary.ts';
import { type BookFormat1, upgradeBook } from '../../../../slate/evening/upgrade.ts';
import { NIGHT_FORMAT, type Night, peopleAt, tablesOf } from '../../../../slate/night/night.ts';
import { distinctNames, type Person } from '../../../../slate/person.ts';
import { useSignal } from '../../../platform/signal.ts';
import { createShelf, type Outcome } from './shelf.ts';

export const newId = (): string => randomHex(8);

const asItIs = <Item>(item: Item): Item => item;

export const books = createShelf<Book, PackedBook | BookFormat1>({
  store: 'books',
  format: BOOK_FORMAT,
  pack: packBook,
  unpack: (stored) => (stored.format === 1 ? upgradeBook(stored) : unpackBook(stored)),
  copy: (book) => ({ ...book, id: newId(), pen: newId(), night: undefined, revision: 0 }),
});
export const nights = createShelf<Night>({ store: 'nights', format: NIGHT_FORMAT, pack: asItIs, unpack: asItIs });
const clubs = createShelf<Club>({ store: 'club', format: CLUB_FORMAT, pack: asItIs, unpack: asItIs });

export const currentClub = (): Club => clubs.all()[0] ?? NO_CLUB;

export const changeClub = (update: (club: Club) => Club): Promise<Outcome> =>
  clubs.write(() => [update(currentClub())]);

export const refresh = (): Promise<unknown> => Promise.all([books.refresh(), nights.refresh(), clubs.refresh()]);

export interface Kept {
  readonly ready: boolean;
  readonly books: readonly Book[];
  readonly nights: readonly Night[];
  readonly club: Club;
  /** The latest first. */
  readonly occasions: readonly Occasion[];
  /** Something is in memory only. */
  readonly unsaved: boolean;
  readonly newer: boolean;
}

export function useKept(): Kept {
  const [b, n, c] = [useSignal(books.state), useSignal(nights.state), useSignal(clubs.state)];
  return useMemo(() => {
    const [books, nights] = [b.items ?? [], n.items ?? []];
    return {
      ready: [b, n, c].every(({ items }) => items !== null),
      books,
      nights,
      club: c.items?.[0] ?? NO_CLUB,
      occasions: occasionsOf(books, nights),
      unsaved: [b, n, c].some(({ unsaved }) => unsaved.length > 0),
      newer: [b, n, c].some(({ newer }) => newer),
    };
  }, [b, n, c]);
}

const EVENINGS_REMEMBERED = 20;

/** Who might sit down, the likeliest first: those at this slate and its night, then of late evenings, then members. */
export function useKnownPeople(book?: Book): Person[] {
  const { books, nights, club, occasions } = useKept();
  const night = nights.find(({ id }) => id === book?.night?.id);
  const members = activeMembers(club);
  const lately = night ? [] : occasions.slice(0, EVENINGS_REMEMBERED).flatMap((occasion) => occasion.books);
  // The club's list has each member's present name, whatever they were called on an earlier evening.
  const asListed = (person: Person): Person =>
    members.find(({ member }) => member === directoryOf(club).keyFor(person)) ?? { name: person.name };
  return distinctNames([
    ...(book ? whoPlayed(book) : []),
    ...(night ? peopleAt(night, tablesOf(night, books)) : []),
    ...distinctNames(lately.flatMap(whoPlayed)).map(asListed),
    ...members,
  ]);
}
