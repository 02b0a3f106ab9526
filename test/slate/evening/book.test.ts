import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sumOf } from '../../../src/core/lists.ts';
import { finesOf, owedBy, playersOf, sausagesOf, strokesOf } from '../../../src/ramser/evening.ts';
import { settle } from '../../../src/ramser/settlement.ts';
import { readEvening } from '../../../src/record/read/evening.ts';
import { edited, redone, undone, writing } from '../../../src/slate/evening/book.ts';
import { changingPlayers, correctingPick, pausesIn, withdrawnBy } from '../../../src/slate/evening/corrections.ts';
import { enrol, peopleOf, renaming, wouldClash } from '../../../src/slate/evening/people.ts';
import { readBook } from '../../../src/slate/evening/reading.ts';
import { shortNames } from '../../../src/slate/evening/short-names.ts';
import { packBook, summaryOf, unpackBook } from '../../../src/slate/evening/summary.ts';
import { upgradeBook } from '../../../src/slate/evening/upgrade.ts';
import { bookOfRecord, recordOfBook } from '../../../src/slate/files/record.ts';
import { bookSchema } from '../../../src/slate/files/schema.ts';
import {
  bookOf,
  corrected,
  FOUR,
  guests,
  lineAt,
  picks,
  RULES,
  randomBook,
  replaces,
  tricks,
  written,
} from '../support.ts';

const tableResults = (book) => summaryOf(book).results;
const eveningOf = (book) => readBook(book).evening;
const withdrawn = (book) => withdrawnBy(book).map(({ player, name }) => `${player} ${name}`);

describe('a correction', () => {
  const book = bookOf([
    tricks({ Anna: 3, Beat: 2 }),
    tricks({ Anna: 3, Beat: 2 }),
    picks('Anna', 'Bratwurst'),
    tricks({ Beat: 5, Cleo: 0 }),
    picks('Beat', 'Cervelat'),
    { type: 'owe', player: 'Cleo', amount: 50 },
  ]);

  it('that changes no sausage asks nothing', () => {
    const after = corrected(book, 1, tricks({ Anna: 4, Beat: 1 }));
    expect(readBook(after)).toMatchObject({ waiting: null, evening: { deals: 3 } });
    expect(withdrawn(after)).toEqual([]);
  });

  it('withdraws a sausage that is no longer due', () => {
    const after = corrected(book, 1, tricks({ Cleo: 3, Beat: 2 }));
    expect(withdrawn(after)).toEqual(['Anna Bratwurst']);
    expect(sausagesOf(eveningOf(after), 'Anna')).toEqual([]);
  });

  it('names the sausage of whoever no longer reaches the target, of two who did', () => {
    const both = bookOf([
      tricks({ Anna: 5 }),
      tricks({ Beat: 5 }),
      tricks({ Anna: 2, Beat: 3 }),
      picks('Anna', 'Bratwurst'),
      picks('Beat', 'Cervelat'),
    ]);
    const after = corrected(both, 3, tricks({ Cleo: 2, Beat: 3 }));
    expect(readBook(after).waiting).toBeNull();
    expect(withdrawn(after)).toEqual(['Anna Bratwurst']);
    expect(sausagesOf(eveningOf(after), 'Beat')).toMatchObject([{ name: 'Cervelat' }]);
  });

  it('names nothing while it asks, and no sausage that is only won a deal earlier', () => {
    const asked = corrected(book, 2, tricks({ Anna: 1, Beat: 4 }));
    expect(eveningOf(asked)).toMatchObject({ deals: 2, reached: ['Beat'] });
    expect(withdrawn(asked)).toEqual([]);
    expect(withdrawn(written(asked, picks('Beat', 'Cervelat')))).toEqual(['Anna Bratwurst']);
  });

  it('asks who was first when a second player now reaches the target, and again for a sausage that is gone', () => {
    const before = bookOf([
      tricks({ Anna: 5 }),
      tricks({ Beat: 5 }),
      tricks({ Anna: 5 }),
      picks('Anna', 'Cervelat'),
      tricks({}),
    ]);
    const asked = corrected(before, 3, tricks({ Anna: 4, Beat: 1 }));
    expect(eveningOf(asked).reached).toEqual(['Anna', 'Beat']);
    const after = written(asked, picks('Beat', 'Cervelat'), picks('Anna', 'Bratwurst'));
    expect(readBook(after)).toMatchObject({ waiting: null, evening: { deals: 4, board: [{ name: 'Landjäger' }] } });
    expect(eveningOf(corrected(book, 3, picks('Anna', 'Cervelat')))).toMatchObject({ deals: 3, reached: ['Beat'] });
  });

  it('takes away a debt along with its fine', () => {
    expect(owedBy(eveningOf(book), 'Cleo')).toBe(50);
    expect(owedBy(eveningOf(corrected(book, 4, tricks({ Beat: 5 }))), 'Cleo')).toBe(0);
  });

  it('is undone and redone like any other step', () => {
    const after = corrected(book, 1, tricks({ Cleo: 5 }));
    expect(eveningOf(undone(after))).toEqual(eveningOf(book));
    expect(redone(undone(after))).toEqual(after);
  });

  it('of one of two Bratwürste leaves the other’s price alone', () => {
    const rules = { ...RULES, sausages: [600, 840, 100].map((price) => ({ name: 'Bratwurst', price })) };
    const two = bookOf(
      [
        tricks({ Anna: 5 }),
        tricks({ Anna: 5 }),
        picks('Anna', 'Bratwurst', 840),
        tricks({ Beat: 5 }),
        tricks({ Beat: 5 }),
        picks('Beat', 'Bratwurst'),
      ],
      { rules },
    );
    expect(settle(eveningOf(two)).bill).toBe(1440);
    const after = edited(two, correctingPick(two, lineAt(two, 3), picks('Anna', 'Bratwurst', 890)));
    expect(settle(eveningOf(after)).bill).toBe(1490);
  });
});

