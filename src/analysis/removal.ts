/** The effects of removal: how each bet's result changes when one card is gone. */
import type { BlackjackRules } from '../blackjack/rules.ts';
import { sumOf } from '../core/lists.ts';
import { type Analysis, analyse } from './analyse.ts';
import { centred } from './counting/shoes-by-count.ts';
import type { Tags } from './counting/tags.ts';
import { type Counts, countOf, countPoints, fullShoe, minus, POINTS, pipsOf } from './counts.ts';
import { LEAST_PIPS } from './shoe-check.ts';

/** Ten numbers, from the ace to the tens. `null` stands for a card that the shoe cannot spare. */
export type Effects = readonly (number | null)[];

const SIDE_BETS = ['perfectPairs', 'houseMoneyCashed', 'houseMoneyAdded'] as const;

export interface Removal {
  /** The change in `evComposition`. */
  readonly removal: Effects;
  /** The same for the side bets that are offered. The last number is the mean over ten, jack, queen and king. */
  readonly sideBetRemoval?: Readonly<Partial<Record<(typeof SIDE_BETS)[number], Effects>>>;
}

export function effectsOfRemoval(rules: BlackjackRules, shoe: Counts = fullShoe(rules.decks)): Removal {
  const whole = analyse(rules, { shoe });
  const without = POINTS.map((points) =>
    countOf(shoe, points) > 0 && pipsOf(shoe) - points >= LEAST_PIPS
      ? analyse(rules, { shoe: minus(shoe, countPoints([points])) })
      : null,
  );
  const effects = (bet: (typeof SIDE_BETS)[number] | 'evComposition'): Effects =>
    without.map((each: Analysis | null) => each && (each[bet] ?? 0) - (whole[bet] ?? 0));
  const offered = SIDE_BETS.filter((bet) => whole[bet] !== undefined);
  return {
    removal: effects('evComposition'),
    ...(offered.length > 0 && { sideBetRemoval: Object.fromEntries(offered.map((bet) => [bet, effects(bet)])) }),
  };
}

/** How well a count follows a bet's effects of removal, from -1 to 1: their correlation over the cards of a deck. */
export function bettingCorrelation(tags: Tags, effects: Effects): number {
  const [counted, real] = [centred(tags), centred(effects.map((effect) => effect ?? 0))];
  const product = (one: Tags, other: Tags): number =>
    sumOf(POINTS, (points) => countOf(fullShoe(1), points) * countOf(one, points) * countOf(other, points));
  return product(counted, real) / Math.sqrt(product(counted, counted) * product(real, real));
}
