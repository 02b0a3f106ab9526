import { describe, expect, test } from 'vitest';
import { adviseBlackjack } from '../../../src/analysis/advice.ts';
import { blackjack } from '../../../src/blackjack/game.ts';
import { stateAfter } from '../../../src/library/record.ts';
import { ramser } from '../../../src/ramser/game.ts';
import { readRecord } from '../../../src/record/read/read.ts';
import { seesAll } from '../../../src/record/replay/hidden-hands.ts';
import { replayRecord } from '../../../src/record/replay/replay.ts';
import { withAnySuits } from '../../../src/record/replay/suitless.ts';
import { writeRecord } from '../../../src/record/write/write.ts';
import { judged, replayOf } from '../support.ts';

describe('blackjack without suits', () => {
  const record = (cards, moves, bet = {}, more = {}) => ({
    game: 'ragaz',
    players: ['Urs'],
    deals: [{ bets: [{ player: 'Urs', box: 1, stake: 10, ...bet }], cards, moves: moves.map((move) => `Urs ${move}`) }],
    ...more,
  });

  test('pays as with suits, also the side bets that need none', () => {
    expect(judged(record('T 7 5 4 Q', ['hit', 'stand'], { perfectPairs: 5, houseMoney: 5 })).net).toEqual({ Urs: 0 });
    expect(judged(record('K 7 K Q', ['cash', 'stand'], { houseMoney: 5 })).net).toEqual({ Urs: 2500 });
    expect(judged(record('Kh 7 Kh Q', ['stand'], { perfectPairs: 5 })).net).toEqual({ Urs: 13_500 });
  });

  test.each([
    ['K 7 Kh Q', { perfectPairs: 5 }, 'Perfect Pairs pays on box 1 depends on the suits of K Kh'],
    ['K 7 A Q', { houseMoney: 5 }, 'House Money pays on box 1 depends on the suits of K A'],
  ])('%s is refused where a side bet depends on them', (cards, bet, words) => {
    expect(judged(record(cards, [], bet)).error).toMatchObject({
      code: 'suitsNeeded',
      message: expect.stringContaining(words),
    });
  });

  test('a shoe holds four of a rank for each deck, with or without suits', () => {
    const oneDeck = { game: 'classic', rules: { decks: 1 } };
    expect(judged(record('2 2 2 Th 2s', ['hit'], {}, oneDeck)).next.player).toBe('Urs');
    for (const [cards, start] of [['2 2 2 2 2s'], ['2h 2d 2s 2c 2'], ['2 9 3 9', { discards: '2 2 2 2h' }]]) {
      expect(judged(record(cards, ['hit'], {}, { ...oneDeck, start })).error).toMatchObject({ code: 'rankNotInShoe' });
    }
  });

  test('gets the advice of the record with suits, and no state with made-up ones', () => {
    const [bare, full] = [
      ['T T 6 9', '5 5 5h 4'],
      ['Th Ts 6d 9c', '5c 5d 5h 4s'],
    ].map(([cards, discards]) =>
      JSON.stringify(record(cards, [], {}, { game: 'classic', rules: { decks: 1 }, start: { discards } })),
    );
    const advice = (source) => adviseBlackjack(blackjack.view(withAnySuits(replayOf(source).state), 'Urs'));
    expect(advice(bare)).toEqual(advice(full));
    expect(replayOf(bare).state.felt.boxes[0].hands[0].cards).toEqual(['T', '6']);
    expect(stateAfter(bare).error.code).toBe('suitsUnknown');
  });

  test('a word with several meanings is the one that is allowed, or is refused with both', () => {
    expect(judged(record('T A 9 7', ['no', 'pass'])).net).toEqual({ Urs: 1000 });
    const { error } = judged(record('T 9 6 T', ['pass'], {}, { game: 'classic', rules: 'LS' }));
    expect(error.message).toContain('"Urs pass" could mean "stand" or "surrender"');
    expect(judged(record('T A 9 7', ['even money'])).error.code).toBe('noEvenMoney');
  });
});

