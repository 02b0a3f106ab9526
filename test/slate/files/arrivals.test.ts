import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { readEvening } from '../../../src/record/read/evening.ts';
import { NO_CLUB } from '../../../src/slate/club/club.ts';
import { occasionsOf, standings } from '../../../src/slate/club/season.ts';
import { edited, undone } from '../../../src/slate/evening/book.ts';
import { renaming } from '../../../src/slate/evening/people.ts';
import { readBook } from '../../../src/slate/evening/reading.ts';
import { arrivalOf, joinedNights } from '../../../src/slate/files/arrivals.ts';
import { bundleText, nightBundle } from '../../../src/slate/files/bundle.ts';
import { isBundle, readBundle } from '../../../src/slate/files/read-bundle.ts';
import { bookOfRecord, recordOfBook } from '../../../src/slate/files/record.ts';
import { tableKey } from '../../../src/slate/night/keys.ts';
import { signed } from '../../../src/slate/trail.ts';
import { bookOf, corrected, FOUR, guests, nightOf, ORGANISER_KEY, played, RULES, tricks, written } from '../support.ts';

const rules = { ...RULES, target: 99 };
const early = played(bookOf([], { rules }), seededRandom(1), 6);
const late = played(early, seededRandom(2), 4);
const withPen = (book) => signed(book, book.pen);

/** As release 1 wrote it. */
const unnamed = (book) => recordOfBook(book).replace(/^(id|date|revision):.*\n/gm, '');

let ids = 0;
/** A phone that imports these records one after the other. */
function importing(texts, from = [], date = '2026-01-01') {
  let books = from;
  const outcomes = texts.map((text) => {
    const arrived = bookOfRecord(readEvening(text), { id: `${++ids}`, createdAt: 0, date });
    const { outcome, book } = arrivalOf(books, arrived, 'record', `other${ids}`);
    books = [...books.filter(({ id }) => id !== book.id), book];
    return outcome;
  });
  return { books, outcomes, deals: books.map((book) => readBook(book).evening.deals) };
}

describe.each([
  ['with an id', recordOfBook],
  ['of release 1', unnamed],
])('two exports %s', (_, exported) => {
  it('make one evening, the later, in either order', () => {
    expect(importing([early, late, late].map(exported))).toMatchObject({
      outcomes: ['new', 'later', 'same'],
      deals: [10],
    });
    expect(importing([late, early].map(exported))).toMatchObject({ outcomes: ['new', 'earlier'], deals: [10] });
  });

  it('are known again on the phone that wrote them', () => {
    expect(importing([early, late].map(exported), [late]).outcomes).toEqual(['earlier', 'same']);
  });

  it('are one evening across dawn and playing on', () => {
    const settled = written(early, { type: 'dawn' });
    const reopened = played(withPen(undone(settled)), seededRandom(3), 1);
    expect(importing([early, settled, reopened].map(exported)).outcomes).toEqual(['new', 'later', 'later']);
  });

  it('of another evening of the same people stay two', () => {
    const other = played(bookOf([], { rules, id: 'b' }), seededRandom(9), 6);
    expect(importing([early, other].map(exported)).deals).toEqual([6, 6]);
  });

  it('that were both written on are a fork', () => {
    const [copy] = importing([exported(early)]).books;
    const ours = written(copy, tricks({}));
    expect(importing([exported(late)], [ours])).toMatchObject({ outcomes: ['fork'], books: [ours] });
  });
});

it('knows a correction, a renaming and an undone deal as later, and can undo taking them over', () => {
  const changed = [
    corrected(late, 1, tricks({})),
    edited(late, renaming(late, 'Anna', { name: 'Anne' })),
    undone(late),
  ];
  for (const book of changed.map(withPen)) {
    const { outcomes, books } = importing([late, book].map(recordOfBook));
    expect(outcomes).toEqual(['new', 'later']);
    expect(recordOfBook(books[0])).toBe(recordOfBook(book));
    expect(readBook(undone(books[0])).evening).toEqual(readBook(late).evening);
  }
});

it('asks about a corrected file of release 1, and about one changed by hand', () => {
  expect(importing([early, corrected(late, 1, tricks({}))].map(unnamed)).outcomes).toEqual(['new', 'fork']);
  expect(importing([recordOfBook(late).replace(/tricks: .*/, 'tricks: {}')], [late]).outcomes).toEqual(['fork']);
});

it('brings an evening home from the phone that played on', () => {
  const [copy] = importing([recordOfBook(early)]).books;
  expect(importing([recordOfBook(withPen(corrected(copy, 1, tricks({}))))], [early]).outcomes).toEqual(['later']);
  const [found] = importing([unnamed(early)]).books;
  expect(importing([recordOfBook(written(found, tricks({})))], [early])).toMatchObject({
    outcomes: ['later'],
    deals: [7],
  });
});

it('takes the date from inside the file', () => {
  expect(readBook(importing([recordOfBook(early)], [], '2030-05-05').books[0]).date).toBe('2026-01-01');
});

describe('the slate’s own file', () => {
  const { night, books } = nightOf([guests(FOUR), guests(['Edi', 'Fritz', 'Gabi', 'Hans'])]);
  const backup = bundleText({ club: NO_CLUB, nights: [night], books: [late, ...books], penFor: null });

  it('restores everything, with the undo, and twice no more than once', () => {
    expect([isBundle(backup), isBundle('{"game": "ramser"}')]).toEqual([true, false]);
    const read = readBundle(backup);
    expect(read).toEqual(
      JSON.parse(JSON.stringify({ club: NO_CLUB, nights: [night], books: [late, ...books], penFor: null })),
    );
    const restored = read.books.map((book) => arrivalOf([], book, 'book', 'fresh').book);
    expect(restored.map(({ pen }) => pen)).toEqual(['fresh', null, null]);
    expect(read.books.map((book) => arrivalOf(restored, book, 'book', 'x').outcome)).toEqual(['same', 'same', 'same']);
  });

  it('of format 1 opens, with its members and its bill', () => {
    const read = readBundle(readFileSync(new URL('../../data/slate-backup-1.json', import.meta.url), 'utf8'));
    const table = standings(occasionsOf(read.books, read.nights), read.club);
    expect(table.find(({ name }) => name === 'Anna Meier')).toMatchObject({
      evenings: 2,
      sausages: 2,
      tricks: 20,
      share: 360,
    });
    expect(readBook(undone(read.books[0])).date).toBe('2026-01-01');
  });

  it('gives a scorer one table’s key, and never the organiser’s', () => {
    const text = bundleText(nightBundle(night, books, books[1]));
    expect(text).not.toContain(ORGANISER_KEY);
    const [theirs] = readBundle(text).nights;
    expect([tableKey(theirs, 1), tableKey(theirs, 2)]).toEqual([null, tableKey(night, 2)]);
    expect(joinedNights(night, signed(theirs, 'x'), 'ours').access.key).toBe(ORGANISER_KEY);
  });

  it.each([
    [backup.slice(0, -40), 'damagedFile'],
    [backup.replace('"target":99', '"target":0'), 'damagedFile'],
    [backup.replace('"players":["Anna",', '"players":['), 'damagedFile'],
    [backup.replace('"format":1', '"format":2'), 'newerFile'],
  ])('is refused whole when it is not sound (%#)', (text, code) => expect(readBundle(text).code).toBe(code));
});
