import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/analysis/analyse.ts';
import { countPoints, fullShoe, minus } from '../../src/analysis/counts.ts';
import { BLACKJACK } from '../../src/analysis/exact/encoding.ts';
import { HandWeights } from '../../src/analysis/exact/hand-weights.ts';
import { handOf, Matchup } from '../../src/analysis/exact/kernel.ts';
import { adviseHand } from '../../src/analysis/hand-advice.ts';
import { PRESETS } from '../../src/blackjack/rules.ts';
import { pointsIn, reference, rulesOf } from './reference.ts';

/** Within 5e-13, far inside the 1e-9 that is promised. */
const close = (figures: Record<string, number>) =>
  Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, expect.closeTo(figure, 12)]));

/** How a dealer ends who draws from the rest of six decks, by the sums that value every hand. */
function dealerOutcomes(upcard: number) {
  const weights = new HandWeights(new Matchup(PRESETS.ragaz, minus(fullShoe(6), countPoints([upcard])), upcard));
  const reaches = (total: number) => weights.dealerReaches(handOf([]), total);
  const totals = [17, 18, 19, 20, 21].map((total) => [total, reaches(total) - reaches(total + 1)]);
  return { ...Object.fromEntries(totals), blackjack: reaches(BLACKJACK), bust: 1 - reaches(17) };
}

describe('the reference figures', () => {
  test.for(reference('dealer'))('how the dealer ends from $dealer', ({ dealer, outcomes }) => {
    const [upcard] = pointsIn(dealer);
    expect(dealerOutcomes(upcard)).toEqual(close(outcomes));
  });

  test.for(reference('hands'))('hand %#: $hand against $dealer', (given) => {
    const query = { hand: pointsIn(given.hand), upcard: pointsIn(given.dealer)[0], shoe: given.shoe };
    expect(adviseHand(rulesOf(given), query).values).toEqual(close(given.values));
  });

  test.for(reference('edges'))('edge %#: $rules.decks decks', (given) => {
    expect(analyse(rulesOf(given)).evComposition).toBeCloseTo(given.evComposition, 12);
  });

  test.for(reference('presets'))('$game with $rules: every figure, and the chart cell for cell', (given) => {
    const { game, rules, sd, chart, addAgainst, ...figures } = given;
    expect(analyse(rulesOf(given))).toEqual({ chart, addAgainst, ...close(figures) });
  });
});

test('a blackjack that takes only the original stake gives the chart and edge of a peek', () => {
  const original = analyse({ ...PRESETS.ragaz, dealerBlackjackTakes: 'original' });
  const { chart, addAgainst, ...figures } = analyse({ ...PRESETS.ragaz, holeCard: 'peek' });
  expect(original).toEqual({ chart, addAgainst, ...close(figures) });
  expect(original.ev).toBeGreaterThan(reference('presets')[0].ev + 0.001);
});