describe('Ramser as one player saw it', () => {
  const HANDS = { A: 'Ah Kh 9c 8c 7s', B: 'Qh Ac Kc Ts 9s', C: 'Jd Td 9d Js 8s', D: '7d Jh As Ks 7c' };
  const BLIND = 'Ad Kd Qd Qs Qc';
  const OPENING = 'A keep, B keep, C keep, D keep, D exchange 7c, A in, B in, C in, D in';
  const TRICKS =
    'A Ah, B Qh, C 8s, D Th, A Kh, B 9s, C 9d, D 7d, D As, A 7s, B Ts, C Js, D Ks, A 8c, B Kc, C Td, D Jh, A 9c, B Ac, C Jd';
  const ALL = `${OPENING}, ${TRICKS}`.split(', ');
  const record = (deal, moves) =>
    JSON.stringify({
      game: 'ramser',
      players: Object.keys(HANDS),
      deals: [{ ...deal, moves: moves.split?.(', ') ?? moves }],
    });
  const whole = (moves) => record({ hands: HANDS, blind: BLIND, stock: 'Th 9h 8h 7h 8d Jc Tc' }, moves);
  const seenBy = (player, moves, more = {}) =>
    record({ hands: { [player]: HANDS[player] }, turned: 'Th', ...more }, moves);
  const hidingDiscard = (moves) => moves.map((move) => move.replace('exchange 7c', 'exchange ?'));

  test.each(Object.keys(HANDS))(
    '%s has the view of the whole record after every move, and the same result',
    (player) => {
      const moves = player === 'D' ? ALL : hidingDiscard(ALL);
      for (let count = 0; count <= ALL.length; count++) {
        const { state } = replayOf(seenBy(player, moves.slice(0, count)));
        expect(ramser.view(state, player)).toEqual(ramser.view(replayOf(whole(ALL.slice(0, count))).state, player));
        expect(seesAll(state, player)).toBe(true);
      }
      expect(judged(seenBy(player, moves))).toEqual(judged(whole(ALL)));
      expect(judged(whole(hidingDiscard(ALL)))).toEqual(judged(whole(ALL)));
    },
  );

  test('no card is made up for whoever is next', () => {
    const replay = replayOf(seenBy('A', ALL.slice(0, 10)));
    expect(replay.next).toEqual({ player: 'B', legal: ['play ?'] });
    expect(replay.state.hands.map(({ cards }) => cards.join(' '))).toEqual(['Kh 9c 8c 7s', '', '', 'Th']);
    expect(seesAll(replay.state, 'B')).toBe(false);
    expect(judged(seenBy('A', ALL.slice(0, 4))).next.legal).toEqual(['keep', 'exchange ?']);
  });

  test('is written back as it was seen', () => {
    const source = seenBy('A', ['A keep', 'B blind', 'D exchange ?', 'A in']);
    expect(replayRecord(readRecord(writeRecord(readRecord(source))))).toEqual(replayOf(source));
  });

  test('"pass" keeps the hand or goes out, as the question is', () => {
    expect(
      judged(seenBy('A', 'A pass, B passt, C passe, D pass, D pass, A in, B pass, C pass, D pass')).strokes.A,
    ).toBe(5);
  });

  const IN = hidingDiscard(OPENING.split(', ')).join(', ');
  test.each([
    [`${IN}, A 9c, B Ah`, {}, 'cardTwice', 'ace of hearts'],
    [`${IN}, A 9c, B Kc, C Kc`, {}, 'cardTwice', 'king of clubs'],
    [`${IN}, A 9c, B Th`, {}, 'cardTwice', 'ten of hearts'],
    [`${IN}, A 9c, B 6c`, {}, 'cardNotInPack', 'six of clubs'],
    [`${IN}, A Qh`, {}, 'cardNotHeld', 'queen of hearts'],
    [`${IN}, A Ah, B Qh, C 8s, D As`, {}, 'duty', 'trump lead'],
    [
      `${IN}, A Ah, B 9s, C 8s, D Th, A Kh, B Qh`,
      {},
      'heldEarlier',
      'B held Qh in trick 1 too, and so was not allowed to play 9s',
    ],
    [`${IN}, A 9c, B 9s, C Kc, D Ac, D Th, A Kh, B 7d`, {}, 'heldEarlier', 'whoever cannot follow suit must trump'],
    ['A blind', {}, 'blindNeeded', "A's hand"],
    ['A keep, B blind, D keep, A in, B in, C out, D out, A 9c, B Kc', { blind: BLIND }, 'cardNotHeld', 'king of clubs'],
    ['A keep', { turned: '7d' }, 'turnedCount', 'Bälli'],
    ['A keep', { turned: 'Th 9h' }, 'turnedCount', 'Bälli'],
    ['A keep', { turned: 'Ah' }, 'cardTwice', 'ace of hearts'],
    ['A keep', { stock: 'Th' }, 'turnedAndStock', 'either'],
  ])('%#: what can be known is refereed: $2', (moves, more, code, words) => {
    expect(judged(seenBy('A', moves, more)).error).toMatchObject({ code, message: expect.stringContaining(words) });
  });

  test('with the Bälli up, two cards are turned in either order', () => {
    for (const turned of ['7d Tc', 'Tc Bälli']) {
      expect(replayOf(seenBy('A', 'A keep', { turned })).state.mat).toMatchObject({ turned: ['7d', 'Tc'], trump: 'c' });
    }
  });

  test('a hand that no unseen cards could fill is refused', () => {
    const hands = { A: 'Ac As Ks Qs Js', C: 'Ts 9s 8s Ad Kd', D: 'Qd Jd Td 9d 8d' };
    const moves = 'A keep, B keep, C keep, D keep, D keep, A in, B in, C out, D out, A Ac, B 7s';
    expect(judged(record({ hands, turned: 'Th' }, moves)).error.code).toBe('noCardsLeft');
  });
});
