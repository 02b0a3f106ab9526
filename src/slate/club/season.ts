/** What each person has won and paid over several evenings. */
import type { Rappen } from '../../core/money.ts';
import type { Book } from '../evening/book.ts';
import { summaryOf } from '../evening/summary.ts';
import { nightBill } from '../night/bill.ts';
import type { Night } from '../night/night.ts';
import { guestKey, type PersonKey } from '../person.ts';
import { bestFirst, type Ranked, type Result, ranked, summed } from '../results.ts';
import { type Club, directoryOf } from './club.ts';

/** One evening of the season: a lone slate, or a club night with all its tables. */
export interface Occasion {
  readonly id: string;
  readonly date: string;
  readonly title: string;
  readonly createdAt: number;
  readonly night: Night | null;
  readonly books: readonly Book[];
}

/** The latest first. A table whose night is not on this device counts as a lone slate. */
export function occasionsOf(books: readonly Book[], nights: readonly Night[]): Occasion[] {
  const tables = new Map(nights.map(({ id }) => [id, [] as Book[]]));
  const lone: Occasion[] = [];
  for (const book of books) {
    const siblings = book.night && tables.get(book.night.id);
    const { date, title } = summaryOf(book);
    if (siblings) siblings.push(book);
    else lone.push({ id: book.id, date, title, createdAt: book.createdAt, night: null, books: [book] });
  }
  const whole = nights.map((night) => {
    const { id, date, title, createdAt } = night;
    return { id, date, title, createdAt, night, books: tables.get(id) ?? [] };
  });
  return [...lone, ...whole].sort((a, b) => b.date.localeCompare(a.date) || b.createdAt - a.createdAt);
}

/** The ranking of one evening, with people as the club knows them. */
export function resultsOf({ night, books }: Occasion, club: Club): Ranked<Result>[] {
  const { keyFor } = directoryOf(club);
  const results = night ? nightBill(night, books).results : books.flatMap((book) => summaryOf(book).results);
  return ranked(summed(results.map((result) => ({ ...result, key: keyFor(result) }))), bestFirst);
}

export interface Standing extends Result {
  readonly evenings: number;
}

/** In no order. A guest's name is spelled as in the first of the evenings that has it. */
export function standings(occasions: readonly Occasion[], club: Club): Standing[] {
  const names = new Map<PersonKey, string>(directoryOf(club).members.map(({ member, name }) => [member, name]));
  const wasPlayed = (results: readonly Result[]): boolean => results.some(({ tricks, fines }) => tricks + fines > 0);
  const all = occasions
    .map((occasion) => resultsOf(occasion, club))
    .filter(wasPlayed)
    .flat();
  const evenings = new Map<PersonKey, number>();
  for (const { key, name } of all) {
    evenings.set(key, (evenings.get(key) ?? 0) + 1);
    if (!names.has(key) && key === guestKey(name)) names.set(key, name);
  }
  return summed(all).map(({ key, name, sausages, tricks, fines, share }) => {
    return { key, name: names.get(key) ?? name, evenings: evenings.get(key) ?? 0, sausages, tricks, fines, share };
  });
}

export function perEvening(standing: Standing): Standing {
  const { evenings, sausages, tricks, fines, share } = standing;
  const each = (amount: Rappen): Rappen => Math.round(amount / evenings);
  return {
    ...standing,
    sausages: sausages / evenings,
    tricks: tricks / evenings,
    fines: each(fines),
    share: each(share),
  };
}

/** An evening on which both played, which shows that they are two people. */
export const eveningOfBoth = (occasions: readonly Occasion[], club: Club, one: PersonKey, other: PersonKey) =>
  occasions.find((occasion) => resultsOf(occasion, club).filter(({ key }) => key === one || key === other).length > 1);
