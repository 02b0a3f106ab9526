import { expect, test } from 'vitest';
import { blackjackSetupOf, setupOf, wholeNumber } from '../../src/cli/flags.ts';
import { columns } from '../../src/cli/output.ts';
import { spieltisch } from '../support/cli.ts';

test('each --set changes one option, and the later of two counts', () => {
  const { rules } = setupOf({ game: 'classic', set: ['maxHands=null', 'DECKS=1', 'decks=2', 'minBet=Fr. 5.-'] });
  expect(rules).toMatchObject({ maxHands: null, decks: 2, minBet: 500, holeCard: 'peek' });
});

test.each([
  [{}, 'Name the game'],
  [{ game: 'ramser' }, 'blackjack only'],
  [{ game: 'ragaz', set: ['decks'] }, 'option=value'],
  [{ game: 'ragaz', set: ['deks=2'] }, 'Did you mean "decks"?'],
  [{ game: 'ragaz', set: ['decks=0'] }, 'from 1 to 8'],
  [{ game: 'ragaz', set: ['minBet=600'] }, 'above the maximum'],
])('%j is wrong usage', (flags, words) => {
  expect(() => blackjackSetupOf(flags)).toThrow(
    expect.objectContaining({ exitCode: 2, message: expect.stringContaining(words) }),
  );
});

test('whole numbers keep to their range', () => {
  expect(wholeNumber(1)("1'000")).toBe(1000);
  expect(() => wholeNumber(4, 5)('6')).toThrow('from 4 to 5');
});

test('columns line up', () => {
  expect(
    columns([
      ['Jürg', '5'],
      ['Jo', '-10'],
    ]),
  ).toBe('Jürg    5\nJo    -10');
});

test('a mistyped command gets a suggestion', () => {
  expect(spieltisch(['repley'])).toMatchObject({ status: 2, stderr: expect.stringContaining('Did you mean replay?') });
});
