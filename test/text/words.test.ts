import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DECK } from '../../src/core/cards.ts';
import { blackjackRefusalText, ramserRefusalText, TEXT } from '../../src/text/index.ts';
import { LANGUAGES } from '../../src/text/language.ts';

const source = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), 'utf8');

/** Holds what any refusal may carry. */
const DATA = {
  ...{ player: 'id', by: 'id', owner: 'id', card: '7d', suit: 's', duty: 'trump', name: 'Salsiz', left: ['Cervelat'] },
  ...{
    position: 2,
    given: 2,
    box: 3,
    copies: 6,
    coPlayers: 2,
    maxHands: 4,
    players: 4,
    size: 4,
    needed: 5,
    total: 60_000,
  },
  ...{ step: 50, minBet: 1000, maxBet: 50_000, min: 500, max: 5000, cost: 1000, balance: 50, stakes: [500, 1000] },
  ...{ bet: 'houseMoney', move: 'double', doubleOn: '9-11', range: { min: 50, max: 1000, step: 50 } },
};

test.each([
  ['blackjack', blackjackRefusalText, { waitingFor: ['id'], topic: 'insurance' }],
  ['ramser', ramserRefusalText, { waitingFor: 'id', topic: 'blind' }],
])('every refusal of %s is a sentence of its own in every language, with names for ids', (game, textOf, more) => {
  const codes = Object.keys(TEXT.en[game]);
  expect(codes.length).toBeGreaterThan(20);
  const sentences = codes.flatMap((code) =>
    LANGUAGES.map((language) => textOf({ ...DATA, ...more, code }, language, () => 'Anna')),
  );
  expect(new Set(sentences).size).toBe(LANGUAGES.length * codes.length);
  expect(
    sentences.filter((text) => !/^[\p{Lu}«"].+\.$/u.test(text) || /undefined|NaN|object|\bid\b/.test(text)),
  ).toEqual([]);
});

test('cards have the names of the Jass table', () => {
  expect(['Jd', 'Qs', 'Ac'].map((card) => TEXT.de.cards.card(card))).toEqual([
    'Ecken-Bauer',
    'Schaufel-Dame',
    'Kreuz-Ass',
  ]);
  expect([TEXT.en.cards.ramserCard('7d'), TEXT.en.cards.card('7d')]).toEqual(['Bälli', 'seven of diamonds']);
  for (const language of LANGUAGES) expect(new Set(DECK.map((card) => TEXT[language].cards.card(card))).size).toBe(52);
});

test('German is spelt as in Switzerland', () => {
  const files = readdirSync(new URL('../../src/text/de', import.meta.url));
  expect(files.filter((file) => source(`text/de/${file}`).includes('ß'))).toEqual([]);
});
