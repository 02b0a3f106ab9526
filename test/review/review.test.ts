import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { adviseBlackjack } from '../../src/analysis/advice.ts';
import { strategyFor } from '../../src/analysis/analyse.ts';
import { chartMove, UPCARDS } from '../../src/analysis/chart.ts';
import { blackjack } from '../../src/blackjack/game.ts';
import { PRESETS } from '../../src/blackjack/rules.ts';
import { withAnySuits } from '../../src/record/replay/suitless.ts';
import { checkHand } from '../../src/review/blackjack/check.ts';
import { adviseTotal } from '../../src/review/blackjack/total.ts';
import { replayOf } from '../record/support.ts';
import { spieltisch } from '../support/cli.ts';

describe('a hand that is described gets the values of the same hand at a table', () => {
  const check = (hand, upcard, more = {}) =>
    checkHand({
      rules: PRESETS.ragaz,
      hand: { cards: [...hand] },
      upcard,
      gone: [],
      split: false,
      behind: false,
      ...more,
    });

  function atTable(cards, moves, { bet = {}, behind = false, ...more } = {}) {
    const bets = [{ player: 'A', box: 1, stake: 10, ...bet }, ...(behind ? [{ player: 'B', box: 1, stake: 10 }] : [])];
    const record = { game: 'ragaz', players: ['A', 'B'], deals: [{ bets, cards, moves }], ...more };
    const { state, next } = replayOf(JSON.stringify(record));
    return adviseBlackjack(blackjack.view(withAnySuits(state), next.player)).values;
  }

  test('after a split, also of aces', () => {
    expect(check('83', '6', { split: true }).play.values).toEqual(atTable('8 6 8 3', ['A split']));
    expect(check('88', '6', { split: true }).play.values).toEqual(atTable('8 6 8 8', ['A split']));
    expect(Object.keys(check('A5', '6', { split: true, rules: PRESETS.classic }).play.values)).toEqual(['stand']);
    expect(check('AK', '6', { split: true }).play.values.stand).toBeLessThan(1);
  });

  test('behind a double and a split', () => {
    const behind = { behind: true };
    expect(check('65', 'T', behind).followDouble.values).toEqual(atTable('6 T 5', ['A double'], behind));
    expect(check('88', 'T', behind).followSplit.values).toEqual(atTable('8 T 8', ['A split'], behind));
    expect(check('88', 'T', behind).houseMoney).toBeUndefined();
  });

  test('with cards gone, and for insurance', () => {
    const counted = { rules: { penetration: 0.8 }, start: { discards: '5 5 5 4' } };
    expect(check('T6', 'A', { gone: [...'5554'] }).insurance.values).toEqual(atTable('T A 6', [], counted));
    expect(check('T6', 'A', { gone: [...'5554'] }).play.values).toEqual(atTable('T A 6', ['A decline'], counted));
    expect(check('T6', 'T', { gone: Array(25).fill('5') })).toMatchObject({ code: 'notInShoe', most: 24 });
  });

  test('for House Money, which only pairs and neighbours win', () => {
    // A straight on 5 francs leaves 10 to add, as much as the stake.
    expect(check('KQ', '6').houseMoney.values.add).toBeCloseTo(
      atTable('Kh 6s Qs', [], { bet: { houseMoney: 5 } }).add,
      12,
    );
    expect(check('KJ', '6').houseMoney).toBeUndefined();
  });
});

test('every total is answered as the chart answers it', () => {
  const rules = PRESETS.ragaz;
  const { chart } = strategyFor(rules);
  const totals = [4, 9, 11, 12, 16, 20, 21].map((points) => ({ points, soft: false }));
  for (const total of [...totals, ...[12, 18, 21].map((points) => ({ points, soft: true }))]) {
    for (const upcard of UPCARDS.filter((points) => points % 4 === 2)) {
      const { move, values } = adviseTotal(rules, total, upcard);
      expect(move).toBe(chartMove(chart, { total, pair: null }, upcard, ['hit', 'stand', 'double']));
      expect(values).not.toHaveProperty('split');
      expect(Math.max(...Object.values(values)) - values[move]).toBeLessThan(0.003);
    }
  }
});

describe('spieltisch review', () => {
  const review = (args, input) => spieltisch(['review', ...args], input);

  test('prices each blackjack decision as `advise` does, the dearest first, and its parts add up', () => {
    const record = `game: ragaz\nplayers: [Anna]\ndeals:
  - { bets: [{ player: Anna, box: 1, stake: 20 }], cards: 10 7 10 K, moves: [Anna stand] }
  - { bets: [{ player: Anna, box: 1, stake: 20 }], cards: A 9 7 10, moves: [Anna stand] }`;
    const [{ values }] = spieltisch(['advise', '--game', 'ragaz', '--hand', 'A7 vs 9', '--json']).json;
    const cost = Math.round(2000 * (values.hit - values.stand));
    const [{ decisions, players }] = review(['-', '--json'], record).json;
    expect(decisions).toEqual([
      { deal: 2, player: 'Anna', move: 'stand', best: 'hit', cost, mistake: true },
      { deal: 1, player: 'Anna', move: 'stand', best: 'stand', cost: 0, mistake: false },
    ]);
    expect(players.Anna).toEqual({ deals: 2, result: 0, expected: -11, mistakes: -cost, luck: 11 + cost });
  });

  test("weighs a Ramser player's decisions the same from their own cards as from all", () => {
    const whole = readFileSync(new URL('../../examples/ramser.yaml', import.meta.url), 'utf8');
    const seen = whole
      .replace(/^ +(Beat|Cleo|Dani|blind): .*\n/gm, '')
      .replace(/stock: .*/, 'turned: Th')
      .replace('exchange 7c', 'exchange ?');
    const flags = ['-', '--samples', '200', '--json'];
    const [ofAnna] = review([...flags, '--player', 'anna'], whole).json;
    expect(review(flags, seen).json).toEqual([ofAnna]);
    expect(ofAnna.decisions.map(({ move }) => move).sort()).toEqual(['in', 'keep', 'play 8c', 'play Ah']);
    // One trick, at a table whose tricks less fines come to 4.
    expect(ofAnna.players.Anna.result).toBe(0);
  });

  test('tells people, and names a player who is not there', () => {
    expect(review(['examples/ragaz.yaml']).stdout).toMatch(/1 +Beat +8h against 6s +decline +follow +\d+\.\d\d\n/);
    const { status, stderr } = review(['examples/ragaz.yaml', '--player', 'Ana']);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Did you mean "Anna"?')]);
  });
});
