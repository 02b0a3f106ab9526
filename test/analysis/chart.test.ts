import { describe, expect, test } from 'vitest';
import { strategyFor } from '../../src/analysis/analyse.ts';
import { CHART_CODES, chartMove, UPCARDS } from '../../src/analysis/chart.ts';
import { fullShoe } from '../../src/analysis/counts.ts';
import { bestColumn } from '../../src/analysis/exact/best-column.ts';
import { allStarts, Column, firstMoves, isBlackjack } from '../../src/analysis/exact/column.ts';
import { ROWS, rowOf, totalOfHand } from '../../src/analysis/exact/kernel.ts';
import { Play, strategyOf } from '../../src/analysis/exact/play.ts';
import { rulingsOf } from '../../src/analysis/rulings.ts';
import { startingHands } from '../../src/analysis/starts.ts';
import { mayDouble, maySurrender } from '../../src/blackjack/hand.ts';
import { BLACKJACK_OPTIONS, checkBlackjackRules, PRESETS } from '../../src/blackjack/rules.ts';
import { sumOf } from '../../src/core/lists.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import { reference } from './reference.ts';

const [ragaz, oneCardToAces] = reference('presets');

describe('reading a chart', () => {
  const read = (points, soft, pair, upcard, allowed) =>
    chartMove(ragaz.chart, { total: { points, soft }, pair }, upcard, allowed);

  test('a move that is not allowed gives way to the next', () => {
    expect(read(18, true, null, 6, ['hit', 'stand', 'double'])).toBe('double');
    expect(read(18, true, null, 6, ['hit', 'stand'])).toBe('stand');
    expect(read(17, true, null, 6, ['hit', 'stand'])).toBe('hit');
  });

  test('a pair that may not split goes by its total, and a split ace that may not draw stands', () => {
    expect(read(16, false, 8, 6, ['hit', 'stand', 'split'])).toBe('split');
    expect(read(16, false, 8, 6, ['hit', 'stand'])).toBe('stand');
    expect(read(16, false, 8, 7, ['hit', 'stand'])).toBe('hit');
    expect(read(12, true, 1, 7, ['stand'])).toBe('stand');
  });
});

/** One deck has the closest calls. `SPIELTISCH_CHART_RULES=200` tries that many random sets of rules as well. */
function rulesToTry() {
  const random = seededRandom(5);
  const any = () => {
    const options = Object.entries(BLACKJACK_OPTIONS).flatMap(([option, allowed]) => {
      const values = allowed.kind === 'switch' ? [true, false] : allowed.choices;
      return values ? [[option, pick(random, values)]] : [];
    });
    const sizes = { decks: pick(random, [1, 1, 1, 2, 2, 3, 4, 6, 8]), maxHands: pick(random, [2, 3, 4, null]) };
    const rules = { ...PRESETS.ragaz, ...Object.fromEntries(options), ...sizes };
    return checkBlackjackRules(rules) ? { ...rules, surrender: 'none' } : rules;
  };
  const oneDeck = {
    ...PRESETS.ragaz,
    decks: 1,
    holeCard: 'peek',
    surrender: 'late',
    dealerHitsSoft17: true,
    maxHands: 2,
  };
  return [oneDeck, ...Array.from({ length: Number(process.env.SPIELTISCH_CHART_RULES ?? 0) }, any)];
}

test.for(rulesToTry())('no other code in any one cell, and no skipped split, does better (rules %#)', (rules) => {
  for (const upcard of UPCARDS) {
    const column = new Column(rules, fullShoe(rules.decks), upcard);
    const { cells, pairs, value, bestValue } = bestColumn(column);
    const totalWith = (changed) => {
      const play = new Play(column.weights, strategyOf(changed));
      const codeOf = ({ first, second, hand }) =>
        first === second ? pairs[first - 1] : changed[rowOf(totalOfHand(hand))];
      return column.total((start) => column.value(play, start, CHART_CODES[codeOf(start)][0]));
    };
    const best = column.total(value);
    expect(totalWith(cells)).toBeCloseTo(best, 14);
    const rivals = ROWS.flatMap((total, row) =>
      total.points < (total.soft ? 12 : 4) || total.points === 21
        ? []
        : [
            'H',
            'S',
            ...(mayDouble(rules, total, false) ? ['Dh', 'Ds'] : []),
            ...(maySurrender(rules, column.upcard) ? ['Rh', 'Rs'] : []),
          ].map((code) => totalWith(cells.with(row, code))),
    );
    expect(Math.max(...rivals)).toBeCloseTo(best, 14);

    const byChart = new Play(column.weights, strategyOf(cells));
    for (const pair of allStarts().filter(({ first, second }) => first === second)) {
      const most = (play) =>
        Math.max(...firstMoves(rules, column.upcard, pair).map((move) => column.value(play, pair, move)));
      expect([value(pair), bestValue(pair)]).toEqual([most(byChart), most(column.best)]);
    }
  }
});

test('the starting hands add up to the edge', () => {
  const starts = startingHands(PRESETS.ragaz);
  expect(sumOf(starts, ({ chance }) => chance)).toBeCloseTo(1, 12);
  expect(sumOf(starts, ({ chance, worth }) => chance * worth)).toBeCloseTo(ragaz.ev, 12);
  const played = starts.filter(({ cards: [first, second] }) => !isBlackjack({ first, second }));
  expect(played.map(({ values, move }) => values[move])).toEqual(played.map(({ worth }) => expect.closeTo(worth, 12)));
});

test('what the rulings at Bad Ragaz are worth', () => {
  const rulings = Object.fromEntries(rulingsOf('ragaz', PRESETS.ragaz).map((each) => [each.name, each]));
  expect(rulings).toMatchObject({
    drawToSplitAces: { asRuled: expect.closeTo(ragaz.ev, 12), otherwise: expect.closeTo(oneCardToAces.ev, 12) },
    blackjackTakesAll: {
      holds: true,
      otherwise: strategyFor({ ...PRESETS.ragaz, dealerBlackjackTakes: 'original' }).ev,
    },
    aceTwoIsStraight: { asRuled: expect.closeTo(ragaz.houseMoneyAdded, 12), otherwise: expect.closeTo(-0.065, 3) },
    addedWinsAsBlackjack: { otherwise: expect.closeTo(ragaz.houseMoneyAdded - 0.023, 3) },
  });
});

test('early surrender is worth what is published: 0.24 points against a ten, and 0.39 more against an ace', () => {
  const [none, notAce, early] = ['none', 'early-not-ace', 'early'].map(
    (surrender) => 100 * strategyFor({ ...PRESETS.ragaz, surrender, dealerBlackjackTakes: 'original' }).ev,
  );
  expect(Math.abs(notAce - none - 0.24)).toBeLessThan(0.01);
  expect(Math.abs(early - notAce - 0.39)).toBeLessThan(0.01);
});

test('tables that differ only in their limits share one analysis, and impossible rules are refused', () => {
  expect(strategyFor({ ...PRESETS.ragaz, minBet: 500, coPlayers: 0 })).toBe(strategyFor(PRESETS.ragaz));
  expect(() => strategyFor({ ...PRESETS.ragaz, surrender: 'late' })).toThrow(/surrenderNeedsPeek/);
});
