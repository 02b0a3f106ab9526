import { sumOf } from '../../../../core/lists.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { parseTwint } from '../../../../slate/evening/twint.ts';
import { type NightBill, nightPayments } from '../../../../slate/night/bill.ts';
import { type Night, tableNumber } from '../../../../slate/night/night.ts';
import type { NameOf } from '../../../../text/language.ts';
import { shareInWords } from '../../../games/ramser/evening/chat-message.ts';
import type { Text } from '../../../text/index.ts';

interface Words {
  readonly t: Text<'night'>;
  readonly s: Text<'settlement'>;
  readonly title: string;
  readonly nameOf: NameOf;
}

export const playedAt = (s: Text<'settlement'>, { tables, results }: NightBill): string =>
  s.played(
    sumOf(tables, ({ book }) => readBook(book).evening.deals),
    sumOf(results, ({ sausages }) => sausages),
  );

/** Each buyer with the coins of the glasses that they take. */
export function buyersIn({ tables }: NightBill): { buyer: string; coins: number }[] {
  const buyers = new Set(tables.flatMap(({ buyer }) => buyer ?? []));
  return [...buyers].map((buyer) => ({
    buyer,
    coins: sumOf(tables, (table) => (table.buyer === buyer ? table.coins : 0)),
  }));
}

export const byName = <Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] =>
  items.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), 'de'));

/** The night's bill as plain text. */
export function billMessage({ t, s, title, nameOf }: Words, night: Night, whole: NightBill): string {
  const { tables, bill, glass, total, results } = whole;
  const payments = nightPayments(whole);
  const owedBy = (key: string): number => results.find((result) => result.key === key)?.owed ?? 0;
  const open = tables.filter(({ book }) => !readBook(book).evening.over).map(({ book }) => tableNumber(book));
  const paragraphs = [
    [`Ramser, ${title}: ${playedAt(s, whole)}`, ...(open.length > 0 ? [t.stillOpen(open)] : [])],
    tables.map(
      (table) => `${t.table(tableNumber(table.book))}: ${formatFrancs(table.bill)} − ${formatFrancs(table.glass)}`,
    ),
    [
      `${s.sausages}: ${formatFrancs(bill)}`,
      `${s.glass}: ${formatFrancs(-glass)}`,
      ...(total === bill - glass ? [] : [`${s.rounding}: ${formatFrancs(total - bill + glass)}`]),
      `${s.total}: CHF ${formatFrancs(total)}`,
    ],
    [
      `${s.shares} (${t.sharings[night.sharing]}):`,
      ...byName(results, ({ name }) => name).map(({ name, share }) => `${name} ${shareInWords(s, share)}`),
    ],
    payments === null
      ? []
      : [
          ...buyersIn(whole).map(({ buyer, coins }) => s.getsGlass(nameOf(buyer), formatFrancs(coins))),
          ...byName(payments, ({ from }) => nameOf(from)).map(({ from, to, amount }) => {
            const note = owedBy(from) > 0 ? ` (${s.includingOwed(formatFrancs(owedBy(from)))})` : '';
            return `${nameOf(from)} ${s.pays} ${nameOf(to)}: CHF ${formatFrancs(amount)}${note}`;
          }),
          ...buyersIn(whole).flatMap(({ buyer }) => {
            const number = parseTwint(night.twints.find((twint) => twint.buyer === buyer)?.typed ?? '');
            return number === null ? [] : [s.twintTo(nameOf(buyer), number)];
          }),
        ],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
