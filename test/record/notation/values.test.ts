import { expect, test } from 'vitest';
import { nearest, parseAmount, parseCard, parseRank, parseWhole } from '../../../src/record/notation/values.ts';
import { changeRules, parseGame, parseRule } from '../../../src/record/setup.ts';

test.each([
  [850, ['8.50', '8,50', '8.5', 'CHF 8.50', 'Fr. 8.50', 'fr.8,5', '8.50 CHF', ' SFr.\u00a08.50 ']],
  [800, ['8', '8.-', '8.–', '8,--', '8.00', 'Fr. 8.-', '8 Franken']],
  [50, ['0.50', '.5', '-.50', 'Fr. –.50']],
  [100_000, ["1'000", '1’000', '1 000', '1\u202f000.-', '1,000.00', '1.000,00']],
  [29, ['0.29']],
  [null, ['', '1,000', '1.000', '8.505', '-8', "10'00", '1e3', '0x10', 'NaN', '€ 8', '9'.repeat(30), '8 50', '.']],
])('amounts that mean %s Rappen', (amount, texts) => {
  expect(texts.map(parseAmount)).toEqual(texts.map(() => amount));
});

test.each([
  [1_000_000, ['1000000', "1'000'000", '1_000_000', '1 000 000', '1,000,000', '1e6', '1E+6', '0.1e7']],
  [7, ['7', '07', '7.0']],
  [null, ['', '-1', '1.5', '1,000', '1.000', '1e400', '1.25e1', '9007199254740993', 'ten']],
])('whole numbers that mean %s', (number, texts) => {
  expect(texts.map(parseWhole)).toEqual(texts.map(() => number));
});

test.each([
  ['Th', ['Th', '10h', 'TH', 'th', 'T♥', '♥10', '♥️10', '10♡']],
  ['Qd', ['Dd', 'DD', '♦D', 'qd']],
  ['Jc', ['Bc', '♣B']],
  [null, ['hT', 'dA', '1h', '11s', 'T', '♥', '', 'Thh']],
])('cards that mean %s', (card, texts) => {
  expect(texts.map(parseCard)).toEqual(texts.map(() => card));
});

test('a rank stands alone or in a card', () => {
  expect(['10', 't', 'D', 'b', 'Ad', '1', 'x'].map(parseRank)).toEqual(['T', 'T', 'Q', 'J', 'A', null, null]);
});

test('the nearest word is suggested, and a far one is not', () => {
  const words = ['stake', 'player', 'perfectPairs'];
  expect(['steak', 'plyer', 'pairs', 'x', ''].map((text) => nearest(text, words))).toEqual([
    'stake',
    'player',
    'perfectPairs',
    null,
    null,
  ]);
});

test('games and options in any case', () => {
  expect(['RAGAZ', 'Bad Ragaz', ' ramser'].map(parseGame)).toEqual(['ragaz', 'ragaz', 'ramser']);
  expect(parseGame('clasic')).toMatchObject({ code: 'unknownGame', nearest: 'classic' });
  expect(parseRule('classic', 'max-hands', 'NULL')).toEqual({ option: 'maxHands', value: null });
  expect(parseRule('classic', 'blackjackpays', '6 to 5')).toEqual({ option: 'blackjackPays', value: '6:5' });
  expect(parseRule('classic', 'penetration', '57%')).toEqual({ option: 'penetration', value: 0.57 });
  expect(parseRule('classic', 'doubleOn', '10–11')).toEqual({ option: 'doubleOn', value: '10-11' });
  expect(parseRule('ramser', 'fine', '0,20')).toEqual({ option: 'fine', value: 20 });
  expect(parseRule('ramser', 'sausages', 'Cervelat 4,50, St. Galler Fr. 6.-')).toEqual({
    option: 'sausages',
    value: [
      { name: 'Cervelat', price: 450 },
      { name: 'St. Galler', price: 600 },
    ],
  });
});

test('unknown options, values out of range and rules that clash are refused', () => {
  expect(parseRule('ragaz', 'deks', '8')).toMatchObject({ code: 'unknownOption', nearest: 'decks' });
  expect(parseRule('ragaz', '__proto__', '8')).toMatchObject({ code: 'unknownOption' });
  expect(parseRule('ragaz', 'decks', '9')).toMatchObject({ code: 'badOption', option: 'decks' });
  expect(parseRule('ragaz', 'maxHands', 'many')).toMatchObject({ code: 'badOption' });
  expect(changeRules('ragaz', [{ option: 'surrender', value: 'late' }])).toEqual({ code: 'surrenderNeedsPeek' });
});
