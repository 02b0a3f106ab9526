import { describe, expect, test } from 'vitest';
import { adviseBlackjack } from '../../src/analysis/advice.ts';
import { adviseHand } from '../../src/analysis/hand-advice.ts';
import { blackjack } from '../../src/blackjack/game.ts';
import { PRESETS } from '../../src/blackjack/rules.ts';
import { DECK } from '../../src/core/cards.ts';
import { cardsOf, OWNER, opened, rulesWith, viewOfNext, worldsAfter } from './brute-force.ts';

const worlds = (rules, shoe, script) => worldsAfter(opened(rulesWith(rules), cardsOf(shoe)), script.split(' '));

describe('advice at a table', () => {
  test('is the same whatever the hole card is', () => {
    const all = worlds({ holeCard: 'peek' }, { 3: 2, 6: 4, T: 9 }, 'T T 6').map(({ state }) =>
      adviseBlackjack(viewOfNext(state)),
    );
    expect(all).toEqual([all[0], all[0], all[0]]);
    expect(all[0]).toMatchObject({ topic: 'hand', stake: 1000, exact: true });
  });

  test('is none for a watcher, or while bets are open', () => {
    const [{ state }] = worlds({}, { 6: 4, T: 9 }, 'T T 6');
    expect(adviseBlackjack(blackjack.view(state, null))).toBeNull();
    expect(adviseBlackjack(blackjack.view(blackjack.start(PRESETS.ragaz), 'anna'))).toBeNull();
  });

  test('counts on the discards, and says that it estimates, when the shoe is about to run out', () => {
    const [{ state }] = worlds({ decks: 1 }, { 2: 3, 3: 3 }, '2 3 2');
    const { exact, values } = adviseBlackjack(viewOfNext(state));
    expect(exact).toBe(false);
    expect(values).toEqual(adviseHand(rulesWith({ decks: 1 }), { hand: [2, 2], upcard: 3 }).values);
  });
});

test('advice is exact at a full table of six decks, also where two boxes could split tens without a limit', () => {
  const bets = [1, 2, 3, 4, 5, 6, 7].map((box) => ({ ...OWNER, box }));
  const start = opened(rulesWith({ decks: 6 }), Array(6).fill(DECK).flat(), bets);
  const [{ state }] = worldsAfter(start, 'T T 5 9 4 7 3 2 T T 6 8 2 7 T'.split(' '));
  expect(adviseBlackjack(viewOfNext(state))).toMatchObject({ move: 'stand', exact: true });
});

describe('advice on a hand', () => {
  const advise = (hand, upcard, shoe?, rules = PRESETS.ragaz) => adviseHand(rules, { hand, upcard, shoe });

  test('21 can only stand, and a blackjack wins unless the dealer has one too', () => {
    expect(Object.keys(advise([7, 7, 7], 10).values)).toEqual(['stand']);
    expect(advise([1, 10], 1).values).toEqual({ stand: expect.closeTo(1.5 * (1 - 95 / 309), 12) });
    expect(advise([1, 10], 1, undefined, PRESETS.classic).values).toEqual({ stand: 1.5 });
  });

  test('gives the chances behind the values', () => {
    expect(advise([10, 6], 10).chances).toMatchObject({
      bust: expect.closeTo((23 + 3 * 24 + 94) / 309, 12),
      dealerBlackjack: expect.closeTo(24 / 309, 12),
    });
  });

  test('a limit on hands that is out of reach is worth the same as none', () => {
    const split = (maxHands) => advise([10, 10], 6, undefined, { ...PRESETS.ragaz, maxHands }).values.split;
    expect(split(90)).toBeCloseTo(split(null), 12);
    expect(split(Number.MAX_SAFE_INTEGER)).toBe(split(null));
  });

  test.for([
    [[8, 8], 7, [0, 0, 0, 0, 0, 0, 4, 12, 0, 0], 12],
    [[10, 10], 6, [0, 0, 0, 0, 0, 1, 0, 0, 0, 20], 10],
    [[10, 10], 6, [1, 0, 0, 0, 0, 2, 1, 1, 1, 10], 8],
  ])('resplits of %j against %i that can empty the shoe are an estimate, and a possible one', (given) => {
    const [hand, upcard, shoe, mostHands] = given;
    const { exact, values } = advise(hand, upcard, shoe);
    expect(exact).toBe(false);
    expect(values.split).toBeLessThan(mostHands);
    expect(values.split).toBeGreaterThan(advise(hand, upcard, shoe, { ...PRESETS.ragaz, maxHands: 2 }).values.split);
  });

  test('every pair is exact off the top of six decks, with no limit on hands', () => {
    const pairs = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    expect(pairs.filter((card) => !advise([card, card], 2).exact)).toEqual([]);
  });

  test.for([
    ['handTooShort', [10], 5],
    ['handIsBust', [10, 10, 2], 5],
    ['badPoints', [11, 2], 5],
    ['badShoe', [10, 6], 5, [1, 2, 3]],
    ['badShoe', [10, 6], 5, [4, 4, 4, 4, 4, 4, 4, 4, -1, 16]],
    ['shoeTooLarge', [10, 6], 5, [33, 4, 4, 4, 4, 4, 4, 4, 4, 16]],
    ['notInShoe', [6, 6], 6, [4, 4, 4, 4, 4, 2, 4, 4, 4, 16]],
    ['shoeCouldRunOut', [10, 6], 2, [0, 3, 0, 0, 0, 1, 0, 0, 0, 2]],
    ['dealerMustHaveBlackjack', [10, 6], 1, [1, 0, 0, 0, 0, 1, 0, 0, 0, 9], PRESETS.classic],
    ['surrenderNeedsPeek', [10, 6], 1, undefined, { ...PRESETS.ragaz, surrender: 'late' }],
  ])('refuses with %s', ([code, ...query]) => {
    expect(advise(...query)).toMatchObject({ code });
  });
});
