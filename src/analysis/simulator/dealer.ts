/** Deals a plan's games from one shoe, each by the fastest path that can play it. All paths draw the same cards. */
import { ACE } from '../../blackjack/hand.ts';
import { HOUSE_MONEY_PAYS } from '../../blackjack/side-bets.ts';
import type { Rappen } from '../../core/money.ts';
import { type DealTable, dealTable } from './deal-table.ts';
import { loadDealTable, resultOfEnding, runAtShuffler, runFrom, runThroughShoe } from './fast-path.ts';
import { playSplit } from './fast-split.ts';
import { FullDeal } from './full-deal.ts';
import { WHOLE_STAKE } from './hand-tables.ts';
import { Ledger } from './ledger.ts';
import { MOST_TRUE_COUNT, type Plan } from './plan.ts';
import { HAND_OVER, START } from './rows.ts';
import { dealtAt, MOST_CARDS, pointsIn, type Shoe } from './shoe.ts';
import { settleSideBets } from './side-bets.ts';

/** The state machine for a plan, if one can play it. */
export const machineFor = (plan: Plan): DealTable | null =>
  plan.boxes === 1 ? dealTable(plan.rules, plan.hands) : null;

export const UNLIMITED: Rappen = Number.POSITIVE_INFINITY;
/** Box, upcard, box. */
const FACE_UP_CARDS = 3;

export class Dealer {
  readonly ledger = new Ledger();
  readonly fullDeal: FullDeal;
  private readonly plan: Plan;
  private readonly machine: DealTable | null;
  private readonly shoe: Shoe;
  private readonly openingCards: number;
  private readonly hasSideBets: boolean;
  private readonly mostAdded: Rappen;
  /** The machine, if it need not stop between deals, as no bet goes by the cards or the count. */
  private readonly nonstop: DealTable | null;

  constructor(plan: Plan, machine: DealTable | null, shoe: Shoe) {
    this.plan = plan;
    this.machine = machine;
    this.shoe = shoe;
    this.fullDeal = new FullDeal(plan, shoe, this.ledger);
    this.openingCards = FACE_UP_CARDS + (plan.rules.holeCard === 'peek' ? 1 : 0);
    this.hasSideBets = plan.perfectPairs + plan.houseMoney > 0;
    this.mostAdded = plan.houseMoney * (1 + Math.max(...Object.values(HOUSE_MONEY_PAYS)));
    this.nonstop = plan.stakes.length === 1 && plan.insureFrom === null && !this.hasSideBets ? machine : null;
    if (machine) loadDealTable(machine);
  }

  /** Fills a fresh ledger with whole shoes until it holds `leastDeals`, but never more than `mostDeals`. */
  playBatch(leastDeals: number, mostDeals: number): void {
    const { shoe, ledger, nonstop } = this;
    const deals = Math.min(leastDeals, mostDeals);
    ledger.clear();
    if (nonstop && shoe.behindCut === shoe.size) this.playAtShuffler(nonstop, deals);
    while (ledger.deals < deals) {
      shoe.shuffle();
      if (nonstop && mostDeals - ledger.deals > shoe.size / FACE_UP_CARDS) this.playToCutCard(nonstop);
      else this.playDeal(UNLIMITED);
      while (!shoe.shuffleDue && ledger.deals < mostDeals) this.playDeal(UNLIMITED);
    }
  }

  /** `funds` is what the player has left after betting. */
  playDeal(funds: Rappen): void {
    const { shoe, machine } = this;
    const start = shoe.left;
    const stake = this.nextStake();
    // The machine doubles without asking the purse.
    if (machine && start >= machine.longestDeal && funds >= stake + this.mostAdded) {
      shoe.provideNoise();
      const state = runFrom(shoe, START);
      const upcard = pointsIn(dealtAt(start - 1));
      if (state !== HAND_OVER && !(upcard === ACE && this.fullDeal.insuresAt(start - FACE_UP_CARDS))) {
        this.settle(stake, resultOfEnding(state), start, upcard);
        return;
      }
      shoe.rewind(start);
    }
    this.fullDeal.play(stake, funds);
  }

  private settle(stake: Rappen, result: number, start: number, upcard: number): void {
    const { ledger } = this;
    if (!this.hasSideBets) {
      ledger.enterPlainDeals(1, stake, result, Math.imul(result, result));
      return;
    }
    const before = ledger.net;
    const added = settleSideBets(this.plan, ledger, dealtAt(start), dealtAt(start - 2), upcard);
    ledger.main += result * (stake / WHOLE_STAKE);
    ledger.houseMoney += result * (added / WHOLE_STAKE);
    ledger.closeDeal(stake, ledger.net - before);
  }

  /** Stops earlier if the shoe could run out. */
  private playToCutCard(machine: DealTable): void {
    const { shoe, ledger } = this;
    const stake = this.nextStake();
    const stopAt = Math.max(shoe.behindCut, machine.longestDeal);
    while (shoe.left > stopAt && !shoe.ranOut) {
      shoe.provideNoise();
      if (runThroughShoe(shoe, stopAt, ledger, stake) === HAND_OVER) this.finishSplit(machine);
    }
  }

  private playAtShuffler(machine: DealTable, deals: number): void {
    const { shoe, ledger } = this;
    const stake = this.nextStake();
    // `provideNoise` lasts for this many.
    const inOneRun = Math.floor(MOST_CARDS / machine.longestDeal);
    while (ledger.deals < deals) {
      shoe.shuffle();
      shoe.provideNoise();
      const wanted = Math.min(deals - ledger.deals, inOneRun);
      if (runAtShuffler(shoe, wanted, ledger, stake) === HAND_OVER) this.finishSplit(machine);
    }
  }

  /** A split is the first decision of its deal, so the machine has drawn just the opening cards. */
  private finishSplit(machine: DealTable): void {
    const { shoe } = this;
    const start = shoe.left + this.openingCards;
    const stake = this.nextStake();
    shoe.provideNoise();
    const result = playSplit(machine, this.plan.rules, shoe, start);
    if (result === null) {
      shoe.rewind(start);
      this.fullDeal.play(stake, UNLIMITED);
    } else {
      this.ledger.enterPlainDeals(1, stake, result, Math.imul(result, result));
    }
  }

  /** Fixed before the deal's first card is drawn. */
  private nextStake(): Rappen {
    const { stakes } = this.plan;
    if (stakes.length === 1) return stakes[0] as number;
    return stakes[MOST_TRUE_COUNT + this.shoe.trueCountAt(this.shoe.left)] as number;
  }
}
