import { expect, test } from 'vitest';
import { momentsOf } from '../../../src/analysis/counting/best-spread.ts';
import { readIndices } from '../../../src/analysis/counting/index-file.ts';
import { simulate } from '../../../src/analysis/simulator/simulate.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { sumOf } from '../../../src/core/lists.ts';
import { HI_LO_INDICES, reference, SHOE_GAME } from '../reference.ts';

const EFFORT = Number(process.env.SPIELTISCH_SIMULATOR_EFFORT ?? 1);
const { indices } = readIndices(HI_LO_INDICES);

test.each(reference('counter'))('$count on $boxes boxes agrees with counter.c within four standard errors', (given) => {
  const { boxes, count, spread, insureFrom } = given;
  const deals = (12e6 * EFFORT) / boxes;
  const result = simulate({ rules: SHOE_GAME, boxes, deals, counting: { count, spread, insureFrom, indices } });
  // The reference has an error of its own.
  const both = Math.sqrt(1 + deals / given.deals);
  expect(Math.abs(result.ev - given.ev)).toBeLessThan(4 * result.standardError * both);
  expect(result.sd).toBeCloseTo(given.sd, 2);
  for (const expected of given.byCount) {
    const { share, ev, sd } = result.byCount.find((each) => each.count === expected.count);
    expect(share / expected.share, `share at ${expected.count}`).toBeCloseTo(1, 1);
    expect(Math.abs(ev - expected.ev), `ev at ${expected.count}`).toBeLessThan(
      (4 * sd * both) / Math.sqrt(share * deals),
    );
  }
});

test('the results by count add up to the whole, with the deals that are sat out', () => {
  const counting = { count: 'hi-lo', spread: [0, 0, 2, 5], insureFrom: 3 };
  const staking = { boxes: 3, stake: 500 };
  const result = simulate({ rules: SHOE_GAME, ...staking, deals: 500_000, counting, bankroll: 100_000 });
  const { mean, variance, staked } = momentsOf(result.byCount, counting, staking);
  expect(sumOf(result.byCount, ({ share }) => share)).toBeCloseTo(1, 12);
  expect(result).toMatchObject({
    deals: 500_000,
    staked: expect.closeTo(500_000 * staked, 3),
    net: expect.closeTo(500_000 * mean, 3),
    score: expect.closeTo((1e6 * mean ** 2) / variance, 6),
    n0: expect.closeTo(variance / mean ** 2, 3),
    riskOfRuin: expect.closeTo(Math.exp((-2 * mean * 100_000) / variance), 9),
  });
});

test('a counter who waits for a count at a shuffling machine never bets', () => {
  const result = simulate({ rules: PRESETS.ragaz, deals: 1000, counting: { count: 'zen', spread: [0, 1] } });
  expect(result).toMatchObject({ staked: 0, ev: 0, sd: 0, score: 0, byCount: [{ count: 0, share: 1 }] });
});
