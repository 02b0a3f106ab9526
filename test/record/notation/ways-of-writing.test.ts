import { describe, expect, test } from 'vitest';
import { BLACKJACK_OPTIONS, checkBlackjackRules, PRESETS } from '../../../src/blackjack/rules.ts';
import { DECK } from '../../../src/core/cards.ts';
import { pick, seededRandom } from '../../../src/core/random.ts';
import { parseCards, parseNamedCards } from '../../../src/record/notation/cards.ts';
import { parseHandQuestion } from '../../../src/record/notation/hands.ts';
import { rulesLine } from '../../../src/record/notation/rules-line.ts';
import { parseAmount } from '../../../src/record/notation/values.ts';
import { BLACKJACK_NOTATION, RAMSER_NOTATION } from '../../../src/record/notation/verbs.ts';
import { changeRules, parseRule, parseRulesLine } from '../../../src/record/setup.ts';
import { TEXT } from '../../../src/text/index.ts';
import { DECKS, LANGUAGES } from '../../../src/text/language.ts';
import { VOCABULARY } from '../../../src/text/vocabulary.ts';

const allMean = (read) => (meaning, texts) =>
  expect(Object.fromEntries(texts.map((text) => [text, read(text)]))).toEqual(
    Object.fromEntries(texts.map((text) => [text, meaning])),
  );

describe('cards', () => {
  const read = (parse) => (text) => {
    const cards = parse(text, VOCABULARY);
    return cards.code ?? cards.join(' ');
  };

  test.each(LANGUAGES.flatMap((language) => DECKS.map((deck) => [language, deck])))(
    'every name that the app shows in %s with %s suits is read back',
    (language, deck) => {
      const names = DECK.map((card) => TEXT[language].cards.card(card, deck));
      expect(names.map(read(parseCards))).toEqual(DECK);
      expect(read(parseCards)(names.join(' '))).toBe(DECK.join(' '));
    },
  );

  test.each([
    ['Ah', ['Herz Ass', 'Ass Herz', 'Herz-As', 'HERZASS', 'as de cœur', 'As coeur', 'Rosen Sau', 'A ♥', 'ace hearts']],
    ['7d', ['Bälli', 'belli', 'Baelli', 'Ecken 7', 'Schellen-Sieben', 'Karo7', '7 of bells']],
    ['Kc', ['Eichel Koenig', 'Kreuz Konig', 'roi de trefle']],
    ['Ts Jc Qh', ['Schilten Banner, Eicheln Under, Rosen Ober', 'Ts und Kreuz Bauer und Qh', 'TsJcQh', '♠10♣B♥D']],
    ['notACard', ['Herz', 'Ass', 'Herz 11', 'Herz Nell', 'Trumpf Ass']],
  ])('whole cards that mean %s', allMean(read(parseCards)));

  test.each([
    ['T 7 K 5', ['10 7 K 5', 'T,7,K,5', 'Zehn Sieben König Fünf', '10-7-K-5']],
    ['Th 7', ['Herz 10 7', '10 Herz, 7']],
    ['twoReadings', ['10 Herz 7']],
    ['notACard', ['dJ', '107']],
  ])('drawn cards that mean %s', allMean(read(parseNamedCards)));
});

test.each([
  ['A 7', ['A7', 'a,7', 'A-7', 'A/7', 'A+7', 'A.7', 'Ass 7', 'ace and seven', '11 7', 'soft A7']],
  ['8 8', ['88', '8-8', 'pair of 8s', 'a pair of eights', 'Paar 8', 'paire de 8']],
  ['A A', ['AA', 'pair of aces', 'paire d’as']],
  ['T 6', ['106', '10-6', 'T6']],
  ['2 2', ['22']],
  ['K Q', ['KQ', 'König Dame', 'roi dame']],
  ['As 7h', ['As7h', 'A♠ 7♥']],
  ['hard 11', ['11', 'hard 11', 'H11', 'harte 11', '11 dur']],
  ['soft 18', ['soft 18', 'Soft18', 'soft-18', 's18', '18 weich', '18 souple']],
  ['hard 16 vs T', ['16 vs 10', '16v10', '16 v T', '16 vs. 10?', '16 gegen Zehn', '16 contre dix', '16 vs dealer 10']],
  ['A 7 vs A', ['A7 vs 11', 'A7 vs 1', 'A7vA', 'A 7 gegen Ass', 'A7, dealer ace']],
  ['T J vs K', ['10 V contre R', '10 valet vs roi']],
  ['hard 16 vs J', ['16 contre V', '16 v V', '16 v dealer J']],
  ['notAHand', ['3', 'X7', 'soft 11', 'hard 22', 'hard A7', 'pair 8 9', '']],
  ['notOneUpcard', ['16 vs', '16 vs Hund', '16 vs 10 6']],
])(
  'hands that mean %s',
  allMean((text) => {
    const { code, hand, upcard } = parseHandQuestion(text, VOCABULARY);
    const held = hand?.cards?.join(' ') ?? `${hand?.total.soft ? 'soft' : 'hard'} ${hand?.total.points}`;
    return code ?? held + (upcard ? ` vs ${upcard}` : '');
  }),
);

