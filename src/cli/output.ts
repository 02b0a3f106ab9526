import { printable } from '../text/language.ts';

export const harmless = (text: string): string => text.split('\n').map(printable).join('\n');

/** Text for people. No control character but the line break gets through. */
export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`error: ${harmless(message)}\n`);
}

/** One result on one line. What `printable` escapes is the same character again to a JSON reader. */
export function printJson(result: unknown): void {
  process.stdout.write(`${printable(JSON.stringify(result))}\n`);
}

const widthOf = (cell: string): number => [...cell].length;

/** Rows in columns. `align` has a letter for each, `l` or `r`; without one, all but the first go to the right. */
export function columns(rows: readonly (readonly string[])[], align = 'l'): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  }
  const padded = (cell: string, at: number): string => {
    const gap = ' '.repeat((widths[at] ?? 0) - widthOf(cell));
    return align[at] === 'l' ? cell + gap : gap + cell;
  };
  return rows.map((row) => row.map(padded).join('  ').trimEnd()).join('\n');
}

export interface Progress {
  /** Call as often as you like. */
  update(done: number, total: number): void;
  /** Wipes the line. */
  end(): void;
}

/** A percentage on standard error, and only on a terminal. */
export function progress(label: string): Progress {
  let shown = '';
  const show = (line: string): void => {
    if (process.stderr.isTTY && line !== shown) process.stderr.write(`\r${line}\u001b[K`);
    shown = line;
  };
  return { update: (done, total) => show(`${label} ${Math.floor((100 * done) / total)}%`), end: () => show('') };
}

export const indented = (text: string): string => text.replace(/^/gm, '  ');
