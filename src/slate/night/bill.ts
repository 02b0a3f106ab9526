/** The one bill of a club night. */
import { sumOf } from '../../core/lists.ts';
import type { Rappen } from '../../core/money.ts';
import { type Payment, rounded, split } from '../../ramser/settlement.ts';
import type { Book } from '../evening/book.ts';
import { summaryOf } from '../evening/summary.ts';
import type { PersonKey } from '../person.ts';
import { type Result, summed } from '../results.ts';
import { identifier, type Night, tableNumber, tablesOf } from './night.ts';
import { fewestPayments } from './payments.ts';

export interface TableBill {
  readonly book: Book;
  readonly bill: Rappen;
  readonly glass: Rappen;
  /** The fines that really lie in its glass, which its buyer takes. */
  readonly coins: Rappen;
  /** Bill less glass, rounded to 5 Rappen. */
  readonly total: Rappen;
  readonly buyer: PersonKey | null;
}

export interface NightBill {
  readonly tables: readonly TableBill[];
  readonly bill: Rappen;
  readonly glass: Rappen;
  /** What the shares add up to. */
  readonly total: Rappen;
  /** Everyone who has played, table by table in the order in which they came. `owed` are fines not in a glass. */
  readonly results: readonly (Result & { readonly owed: Rappen })[];
}

/** `books` may hold other evenings too. */
export function nightBill(night: Night, books: readonly Book[]): NightBill {
  const own = tablesOf(night, books);
  const identify = identifier(night, own);
  let sumSoFar = 0;
  const tables = own.map((book): TableBill => {
    const { bill, glass, coins, total } = summaryOf(book);
    // Where all share the whole, the night is rounded once, and not each table.
    const part = rounded(sumSoFar + bill - glass) - rounded(sumSoFar);
    sumSoFar += bill - glass;
    const buyer = night.tables[tableNumber(book) - 1]?.buyer ?? night.buyer;
    return { book, bill, glass, coins, total: night.sharing === 'night' ? part : total, buyer };
  });
  const total = sumOf(tables, (table) => table.total);
  const sittings = own.flatMap((book) => summaryOf(book).results).map((result) => ({ ...result, ...identify(result) }));
  const people = summed(sittings);
  const equal =
    night.sharing === 'night' &&
    split(
      total,
      people.map(({ key }) => key),
    );
  const results = people.map((result, at) => ({
    ...result,
    share: equal ? (equal[at]?.amount ?? 0) : result.share,
    owed: sumOf(sittings, ({ key, owed }) => (key === result.key ? owed : 0)),
  }));
  return {
    tables,
    bill: sumOf(tables, ({ bill }) => bill),
    glass: sumOf(tables, ({ glass }) => glass),
    total,
    results,
  };
}

/** `null` until every table has a buyer. Each buyer has paid for a table's sausages, and takes the coins in its glass. */
export function nightPayments({ tables, results }: NightBill): Payment[] | null {
  const balances = new Map(results.map(({ key, share, owed }) => [key, share + owed]));
  for (const { buyer, total, glass, coins } of tables) {
    if (buyer === null) return null;
    balances.set(buyer, (balances.get(buyer) ?? 0) - (total + glass - coins));
  }
  return fewestPayments([...balances].map(([key, amount]) => ({ key, amount })));
}
