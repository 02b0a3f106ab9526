/** What the worker sends: the evening as planned, and as it would be with one side bet changed. */
import { type Costs, costsPerDeal, type Evening, Evenings, type Outlook } from '../../../analysis/simulator/evening.ts';
import { houseMoneyLimits, PERFECT_PAIRS_STAKES } from '../../../blackjack/side-bets.ts';

export type SideBet = Exclude<keyof Costs, 'main'>;

export interface Forecast {
  readonly outlook: Outlook;
  /** For each side bet that is made. */
  readonly without: readonly (Pick<Outlook, 'cost' | 'ahead' | 'broke'> & { readonly bet: SideBet })[];
  /** For each that is offered and not made: its lowest stake, and what that would cost in a deal. */
  readonly untaken: readonly { readonly bet: SideBet; readonly stake: number; readonly costPerDeal: number }[];
  /** No more evenings are to come. */
  readonly final: boolean;
}

const SIDE_BETS: readonly SideBet[] = ['perfectPairs', 'houseMoney'];

/** A fixed seed: the same plan always gets the same answer. */
const SEED = 1;
/** 20,000 evenings give each chance to within one point. Very long ones get fewer, to spare the battery. */
const EVENINGS = { least: 2000, most: 20_000 };
const HANDS_IN_ALL = 10_000_000;
const HANDS_IN_STEP = 20_000;

export class Forecaster {
  private readonly evening: Evening;
  private readonly planned: Evenings;
  private readonly without: readonly { readonly bet: SideBet; readonly evenings: Evenings }[];
  private readonly wanted: number;

  constructor(evening: Evening) {
    this.evening = evening;
    this.planned = new Evenings(evening, SEED);
    this.without = SIDE_BETS.filter((bet) => evening[bet] > 0).map((bet) => ({
      bet,
      evenings: new Evenings({ ...evening, [bet]: 0 }, SEED, this.planned),
    }));
    const thousands = Math.floor(HANDS_IN_ALL / (evening.deals * evening.boxes) / 1000);
    this.wanted = Math.max(EVENINGS.least, Math.min(EVENINGS.most, thousands * 1000));
  }

  get final(): boolean {
    return this.planned.played === this.wanted;
  }

  /** A few milliseconds of work. */
  step(): void {
    const { deals, boxes } = this.evening;
    const count = Math.min(this.wanted - this.planned.played, Math.ceil(HANDS_IN_STEP / (deals * boxes)));
    this.planned.play(count);
    for (const { evenings } of this.without) evenings.play(count);
  }

  forecast(): Forecast {
    const { evening } = this;
    const lowest = { perfectPairs: Math.min(...PERFECT_PAIRS_STAKES), houseMoney: houseMoneyLimits(evening.rules).min };
    const atLowest = costsPerDeal({ ...evening, ...lowest });
    return {
      outlook: this.planned.outlook(),
      without: this.without.map(({ bet, evenings }) => {
        const { cost, ahead, broke } = evenings.outlook();
        return { bet, cost, ahead, broke };
      }),
      untaken: SIDE_BETS.filter((bet) => evening.rules[bet] && evening[bet] === 0).map((bet) => ({
        bet,
        stake: lowest[bet],
        costPerDeal: atLowest[bet],
      })),
      final: this.final,
    };
  }
}
