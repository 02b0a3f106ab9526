import { describe, expect, test } from 'vitest';
import { readEvening } from '../../../src/record/read/evening.ts';
import { recordErrorText } from '../../../src/text/index.ts';
import { judged, replayOf } from '../support.ts';

const RAGAZ = `game: ragaz
players: [Jürg, Anna Maria]
bankroll: 1000
deals:
  - bets:
      - { player: Jürg, box: 1, stake: 12.50, houseMoney: 5 }
      - { player: Anna Maria, box: 1, stake: 20 }
    cards: Th 6s Jd Qd 9c
    moves: [Jürg add 8.50, Jürg stand]
`;

const RAMSER = `game: ramser
players: [anna, beat, cleo, dani]
deals:
  - hands: { anna: Ah Kh 9c 8c 7s, beat: Qh Ac Kc Ts 9s, cleo: Jd Td 9d Js 8s, dani: 7d Jh As Ks 7c }
    blind: Ad Kd Qd Qs Qc
    stock: Th 9h 8h 7h 8d Jc Tc
    moves: [anna keep, beat keep, cleo blind, dani exchange 7c, anna in]
`;

const SLATE = 'game: ramser\nplayers: [anna, beat, cleo, dani]\ndeals:\n  - tricks: { anna: 5 }\n';

function edited(text, from, to) {
  expect(text).toContain(from);
  return text.replace(from, to);
}

describe('what people really type means the same as the clean form', () => {
  const result = {
    game: 'ragaz',
    net: { Jürg: 2600, 'Anna Maria': 2000 },
    balances: { Jürg: 102_600, 'Anna Maria': 102_000 },
    next: null,
  };

  test.each([
    ['Th 6s Jd Qd', '10h 6S Bd Dd'],
    ['Th 6s Jd Qd', '♥10, 6♠, ♦B,♦D,'],
    ['Th 6s Jd Qd 9c', '[♥10,6s,JD, qd, 9c]'],
    ['Th 6s Jd Qd 9c', '\n      - Th 6s\n      - Jd\n      - Qd 9c'],
    ['9c', '9c As As As As As As As'],
    ['12.50', '"12,50"'],
    ['12.50', 'CHF 12.50'],
    ['houseMoney: 5', 'HOUSE_MONEY: Fr. 5.-'],
    ['box: 1, stake: 20', 'box: 1,stake: 20'],
    ['ragaz', 'ｒａｇａｚ'],
    ['1000', '1’000.–'],
    ['game: ragaz', '---\n# Samstag\n\nGame: Ragaz\nversion: 1\nrules:'],
    ['[Jürg add 8.50, Jürg stand]', '\n      - JÜRG Add 8,50\n      - ju\u0308rg   STAND # 20'],
    ['[Jürg add 8.50, Jürg stand]', '[\n      "Jürg add Fr. 8,50",\n      Jürg stand,\n    ]\n---'],
    ['Jürg stand', 'Jürg: stand'],
    ['Jürg stand', '{ player: Jürg, move: stand }'],
    ['[Jürg, Anna Maria]', '[Ju\u0308rg, "Anna\u00a0 Maria "]'],
    ['player: Anna Maria', 'player: anna maria'],
  ])('%s as %j', (from, to) => {
    expect(judged(edited(RAGAZ, from, to))).toEqual(result);
  });

  const utf16 = (text) => Buffer.from(text, 'utf16le');
  test.each([
    ['a byte-order mark and CRLF', Buffer.from(`\ufeff${RAGAZ.replaceAll('\n', '\r\n')}`)],
    ['pasted from a chat', Buffer.from(`\`\`\`yaml\n${RAGAZ.replaceAll(' ', '\u00a0')}\`\`\`\n`)],
    ['CR', Buffer.from(RAGAZ.replaceAll('\n', '\r'))],
    ['UTF-16 LE', utf16(`\ufeff${RAGAZ}`)],
    ['UTF-16 BE', utf16(`\ufeff${RAGAZ}`).swap16()],
    ['UTF-16 without a mark', utf16(RAGAZ)],
    ['Windows-1252', Buffer.from(RAGAZ.replace('1000', '1\x92000.\x96'), 'latin1')],
  ])('%s', (_, bytes) => {
    expect(judged(bytes)).toEqual(result);
  });

  test('an alias repeats bets', () => {
    const again = '  - bets: *same\n    cards: Th 6s Jd Qd 9c\n    moves: [Jürg add 8.50, Jürg stand]\n';
    expect(judged(edited(RAGAZ, 'bets:', 'bets: &same') + again).net).toEqual({ Jürg: 5200, 'Anna Maria': 4000 });
  });

  test('names that look like numbers or keywords stay names', () => {
    const { strokes } = judged('game: ramser\nplayers: [1,007,null,__proto__]\ndeals: [tricks: {007: 3,__proto__: 2}]');
    expect(JSON.stringify(strokes)).toBe('{"1":0,"007":3,"null":0,"__proto__":2}');
  });
});

