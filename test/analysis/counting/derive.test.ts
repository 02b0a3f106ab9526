import { describe, expect, test } from 'vitest';
import { deriveIndices } from '../../../src/analysis/counting/derive.ts';
import { readIndices, writeIndex, writeIndices } from '../../../src/analysis/counting/index-file.ts';
import { insuranceIndex } from '../../../src/analysis/counting/shoes-by-count.ts';
import { COUNTS } from '../../../src/analysis/counting/tags.ts';
import { simulate } from '../../../src/analysis/simulator/simulate.ts';
import { PRESETS } from '../../../src/blackjack/rules.ts';
import { sumOf } from '../../../src/core/lists.ts';
import { HI_LO_INDICES, SHOE_GAME } from '../reference.ts';

const EFFORT = Number(process.env.SPIELTISCH_SIMULATOR_EFFORT ?? 1);

describe('derived indices', () => {
  test('lie within a point of the published ones for Hi-Lo, the most valuable first', () => {
    const { indices, insureFrom } = deriveIndices(SHOE_GAME, { count: 'hi-lo' });
    const gaps = readIndices(HI_LO_INDICES).indices.map((published) => {
      const { count } = indices.find(
        (each) => writeIndex({ ...each, count: published.count }) === writeIndex(published),
      );
      return Math.abs(count - published.count);
    });
    expect(gaps.filter((gap) => gap > 0)).toEqual([1]);
    expect([writeIndex(indices[0]), insureFrom]).toEqual(['16 vs T stand >= 0', 3]);
    expect(indices.map(({ worth }) => worth)).toEqual(indices.map(({ worth }) => worth).sort((a, b) => b - a));
  });

  test('gain in the simulator what they promise, also by a running count and beside a surrender', () => {
    const rules = { ...SHOE_GAME, decks: 1, surrender: 'late' };
    const betting = { count: 'ko', spread: [1] };
    const { indices, insureFrom, insuranceWorth } = deriveIndices(rules, betting);
    expect(readIndices(writeIndices(indices)).indices).toHaveLength(indices.length);
    const run = (more) => simulate({ rules, deals: 15e6 * EFFORT, counting: { ...betting, ...more } });
    const [plain, skilled] = [run({}), run({ indices, insureFrom })];
    const promised = insuranceWorth + sumOf(indices, ({ worth }) => worth);
    const error = Math.hypot(plain.standardError, skilled.standardError);
    expect(promised).toBeGreaterThan(10 * error);
    expect(Math.abs(skilled.ev - plain.ev - promised)).toBeLessThan(3 * error + 0.1 * promised);
  });

  test('are none at a shuffling machine', () => {
    expect(deriveIndices(PRESETS.ragaz, { count: 'zen' })).toEqual({
      indices: [],
      insureFrom: null,
      insuranceWorth: 0,
    });
  });
});

test('insurance starts within a point of the published 3 for KO, and never for a count that is blind to tens', () => {
  expect(Math.abs(insuranceIndex(SHOE_GAME, COUNTS.ko).insureFrom - 3)).toBeLessThanOrEqual(1);
  expect(insuranceIndex(SHOE_GAME, [-1, 0, 0, 0, 1, 0, 0, 0, 0, 0]).insureFrom).toBeNull();
});
