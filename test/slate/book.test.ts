import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sumOf } from '../../src/core/lists.ts';
import { below, pick, seededRandom, shuffled } from '../../src/core/random.ts';
import { everyoneOf, finesOf, owedBy, playersOf, sausagesOf } from '../../src/ramser/evening.ts';
import { RAMSER_RULES } from '../../src/ramser/rules.ts';
import { settle } from '../../src/ramser/settlement.ts';
import { readEvening } from '../../src/record/read/evening.ts';
import { eveningText } from '../../src/record/write/write.ts';
import { edited, newBook, redone, undone, written } from '../../src/slate/book.ts';
import { linesFor, readBook, readLines } from '../../src/slate/reading.ts';
import { renamed, wouldClash } from '../../src/slate/renaming.ts';
import { seasonCsv, standings } from '../../src/slate/season.ts';

const FOUR = ['Anna', 'Beat', 'Cleo', 'Dani'];
const RULES = { ...RAMSER_RULES, target: 6 };

const tricks = (taken) => ({
  type: 'tricks',
  tricks: Object.entries(taken).map(([player, count]) => ({ player, tricks: count })),
});
const picks = (player, sausage) => ({ type: 'pick', player, sausage });
const bookOf = (inputs, rules = RULES, players = FOUR) =>
  newBook(
    { id: 'a', date: '2026-01-01', createdAt: 0, rules },
    linesFor(rules, [{ type: 'round', players }, ...inputs]),
  );
const corrected = (book, at, input) => edited(book, { at, remove: 1, line: { input } });

function answered(book, input) {
  const { openPick, evening } = readBook(book);
  return edited(book, { ...openPick, line: { input, among: evening.reached } });
}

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
    expect(readBook(corrected(book, 1, tricks({ Anna: 4, Beat: 1 })))).toMatchObject({
      openPick: null,
      evening: { deals: 3 },
    });
  });

  it('withdraws a sausage that is no longer due', () => {
    const reading = readBook(corrected(book, 1, tricks({ Cleo: 3, Beat: 2 })));
    expect(reading).toMatchObject({ openPick: null, withdrawn: [3] });
    expect(sausagesOf(reading.evening, 'Anna')).toEqual([]);
  });

  it('asks who was first when a second player now reaches the target, and again for a sausage that is gone', () => {
    let after = corrected(corrected(book, 1, tricks({ Anna: 3, Beat: 2 })), 2, tricks({ Anna: 1, Beat: 4 }));
    expect(readBook(after).evening).toMatchObject({ deals: 2, reached: ['Beat'] });
    after = corrected(
      bookOf([tricks({ Anna: 5 }), tricks({ Beat: 5 }), tricks({ Anna: 5 }), picks('Anna', 'Cervelat'), tricks({})]),
      3,
      tricks({ Anna: 4, Beat: 1 }),
    );
    expect(readBook(after)).toMatchObject({ isCorrection: true, evening: { reached: ['Anna', 'Beat'] } });
    after = answered(answered(after, picks('Beat', 'Cervelat')), picks('Anna', 'Bratwurst'));
    expect(readBook(after)).toMatchObject({ openPick: null, evening: { deals: 4, board: [{ name: 'Landjäger' }] } });
    expect(readBook(corrected(book, 3, picks('Anna', 'Cervelat'))).evening).toMatchObject({
      deals: 3,
      reached: ['Beat'],
    });
  });

  it('takes away a debt along with its fine', () => {
    expect(owedBy(readBook(book).evening, 'Cleo')).toBe(50);
    expect(owedBy(readBook(corrected(book, 4, tricks({ Beat: 5 }))).evening, 'Cleo')).toBe(0);
  });

  it('is undone and redone like any other step', () => {
    const after = corrected(book, 1, tricks({ Cleo: 5 }));
    expect(readBook(undone(after)).evening).toEqual(readBook(book).evening);
    expect(redone(undone(after))).toEqual(after);
  });
});