describe('moves', () => {
  const read = (notation) => (text) => {
    const meant = notation.parse(text.split(' '), VOCABULARY);
    return meant.code ? `${meant.code} ${meant.nearest}` : meant.map(notation.make).sort().join(' | ');
  };

  test.each([
    ['hit', ['h', 'hits', 'Karte', 'zieht', 'noch eine', 'carte', 'tire', 'Karte!']],
    ['stand', ['s', 'stays', 'Rest', 'bleibt stehen', 'reste']],
    ['double', ['d', 'dd', 'doubles down', 'verdoppelt', 'doubler']],
    ['split', ['p', 'splittet', 'teilen', 'sépare', 'separe']],
    ['insure 2.50', ['versichert 2.50', 'assurance 250 Rp.']],
    ['decline', ['no insurance', 'keine Versicherung', 'pas d’assurance']],
    ['decline | stand | surrender', ['pass', 'passt']],
    ['unknownMove stand', ['stnad', 'standd']],
    ['unknownMove null', ['ad', 'dit', 'keep', 'ask', 'xyz']],
  ])('at blackjack, %s', allMean(read(BLACKJACK_NOTATION)));

  test.each([
    ['in', ['spielt mit', 'steigt ein', 'is in', 'joue', 'y va']],
    ['keep | out', ['pass', 'passen', 'passe']],
    ['blind', ['takes the Blind', 'nimmt den Blinden', 'prend le Blind']],
    ['play Ah', ['plays Ah', 'spielt Herz Ass', 'joue as de cœur', 'Ah', 'Rosen-Ass']],
    ['exchange 7c 8s', ['tauscht Kreuz 7 und Schaufel 8', 'écarte 7c 8s']],
    ['exchange ?', ['exchange ?', 'exchange ? ?', 'tauscht ?']],
    ['pick Cervelat', ['nimmt den Cervelat', 'choisit Cervelat']],
    ['unknownMove null', ['hit', 'cat', 'puts', 'task', 'ass', 'stand']],
  ])('at Ramser, %s', allMean(read(RAMSER_NOTATION)));

  test.each(LANGUAGES)('the words on the blackjack buttons in %s are understood', (language) => {
    for (const move of ['hit', 'stand', 'double', 'split', 'surrender', 'insure', 'decline', 'follow', 'cash']) {
      expect(read(BLACKJACK_NOTATION)(TEXT[language].names.blackjackMoves[move])).toBe(move);
    }
  });
});

test.each([
  [50, ['50 Rp.', '50Rp', '50 Rappen', '50 ct.', '50 centimes']],
  [null, ['0.50 Rp.', 'Fr. 50 Rp.']],
])('amounts in Rappen that mean %s', allMean(parseAmount));

describe('rules in a line', () => {
  const read = (text) => {
    const changes = parseRulesLine('classic', text);
    return changes.code ?? changes.map(({ option, value }) => `${option}=${value}`).join(' ');
  };

  test.each([
    [
      'decks=6 dealerHitsSoft17=false doubleAfterSplit=true surrender=late',
      ['6D S17 DAS LS', '6 decks, s17, das, ls', '6D/S17/DAS/LS', '6-deck,S17,double after split,late surrender'],
    ],
    ['doubleAfterSplit=false resplitAces=false', ['NDAS NRSA', 'no DAS, no-RSA']],
    ['doubleOn=any', ['DOA', 'DA2']],
    ['doubleOn=10-11', ['D10', 'D10-11']],
    ['maxHands=4', ['SP4', 'SPL3', 'maxHands=4']],
    ['holeCard=none dealerBlackjackTakes=original', ['ENHC OBO', '(no hole card; OBO)']],
    ['blackjackPays=6:5', ['6:5', '6/5', '1.2', '1,2', 'BJ pays 6 to 5']],
    ['penetration=0.75 decks=6', ['4.5/6', '4,5/6', 'pen 75% 6D', '0.75,6D']],
    ['rulesClash', ['S17 H17', '8D 4.5/6']],
    ['unknownRule', ['6D XYZ', '6', 'ND9']],
    ['badOption', ['9D', '7:5', '95%']],
  ])('%s', allMean(read));

  test('abbreviations are switches too', () => {
    const set = (text) => parseRule('classic', ...text.split('='));
    expect(['h17=yes', 'S17=true', 'ndas=no', 'ls=off', 'penetration=4.5/6', 'blackjackPays=1.5'].map(set)).toEqual([
      { option: 'dealerHitsSoft17', value: true },
      { option: 'dealerHitsSoft17', value: false },
      { option: 'doubleAfterSplit', value: true },
      { option: 'surrender', value: 'none' },
      { option: 'penetration', value: 0.75 },
      { option: 'blackjackPays', value: '3:2' },
    ]);
    expect(['das=maybe', 'doa=no'].map((text) => set(text).code)).toEqual(['badOption', 'badOption']);
    expect(parseRulesLine('ramser', 'DAS').code).toBe('unknownOption');
  });

  test('the line that is shown reads back the same, from either game', () => {
    const random = seededRandom(16);
    for (let run = 0; run < 200; run++) {
      const drawn = Object.entries(BLACKJACK_OPTIONS).flatMap(([option, { kind, choices = [true, false] }]) =>
        kind === 'switch' || kind === 'choice' ? [[option, pick(random, choices)]] : [],
      );
      const rules = {
        ...PRESETS.ragaz,
        ...Object.fromEntries(drawn),
        maxHands: pick(random, [2, 4, null]),
        penetration: pick(random, [0, 0.675]),
      };
      if (checkBlackjackRules(rules)) continue;
      const game = pick(random, ['ragaz', 'classic']);
      expect(rulesLine(changeRules(game, parseRulesLine(game, rulesLine(rules))).rules)).toBe(rulesLine(rules));
    }
    expect(rulesLine(PRESETS.classic)).toBe('6D S17 D9 NDAS SP2 NRSA NHSA NS PEEK 3:2 80%');
  });
});