describe('each refusal names its place and its cause', () => {
  test.each([
    [RAGAZ, 'bankroll', 'bankrol', { code: 'unknownKey', line: 3 }, 'Did you mean "bankroll"?'],
    [RAGAZ, 'stake: 20', 'steak: 20', { code: 'unknownKey', line: 7, deal: 1, bet: 2 }, '"stake"?'],
    [RAGAZ, 'bankroll: 1000', 'rules: { maxHand: 4 }', { code: 'unknownOption', line: 3 }, '"maxHands"?'],
    [RAGAZ, 'bankroll: 1000', 'rules: { decks: 9 }', { code: 'badOption', line: 3 }, 'from 1 to 8'],
    [RAGAZ, 'bankroll: 1000', 'rules: { decks: 1, DECKS: 2 }', { code: 'duplicateKey' }, 'twice'],
    [RAGAZ, 'bankroll: 1000', 'rules: { surrender: late }', { code: 'surrenderNeedsPeek' }, 'peek'],
    [RAGAZ, 'bankroll: 1000', 'version: 2\nnovelty: 1', { code: 'newerVersion', line: 3 }, 'Update'],
    [RAGAZ, 'bankroll: 1000', 'bankroll: 1,000', { code: 'notAnAmount', line: 3 }, '"1,000"'],
    [RAGAZ, 'bankroll: 1000', 'bankroll: { Jürg: 50 }', { code: 'noBankroll' }, 'Anna Maria'],
    [RAGAZ, 'bankroll: 1000', 'bankroll: 19', { code: 'cannotPay', deal: 1, bet: 2, line: 7 }, '19.00'],
    [RAGAZ, 'bankroll: 1000', 'GAME: classic', { code: 'duplicateKey', line: 3 }, '"GAME"'],
    [RAGAZ, 'bankroll: 1000', '---\nbankroll: 1', { code: 'severalRecords', line: 4 }, 'second record'],
    [RAGAZ, '    cards', '    leave: [Jürg]\n    cards', { code: 'unknownPlayer', deal: 1, bet: 1 }, 'must join'],
    [RAGAZ, 'ragaz', 'ragatz', { code: 'unknownGame', line: 1 }, '"ragaz"?'],
    [
      RAGAZ,
      '12.50',
      '12,50',
      { code: 'unquotedComma', line: 6, deal: 1, bet: 1 },
      'Quote the whole value, as in "12,50"',
    ],
    [RAGAZ, 'stake: 20 }', 'stake: 20,-}', { code: 'unquotedComma', line: 7 }, '"20,-"'],
    [RAGAZ, '8.50', '8,50', { code: 'unquotedComma', line: 9, deal: 1, move: 1 }, '"Jürg add 8,50"'],
    [RAGAZ, 'Jürg add 8.50', '{ player: Jürg, move: add 8,50 }', { code: 'unquotedComma', move: 1 }, '"add 8,50"'],
    [RAGAZ, 'stake: 20', 'stake:20', { code: 'spaceAfterColon', line: 7, deal: 1, bet: 2 }, '"stake:20"'],
    [RAGAZ, '12.50', '1e999', { code: 'notAnAmount', line: 6 }, 'not an amount'],
    [RAGAZ, '12.50', '12.25', { code: 'notInSteps', deal: 1, bet: 1 }, '0.50'],
    [RAGAZ, ', stake: 20', '', { code: 'missingKey', line: 7 }, '"stake"'],
    [RAGAZ, 'player: Anna Maria', 'player: Jürg', { code: 'secondBet', line: 7, bet: 2 }, 'one bet'],
    [RAGAZ, 'Anna Maria]', 'JÜRG]', { code: 'nameTwice', line: 2 }, 'twice'],
    [RAGAZ, 'Anna Maria]', '"\\e[2J"]', { code: 'notAName', line: 2 }, '\\u001b[2J'],
    [RAGAZ, '[Jürg, Anna Maria]', 'Jürg, Anna Maria', { code: 'wrongShape', line: 2 }, 'a list'],
    [RAGAZ, 'Jd', 'dJ', { code: 'notACard', line: 8, deal: 1 }, '"dJ"'],
    [RAGAZ, ' 9c', '', { code: 'cardsRunOut', line: 8, deal: 1 }, 'after 4 cards'],
    [RAGAZ, 'Jürg stand', 'Jurg stand', { code: 'unknownName', move: 2 }, '"Jürg"?'],
    [RAGAZ, 'Jürg stand', 'Jürg stnad', { code: 'unknownMove', move: 2 }, '"stand"?'],
    [RAGAZ, 'Jürg stand', 'stand', { code: 'badMove', move: 2 }, '"anna stand"'],
    [RAGAZ, 'Jürg stand', 'Jürg', { code: 'badMove', move: 2 }, 'the name and then'],
    [RAGAZ, 'Jürg stand', 'Jurg: stand', { code: 'unknownName', move: 2 }, '"Jürg"?'],
    [RAGAZ, 'Jürg stand', 'Jürg stand Jürg hit', { code: 'badMove', move: 2 }, 'commas'],
    [RAGAZ, 'Jürg stand', '!x Jürg stand', { code: 'badYaml', line: 9 }, 'quotes'],
    [RAGAZ, 'Jürg stand', 'Anna Maria hit', { code: 'notAsked', line: 9, move: 2 }, 'waiting for Jürg'],
    [RAGAZ, 'stand]', 'stand, Jürg hit]', { code: 'dealOver', deal: 1, move: 3 }, '"Jürg hit"'],
    [RAGAZ, ', Jürg stand]', ']\n  - { bets: [], cards: As }', { code: 'movesRunOut', deal: 1 }, 'Jürg'],
    [RAGAZ, '    cards', '\tcards', { code: 'tabIndent', line: 8 }, 'tabs'],
    [RAGAZ, 'stand]', 'stand', { code: 'badYaml' }, 'brackets'],
    [RAMSER, 'Ah Kh 9c', 'Ah 9c', { code: 'handSize', deal: 1, line: 4 }, 'anna must have 5 cards, not 4'],
    [RAMSER, 'Ah Kh 9c', 'Ah, Kh, 9c', { code: 'unquotedComma', line: 4, deal: 1 }, 'Quote'],
    [RAMSER, ' Qc', '', { code: 'blindSize', deal: 1, line: 5 }, 'not 4'],
    [RAMSER, ' Tc', '', { code: 'stockSize', deal: 1, line: 6 }, '7 cards'],
    [RAMSER, ' Tc', ' Ah', { code: 'cardTwice', deal: 1 }, 'ace of hearts'],
    [RAMSER, ' Tc', ' 6c', { code: 'cardNotInPack', deal: 1 }, 'six of clubs'],
    [RAMSER, 'exchange 7c', 'exchange 7c, Ks', { code: 'unquotedComma', move: 4 }, 'Quote'],
    [RAMSER, 'anna in', 'anna in, dawn', { code: 'dealInPlay', move: 6 }, 'between deals'],
    [RAMSER, '    blind', '    tricks: {}\n    blind', { code: 'cardsAndTricks', deal: 1 }, 'either'],
    [SLATE, 'deals', 'bankroll: 1\ndeals', { code: 'unknownKey', line: 3 }, '"bankroll"'],
    [SLATE, ', dani', '', { code: 'playerCount', line: 2 }, 'not 3'],
    [SLATE, 'anna: 5', 'anna: 2, ANNA: 3', { code: 'nameTwice', deal: 1 }, 'twice'],
    [SLATE, 'anna: 5', 'anna: 2.5', { code: 'notANumber', deal: 1 }, '"2.5"'],
    [SLATE, 'deals', 'start: { strokes: { anna: 22 } }\ndeals', { code: 'badStart', line: 3 }, 'strokes'],
    [SLATE, 'deals', 'start: { board: [Saucisson] }\ndeals', { code: 'badStart' }, 'board'],
    [SLATE, 'deals', 'start: { board: [] }\ndeals', { code: 'badStart' }, 'board'],
    [SLATE, 'deals', 'start: { reached: [anna] }\ndeals', { code: 'badStart' }, 'reached'],
    [SLATE, 'deals', 'start: { stretches: [players: [anna]] }\ndeals', { code: 'badStart' }, 'stretch'],
    [SLATE, 'deals', 'start: { owed: { anna: 1 } }\ndeals', { code: 'owesTooMuch' }, 'anna'],
    [SLATE, 'deals', 'start: { strokes: { anna: 17 } }\ndeals', { code: 'movesRunOut' }, 'pick Cervelat'],
  ])('%#: $1 as $2', (text, from, to, place, words) => {
    const source = edited(text, from, to);
    const { error } = judged(source);
    expect(error).toMatchObject(place);
    expect(error.message).toContain(words);
    expect(recordErrorText(replayOf(source).error, 'de')).not.toMatch(/ß|undefined|\[object|line /);
  });

  test.each([
    ['', 'empty'],
    ['# nothing\n', 'empty'],
    ['Dear Anna', 'notARecord'],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0), 'badEncoding'],
    [Buffer.concat([Buffer.from(RAGAZ + '# Jürg\n'.repeat(30)), Buffer.from('# Jürg', 'latin1')]), 'badEncoding'],
  ])('%#: what is no record', (source, code) => {
    expect(judged(source).error.code).toBe(code);
  });

  test('a move that two players could have made', () => {
    const record = {
      game: 'ramser',
      players: ['A', 'A pick', 'C', 'D'],
      deals: [{ tricks: {}, moves: ['A pick ask'] }],
    };
    expect(judged(record).error).toMatchObject({ code: 'ambiguousMove', deal: 1, move: 1 });
  });

  test('the slate takes only whole, finished evenings of Ramser', () => {
    const sources = [RAGAZ, RAMSER, edited(SLATE, 'deals', 'start: { deal: 4 }\ndeals')];
    expect(sources.map((source) => readEvening(source).error.refusal.why)).toEqual([
      'blackjack',
      'dealInPlay',
      'midEvening',
    ]);
  });
});

