import Papa from 'papaparse';
import { formatFrancs } from '../../core/money.ts';
import type { Standing } from './season.ts';

/** A spreadsheet would read these as a formula, a number, a date or a truth value. */
const NOT_PLAINLY_TEXT = /^([=+\-@＝＋－＠(.\d]|(true|false|wahr|falsch|vrai|faux)$)/i;

/** As a Swiss Excel opens it with a double click: a byte-order mark, semicolons, a decimal point, CRLF. */
export function seasonCsv(headings: readonly string[], table: readonly Standing[]): string {
  const rows = table.map(({ name, evenings, sausages, tricks, fines }) => [
    NOT_PLAINLY_TEXT.test(name) ? `'${name}` : name,
    evenings,
    sausages,
    tricks,
    formatFrancs(fines).replaceAll("'", ''),
  ]);
  const lines = [
    Papa.unparse([[...headings]], { delimiter: ';', quotes: true }),
    ...rows.map((row) => Papa.unparse([row], { delimiter: ';', quotes: [true] })),
  ];
  return `\ufeff${lines.join('\r\n')}\r\n`;
}
