import { describe, expect, test } from 'vitest';
import { adviseBlackjack } from '../../src/analysis/advice.ts';
import { analyse } from '../../src/analysis/analyse.ts';
import { chartMove } from '../../src/analysis/chart.ts';
import { countCards, countPoints, minus, plus } from '../../src/analysis/counts.ts';
import { adviseHand } from '../../src/analysis/hand-advice.ts';
import { HandOdds } from '../../src/analysis/position.ts';
import { bestMove } from '../../src/analysis/values.ts';
import { handAt, purseOf } from '../../src/blackjack/felt.ts';
import { blackjack } from '../../src/blackjack/game.ts';
import { pointsOf, totalOf } from '../../src/blackjack/hand.ts';
import { questionFor } from '../../src/blackjack/next.ts';
import { unseenCards } from '../../src/blackjack/shoe.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import {
  answered,
  cardsOf,
  expected,
  OWNER,
  opened,
  rulesWith,
  STAKE,
  viewOfNext,
  worldsAfter,
} from './brute-force.ts';
import { pointsIn } from './reference.ts';

const legalIn = (view) => blackjack.legal(view).map(({ type }) => type);
const asked = (view) => questionFor(view.felt, view.viewer);
const pointsAt = (view) => handAt(view.felt, asked(view)).cards.map(pointsOf);
const netOf = (player) => (felt) => purseOf(felt, player).net;

/**
 * The strategy that the docs promise, from the cards that were unseen at `root`: the best move for the cards held,
 * as if they had not been split. After a split, a resplit whenever it is allowed. Co-players follow.
 */
function promised(root, held = pointsAt(root)) {
  const { rules, dealer } = root.felt;
  const shoe = plus(countCards(unseenCards(root.felt)), countPoints(held));
  const known = new Map();
  return (view) => {
    const legal = legalIn(view);
    const { topic, box } = asked(view);
    if (topic !== 'hand') return topic === 'follow' ? 'follow' : 'decline';
    if (box !== OWNER.box) return 'stand';
    if (legal.includes('split')) return 'split';
    const cards = pointsAt(view);
    const key = `${cards.toSorted()} ${legal}`;
    const position = { rules, unseen: minus(shoe, countPoints(cards)), cards, upcard: pointsOf(dealer[0]), place: 0 };
    if (!known.has(key)) known.set(key, bestMove(new HandOdds(position).values(legal)));
    return known.get(key);
  };
}

function situation({ rules = {}, shoe, script, bets, funds }) {
  const worlds = worldsAfter(opened(rulesWith(rules), cardsOf(shoe), bets, funds), script.split(' '));
  const view = viewOfNext(worlds[0].state);
  const after = (move, strategy, measure) =>
    expected(
      worlds.map((world) => answered(world, move)),
      strategy,
      measure,
    );
  return { view, after, advice: adviseBlackjack(view) };
}

const byMove = (view, value) =>
  Object.fromEntries(legalIn(view).map((move) => [move, expect.closeTo(value(move), 11)]));

const PEEK = { holeCard: 'peek' };
const ORIGINAL = { dealerBlackjackTakes: 'original' };
const EIGHTS = { 3: 1, 8: 4, T: 10, A: 1 };
const FEW_EIGHTS = { ...EIGHTS, 8: 3 };
const ACES = { A: 4, 6: 2, T: 11 };
const FIVES = { 5: 4, 6: 3, T: 11 };
const THREES = { 3: 4, 6: 1, 7: 2, T: 11 };

