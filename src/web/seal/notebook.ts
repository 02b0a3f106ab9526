/** Keeps what the witness has found, so that a reload neither forgets a promise nor mends a broken seal. */
import { isObject, stored } from '../app/storage.ts';
import type { Notebook, Notes } from './witness.ts';

type Page = Notes & { readonly table: string };

const TABLES_KEPT = 20;
const COUNTS = ['deals', 'shuffles', 'foreseen', 'influenced', 'waiting'] as const;

const isCommitted = (found: unknown): found is Record<string, unknown> =>
  isObject(found) && typeof found.commitment === 'string' && Array.isArray(found.entropy);

const isMismatch = (found: unknown): boolean =>
  isObject(found) && Number.isInteger(found.deal) && ['promise', 'cards', 'secret'].includes(String(found.kind));

function isPage(found: unknown): found is Page {
  if (!isObject(found) || !isObject(found.findings)) return false;
  const { table, findings, firstUnchecked, promises, announced } = found;
  return (
    typeof table === 'string' &&
    [firstUnchecked, ...COUNTS.map((count) => findings[count])].every(Number.isInteger) &&
    (findings.mismatch === null || isMismatch(findings.mismatch)) &&
    Array.isArray(promises) &&
    promises.every(isCommitted) &&
    Array.isArray(announced) &&
    announced.every((shuffle) => isCommitted(shuffle) && Number.isInteger(shuffle.deal))
  );
}

/** The latest table first. */
const pages = stored('seal', 1, (found): readonly Page[] => (Array.isArray(found) ? found.filter(isPage) : []));

export function notebookFor(table: string): Notebook {
  const read = () => pages.get().find((page) => page.table === table);
  return {
    read,
    write(notes) {
      // Another tab may have seen what this one has not.
      const mismatch = read()?.findings.mismatch ?? notes.findings.mismatch;
      const others = pages.get().filter((page) => page.table !== table);
      pages.set([{ ...notes, findings: { ...notes.findings, mismatch }, table }, ...others].slice(0, TABLES_KEPT));
    },
  };
}
