/** Club nights in the store. Every request reads the end of the log first, so several servers can share a night. */
import { hashOf } from '../../slate/night/keys.ts';
import type { NightNews, NightRefusal } from '../../slate/night/protocol.ts';
import { compareTrails } from '../../slate/trail.ts';
import { Conflict, type Store } from '../../table/ports.ts';
import { applyEntry, emptyState, entryFor, isBook, type NightState, type Paper } from './log.ts';

const NIGHTS_IN_MEMORY = 50;

/** The store keeps logs of this name for good, and gives them no short code. */
const logOf = (id: string): string => `night-${id}`;

function mayWrite({ papers }: NightState, id: string, key: string, paper: Paper): NightRefusal | null {
  if (!isBook(paper)) return paper.id === id && hashOf(key) === id ? null : { code: 'wrongKey' };
  const plan = papers.get(id)?.paper;
  if (!plan || isBook(plan)) return { code: 'noSuchNight' };
  const lock = paper.night?.id === id ? plan.tables[paper.night.table - 1]?.lock : undefined;
  return lock === hashOf(key) ? null : { code: 'wrongKey' };
}

export class Nights {
  readonly #store: Store;
  readonly #mostBytes: number;
  /** The one used longest ago first. */
  readonly #states = new Map<string, NightState>();

  constructor(store: Store, mostBytes: number) {
    this.#store = store;
    this.#mostBytes = mostBytes;
  }

  async exists(id: string): Promise<boolean> {
    return (await this.#current(id)).seq > 0;
  }

  async news(id: string, since: number): Promise<NightNews | NightRefusal> {
    const { seq, papers } = await this.#current(id);
    if (seq === 0) return { code: 'noSuchNight' };
    const all = [...papers.values()];
    // A device that is ahead has known this server before it was restored from a backup.
    const changed = all.filter((each) => since > seq || each.seq > since).map(({ paper }) => paper);
    return {
      seq,
      trails: all.map(({ paper }) => ({ id: paper.id, trail: paper.trail })),
      night: changed.find((paper) => !isBook(paper)) ?? null,
      books: changed.filter(isBook),
    };
  }

  /** Resolves to `null` once this version, or one that continues it, is durable. */
  async write(id: string, key: string, paper: Paper): Promise<NightRefusal | null> {
    for (;;) {
      const state = await this.#current(id);
      const refusal = mayWrite(state, id, key, paper);
      if (refusal) return refusal;
      const old = state.papers.get(paper.id)?.paper;
      const order = old ? compareTrails(paper.trail, old.trail) : 'later';
      if (order !== 'later') return order === 'fork' ? { code: 'penGone' } : null;
      const entry = entryFor(old, paper);
      if (state.bytes + Buffer.byteLength(entry) > this.#mostBytes) return { code: 'nightFull' };
      try {
        await this.#store.append(logOf(id), state.seq, [entry]);
        return null;
      } catch (error) {
        // Another table was quicker. What it wrote is read, and this write is judged again.
        if (!(error instanceof Conflict)) throw error;
      }
    }
  }

  /** A state is never changed once it has been given out, so a write appends to just what it was judged on. */
  async #current(id: string): Promise<NightState> {
    const known = this.#states.get(id) ?? emptyState();
    const entries = await this.#store.read(logOf(id), known.seq);
    const state = entries.length === 0 ? known : { ...known, papers: new Map(known.papers) };
    for (const text of entries) applyEntry(state, text);
    if (state.seq === 0) return state;
    this.#states.delete(id);
    this.#states.set(id, state);
    const [oldest = id] = this.#states.keys();
    if (this.#states.size > NIGHTS_IN_MEMORY) this.#states.delete(oldest);
    return state;
  }
}
