import { describe, expect, it } from 'vitest';
import { sum, sumOf } from '../../../src/core/lists.ts';
import { below, seededRandom } from '../../../src/core/random.ts';
import { edited } from '../../../src/slate/evening/book.ts';
import { readBook } from '../../../src/slate/evening/reading.ts';
import { nightBill, nightPayments } from '../../../src/slate/night/bill.ts';
import { drawTables, layoutFor } from '../../../src/slate/night/draw.ts';
import { tableKey, withDraw, withNewTableKey, withTableKey } from '../../../src/slate/night/keys.ts';
import { drawDue, seating, stillThere } from '../../../src/slate/night/night.ts';
import { fewestPayments } from '../../../src/slate/night/payments.ts';
import { sharedNight } from '../../../src/slate/night/protocol.ts';
import { fromStarter } from '../../../src/slate/night/read-starter.ts';
import { starterOf } from '../../../src/slate/night/starter.ts';
import { guestKey } from '../../../src/slate/person.ts';
import { FOUR, guests, nightOf, ORGANISER_KEY, picks, RULES, replaces, tricks, written } from '../support.ts';

const crowd = (count) => guests(Array.from({ length: count }, (_, at) => `P${at}`));
const OTHERS = ['Edi', 'Fritz', 'Gabi', 'Hans', 'Ida'];

describe('the draw', () => {
  it('seats everybody at tables of four and five, but for 6, 7 and 11', () => {
    const uneven = {};
    for (let count = 4; count <= 60; count++) {
      const { tables, waiting } = drawTables(seededRandom(count), crowd(count), [], true);
      expect(tables.filter(({ length }) => length !== 4 && length !== 5)).toEqual([]);
      expect(new Set([...tables.flat(), ...waiting].map(({ name }) => name)).size).toBe(count);
      if (waiting.length > 0) uneven[count] = [waiting.length, layoutFor(count).missing];
    }
    expect(uneven).toEqual({ 6: [1, 2], 7: [2, 1], 11: [1, 1] });
  });

  it('lets nobody sit out twice before all have', () => {
    const [random, draws] = [seededRandom(1), []];
    for (let round = 0; round < 6; round++) draws.push(drawTables(random, crowd(6), draws, false));
    expect(new Set(draws.map(({ waiting }) => waiting[0].name)).size).toBe(6);
  });

  it('keeps the scorers at their tables, and mixes the others better than chance', () => {
    const random = seededRandom(2);
    const first = drawTables(random, crowd(24), [], true);
    const { tables } = drawTables(random, crowd(24), [first], true);
    expect(tables.map(([scorer]) => scorer)).toEqual(first.tables.map(([scorer]) => scorer));
    const tableOf = ({ name }) => first.tables.findIndex((table) => table.some((other) => other.name === name));
    // By chance, about four pairs would meet again.
    expect(sumOf(tables, (table) => 4 - new Set(table.map(tableOf)).size)).toBeLessThanOrEqual(1);
  });

  it('is seated once, also at a closed table or by hand, and closes a table that is not needed', () => {
    const { night, books } = nightOf([guests(FOUR), guests(OTHERS)]);
    const seated = guests(['Anna', 'Edi', 'Fritz', 'Gabi']);
    const again = withDraw(night, ORGANISER_KEY, { tables: [seated], waiting: [] });
    expect(books.map((book) => drawDue(night, book))).toEqual([null, null]);
    expect(books.map((book) => drawDue(again, book))).toEqual([seated, []]);
    const closed = written(books[0], tricks({ Anna: 5 }), { type: 'dawn' });
    const after = seating(again, closed, seated).reduce(edited, closed);
    expect(readBook(after).evening).toMatchObject({ over: false, seats: seated.map(({ name }) => ({ player: name })) });
    const changed = written(after, replaces('Kurt', 'Gabi'));
    const byHand = written(books[0], { type: 'round', players: ['Gabi', 'Anna', 'Edi', 'Fritz'] });
    expect([changed, byHand].map((book) => drawDue(again, book))).toEqual([null, null]);
    expect(stillThere(again, [changed, books[1]])).toEqual(guests(['Anna', 'Edi', 'Fritz', 'Kurt']));
  });
});

describe('a table’s link', () => {
  const { night, books } = nightOf([guests(FOUR), guests(OTHERS)], { rules: { ...RULES, fine: 20 } });

  it('starts the same slate without a server', () => {
    const { book } = fromStarter(starterOf(night, books[1]), night.id, 2, 0);
    expect(book).toEqual(books[1]);
    expect(fromStarter(starterOf(night, books[1]).slice(0, -3), night.id, 2, 0)).toBeNull();
    expect(starterOf(night, written(books[1], tricks({})))).toBeNull();
  });

  it('stops counting when the organiser replaces it', () => {
    const old = tableKey(night, 1);
    const renewed = withNewTableKey(night, ORGANISER_KEY, 1);
    expect([night, renewed].map((plan) => tableKey(withTableKey(sharedNight(plan), 1, old), 1))).toEqual([old, null]);
    expect(tableKey(renewed, 2)).toBe(tableKey(night, 2));
  });
});