describe('a change of players', () => {
  const book = bookOf([
    tricks({ Dani: 2, Anna: 3 }),
    replaces('Edi', 'Dani'),
    tricks({ Edi: 1, Beat: 4 }),
    tricks({ Edi: 0, Cleo: 5 }),
  ]);
  const line = lineAt(book, 2);
  const results = (edit, from = book) => {
    const after = edited(from, changingPlayers(from, edit));
    expect(eveningOf(after).deals).toBe(eveningOf(from).deals);
    return tableResults(after)
      .slice(3)
      .map(({ name, tricks, fines }) => [name, tricks, fines]);
  };

  it('that is struck out gives the later deals back to whoever sat there', () => {
    expect(results({ type: 'strike', id: line.id })).toEqual([['Dani', 3, 50]]);
  });

  it('to somebody else gives them the later deals', () => {
    const { players, people } = enrol(book, guests(['Fritz']));
    const edit = { type: 'correct', line: { ...line, input: replaces(players[0], 'Dani') }, people };
    expect(results(edit)).toEqual([
      ['Dani', 2, 0],
      ['Fritz', 1, 50],
    ]);
  });

  it('can be moved to another deal, or written late', () => {
    const { before, seated } = pausesIn(book, readBook(book).entries[2])[2];
    expect(seated).toEqual(FOUR);
    expect(results({ type: 'correct', line, before })).toEqual([
      ['Dani', 3, 0],
      ['Edi', 0, 50],
    ]);
    const forgotten = bookOf([tricks({ Dani: 5 }), tricks({ Dani: 0, Anna: 5 })]);
    const late = { ...writing(forgotten, replaces('Edi', 'Dani')), before: pausesIn(forgotten)[1].before };
    expect(results(late, forgotten)).toEqual([
      ['Dani', 5, 0],
      ['Edi', 0, 50],
    ]);
  });

  it('is refused where a later line would be left without a seat', () => {
    const five = bookOf([tricks({ Edi: 5 })], { people: guests([...FOUR, 'Edi']) });
    const edit = { type: 'correct', line: { ...lineAt(five, 0), input: { type: 'round', players: FOUR } } };
    expect(changingPlayers(five, edit)).toEqual({ obstacle: lineAt(five, 1) });
  });
});

it('shares and payments always add up to the Rappen, and no deal is lost, also after an export and an import', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const book = randomBook(seed);
      const { evening, lines } = readBook(book);
      expect(evening.deals).toBe(lines.filter(({ input }) => input.type === 'tricks').length);
      const { bill, glass, total, coins, shares, payments } = settle(evening);
      expect(sumOf(shares, ({ amount }) => amount)).toBe(total);
      expect(Math.abs(total - (bill - glass))).toBeLessThanOrEqual(2);
      for (const { player, amount: share } of shares) {
        const paid = sumOf(payments, ({ from, to, amount }) =>
          from === player ? amount : to === player ? -amount : 0,
        );
        const intoGlass = finesOf(evening, player) - owedBy(evening, player);
        // The buyer has paid the butcher, takes the coins, and is left with the rounding.
        const asBuyer = player === evening.buyer ? bill - coins + (total - (bill - glass)) : 0;
        expect(paid + intoGlass + asBuyer).toBe(share + finesOf(evening, player));
      }
      expect(tableResults(bookOfRecord(readEvening(recordOfBook(book)), {}))).toEqual(tableResults(book));
      expect(bookSchema.parse(JSON.parse(JSON.stringify(book)))).toEqual(book);
    }),
    { seed: 2026, numRuns: Number(process.env.SPIELTISCH_PROPERTY_RUNS ?? 20), endOnFailure: true },
  );
});

