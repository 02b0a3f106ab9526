/** A club night's log: one entry for each version of its plan or of a slate, holding only what has changed. */
import type { Book } from '../../slate/evening/book.ts';
import type { Night } from '../../slate/night/night.ts';

export type Paper = Night | Book;

/** Logs are kept for good, so a change here needs a new format and an upgrade. */
const FORMAT = 1;

interface Entry {
  readonly format: typeof FORMAT;
  readonly id: string;
  readonly fields: Readonly<Record<string, unknown>>;
  /** For a slate: so many of its edits stay, and these follow them. */
  readonly edits?: { readonly keep: number; readonly add: Book['edits'] };
}

export interface NightState {
  /** How many entries it is made of, and how long they are together. */
  seq: number;
  bytes: number;
  /** The plan and the slates by id, each with the `seq` just after its last change. */
  readonly papers: Map<string, { readonly paper: Paper; readonly seq: number }>;
}

export const emptyState = (): NightState => ({ seq: 0, bytes: 0, papers: new Map() });

export const isBook = (paper: Paper): paper is Book => 'edits' in paper;

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export function entryFor(old: Paper | undefined, next: Paper): string {
  const had = new Map(Object.entries(old ?? {}));
  const changes = Object.entries(next).filter(([field, value]) => field !== 'edits' && !same(had.get(field), value));
  const entry: Entry = { format: FORMAT, id: next.id, fields: Object.fromEntries(changes) };
  if (!isBook(next)) return JSON.stringify(entry);
  const before = old && isBook(old) ? old.edits : [];
  const differs = next.edits.findIndex((edit, at) => !same(edit, before[at]));
  const keep = differs < 0 ? next.edits.length : differs;
  return JSON.stringify({ ...entry, edits: { keep, add: next.edits.slice(keep) } });
}

export function applyEntry(state: NightState, text: string): void {
  const { format, id, fields, edits }: Entry = JSON.parse(text);
  if (format !== FORMAT) throw new Error(`Entry ${state.seq} of a night's log was written by a newer Spieltisch.`);
  const old = state.papers.get(id)?.paper;
  const before = old && isBook(old) ? old.edits : [];
  const paper = { ...old, ...fields, ...(edits && { edits: [...before.slice(0, edits.keep), ...edits.add] }) } as Paper;
  state.seq++;
  state.bytes += Buffer.byteLength(text);
  state.papers.set(id, { paper, seq: state.seq });
}
