/** Files on their way in. This is loaded only when one is chosen, since it needs the readers. */
import { readEvening } from '../../../../record/read/evening.ts';
import { joinedClubs } from '../../../../slate/club/club.ts';
import type { Book } from '../../../../slate/evening/book.ts';
import { type Arrival, arrivalOf, joinedNights } from '../../../../slate/files/arrivals.ts';
import type { Bundle } from '../../../../slate/files/bundle.ts';
import { isBundle, readBundle } from '../../../../slate/files/read-bundle.ts';
import { bookOfRecord } from '../../../../slate/files/record.ts';
import { VOCABULARY } from '../../../../text/vocabulary.ts';
import { textOf } from '../../../text/index.ts';
import { dayOfFile } from '../dates.ts';
import { takePen } from '../night/pen.ts';
import { books, changeClub, newId, nights } from './shelves.ts';

export interface Imported {
  readonly arrivals: readonly Arrival[];
  /** The route of the one evening or night that the file was about. */
  readonly route: string | null;
  readonly isBackup: boolean;
}

async function takeIn(arrived: readonly Book[], source: 'record' | 'book'): Promise<Arrival[]> {
  let arrivals: Arrival[] = [];
  const merge = () => {
    arrivals = arrived.map((book) => arrivalOf(books.all(), book, source, newId()));
    return arrivals.flatMap(({ outcome, book }) => (outcome === 'new' || outcome === 'later' ? [book] : []));
  };
  // Another tab's change is read in by the attempt that it defeats.
  if ((await books.write(merge)) === 'overtaken') await books.write(merge);
  return arrivals;
}

async function importBundle({ club, nights: plans, books: slates, penFor }: Bundle): Promise<Imported> {
  if (club) await changeClub((ours) => joinedClubs(ours, club));
  await nights.write(() =>
    plans.map((plan) => {
      const ours = nights.byId(plan.id);
      return ours ? joinedNights(ours, plan, 'ours') : { ...plan, revision: 0, pen: null };
    }),
  );
  const arrivals = await takeIn(slates, 'book');
  // A file that is opened a second time must not take the pen back from whoever has it by now.
  const handed = arrivals.find(
    ({ book, outcome }) => book.id === penFor && outcome !== 'fork' && outcome !== 'earlier',
  );
  if (handed) await takePen(handed.book.id);
  const route = handed ? `/slate/evening/${handed.book.id}` : plans[0] && `/slate/night/${plans[0].id}`;
  return { arrivals, route: (!club && route) || null, isBackup: club !== null };
}

export async function importFile(file: File): Promise<Imported | { readonly complaint: string }> {
  const t = textOf('slate');
  if (isBundle(await file.slice(0, 100).text())) {
    const bundle = readBundle(await file.text());
    if (!('code' in bundle)) return importBundle(bundle);
    return { complaint: `${file.name}: ${bundle.code === 'newerFile' ? t.newerFile : t.damagedFile(bundle.detail)}` };
  }
  const kept = readEvening(new Uint8Array(await file.arrayBuffer()), VOCABULARY);
  if ('error' in kept) return { complaint: `${file.name}: ${textOf('shared/record').error(kept.error)}` };
  const book = bookOfRecord(kept, { id: newId(), createdAt: Date.now(), date: dayOfFile(file) });
  const arrivals = await takeIn([book], 'record');
  return { arrivals, route: `/slate/evening/${(arrivals[0]?.book ?? book).id}`, isBackup: false };
}