describe('correcting a name', () => {
  const book = bookOf([tricks({ Beat: 5 })]);
  const renamed = edited(book, renaming(book, 'beat', { name: 'Béatrice' }));

  it('changes nothing else, and is undone like any other step', () => {
    expect(peopleOf(renamed).map(({ name }) => name)).toEqual(['Anna', 'Béatrice', 'Cleo', 'Dani']);
    expect(eveningOf(renamed)).toEqual(eveningOf(book));
    expect(peopleOf(undone(renamed))).toEqual(peopleOf(book));
  });

  it('frees the old name for somebody else', () => {
    const { players, people } = enrol(renamed, guests(['Beat']));
    const after = edited(renamed, writing(renamed, replaces(players[0], 'Anna'), people));
    expect(tableResults(after).map(({ name, tricks }) => `${name} ${tricks}`)).toEqual([
      'Anna 0',
      'Béatrice 5',
      'Cleo 0',
      'Dani 0',
      'Beat 0',
    ]);
  });

  it('never makes one of two people who played together', () => {
    expect([wouldClash(book, 'Beat', 'ANNA'), wouldClash(book, 'Beat', 'BEAT')]).toEqual([true, false]);
  });
});

it('opens a book of format 1, with every step of its undo and redo', () => {
  const book = upgradeBook(JSON.parse(readFileSync(new URL('../../data/slate-book-1.json', import.meta.url), 'utf8')));
  expect(bookSchema.parse(book)).toMatchObject({ revision: 10, twint: { buyer: 'Beat' } });
  expect(readBook(book).date).toBe('2026-12-24');
  expect(settle(eveningOf(book))).toMatchObject({ bill: 600, glass: 100, coins: 50 });
  expect(eveningOf(redone(book)).over).toBe(true);
  const strokes = Array.from({ length: 6 }, (_, at) => {
    const evening = eveningOf({ ...book, done: at + 1 });
    return playersOf(evening)
      .map((player) => strokesOf(evening, player))
      .join('');
  });
  expect(strokes).toEqual(['0000', '5000', '5000', '6400', '0400', '0220']);
});

it('is stored with its summary, which is used unread unless it is of another version', () => {
  const book = randomBook(1);
  const stored = structuredClone(packBook(book));
  expect({ ...unpackBook(stored) }).toEqual(book);
  expect(summaryOf(unpackBook({ ...stored, edits: 'unread' }))).toEqual(summaryOf(book));
  expect(summaryOf(unpackBook({ ...stored, summary: null, summaryVersion: 0 }))).toEqual(summaryOf(book));
});

it('upgrades the insertions and strikes of format 1 by place', () => {
  const line = (player) => ({ input: { type: 'ask', player } });
  const edits = [
    { at: 0, remove: 0, line: { input: { type: 'round', players: FOUR } } },
    { at: 1, remove: 0, line: line('Anna') },
    { at: 2, remove: 0, line: line('Beat') },
    { at: 1, remove: 0, line: line('Cleo') },
    { at: 2, remove: 1 },
    { at: 2, remove: 1, line: line('Dani') },
  ];
  const book = upgradeBook({ format: 1, id: 'a', revision: 6, date: '2026-01-01', rules: RULES, edits, done: 6 });
  const askers = (done) =>
    readBook({ ...book, done })
      .lines.slice(1)
      .map(({ input }) => input.player)
      .join();
  expect([3, 4, 5, 6].map(askers)).toEqual(['Anna,Beat', 'Cleo,Anna,Beat', 'Cleo,Beat', 'Cleo,Dani']);
});

describe('short names', () => {
  it.each([
    [
      ['Anna', 'Hansruedi Meier', 'Maximiliane'],
      ['Anna', 'Hansruedi', 'Maximilia.'],
    ],
    [
      ['Hansruedi Meier', 'Hansruedi Stucki'],
      ['Hansru. M.', 'Hansru. S.'],
    ],
    [
      ['Hans', 'Hans Schmid', 'Hans Stucki'],
      ['Hans', 'Hans Sc.', 'Hans St.'],
    ],
    [
      ['Sepp Senn', 'Sepp Senn (2)'],
      ['Sepp Senn', 'Sepp (2)'],
    ],
    [
      ['Jean-François', 'Jean-Frédéric'],
      ['Jean-Fran.', 'Jean-Fréd.'],
    ],
  ])('cut %j to %j', (names, short) => expect(shortNames(names)).toEqual(short));

  it('never look alike, however alike the names are', () => {
    const name = fc.stringMatching(/^Hansruedi[ab -]{0,12}[ab]$/);
    fc.assert(
      fc.property(fc.uniqueArray(name, { minLength: 5, maxLength: 5 }), (names) => {
        const short = shortNames(names);
        expect(new Set(short).size).toBe(5);
        expect(Math.max(...short.map(({ length }) => length))).toBeLessThanOrEqual(10);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
