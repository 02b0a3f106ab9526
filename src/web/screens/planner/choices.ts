/** What the visitor has entered. It is kept on the device. */
import type { Evening } from '../../../analysis/simulator/evening.ts';
import { BOXES, STAKE_STEP } from '../../../blackjack/rules.ts';
import { houseMoneyLimits, PERFECT_PAIRS_STAKES } from '../../../blackjack/side-bets.ts';
import { FRANC, MOST_MONEY } from '../../../core/money.ts';
import type { ChosenRules } from '../../games/blackjack/odds/chosen-rules.ts';
import { isObject, stored } from '../../platform/storage.ts';

export interface Entries extends Omit<Evening, 'deals' | 'rules'> {
  readonly hours: number;
  readonly dealsAnHour: number;
}

/** The rules are those of the odds and the strategy card, so that all three speak of one table. */
export type Choices = Entries & ChosenRules;

export const HOURS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12];
export const PACE = { min: 20, max: 300, stride: 10 };

const FIRST_VISIT: Entries = {
  bankroll: 200 * FRANC,
  stake: 10 * FRANC,
  boxes: 1,
  perfectPairs: 0,
  houseMoney: 0,
  cashesHouseMoney: false,
  hours: 3,
  dealsAnHour: 60,
};

const within = (value: number, { min, max }: { min: number; max: number }, step = 1): number =>
  Math.max(min, Math.min(max, Math.round(value / step) * step));

/** Moves each choice to the nearest that the table allows, as is needed when its rules change. */
export function fitted(choices: Choices): Choices {
  const { rules, perfectPairs, houseMoney, hours } = choices;
  return {
    ...choices,
    bankroll: within(choices.bankroll, { min: 0, max: MOST_MONEY }),
    stake: within(choices.stake, { min: rules.minBet, max: rules.maxBet }, STAKE_STEP),
    boxes: within(choices.boxes, { min: 1, max: BOXES }),
    perfectPairs: rules.perfectPairs && PERFECT_PAIRS_STAKES.includes(perfectPairs) ? perfectPairs : 0,
    houseMoney: rules.houseMoney && houseMoney > 0 ? within(houseMoney, houseMoneyLimits(rules), STAKE_STEP) : 0,
    hours: HOURS.includes(hours) ? hours : FIRST_VISIT.hours,
    dealsAnHour: within(choices.dealsAnHour, PACE),
  };
}

function read(found: unknown): Entries {
  const sameKinds = Object.entries(FIRST_VISIT).map(([name, usual]) => [
    name,
    isObject(found) && typeof found[name] === typeof usual ? found[name] : usual,
  ]);
  return Object.fromEntries(sameKinds) as Entries;
}

export const keptEntries = stored('planner', 1, read);

export function eveningOf({ game, hours, dealsAnHour, ...evening }: Choices): Evening {
  return { ...evening, deals: Math.round(hours * dealsAnHour) };
}
