import { describe, expect, test } from 'vitest';
import { analyse, strategyFor } from '../../src/analysis/analyse.ts';
import { COUNTS } from '../../src/analysis/counting/tags.ts';
import { fullShoe } from '../../src/analysis/counts.ts';
import { bettingCorrelation, effectsOfRemoval } from '../../src/analysis/removal.ts';
import { PRESETS } from '../../src/blackjack/rules.ts';
import { houseMoneyResult } from '../../src/blackjack/side-bets.ts';
import { DECK, without } from '../../src/core/cards.ts';
import { sumOf } from '../../src/core/lists.ts';
import { SHOE_GAME } from './reference.ts';

describe('any shoe', () => {
  test('the full one gives what the rules give, although no split is skipped', () => {
    const { exact, ev, evComposition, ...rest } = analyse(PRESETS.ragaz, { shoe: fullShoe(6) });
    const close = (figure) => expect.closeTo(figure, 14);
    expect(strategyFor(PRESETS.ragaz)).toEqual({ ...rest, ev: close(ev), evComposition: close(evComposition) });
    expect(exact).toBe(true);
  });

  test('one that is rich in tens changes the chart, and favours the player', () => {
    const { chart, ev, exact } = analyse(SHOE_GAME, { shoe: [14, 8, 9, 7, 6, 8, 12, 13, 14, 65] });
    expect([chart.hard[16][8], chart.pairs.T[4], chart.hard[12][0], exact]).toEqual(['S', 'P', 'S', true]);
    expect(ev).toBeGreaterThan(0.03);
  });

  test('hands that it cannot deal keep their usual cells, and every figure is a number', () => {
    const { chart, addAgainst, exact, ...figures } = analyse(PRESETS.ragaz, { shoe: [0, 0, 0, 0, 0, 0, 4, 12, 0, 0] });
    expect(chart.hard[11]).toEqual(strategyFor(PRESETS.ragaz).chart.hard[11]);
    expect(exact).toBe(false);
    expect(Object.values(figures).filter((figure) => !(Math.abs(figure) < 30))).toEqual([]);
  });

  test.each([
    [[1, 2, 3], 'badShoe'],
    [[33, 4, 4, 4, 4, 4, 4, 4, 4, 16], 'shoeTooLarge'],
    [[1, 1, 1, 1, 1, 0, 0, 0, 0, 2], 'shoeCouldRunOut'],
  ])('%j is refused', (shoe, code) => {
    expect(() => analyse(SHOE_GAME, { shoe })).toThrow(code);
  });
});

describe("a player's own chart", () => {
  const best = strategyFor(SHOE_GAME);
  const withCell = (chart, table, row, column, code) => ({
    ...chart,
    [table]: { ...chart[table], [row]: chart[table][row].with(column, code) },
  });

  test('has its mistakes listed, dearest first, each with what it costs alone', () => {
    const timid = withCell(best.chart, 'hard', 16, 5, 'S');
    const both = withCell(timid, 'pairs', 'T', 4, 'P');
    const { ev, evBestChart, mistakes } = analyse(SHOE_GAME, { chart: both });
    expect(mistakes).toMatchObject([
      { table: 'pairs', row: 'T', upcard: '6', code: 'P', best: 'S' },
      { table: 'hard', row: '16', upcard: '7', code: 'S', best: 'H' },
    ]);
    expect(mistakes[1].cost).toBeCloseTo(best.ev - analyse(SHOE_GAME, { chart: timid }).ev, 14);
    // These two are against different upcards, so their costs add up.
    expect(evBestChart - ev).toBeCloseTo(mistakes[0].cost + mistakes[1].cost, 14);
  });

  test('has no mistake in a cell that plays like the best', () => {
    const { ev, mistakes } = analyse(SHOE_GAME, { chart: withCell(best.chart, 'hard', 16, 8, 'Rh') });
    expect({ ev, mistakes }).toEqual({ ev: expect.closeTo(best.ev, 14), mistakes: [] });
  });
});

describe('the effects of removal', () => {
  test("agree with Eric Farmer's analyser, and give the betting correlations that are published", () => {
    const { removal, sideBetRemoval } = effectsOfRemoval(SHOE_GAME);
    expect(strategyFor(SHOE_GAME).evComposition).toBeCloseTo(-0.004028702361154, 12);
    expect(removal[4]).toBeCloseTo(0.001263399117855, 12);
    expect(sideBetRemoval).toBeUndefined();
    for (const [name, published] of Object.entries({ 'hi-lo': 0.97, 'hi-opt-1': 0.88, ko: 0.98, zen: 0.96 })) {
      expect(Math.abs(bettingCorrelation(COUNTS[name], removal) - published), name).toBeLessThan(0.02);
    }
  });

  test('on House Money are those of counting every two cards that are left', () => {
    const rules = { ...PRESETS.ragaz, decks: 1, maxHands: 2 };
    const mean = (cards) =>
      sumOf(cards, (first) => sumOf(without(cards, [first]), (second) => houseMoneyResult(rules, first, second))) /
      (cards.length * (cards.length - 1));
    const effect = (card) => mean(without(DECK, [card])) - mean(DECK);
    const { houseMoneyCashed } = effectsOfRemoval(rules).sideBetRemoval;
    expect(houseMoneyCashed[0]).toBeCloseTo(effect('Ah'), 12);
    expect(houseMoneyCashed[9]).toBeCloseTo(sumOf(['Th', 'Jh', 'Qh', 'Kh'], effect) / 4, 12);
  });
});