describe('a first hand', () => {
  test.for([
    ['resplits without a limit', {}, EIGHTS, '8 T 8'],
    ['a peek', PEEK, FEW_EIGHTS, '8 T 8'],
    ['a peek under an ace', PEEK, FEW_EIGHTS, '8 A 8 decline'],
    ['a refund of doubles and splits', ORIGINAL, FEW_EIGHTS, '8 T 8'],
    ['late surrender', { ...PEEK, surrender: 'late' }, EIGHTS, 'T T 3'],
    ['early surrender', { surrender: 'early' }, EIGHTS, 'T A 3 decline'],
    ['early surrender beside a refund', { ...ORIGINAL, surrender: 'early-not-ace' }, EIGHTS, 'T T 3'],
    ['two hands at most', { maxHands: 2 }, FIVES, '5 6 5'],
    ['three hands at most', { maxHands: 3 }, EIGHTS, '8 T 8'],
    ['four hands at most', { maxHands: 4 }, { 9: 6, T: 11 }, '9 T 9'],
    ['no double after a split', { doubleAfterSplit: false, maxHands: 2 }, FIVES, '5 6 5'],
    ['doubles on 9 to 11', { doubleOn: '9-11', maxHands: 2 }, THREES, '3 6 3'],
    ['doubles on 10 or 11', { doubleOn: '10-11', maxHands: 2 }, { ...THREES, 6: 2, 7: 1 }, '3 6 3'],
    ['double cards face down', { doubleFaceDown: true, maxHands: 2 }, FIVES, '5 6 5'],
    ['a dealer who draws on soft 17', { dealerHitsSoft17: true }, ACES, 'A 6 6'],
    ['a dealer who stands on it', {}, ACES, 'A 6 6'],
    ['aces that draw and resplit', {}, { ...ACES, A: 3 }, 'A 6 A'],
    ['aces that get one card', { hitSplitAces: false }, ACES, 'A T A'],
    ['aces that do not resplit', { resplitAces: false }, ACES, 'A 6 A'],
    ['aces that do neither', { resplitAces: false, hitSplitAces: false }, ACES, 'A 6 A'],
    ['three cards', PEEK, EIGHTS, '3 T A hit T'],
    ['no money to raise', {}, FIVES, '5 6 5', 0],
    ['money for the split alone', {}, FIVES, '5 6 5', STAKE],
    ['money for one raise after the split', {}, FIVES, '5 6 5', 2 * STAKE],
    ['money for two raises after the split', {}, FIVES, '5 6 5', 3.5 * STAKE],
    ['money for one double, and two hands at most', { maxHands: 2 }, FIVES, '5 6 5', 2 * STAKE],
  ])('with %s', ([, rules, shoe, script, funds]) => {
    const { view, after, advice } = situation({ rules, shoe, script, funds });
    expect(advice.values).toEqual(byMove(view, (move) => after(move, promised(view), netOf('anna'))));
  });

  test("beside another box's double card, which lies face down like the hole card", () => {
    const { view, after, advice } = situation({
      rules: { ...PEEK, doubleFaceDown: true },
      shoe: EIGHTS,
      bets: [{ player: 'beat', box: 1, stake: STAKE }, OWNER],
      script: '8 8 T 3 8 double',
    });
    expect(view.felt.boxes[0].hands[0].cards[2]).toBeNull();
    expect(advice.values).toEqual(byMove(view, (move) => after(move, promised(view), netOf('anna'))));
  });
});

