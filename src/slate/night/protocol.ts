/** What phones and the server tell each other about a night. docs/club.md describes the routes. */
import type { Book } from '../evening/book.ts';
import type { Trail } from '../trail.ts';
import { type Night, NO_ACCESS } from './night.ts';

/** The answer to `GET /api/nights/:id?since=N`. */
export interface NightNews {
  /** The next `since`. */
  readonly seq: number;
  /** The versions of the plan and of every slate, by id. */
  readonly trails: readonly { readonly id: string; readonly trail: Trail }[];
  /** These two hold only what has changed since. */
  readonly night: Night | null;
  readonly books: readonly Book[];
}

export type NightRefusal = {
  /** `penGone`: what was sent does not continue what the server has, so another phone has written meanwhile. */
  readonly code: 'noSuchNight' | 'wrongKey' | 'penGone' | 'nightFull' | 'tooManyNights' | 'badMessage';
};

/** A copy for others, without what belongs to this device. */
export const sharedBook = (book: Book): Book => ({ ...book, revision: 0, pen: null });

export const sharedNight = (night: Night): Night => ({ ...night, revision: 0, pen: null, access: NO_ACCESS });
