import Papa from 'papaparse';
import type { WholeChart } from './complete.ts';
import type { WrittenChart } from './read.ts';

/** Pairs are written `8-8` by many, but a spreadsheet turns that into a date, and `8,8` into a number. */
const pairLabel = (card: string): string => `Pair ${card}`;

/** One table that a spreadsheet opens and saves without changing a cell. */
export function chartCsv({ upcards, hard, soft, pairs }: WholeChart, addAgainst?: WrittenChart['addAgainst']): string {
  const houseMoney = Object.entries(addAgainst ?? {}).map(([cards, against]) => [
    `Cards ${cards}`,
    [...against].join(' ') || 'none',
  ]);
  return Papa.unparse(
    [
      ['Hand', ...upcards],
      ...Object.entries(hard).map(([total, cells]) => [`Hard ${total}`, ...cells]),
      ...Object.entries(soft).map(([total, cells]) => [`Soft ${total}`, ...cells]),
      ...upcards.map((card) => [pairLabel(card), ...(pairs[card] ?? [])]),
      ...(houseMoney.length > 0 ? [[], ['House Money', 'Add against'], ...houseMoney] : []),
    ],
    { newline: '\n' },
  );
}