describe('the bill', () => {
  const anna = { name: 'Anna', member: 'm1' };
  const { night, books } = nightOf([[anna, ...guests(FOUR.slice(1))], guests(OTHERS)]);
  // Table 1 has 6.00 less 0.50 for four. Table 2 has 9.00 for five, then 4.50 less 0.50 with Anna for Ida.
  const tables = [
    written(books[0], tricks({ Anna: 5, Beat: 0 }), tricks({ Anna: 5 }), picks('Anna', 'Bratwurst'), {
      type: 'owe',
      player: 'Beat',
      amount: 50,
    }),
    written(
      books[1],
      tricks({ Edi: 5 }),
      tricks({ Edi: 5 }),
      picks('Edi', 'Saucisson'),
      replaces('anna', 'Ida'),
      tricks({ Gabi: 5, anna: 0 }),
      tricks({ Gabi: 5 }),
      picks('Gabi', 'Cervelat'),
    ),
  ];
  const shares = (plan) => Object.fromEntries(nightBill(plan, tables).results.map(({ name, share }) => [name, share]));

  it('adds up each person’s tables, also where a scorer typed a member’s name', () => {
    expect(shares(night)).toEqual({
      Anna: 220,
      Beat: 140,
      Cleo: 135,
      Dani: 135,
      Edi: 260,
      Fritz: 260,
      Gabi: 260,
      Hans: 260,
      Ida: 180,
    });
  });

  it('or shares the whole among all', () => {
    expect(Object.values(shares({ ...night, sharing: 'night' }))).toEqual([210, ...Array(8).fill(205)]);
  });

  it('has everybody pay the one buyer once, with owed fines', () => {
    expect(nightPayments(nightBill(night, tables))).toBeNull();
    const payments = nightPayments(nightBill({ ...night, buyer: 'm1' }, tables));
    expect(payments).toHaveLength(8);
    expect(payments).toContainEqual({ from: guestKey('Beat'), to: 'm1', amount: 190 });
  });

  it('pays each of two buyers what they laid out', () => {
    const plan = {
      ...night,
      buyer: 'm1',
      tables: night.tables.with(1, { ...night.tables[1], buyer: guestKey('Edi') }),
    };
    const payments = nightPayments(nightBill(plan, tables));
    const gets = (key) => sumOf(payments, ({ from, to, amount }) => (to === key ? amount : from === key ? -amount : 0));
    expect([gets('m1'), gets(guestKey('Edi'))]).toEqual([600 - 220, 1350 - 50 - 260]);
  });
});

/** The fewest payments there are: one for each person, less one for each group that cancels, over all subsets. */
function fewestPossible(amounts) {
  const groups = new Uint8Array(2 ** amounts.length);
  for (let set = 1; set < groups.length; set++) {
    const members = amounts.flatMap((_, at) => (set & (1 << at) ? [at] : []));
    groups[set] =
      Math.max(...members.map((at) => groups[set ^ (1 << at)])) + Number(sumOf(members, (at) => amounts[at]) === 0);
  }
  return amounts.length - groups.at(-1);
}

function paymentsFor(amounts) {
  const payments = fewestPayments(amounts.map((amount, at) => ({ key: `${at}`, amount })));
  const paid = amounts.map((_, at) =>
    sumOf(payments, ({ from, to, amount }) => (from === `${at}` ? amount : to === `${at}` ? -amount : 0)),
  );
  expect(paid).toEqual(amounts);
  return payments.length;
}

it('makes the fewest payments that a search of all subsets finds', () => {
  const random = seededRandom(5);
  for (let run = 0; run < 150; run++) {
    const some = Array.from({ length: 2 + below(random, 8) }, () => below(random, 15) - 5 - (run % 2) * 4);
    const amounts = [...some, -sum(some)].filter((amount) => amount !== 0);
    expect(paymentsFor(amounts), amounts.join()).toBe(fewestPossible(amounts));
  }
});

it('pays five buyers of 23 people with one payment from each of the others, and still ends for 120', () => {
  const tables = [
    [4, 315],
    [4, 290],
    [4, 405],
    [3, 350],
    [3, 275],
  ];
  expect(paymentsFor(tables.flatMap(([others, share]) => [-others * share, ...Array(others).fill(share)]))).toBe(18);
  const random = seededRandom(6);
  const debts = Array.from({ length: 100 }, () => 5 * (20 + below(random, 400)));
  const credits = Array.from({ length: 19 }, () => -5 * (500 + below(random, 500)));
  expect(paymentsFor([...debts, ...credits, -sum([...debts, ...credits])])).toBeLessThan(120);
});
