import { describe, expect, test } from 'vitest';
import { bestSpread, momentsOf } from '../../../src/analysis/counting/best-spread.ts';
import { bankrollFor, riskOfRuin } from '../../../src/analysis/counting/risk.ts';
import { below, seededRandom } from '../../../src/core/random.ts';
import { reference } from '../reference.ts';

const byCount = reference('counter')[0].byCount.map((result) => ({ ...result, sd: 1.15 }));
const TABLE = { stake: 1000, maxBet: 50_000 };

describe('the best spread', () => {
  test('keeps to the risk, and no other spread that does wins clearly more', () => {
    const limits = { ...TABLE, bankroll: 2_000_000, risk: 0.05 };
    const best = bestSpread(byCount, limits);
    expect(best.riskOfRuin).toBeLessThanOrEqual(0.05);
    expect(momentsOf(byCount, best, TABLE).mean).toBe(best.win);
    const random = seededRandom(1);
    const rivals = Array.from({ length: 5000 }, () => ({
      spread: [1, ...Array.from({ length: 5 }, () => 1 + below(random, 25)).sort((a, b) => a - b)],
    }))
      .map((spread) => momentsOf(byCount, spread, TABLE))
      .filter((moments) => riskOfRuin(moments, limits.bankroll) <= limits.risk);
    expect(rivals.length).toBeGreaterThan(100);
    expect(Math.max(...rivals.map(({ mean }) => mean))).toBeLessThan(1.02 * best.win);
  });

  test("stays within the table's maximum, and sits out only if asked to", () => {
    const limits = { ...TABLE, maxBet: 8500, bankroll: 1e9 };
    expect(bestSpread(byCount, limits)).toMatchObject({ spread: [1, 8], spreadFrom: 0 });
    expect(bestSpread(byCount, { ...limits, sitsOut: true })).toMatchObject({ spread: [0, 8], spreadFrom: 0 });
  });

  test('is the safest where the bankroll is too small, and flat where no count wins', () => {
    const small = bestSpread(byCount, { ...TABLE, bankroll: 100_000 });
    expect(small.riskOfRuin).toBeGreaterThan(0.5);
    expect(small.win).toBeGreaterThan(0);
    const shuffler = [{ count: 0, share: 1, ev: -0.003, sd: 1.15 }];
    expect(bestSpread(shuffler, { ...TABLE, bankroll: 1e6 })).toMatchObject({ spread: [1], win: -3, riskOfRuin: 1 });
  });
});

test("the risk of ruin is the gambler's ruin of a coin with an edge", () => {
  const coin = { mean: 0.02, variance: 1 - 0.02 ** 2 };
  expect(riskOfRuin(coin, 50)).toBeCloseTo((0.49 / 0.51) ** 50, 3);
  expect(bankrollFor(coin, riskOfRuin(coin, 50))).toBeCloseTo(50, 9);
});
