/** Many evenings with one bankroll and one way of betting, and what can be expected of the next. */
import { costOf } from '../../blackjack/felt.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import type { Rappen } from '../../core/money.ts';
import { strategyFor } from '../analyse.ts';
import { type Bin, histogram, type Percentiles, percentiles } from './distribution.ts';
import { Kernel } from './kernel.ts';
import { type Plan, planOf } from './plan.ts';

/** The player follows the best chart, never insures, and leaves early only when broke. */
export interface Evening {
  readonly rules: BlackjackRules;
  readonly bankroll: Rappen;
  readonly deals: number;
  readonly boxes: number;
  readonly stake: Rappen;
  readonly perfectPairs: Rappen;
  readonly houseMoney: Rappen;
  readonly cashesHouseMoney: boolean;
}

export interface Costs {
  readonly main: number;
  readonly perfectPairs: number;
  readonly houseMoney: number;
}

export interface Outlook {
  /** How many were simulated. */
  readonly evenings: number;
  /** The mean loss in Rappen, and each bet's part of it. */
  readonly cost: number;
  readonly costs: Costs;
  /** Exact, for as long as the money lasts. */
  readonly costsPerDeal: Costs;
  /** The chance of leaving with more than the bankroll. */
  readonly ahead: number;
  /** The chance of being left with less than one deal's bets. */
  readonly broke: number;
  /** The money in hand as the evening goes on, from deal 0 to the last. */
  readonly fan: readonly (Percentiles & { readonly deal: number })[];
  /** Of the evening's result. */
  readonly histogram: readonly Bin[];
}

const FAN_STEPS = 24;

/** What one deal's bets come to. */
export const outlayOf = (evening: Evening): Rappen => evening.boxes * costOf(evening);

export function costsPerDeal({ rules, boxes, stake, perfectPairs, houseMoney, cashesHouseMoney }: Evening): Costs {
  const exact = strategyFor(rules);
  const cost = (bet: Rappen, ev = 0): number => 0 - boxes * bet * ev;
  return {
    main: cost(stake, exact.ev),
    perfectPairs: cost(perfectPairs, exact.perfectPairs),
    houseMoney: cost(houseMoney, cashesHouseMoney ? exact.houseMoneyCashed : exact.houseMoneyAdded),
  };
}

/** The nth evening of a seed always gets the same stream, so two ways of betting are compared on like cards. */
export class Evenings {
  private readonly evening: Evening;
  private readonly seed: number;
  private readonly plan: Plan;
  private readonly kernel: Kernel;
  /** The money in hand after `deal`, on each evening so far. */
  private readonly checkpoints: readonly { readonly deal: number; readonly balances: Rappen[] }[];
  private readonly finals: Rappen[] = [];
  private dealsPlayed = 0;
  /** What it has cost that some doubles and splits could not be paid for. */
  private shortfall: Rappen = 0;

  /** `tablesOf` spares building them again, for an evening that differs only by a side bet less. */
  constructor(evening: Evening, seed: number, tablesOf?: Evenings) {
    const { deals, bankroll, perfectPairs, houseMoney, cashesHouseMoney } = evening;
    if (!(Number.isInteger(deals) && deals >= 1 && Number.isInteger(bankroll) && bankroll >= 0)) {
      throw new RangeError('An evening needs a whole number of deals from 1, and a bankroll in whole Rappen');
    }
    this.evening = evening;
    this.seed = seed;
    this.plan = tablesOf
      ? { ...tablesOf.plan, perfectPairs, houseMoney }
      : planOf({ ...evening, ...(cashesHouseMoney && { addAgainst: {} }) });
    this.kernel = new Kernel(this.plan);
    const steps = Math.min(FAN_STEPS, deals);
    this.checkpoints = Array.from({ length: steps + 1 }, (_, step) => ({
      deal: Math.round((deals * step) / steps),
      balances: step === steps ? this.finals : [],
    }));
  }

  get played(): number {
    return this.finals.length;
  }

  play(count: number): void {
    for (let evening = 0; evening < count; evening++) this.playOne();
  }

  /**
   * After at least one evening. The mean of the results would be mostly luck, so the cost is the exact cost of a deal
   * times the deals that were played, which has the same expectation, and what a short purse added to it.
   */
  outlook(): Outlook {
    const { evening, finals, played } = this;
    const perDeal = costsPerDeal(evening);
    const deals = this.dealsPlayed / played;
    const costs = {
      main: perDeal.main * deals + this.shortfall / played,
      perfectPairs: perDeal.perfectPairs * deals,
      houseMoney: perDeal.houseMoney * deals,
    };
    const outlay = outlayOf(evening);
    const results = finals.map((balance) => balance - evening.bankroll);
    return {
      evenings: played,
      cost: costs.main + costs.perfectPairs + costs.houseMoney,
      costs,
      costsPerDeal: perDeal,
      ahead: results.filter((result) => result > 0).length / played,
      broke: finals.filter((balance) => balance < outlay).length / played,
      fan: this.checkpoints.map(({ deal, balances }) => ({ deal, ...percentiles(balances) })),
      histogram: histogram(results, evening.stake, outlay - evening.bankroll),
    };
  }

  private playOne(): void {
    const { evening, kernel } = this;
    const outlay = outlayOf(evening);
    kernel.begin(this.seed, this.played, evening.bankroll);
    let dealt = 0;
    for (const { deal, balances } of this.checkpoints) {
      dealt += kernel.playEvening(deal - dealt, outlay);
      balances.push(kernel.balance);
    }
    this.dealsPlayed += dealt;
    this.shortfall += kernel.shortfall;
  }
}
