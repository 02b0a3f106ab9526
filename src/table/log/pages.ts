import type { Store } from '../ports.ts';

/** A page takes a few milliseconds to read and to fold. */
export const ENTRIES_PER_PAGE = 100;

/** Is awaited before each page, so that a server can let other work go first, and count what a reader uses. */
export type Pace = () => Promise<void>;

/** The entries from number `from` to before `end`, a page at a time. */
export async function* pagesOf(
  store: Store,
  table: string,
  { from, end = Number.POSITIVE_INFINITY, pace }: { from: number; end?: number; pace?: Pace },
): AsyncGenerator<string[]> {
  for (let seq = from; seq < end; ) {
    await pace?.();
    const page = (await store.read(table, seq, ENTRIES_PER_PAGE)).slice(0, end - seq);
    yield page;
    if (page.length < ENTRIES_PER_PAGE) return;
    seq += page.length;
  }
}