describe('the shoe', () => {
  const deal = (more = {}) => ({
    ...more,
    bets: [{ player: 'a', box: 1, stake: 10 }],
    cards: 'Th 9s Td Ts',
    moves: ['a stand'],
  });
  const shoe = (deals, more = {}) => judged({ game: 'classic', rules: { decks: 1 }, players: ['a'], deals, ...more });

  test('is full for each deal of a record that never says where it was shuffled', () => {
    expect(shoe([deal(), deal()]).net).toEqual({ a: 2000 });
  });

  test('is counted across deals once a record says so', () => {
    expect(shoe([deal({ shuffle: true }), deal()]).error).toMatchObject({ code: 'cardNotInShoe', deal: 2 });
    expect(shoe([deal(), deal({ shuffle: true })]).net).toEqual({ a: 2000 });
    expect(shoe([deal()], { start: { discards: 'Td' } }).error).toMatchObject({ code: 'cardNotInShoe', deal: 1 });
  });

  test('must be shuffled once the cut card has come out', () => {
    const rules = { decks: 2, penetration: 0.01 };
    expect(shoe([deal({ shuffle: true }), deal()], { rules }).error).toMatchObject({ code: 'shuffleDue', deal: 2 });
  });

  test('holds no more copies of a card than it has decks', () => {
    expect(shoe([{ ...deal(), cards: 'Th 9s Th Ts' }]).error).toMatchObject({ code: 'cardNotInShoe', deal: 1 });
  });
});

test('while a pick is awaited, strokes and fines include that deal, and the first in `players` is next', () => {
  const record = {
    game: 'ramser',
    players: ['anna', 'beat', 'cleo', 'dani'],
    start: { strokes: { beat: 15, dani: 15 }, board: ['bratwurst'] },
    deals: [{ tricks: { dani: 3, beat: 2, anna: 0 } }],
  };
  expect(judged(record)).toMatchObject({
    strokes: { anna: 0, beat: 17, cleo: 0, dani: 18 },
    fines: { anna: 50, beat: 0, cleo: 0, dani: 0 },
    next: { player: 'beat', legal: ['pick Bratwurst'] },
  });
});

test('a player who joins brings the bankroll, and cannot join twice', () => {
  const deal = { join: ['b'], bets: [{ player: 'b', box: 1, stake: 10 }], cards: 'Th 9s Td Ts', moves: ['b stand'] };
  const record = { game: 'ragaz', players: ['a', 'b'], bankroll: 50 };
  expect(judged({ ...record, deals: [deal] }).balances).toEqual({ a: 5000, b: 6000 });
  expect(judged({ ...record, deals: [deal, deal] }).error).toMatchObject({ code: 'alreadySeated', deal: 2 });
});
