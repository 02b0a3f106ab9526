import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DECK } from '../../src/core/cards.ts';
import { blackjackRefusalText } from '../../src/text/blackjack.ts';
import { cardName } from '../../src/text/cards.ts';
import { ramserCardName, ramserRefusalText } from '../../src/text/ramser.ts';

const source = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), 'utf8');

const codesIn = (path) => [...source(path).matchAll(/code: ([^;}]+)/g)].flatMap(([, codes]) => codes.match(/\w+/g));

/** Holds what any refusal may carry. */
const DATA = {
  ...{ player: 'id', by: 'id', owner: 'id', card: '7d', suit: 's', duty: 'trump', name: 'Salsiz', left: ['Cervelat'] },
  ...{ box: 3, copies: 6, coPlayers: 2, maxHands: 4, players: 4, size: 4, needed: 5, total: 60_000 },
  ...{ step: 50, minBet: 1000, maxBet: 50_000, min: 500, max: 5000, cost: 1000, balance: 50, stakes: [500, 1000] },
  ...{ bet: 'houseMoney', move: 'double', doubleOn: '9-11', range: { min: 50, max: 1000, step: 50 } },
};

test.each([
  ['blackjack', blackjackRefusalText, { waitingFor: ['id'], topic: 'insurance' }],
  ['ramser', ramserRefusalText, { waitingFor: 'id', topic: 'blind' }],
])('every refusal of %s is a sentence of its own in both languages, with names for ids', (game, textOf, more) => {
  const codes = codesIn(`${game}/refusals.ts`);
  expect(codes.length).toBeGreaterThan(20);
  const sentences = codes.flatMap((code) =>
    ['de', 'en'].map((language) => textOf({ ...DATA, ...more, code }, language, () => 'Anna')),
  );
  expect(new Set(sentences).size).toBe(2 * codes.length);
  expect(
    sentences.filter((text) => !/^[\p{Lu}«"].+\.$/u.test(text) || /undefined|NaN|object|\bid\b/.test(text)),
  ).toEqual([]);
});

test('cards have the names of the Jass table', () => {
  expect(['Jd', 'Qs', 'Ac'].map((card) => cardName(card, 'de'))).toEqual(['Ecken-Bauer', 'Schaufel-Dame', 'Kreuz-Ass']);
  expect([ramserCardName('7d', 'en'), cardName('7d', 'en')]).toEqual(['Bälli', 'seven of diamonds']);
  for (const language of ['de', 'en']) expect(new Set(DECK.map((card) => cardName(card, language))).size).toBe(52);
});

test('German is spelt as in Switzerland', () => {
  const files = readdirSync(new URL('../../src/text', import.meta.url));
  expect(files.filter((file) => source(`text/${file}`).includes('ß'))).toEqual([]);
});