/** An evening with odd prices, people who come and go, mistakes and second thoughts. */
function randomBook(seed) {
  const random = seededRandom(seed);
  const larder = () => ['A', 'B', 'B', 'C'].map((name) => ({ name, price: below(random, 1200) }));
  const lineUp = () => shuffled(random, [...FOUR, 'Edi', 'Fritz']).slice(1 + below(random, 2));
  const someTricks = (players) => {
    const playing = players.slice(below(random, 3));
    const winners = Array.from({ length: 5 }, () => pick(random, playing));
    return tricks(
      Object.fromEntries(playing.map((player) => [player, winners.filter((winner) => winner === player).length])),
    );
  };
  let book = bookOf([], { ...RULES, fine: pick(random, [50, 20, 33]), sausages: larder() }, lineUp());
  for (let steps = 0; steps < 60 || readBook(book).openPick; steps++) {
    const { evening, openPick, entries } = readBook(book);
    const player = pick(random, playersOf(evening));
    const old = pick(random, entries);
    const dice = below(random, 20);
    if (openPick) book = answered(book, picks(pick(random, evening.reached), pick(random, evening.board).name));
    else if (dice === 0) book = written(book, { type: 'round', players: lineUp(), sausages: larder() });
    else if (dice === 1) book = undone(book);
    else if (dice === 2) book = written(book, { type: 'ask', player });
    else if (dice === 3) book = written(book, { type: 'owe', player, amount: finesOf(evening, player) });
    else if (dice < 6 && old.input.type === 'tricks') book = corrected(book, old.at, someTricks(playersOf(old.before)));
    else book = written(book, someTricks(playersOf(evening)));
  }
  return written(book, { type: 'buyer', player: pick(random, everyoneOf(readBook(book).evening)) });
}

it('shares and payments always add up to the Rappen, also after an export and an import', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const book = randomBook(seed);
      const { evening, entries } = readBook(book);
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
      const { rules, inputs } = readEvening(
        eveningText(
          book.rules,
          entries.map(({ input }) => input),
        ),
      );
      expect(settle(readLines(rules, linesFor(rules, inputs)).evening)).toEqual(settle(evening));
    }),
    { seed: 2026, numRuns: Number(process.env.SPIELTISCH_PROPERTY_RUNS ?? 20), endOnFailure: true },
  );
});

describe('correcting a name', () => {
  it('changes nothing else, at any point of undo', () => {
    for (let seed = 0; seed < 5; seed++) {
      const book = randomBook(seed);
      for (let done = book.done; done > 0; done -= 7) {
        const [before, after] = [book, renamed(book, 'beat', 'Béatrice')].map((one) => readBook({ ...one, done }));
        expect(JSON.stringify(after.evening)).toBe(JSON.stringify(before.evening).replaceAll('Beat', 'Béatrice'));
      }
    }
  });

  it('takes the TWINT number along', () => {
    const book = { ...bookOf([]), twint: { buyer: 'Beat', typed: '079' } };
    expect(renamed(book, 'Beat', 'Bea').twint).toEqual({ buyer: 'Bea', typed: '079' });
  });

  it('never makes one of two people who played together, even in an undone round', () => {
    const book = bookOf([{ type: 'round', players: [...FOUR, 'Edi'] }]);
    expect([wouldClash(book, 'Beat', 'EDI'), wouldClash(book, 'Beat', 'BEAT')]).toEqual([true, false]);
    const { evening } = readBook(redone(renamed(undone(book), 'Beat', 'Edi')));
    expect(new Set(playersOf(evening)).size).toBe(5);
  });
});

it('opens a book of format 1', () => {
  const book = JSON.parse(readFileSync(new URL('../data/slate-book-1.json', import.meta.url), 'utf8'));
  const { evening } = readBook(book);
  expect(evening.seats.map(({ strokes }) => strokes)).toEqual([0, 2, 2, 0]);
  expect(settle(evening)).toMatchObject({ bill: 600, glass: 100, coins: 50 });
  expect(readBook(redone(book)).evening.over).toBe(true);
});

describe('the season', () => {
  it('adds up a name however it was spelled', () => {
    const evenings = [FOUR, ['ANNA', ...FOUR.slice(1)]].map(
      (players) => readBook(bookOf([tricks({ [players[0]]: 5, Beat: 0 })], RULES, players)).evening,
    );
    expect(standings(evenings)[0]).toEqual({ name: 'Anna', evenings: 2, sausages: 0, tricks: 10, fines: 0 });
    expect(standings(evenings).at(-1)).toMatchObject({ name: 'Beat', fines: 100 });
  });

  it.each([
    ['=1+1', `"'=1+1"`],
    ['@Anna', `"'@Anna"`],
    ['-Beat', `"'-Beat"`],
    ['007', `"'007"`],
    ['Jürg "Jüre"; jun.', '"Jürg ""Jüre""; jun."'],
  ])('keeps %s as text in a spreadsheet', (name, cell) => {
    const csv = seasonCsv(['Name'], [{ name, evenings: 1, sausages: 2, tricks: 3, fines: 123450 }]);
    expect(csv).toBe(`\ufeff"Name"\r\n${cell};1;2;3;1234.50\r\n`);
  });
});
