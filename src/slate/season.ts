/** What each player has won and paid over several evenings. */
import { sumOf } from '../core/lists.ts';
import { formatFrancs, type Rappen } from '../core/money.ts';
import { nameKey } from '../core/names.ts';
import { everyoneOf, finesOf, sausagesOf } from '../ramser/evening.ts';
import type { Evening } from '../ramser/state.ts';

export interface Standing {
  readonly name: string;
  readonly evenings: number;
  readonly sausages: number;
  readonly tricks: number;
  readonly fines: Rappen;
}

/** The best first. A name is spelled as in the first of the evenings that has it. */
export function standings(evenings: readonly Evening[]): Standing[] {
  const byName = new Map<string, Standing>();
  for (const evening of evenings) {
    const accounts = evening.stretches.flatMap((stretch) => stretch.accounts);
    for (const name of everyoneOf(evening)) {
      const soFar = byName.get(nameKey(name)) ?? { name, evenings: 0, sausages: 0, tricks: 0, fines: 0 };
      byName.set(nameKey(name), {
        name: soFar.name,
        evenings: soFar.evenings + 1,
        sausages: soFar.sausages + sausagesOf(evening, name).length,
        tricks: soFar.tricks + sumOf(accounts, ({ player, tricks }) => (player === name ? tricks : 0)),
        fines: soFar.fines + finesOf(evening, name),
      });
    }
  }
  return [...byName.values()].sort((a, b) => b.sausages - a.sausages || b.tricks - a.tricks || a.fines - b.fines);
}

/** A spreadsheet would read these as a formula, a number, a date or a truth value. */
const NOT_PLAINLY_TEXT = /^([=+\-@＝＋－＠(.\d]|(true|false|wahr|falsch)$)/i;

const textCell = (text: string): string => `"${NOT_PLAINLY_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;

/** As a Swiss Excel opens it with a double click: a byte-order mark, semicolons, a decimal point, CRLF. */
export function seasonCsv(headings: readonly string[], table: readonly Standing[]): string {
  const rows = table.map(({ name, evenings, sausages, tricks, fines }) => [
    textCell(name),
    evenings,
    sausages,
    tricks,
    formatFrancs(fines).replaceAll("'", ''),
  ]);
  return `\ufeff${[headings.map(textCell), ...rows].map((row) => `${row.join(';')}\r\n`).join('')}`;
}
