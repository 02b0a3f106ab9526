import { describe, expect, test } from 'vitest';
import { histogram, percentiles } from '../../../src/analysis/simulator/distribution.ts';
import { Evenings } from '../../../src/analysis/simulator/evening.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { sumOf } from '../../../src/core/lists.ts';
import { reference } from '../reference.ts';

const [ragaz] = reference('presets');
const PLAIN = {
  rules: PRESETS.ragaz,
  bankroll: 1_000_000,
  deals: 100,
  boxes: 1,
  stake: 1000,
  perfectPairs: 0,
  houseMoney: 0,
  cashesHouseMoney: false,
};

const CUT_CARD = { ...PRESETS.ragaz, penetration: 0.8 };

function outlook(changes, count) {
  const evenings = new Evenings({ ...PLAIN, ...changes }, 1);
  evenings.play(count);
  return evenings.outlook();
}

describe('an evening', () => {
  test('costs the exact edge of each bet while the money lasts', () => {
    const bets = { boxes: 2, perfectPairs: 500, houseMoney: 1000 };
    const { cost, costs, broke } = outlook(bets, 20);
    expect(broke).toBe(0);
    expect(costs.main).toBeCloseTo(-200 * 1000 * ragaz.ev, 6);
    expect(costs.perfectPairs).toBeCloseTo(-200 * 500 * ragaz.perfectPairs, 6);
    expect(costs.houseMoney).toBeCloseTo(-200 * 1000 * ragaz.houseMoneyAdded, 6);
    expect(cost).toBe(costs.main + costs.perfectPairs + costs.houseMoney);
    const cashed = outlook({ ...bets, cashesHouseMoney: true }, 20);
    expect(cashed.costs.houseMoney).toBeCloseTo(-200 * 1000 * ragaz.houseMoneyCashed, 6);
  });

  test('spreads with the square root of its deals', () => {
    const { fan, ahead } = outlook({}, 3000);
    expect(fan[0]).toEqual({ deal: 0, p5: 1e6, p25: 1e6, p50: 1e6, p75: 1e6, p95: 1e6 });
    for (const { deal, p5, p95 } of [fan[6], fan[24]]) {
      expect((p95 - p5) / (2 * 1.645 * ragaz.sd * 1000 * Math.sqrt(deal))).toBeCloseTo(1, 1);
    }
    expect(fan[24].deal).toBe(100);
    expect(Math.abs(ahead - 0.48)).toBeLessThan(0.03);
  });

  test('ends when the next bets cannot be paid, and never in debt', () => {
    const { broke, fan, histogram, cost, costsPerDeal } = outlook({ bankroll: 4000, perfectPairs: 500 }, 2000);
    expect(broke).toBeGreaterThan(0.7);
    expect(Math.min(...fan.map(({ p5 }) => p5))).toBe(0);
    expect(sumOf(histogram, (bin) => bin.broke)).toBeCloseTo(broke, 12);
    expect(cost).toBeLessThan(0.5 * 100 * (costsPerDeal.main + costsPerDeal.perfectPairs));
  });

  test('costs more when there is no money to double or split', () => {
    // One deal, so the whole difference is what doubles and splits are worth: about 2% of the stake.
    const { cost } = outlook({ bankroll: 1000, deals: 1 }, 15_000);
    expect(cost).toBeGreaterThan(13);
    expect(cost).toBeLessThan(30);
  });

  test('can borrow the tables of one with a side bet more', () => {
    const both = new Evenings({ ...PLAIN, perfectPairs: 500, houseMoney: 500 }, 1);
    const one = new Evenings({ ...PLAIN, houseMoney: 500 }, 1, both);
    one.play(30);
    expect(one.outlook()).toEqual(outlook({ houseMoney: 500 }, 30));
  });

  test('comes out the same however it is cut into steps', () => {
    const evenings = new Evenings({ ...PLAIN, rules: CUT_CARD, bankroll: 5000 }, 1);
    for (const count of [1, 59, 40]) evenings.play(count);
    expect(evenings.outlook()).toEqual(outlook({ rules: CUT_CARD, bankroll: 5000 }, 100));
  });
});

test('percentiles are amounts that came up', () => {
  const amounts = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect(percentiles(amounts)).toEqual({ p5: 5, p25: 25, p50: 50, p75: 75, p95: 95 });
});

test('a histogram keeps breaking even apart from being ahead', () => {
  expect(histogram([-2000, -500, 0, 500], 1000, -1500)).toEqual([
    { from: -2000, to: -1000, share: 0.25, broke: 0.25 },
    { from: -1000, to: 0, share: 0.5, broke: 0 },
    { from: 0, to: 1000, share: 0.25, broke: 0 },
  ]);
});
