/** All that the season and a night's bill need of a book, so that they need not read its deals. */
import { sumOf } from '../../core/lists.ts';
import type { Rappen } from '../../core/money.ts';
import { finesOf, owedBy, sausagesOf } from '../../ramser/evening.ts';
import { type Settlement, settle } from '../../ramser/settlement.ts';
import { keyOf, type Person } from '../person.ts';
import type { Result } from '../results.ts';
import type { Book } from './book.ts';
import { peopleOf } from './people.ts';
import { readBook } from './reading.ts';

export interface Summary extends Pick<Settlement, 'bill' | 'glass' | 'coins' | 'total'> {
  readonly date: string;
  readonly title: string;
  /** In the order in which they came. `owed` are their fines that are not in the glass. */
  readonly results: readonly (Result & { readonly owed: Rappen })[];
}

function summarise(book: Book): Summary {
  const { evening, date, title } = readBook(book);
  const accounts = evening.stretches.flatMap((stretch) => stretch.accounts);
  const { bill, glass, coins, total, shares } = settle(evening);
  const results = peopleOf(book).map(({ player, ...person }) => ({
    ...person,
    key: keyOf(person),
    sausages: sausagesOf(evening, player).length,
    tricks: sumOf(accounts, (account) => (account.player === player ? account.tricks : 0)),
    fines: finesOf(evening, player),
    share: shares.find((share) => share.player === player)?.amount ?? 0,
    owed: owedBy(evening, player),
  }));
  return { date, title, bill, glass, coins, total, results };
}

const summaries = new WeakMap<Book, Summary>();

export function summaryOf(book: Book): Summary {
  const summary = summaries.get(book) ?? summarise(book);
  summaries.set(book, summary);
  return summary;
}

export const whoPlayed = (book: Book): Person[] =>
  summaryOf(book).results.map(({ name, member }) => ({ name, ...(member && { member }) }));

/** Raise it when summaries change their shape or their sums. Stored ones of another version are worked out again. */
const SUMMARY_VERSION = 1;

/** A book as a browser stores it. Its edits are text, which a browser loads many times faster than objects. */
export interface PackedBook extends Omit<Book, 'edits'> {
  readonly edits: string;
  readonly summary: Summary;
  readonly summaryVersion: number;
}

export const packBook = (book: Book): PackedBook => ({
  ...book,
  edits: JSON.stringify(book.edits),
  summary: summaryOf(book),
  summaryVersion: SUMMARY_VERSION,
});

/** The edits are parsed when they are first needed, which for most books of a season is never. */
export function unpackBook({ edits: text, summary, summaryVersion, ...rest }: PackedBook): Book {
  let edits: Book['edits'] | undefined;
  const book = {
    ...rest,
    get edits(): Book['edits'] {
      edits ??= JSON.parse(text) as Book['edits'];
      return edits;
    },
  };
  if (summaryVersion === SUMMARY_VERSION) summaries.set(book, summary);
  return book;
}
