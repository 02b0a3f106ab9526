/** Every stored text has a checksum, since neither database notices a changed digit by itself. */
import { hash } from 'node:crypto';
import { DamagedLog } from '../../table/log/log.ts';
import type { Snapshot } from '../../table/ports.ts';

export interface Row extends Snapshot {
  readonly checksum: number;
}

/**
 * The first four bytes of a SHA-256, which PostgreSQL can also compute, as a signed integer. It covers the text's
 * place too, so that a sound entry in the wrong log is noticed.
 */
export const checksumOf = (table: string, seq: number, text: string): number =>
  Number.parseInt(hash('sha256', `${table} ${seq} ${text}`).slice(0, 8), 16) | 0;

const isSound = (table: string, { seq, text, checksum }: Row): boolean => checksum === checksumOf(table, seq, text);

/** The texts of entries `from` to before `end`. A log with a hole must not pass for a shorter one. */
export function checkedEntries(table: string, rows: readonly Row[], from: number, end: number): string[] {
  for (let seq = from; seq < end; seq++) {
    const row = rows[seq - from];
    if (row?.seq !== seq) throw new DamagedLog(`Entry ${seq} of the table's log is missing.`);
    if (!isSound(table, row)) throw new DamagedLog(`Entry ${seq} of the table's log does not match its checksum.`);
  }
  return rows.map(({ text }) => text);
}

/** A damaged snapshot counts as none, as the log alone is enough. */
export const checkedSnapshot = (table: string, [row]: readonly Row[]): Snapshot | null =>
  row && isSound(table, row) ? { seq: row.seq, text: row.text } : null;
