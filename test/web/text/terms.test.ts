import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/text/language.ts';
import { loadText, textIn } from '../../../src/web/text/store.ts';
import { findTerms } from '../../../src/web/text/terms.ts';

await Promise.all(LANGUAGES.map((language) => loadText(language, ['terms'])));

const piecesOf = (language, game, sentence) => findTerms(Object.values(textIn(language, 'terms')[game]), sentence);

test.each([
  ['en', 'ramser', 'The Bälli is a trump; trumps win tricks. Split the bill.', ['Bälli', 'trump', 'tricks']],
  ['en', 'blackjack', 'Hardly any software hits a soft 17 with House Money.', ['soft 17', 'House Money']],
  ['de', 'ramser', 'Das Trumpf-Ass holt den Stich, Stichwort Glasur.', ['Trumpf', 'Stich']],
  ['de', 'ramser', 'Die Schellen-Sieben fällt, und du schellst.', ['schellst']],
  ['fr', 'ramser', 'À l’atout, la plie ne se replie pas.', ['atout', 'plie']],
  ['fr', 'blackjack', 'Égalité à 17 souple, durable.', ['Égalité', '17 souple']],
])(
  'in %s at %s, the first mention of each whole term is found, and no letter is lost',
  (language, game, sentence, terms) => {
    const pieces = piecesOf(language, game, sentence);
    expect(pieces.filter(({ term }) => term).map(({ words }) => words)).toEqual(terms);
    expect(pieces.map(({ words }) => words).join('')).toBe(sentence);
  },
);

// A capturing group in a pattern would give every later term the wrong meaning.
test.each(LANGUAGES)('in %s, each title leads to its own meaning', (language) => {
  for (const [game, terms] of Object.entries(textIn(language, 'terms'))) {
    for (const term of Object.values(terms)) {
      expect(piecesOf(language, game, term.title).find((piece) => piece.term)?.term, term.title).toBe(term);
    }
  }
});