/** `SPIELTISCH_SMALL_SHOES=500` tries that many. */
test('in random small shoes, what is called exact cannot run out, and no value is impossible', () => {
  const random = seededRandom(17);
  const oneOf = (...choices) => pick(random, choices);
  const verdicts = Array.from({ length: Number(process.env.SPIELTISCH_SMALL_SHOES ?? 40) }, () => {
    const [pair, upcard] = [oneOf('A', '7', '8', '9', 'T'), oneOf('6', '7', 'T')];
    const shoe = { T: oneOf(4, 7, 10), [upcard]: oneOf(2, 3, 8), [pair]: oneOf(3, 4, 5, 8) };
    const rules = { ...oneOf({}, PEEK, ORIGINAL), maxHands: oneOf(2, 3, null), hitSplitAces: oneOf(true, false) };
    const place = JSON.stringify({ shoe, pair, upcard, rules });
    const query = { hand: pointsIn(`${pair} ${pair}`), upcard: pointsIn(upcard)[0], shoe: countCards(cardsOf(shoe)) };
    const advice = adviseHand(rulesWith(rules), query);
    if (advice.code) return advice.code;
    expect(Math.abs(advice.values.split), place).toBeLessThanOrEqual(2 * (rules.maxHands ?? shoe[pair]) + 1e-9);
    if (!advice.exact) return 'estimate';
    // The brute force throws if the shoe runs out.
    const { view, after } = situation({ rules, shoe, script: `${pair} ${upcard} ${pair}` });
    expect(advice.values, place).toEqual(byMove(view, (move) => after(move, promised(view), netOf('anna'))));
    return 'exact';
  });
  expect(verdicts).toEqual(expect.arrayContaining(['exact', 'estimate']));
});

describe('a hand that is already split', () => {
  const onHands = (from, to?: number) => (felt) =>
    felt.last.boxes[0].hands.slice(from, to).reduce((net, { wagers }) => net + wagers[0].result.net, 0);

  test.for([
    ['the first, which may double', {}, EIGHTS, '8 T 8 split 3'],
    ['the first, which bears the stake that is not refunded', ORIGINAL, EIGHTS, '8 T 8 split 3'],
    ['the second, which is refunded', ORIGINAL, EIGHTS, '8 T 8 split T stand 3'],
    ['a pair again, without a limit', PEEK, EIGHTS, '8 T 8 split 8'],
    ['a pair again, whose resplit leaves the next hand none', { maxHands: 3 }, EIGHTS, '8 T 8 split 8'],
    ['a pair again, on the last hand', { ...ORIGINAL, maxHands: 4 }, EIGHTS, '8 T 8 split T stand 8'],
    ['an ace that may only resplit', { hitSplitAces: false }, ACES, 'A T A split A'],
  ])('%s', ([, rules, shoe, script]) => {
    const { view, after, advice } = situation({ rules, shoe, script });
    const { hand } = asked(view);
    const value = (move) =>
      move === 'split'
        ? after('split', promised(view), onHands(hand)) - after('stand', promised(view), onHands(hand + 1))
        : after(
            move,
            (later) => (asked(later).hand === hand ? promised(view)(later) : 'stand'),
            onHands(hand, hand + 1),
          );
    expect(advice.values).toEqual(byMove(view, value));
  });
});

describe('a co-player', () => {
  test.for([
    ['a double', {}, '8 T 3 double'],
    ['a double after a peek', PEEK, '8 T 3 double'],
    ['a double that is refunded', ORIGINAL, '8 T 3 double'],
    ['a split', {}, '8 T 8 split'],
    ['a split that is refunded', { ...ORIGINAL, maxHands: 3 }, '8 T 8 split', EIGHTS],
    ['a resplit', PEEK, '8 T 8 split follow T stand 8 split'],
  ])('asked to follow %s', ([, rules, script, shoe = FEW_EIGHTS]) => {
    const bets = [OWNER, { ...OWNER, player: 'beat' }];
    const { view, after, advice } = situation({ rules, shoe, script, bets });
    const { hand } = asked(view);
    const strategy = promised(view, script.endsWith('split') ? [8, 8] : [8, 3]);
    const fromHere = (felt) =>
      felt.last.boxes[0].hands.slice(hand).reduce((net, { wagers }) => net + (wagers[1]?.result.net ?? 0), 0);
    expect(advice).toMatchObject({ topic: 'follow', values: byMove(view, (move) => after(move, strategy, fromHere)) });
  });
});

