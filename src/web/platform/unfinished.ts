/** What was left open on this device, apart from tables, so that the start page can offer it first. */
import { isObject, stored } from './storage.ts';

const KINDS = ['slate', 'night'] as const;

export interface Unfinished {
  readonly kind: (typeof KINDS)[number];
  /** The route that carries on with it. */
  readonly href: string;
  readonly company: readonly string[];
  readonly seenAt: number;
}

const isUnfinished = (found: unknown): found is Unfinished =>
  isObject(found) &&
  KINDS.some((kind) => kind === found.kind) &&
  typeof found.href === 'string' &&
  Array.isArray(found.company) &&
  found.company.every((name) => typeof name === 'string') &&
  Number.isFinite(found.seenAt);

export const unfinished = stored('unfinished', 1, (found) => (Array.isArray(found) ? found.filter(isUnfinished) : []));

/** Only the latest of each kind is kept. */
export const noteUnfinished = (thing: Omit<Unfinished, 'seenAt'>): void =>
  unfinished.set([{ ...thing, seenAt: Date.now() }, ...unfinished.get().filter(({ kind }) => kind !== thing.kind)]);

export const noteFinished = (href: string): void =>
  unfinished.set(unfinished.get().filter((thing) => thing.href !== href));
