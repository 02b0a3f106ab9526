import type { Rappen } from '../../core/money.ts';
import { WHOLE_STAKE } from './hand-tables.ts';

/** The money of some deals. Side bets are the same in every deal, so their stakes need no entry. */
export class Ledger {
  deals = 0;
  /** Main stakes as they were bet, without doubles and splits. */
  staked: Rappen = 0;
  insured: Rappen = 0;
  main: Rappen = 0;
  insurance: Rappen = 0;
  perfectPairs: Rappen = 0;
  /** With what the added money won or lost on the hand. */
  houseMoney: Rappen = 0;
  /** The sum of each deal's result, squared. */
  squares = 0;

  get net(): Rappen {
    return this.main + this.insurance + this.perfectPairs + this.houseMoney;
  }

  /** Deals with a main bet only. The sum of their results, and that of the squares, are in tenths of the stake. */
  enterPlainDeals(deals: number, stake: Rappen, sum: number, squares: number): void {
    const tenth = stake / WHOLE_STAKE;
    this.deals += deals;
    this.staked += deals * stake;
    this.main += sum * tenth;
    this.squares += squares * tenth * tenth;
  }

  /** For a deal whose bets have been entered one by one. */
  closeDeal(staked: Rappen, net: Rappen): void {
    this.deals++;
    this.staked += staked;
    this.squares += net * net;
  }

  clear(): void {
    this.deals = 0;
    this.staked = 0;
    this.insured = 0;
    this.main = 0;
    this.insurance = 0;
    this.perfectPairs = 0;
    this.houseMoney = 0;
    this.squares = 0;
  }
}
