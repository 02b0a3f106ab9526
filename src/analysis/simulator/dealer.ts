/** Deals a plan's games from one shoe, each by the fastest path that can play it. */
import type { Rappen } from '../../core/money.ts';
import { type DealTable, dealTable, ENDINGS, HAND_OVER, ROW } from './deal-table.ts';
import { loadDealTable, runMachine, takeVisits } from './fast-path.ts';
import { FullDeal } from './full-deal.ts';
import { WHOLE_STAKE } from './hand-tables.ts';
import { Ledger } from './ledger.ts';
import type { Plan } from './plan.ts';
import type { Shoe } from './shoe.ts';

/** The state machine for a plan, if one can play it. */
export const machineFor = (plan: Plan): DealTable | null =>
  plan.boxes === 1 && plan.perfectPairs === 0 && plan.houseMoney === 0
    ? dealTable(plan.rules, plan.hands, plan.insureFrom !== null)
    : null;

const UNLIMITED = Number.POSITIVE_INFINITY;
const SHORTEST_DEAL = 3;

export class Dealer {
  readonly ledger = new Ledger();
  private readonly plan: Plan;
  private readonly machine: DealTable | null;
  private readonly shoe: Shoe;
  private readonly fullDeal: FullDeal;
  private readonly openingCards: number;
  /** No deal depends on the count, so the machine need not stop between deals. */
  private readonly flat: boolean;

  constructor(plan: Plan, machine: DealTable | null, shoe: Shoe) {
    this.plan = plan;
    this.machine = machine;
    this.shoe = shoe;
    this.fullDeal = new FullDeal(plan, shoe, this.ledger);
    this.openingCards = plan.rules.holeCard === 'peek' ? 4 : 3;
    this.flat = plan.stakes.length === 1 && plan.insureFrom === null;
    if (machine) loadDealTable(machine);
  }

  /** Fills a fresh ledger with whole shoes until it holds `leastDeals`, but never more than `mostDeals`. */
  playBatch(leastDeals: number, mostDeals: number): void {
    this.ledger.clear();
    while (this.ledger.deals < Math.min(leastDeals, mostDeals)) this.playShoe(mostDeals);
  }

  /** Shuffles and plays to the cut card, or until the ledger holds `mostDeals`. */
  private playShoe(mostDeals: number): void {
    const { shoe, ledger, machine } = this;
    shoe.shuffle();
    const roomForShoe = mostDeals - ledger.deals > shoe.size / SHORTEST_DEAL;
    if (machine && this.flat && roomForShoe && !shoe.shuffleDue) this.playNonstop(machine);
    else this.playDeal();
    while (!shoe.shuffleDue && ledger.deals < mostDeals) this.playDeal();
  }

  playDeal(): void {
    const { shoe, machine } = this;
    const stake = this.nextStake();
    const start = shoe.left;
    if (machine && start >= machine.longestDeal) {
      shoe.beginDeal();
      const state = runMachine(shoe, start);
      if (state !== HAND_OVER) {
        this.enter(stake, machine.results[state / ROW] as number, takeVisits(state));
        return;
      }
      shoe.rewind(start);
    }
    this.fullDeal.play(stake, UNLIMITED);
  }

  /** Stops at the cut card, or earlier if the shoe could run out. */
  private playNonstop({ results, longestDeal }: DealTable): void {
    const { shoe } = this;
    const stake = this.nextStake();
    const stopAt = Math.max(shoe.behindCut, longestDeal);
    while (shoe.left > stopAt && !shoe.ranOut) {
      shoe.beginDeal();
      if (runMachine(shoe, stopAt) !== HAND_OVER) break;
      // A split is the first decision of its deal.
      shoe.rewind(shoe.left + this.openingCards);
      this.fullDeal.play(stake, UNLIMITED);
    }
    for (let ending = 0; ending < ENDINGS; ending++) {
      this.enter(stake, results[ending] as number, takeVisits(ending * ROW));
    }
  }

  /** Fixed before the deal's first card is drawn. */
  private nextStake(): Rappen {
    const { stakes } = this.plan;
    const step = stakes.length === 1 ? 0 : Math.max(0, Math.min(stakes.length - 1, this.shoe.trueCount()));
    return stakes[step] as number;
  }

  private enter(stake: Rappen, tenths: number, times: number): void {
    const { ledger } = this;
    const net = tenths * (stake / WHOLE_STAKE);
    ledger.deals += times;
    ledger.staked += times * stake;
    ledger.main += times * net;
    ledger.squares += times * net * net;
  }
}
