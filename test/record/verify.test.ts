import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { blackjack } from '../../src/blackjack/game.ts';
import { ramser } from '../../src/ramser/game.ts';
import { readRecord } from '../../src/record/read/read.ts';
import { verifyHistory } from '../../src/table/fairness/verify.ts';
import { verifyRecord } from '../../src/table/fairness/verify-record.ts';
import { PACKS, shuffle, verifiedDeals } from './independent-checker.ts';
import { judged, replayOf } from './support.ts';
import { tableEvening } from './table-evenings.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const verified = (record) => verifyRecord(readRecord(typeof record === 'string' ? record : JSON.stringify(record)));

/** A frozen export, parsed and then changed. */
function changed(name, change) {
  const record = parse(read(`../data/records/format-1/${name}.yaml`));
  change(record);
  return record;
}

const outcomeOf = ({ evening, felt }) =>
  evening ?? [felt.last, felt.purses.map(({ player, balance }) => `${player} ${balance}`).sort()];

const otherDigit = (hex) => `${hex[0] === '0' ? '1' : '0'}${hex.slice(1)}`;

test("the manual's test vector", () => {
  const vector = Object.fromEntries(
    [...read('../../docs/fairness.md').matchAll(/^(secret|commitment|entropy|order) +(.+)$/gm)].map(
      ([, ...pair]) => pair,
    ),
  );
  expect(shuffle(PACKS[4], { ...vector, entropy: vector.entropy.split(' ') }).join(' ')).toBe(vector.order);
});

test.each([
  { game: 'ragaz', bots: 1, deals: 5 },
  { game: 'classic', rules: { decks: 1, penetration: 0.9 }, bots: 5, deals: 7 },
  { game: 'ramser', rules: { target: 6 }, bots: 4, deals: 3 },
])('every export of a $game table replays, and two checkers agree on it', async (opening) => {
  const { table, history } = await tableEvening({ ...opening, seed: 2 });
  const singles = Array.from({ length: opening.deals }, (_, index) => ({ deal: index + 1 }));
  for (const range of [{}, { deal: 2, through: 3 }, ...singles]) {
    const text = await table.record(range);
    const verification = verified(text);
    expect(verification, text).toMatchObject({ flaw: null, unproven: 0, verified: verifiedDeals(parse(text)) });
    expect(verification.verified + verification.pending).toBe(parse(text).deals.length);
    const atTable = await history(range);
    expect(verifyHistory(atTable)).toEqual(verification);
    const engine = opening.game === 'ramser' ? ramser : blackjack;
    const end = JSON.stringify(atTable.events.reduce(engine.apply, atTable.start));
    const named = JSON.parse(end, (_, value) => atTable.names.find(({ player }) => player === value)?.name ?? value);
    expect(outcomeOf(replayOf(text).state), text).toEqual(outcomeOf(named));
  }
  expect(verified(await table.record()).verified).toBeGreaterThan(2);
});

test('a shoe in play is pending, and keeps its secret', async () => {
  const { table } = await tableEvening({ game: 'classic', bots: 0, deals: 1 });
  const text = await table.record();
  expect(parse(text).proofs.map(({ secret }) => secret)).toEqual([null]);
  expect(verified(text)).toEqual({ status: 'pending', verified: 0, pending: 1, unproven: 0, flaw: null });
});

describe('exports of format 1', () => {
  const results = JSON.parse(read('../data/records/format-1-results.json'));

  test.each(readdirSync(new URL('../data/records/format-1', import.meta.url)))('%s reads as it always did', (file) => {
    const text = read(`../data/records/format-1/${file}`);
    expect(judged(text)).toMatchObject(results[file].replay);
    expect(verified(text)).toMatchObject({ verified: results[file].verified, flaw: null });
    expect(verifiedDeals(parse(text))).toBe(results[file].verified);
  });

  test('one of them has a shoe that ran out in mid-deal', () => {
    const { deals, proofs } = parse(read('../data/records/format-1/classic-evening.yaml'));
    expect(proofs.length).toBeGreaterThan(deals.filter((deal) => deal.shuffle).length);
  });
});

describe.each(['ragaz-evening', 'classic-deal', 'ramser-deal'])('%s fails', (name) => {
  test.each([
    ['secret', 'wrongSecret'],
    ['commitment', 'wrongSecret'],
  ])('with another %s', (field, code) => {
    const record = changed(name, ({ proofs: [proof] }) => Object.assign(proof, { [field]: otherDigit(proof[field]) }));
    expect(verified(record)).toMatchObject({ status: 'failed', flaw: { code } });
    expect(() => verifiedDeals(record)).toThrow('wrong secret');
  });

  test('with other entropy', () => {
    const record = changed(name, ({ proofs: [{ entropy }] }) => entropy.splice(0, 1, otherDigit(entropy[0])));
    expect(verified(record).status).toBe('failed');
    expect(() => verifiedDeals(record)).toThrow(/wrong (card|discards)/);
  });

  test('with a proof too many', () => {
    const record = changed(name, ({ proofs }) => proofs.push({ ...proofs[0], deal: 99 }));
    expect(verified(record).flaw).toEqual({ code: 'strayProof', deal: 99 });
  });

  test('to count as fair without its proofs', () => {
    expect(verified(changed(name, (record) => record.proofs.shift()))).toMatchObject({
      status: 'unproven',
      unproven: 1,
    });
  });
});

test('any one changed card is named, even where it makes a later move illegal', () => {
  const cards = parse(read('../data/records/format-1/ragaz-evening.yaml')).deals[1].cards.split(' ');
  for (const [index, expected] of cards.entries()) {
    const found = expected === '2c' ? '3c' : '2c';
    const record = changed('ragaz-evening', ({ deals }) =>
      Object.assign(deals[1], { cards: cards.with(index, found) }),
    );
    expect(verified(record)).toMatchObject({
      status: 'failed',
      verified: 1,
      flaw: { code: 'wrongCard', deal: 2, position: index + 1, found, expected },
    });
  }
});

test('two cards swapped at the bottom of the stock fail', () => {
  const record = changed('ramser-deal', ({ deals: [deal] }) => {
    deal.stock = deal.stock.replace(/(\S+) (\S+)$/, '$2 $1');
  });
  expect(verified(record).flaw).toMatchObject({ code: 'wrongCard', deal: 6, position: 31 });
});

test('discards that were not drawn from the shoe fail', () => {
  const record = changed('classic-deal', ({ start }) => Object.assign(start, { discards: start.discards.slice(3) }));
  expect(verified(record).flaw).toEqual({ code: 'wrongDiscards', deal: 2 });
});

test.each(['ragaz-evening', 'classic-evening', 'ramser-deal'])(
  'a secret taken out of %s does not pass as pending',
  (name) => {
    const record = changed(name, ({ proofs: [proof] }) => Object.assign(proof, { secret: null }));
    expect(verified(record).flaw).toMatchObject({ code: 'secretWithheld' });
  },
);

test('one proof cannot stand for two deals', () => {
  const record = changed('ragaz-evening', (evening) => {
    evening.deals = [evening.deals[0], evening.deals[0]];
    evening.proofs = [evening.proofs[0], { ...evening.proofs[0], deal: 2 }];
  });
  expect(verified(record).flaw).toEqual({ code: 'proofReused', deal: 2 });
});