describe('beside the hand', () => {
  test.for([
    ['half the stake', {}],
    ['half the stake, before a peek', PEEK],
    ['what little is left', { insurance: 'up-to-half' }, 120],
  ])('insurance for %s', ([, rules, funds]) => {
    const { view, after, advice } = situation({ rules, shoe: EIGHTS, script: 'T A 8', funds });
    const net = (move) => after(move, () => 'stand', netOf('anna'));
    expect(advice).toMatchObject({ move: 'insure', values: byMove(view, (move) => net(move) - net('decline')) });
  });

  test.for([
    ['a pair', {}, EIGHTS, '8 T 8'],
    ['a pair, before a peek', PEEK, EIGHTS, '8 T 8'],
    ['a pair that the raised stake could no longer split', { maxHands: 2 }, FIVES, '5 6 5', STAKE],
  ])('House Money on %s', ([, rules, shoe, script, funds]) => {
    const bets = [{ ...OWNER, houseMoney: 500 }];
    const { view, after, advice } = situation({ rules, shoe, script, bets, funds });
    const best = (later) => (later.felt.boxes[0].hands.length > 1 ? strategy(later) : adviseBlackjack(later).move);
    const strategy = promised(view);
    const net = (move) => after(move, best, netOf('anna'));
    expect(advice).toMatchObject({ topic: 'houseMoney', values: byMove(view, (move) => net(move) - net('cash')) });
  });
});

test.for([true, false])('House Money on a blackjack, with addedMoneyWinsBlackjack %s', (addedMoneyWinsBlackjack) => {
  const cards = ['Kh', ...cardsOf({ A: 2, 6: 2, T: 9 })];
  const start = opened(rulesWith({ addedMoneyWinsBlackjack }), cards, [{ ...OWNER, houseMoney: 500 }]);
  const [world] = worldsAfter(start, ['T', 'T', 'A']);
  const net = (move) => expected([answered(world, move)], () => 'stand', netOf('anna'));
  expect(adviseBlackjack(viewOfNext(world.state)).values.add).toBeCloseTo(net('add') - net('cash'), 11);
});

describe('a whole deal by the derived chart', () => {
  test.for([
    ['no hole card', { maxHands: 3 }],
    ['6:5 and a refund', { ...ORIGINAL, blackjackPays: '6:5', maxHands: 2 }],
    ['2:1 and early surrender', { ...ORIGINAL, blackjackPays: '2:1', surrender: 'early', maxHands: 2 }],
    ['a peek and surrender', { ...PEEK, surrender: 'late', dealerHitsSoft17: true, maxHands: 2, hitSplitAces: false }],
  ])('%s', ([, changes]) => {
    const rules = rulesWith({ ...changes, houseMoney: false });
    const cards = cardsOf({ A: 2, 6: 2, T: 11 });
    const shoe = countCards(cards);
    const best = analyse(rules, { shoe });
    // This player splits sixes and tens, doubles a soft 17 and surrenders a 16, wherever that is allowed.
    const everywhere = (code) => Array(10).fill(code);
    const { hard, soft, pairs } = best.chart;
    const own = {
      ...best.chart,
      hard: { ...hard, 16: everywhere('Rh') },
      soft: { ...soft, 17: everywhere('Ds') },
      pairs: { ...pairs, 6: everywhere('Rp'), T: everywhere('P') },
    };
    const byChart = (chart) => (view) => {
      if (asked(view).topic === 'insurance') return 'decline';
      const [first, second, third] = pointsAt(view);
      const hand = {
        total: totalOf(handAt(view.felt, asked(view)).cards),
        pair: first === second && !third ? first : null,
      };
      return chartMove(chart, hand, pointsOf(view.felt.dealer[0]), legalIn(view));
    };
    const byEngine = (chart) => expected([opened(rules, cards)], byChart(chart), netOf('anna'));
    expect(best.ev).toBeCloseTo(byEngine(best.chart), 11);
    if (changes.maxHands === 2) expect(analyse(rules, { shoe, chart: own }).ev).toBeCloseTo(byEngine(own), 11);
  });
});
