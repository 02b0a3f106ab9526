/** Keeps what the witness has found, so that a reload neither forgets a promise nor mends a broken seal. */
import { storedByTable } from '../../platform/by-table.ts';
import { isObject } from '../../platform/storage.ts';
import type { Notebook, Notes } from './witness.ts';

const TABLES_KEPT = 20;
const COUNTS = ['deals', 'shuffles', 'foreseen', 'influenced', 'waiting'] as const;

const isCommitted = (found: unknown): found is Record<string, unknown> =>
  isObject(found) && typeof found.commitment === 'string' && Array.isArray(found.entropy);

const isMismatch = (found: unknown): boolean =>
  isObject(found) && Number.isInteger(found.deal) && ['promise', 'cards', 'secret'].includes(String(found.kind));

function areNotes({ findings, firstUnchecked, promises, announced }: Record<string, unknown>): boolean {
  return (
    isObject(findings) &&
    [firstUnchecked, ...COUNTS.map((count) => findings[count])].every(Number.isInteger) &&
    (findings.mismatch === null || isMismatch(findings.mismatch)) &&
    Array.isArray(promises) &&
    promises.every(isCommitted) &&
    Array.isArray(announced) &&
    announced.every((shuffle) => isCommitted(shuffle) && Number.isInteger(shuffle.deal))
  );
}

const pages = storedByTable<Notes>('seal', 1, TABLES_KEPT, areNotes);

export function notebookFor(id: string, evening: number): Notebook {
  const table = evening === 1 ? id : `${id}/${evening}`;
  return {
    read: () => pages.at(table),
    write(notes) {
      // Another tab may have seen what this one has not.
      const mismatch = pages.at(table)?.findings.mismatch ?? notes.findings.mismatch;
      pages.keep(table, { ...notes, findings: { ...notes.findings, mismatch } });
    },
  };
}
