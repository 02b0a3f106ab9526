/** What becomes of an evening that arrives on a phone which may have it already. */
import { nameKey } from '../../core/names.ts';
import { playersOf } from '../../ramser/evening.ts';
import { renamedInput } from '../../ramser/renaming.ts';
import { type Book, contentsOf, edited } from '../evening/book.ts';
import { peopleOf } from '../evening/people.ts';
import { readBook } from '../evening/reading.ts';
import type { Night } from '../night/night.ts';
import { compareTrails, type Order, signed } from '../trail.ts';
import { hasMadeUpId } from './record.ts';

/** Each deal as the tricks by seat, so that a corrected name does not hide it. */
const dealsOf = (book: Book): string[] =>
  readBook(book).entries.flatMap(({ input, before }) => {
    if (input.type !== 'tricks') return [];
    return playersOf(before)
      .map((seat) => input.tricks.find(({ player }) => player === seat)?.tricks ?? '-')
      .join('');
  });

/** So many equal deals do not come about by chance. */
const TELLING_DEALS = 4;

function looksAlike(one: Book, other: Book): boolean {
  const [ours, theirs] = [dealsOf(one), dealsOf(other)];
  const shorter = Math.min(ours.length, theirs.length);
  const equal = ours.filter((deal, at) => deal === theirs[at]).length;
  const opening = (book: Book): string =>
    JSON.stringify(
      peopleOf(book)
        .slice(0, 4)
        .map(({ name }) => nameKey(name)),
    );
  const [samePeople, sameDay] = [opening(one) === opening(other), contentsOf(one).date === contentsOf(other).date];
  if (shorter >= TELLING_DEALS) return (samePeople || sameDay) && equal >= TELLING_DEALS - 1 && equal >= 0.7 * shorter;
  // A file's day is lost with its name, so a short evening is also known by being the same from end to end.
  return samePeople && equal === shorter && (sameDay || (shorter > 0 && ours.length === theirs.length));
}

/** By its id, or by its deals where one of the two came from a record without an id. */
const findTwin = (books: readonly Book[], arrived: Book): Book | undefined =>
  books.find(({ id }) => id === arrived.id) ??
  books.find(
    (book) => (hasMadeUpId(book) || hasMadeUpId(arrived)) && !book.night && !arrived.night && looksAlike(book, arrived),
  );

/** What has happened, in a form that is the same for a book and for its record. */
function storyOf(book: Book, withSettlement: boolean): string[] {
  const { entries, nameOf } = readBook(book);
  return entries.flatMap(({ input, events: [event] }) => {
    if (!withSettlement && ['dawn', 'buyer', 'owe', 'exempt'].includes(input.type)) return [];
    const named = renamedInput(input, (player) => nameKey(nameOf(player)));
    const facts = {
      ...named,
      ...(named.type === 'tricks' && { tricks: named.tricks.map((t) => `${t.player} ${t.tricks}`).sort() }),
      ...(event?.type === 'picked' && { sausage: event.sausage.name, price: event.sausage.price }),
      ...(event?.type === 'roundStarted' && {
        dealer: nameKey(nameOf(event.dealer)),
        sausages: event.board.map((s) => `${s.name} ${s.price}`),
      }),
    };
    return JSON.stringify(Object.entries(facts).sort());
  });
}

function compareStories(one: readonly string[], other: readonly string[]): Order {
  if (one.some((step, at) => at < other.length && step !== other[at])) return 'fork';
  return one.length === other.length ? 'same' : one.length > other.length ? 'later' : 'earlier';
}

/** By what is written alone. Who played on after dawn has the later version, though its dawn is gone. */
export function compareWritten(one: Book, other: Book): Order {
  const byPlay = compareStories(storyOf(one, false), storyOf(other, false));
  return byPlay === 'same' ? compareStories(storyOf(one, true), storyOf(other, true)) : byPlay;
}

/** The place among the entries of both at which they part. */
export function firstDifference(one: Book, other: Book): number {
  const theirs = storyOf(other, true);
  const ours = storyOf(one, true);
  const at = ours.findIndex((step, place) => step !== theirs[place]);
  return at < 0 ? ours.length : at;
}

/** How the copy that has arrived stands to ours: by their trails, or where these say nothing, by what is written. */
export function compareCopies(arrived: Book, ours: Book): Order {
  const traceable =
    arrived.night !== undefined || (ours.trail.length > 0 && arrived.trail[0]?.pen === ours.trail[0]?.pen);
  const byTrail = traceable ? compareTrails(arrived.trail, ours.trail) : null;
  // A table that came here as a record has yet to learn of its night.
  if (byTrail === 'same' && arrived.night && !ours.night) return 'later';
  if (byTrail === 'earlier' || byTrail === 'later' || (byTrail && arrived.night)) return byTrail;
  const byStory = compareWritten(arrived, ours);
  // Both were written on since they parted, so the longer one may still lack what the other struck out on purpose.
  return byTrail === 'fork' && byStory !== 'same' ? 'fork' : byStory;
}

/** `base` with what `other` says, as one more edit, so that Undo brings back what `base` said. */
export const adopted = (base: Book, other: Book): Book => edited(base, { type: 'adopt', contents: contentsOf(other) });

/**
 * Our copy, caught up with a later one. A record lacks the undo and the members, so it is added as an edit.
 * `pen` is new, since the old pen's part of the trail has ended.
 */
function caughtUp(ours: Book, later: Book, source: 'record' | 'book', pen: string): Book {
  const book =
    source === 'record'
      ? { ...adopted(ours, later), trail: later.trail }
      : { ...later, id: ours.id, revision: ours.revision };
  if (!later.night && compareTrails(later.trail, ours.trail) !== 'later' && ours.trail.length > 0)
    return signed({ ...book, trail: ours.trail }, ours.pen ?? pen);
  return { ...book, pen: book.night ? null : pen };
}

export interface Arrival {
  /** How what has arrived stands to what was here. */
  readonly outcome: Order | 'new';
  /** What this phone should keep. In a fork that is its own copy, until somebody chooses. */
  readonly book: Book;
  readonly arrived: Book;
}

/** `pen` is a fresh id. A lone slate can be written on at once, while the pen of a night's table has to be taken. */
export function arrivalOf(books: readonly Book[], arrived: Book, source: 'record' | 'book', pen: string): Arrival {
  const ours = findTwin(books, arrived);
  if (!ours) return { outcome: 'new', book: { ...arrived, revision: 0, pen: arrived.night ? null : pen }, arrived };
  const outcome = compareCopies(arrived, ours);
  return { outcome, book: outcome === 'later' ? caughtUp(ours, arrived, source, pen) : ours, arrived };
}

/** Of two plans the later one. Where they have forked, `winner` decides. The keys of both copies are kept. */
export function joinedNights(ours: Night, arrived: Night, winner: 'ours' | 'arrived'): Night {
  const order = compareTrails(arrived.trail, ours.trail);
  const { key, tableKeys } = arrived.access;
  const kept = ours.access.tableKeys.filter(({ table }) => tableKeys.every((other) => other.table !== table));
  const access = { ...ours.access, key: ours.access.key ?? key, tableKeys: [...kept, ...tableKeys] };
  const takes = order === 'later' || (order === 'fork' && winner === 'arrived');
  return takes ? { ...arrived, revision: ours.revision, pen: null, access } : { ...ours, access };
}
