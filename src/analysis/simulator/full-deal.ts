/** Plays any deal, in the engine's order: several boxes, splits, side bets, insurance and a purse that may run short. */
import { ACE, blackjackWin, INSURANCE_PAYS, mayDrawAfterSplit, maySplit, showdown, TEN } from '../../blackjack/hand.ts';
import { refundsExtras } from '../../blackjack/settlement.ts';
import { houseMoneyResult, perfectPairsResult } from '../../blackjack/side-bets.ts';
import { type Card, DECK } from '../../core/cards.ts';
import type { Rappen } from '../../core/money.ts';
import * as handTables from './hand-tables.ts';
import type { Ledger } from './ledger.ts';
import { openingAt, type Plan } from './plan.ts';
import type { CardCode, Shoe } from './shoe.ts';
import * as shoes from './shoe.ts';

// The JIT folds a module's own constants into the code, and reads imports again at each use.
const { DOUBLE, EMPTY_HAND, HIT, SPLIT, SURRENDER, WHOLE_STAKE } = handTables;
const { moveFor, pairRow, pointsOfTotal, totalOfTwo, withCard } = handTables;
const { deckIndexOf, MOST_CARDS, pointsIn } = shoes;

const byTwoCards = (result: (first: Card, second: Card) => number): Int8Array =>
  Int8Array.from(DECK.flatMap((first) => DECK.map((second) => result(first, second))));
const twoCardsAt = (first: CardCode, second: CardCode): number =>
  deckIndexOf(first) * DECK.length + deckIndexOf(second);
const PERFECT_PAIRS = byTwoCards(perfectPairsResult);
const HOUSE_MONEY = byTwoCards(houseMoneyResult);

class Box {
  first: CardCode = 0;
  second: CardCode = 0;
  /** The stake, with House Money that was added. */
  raised: Rappen = 0;
  natural = false;
  /** What is lost whatever the dealer gets, to busts or a surrender; in tenths of the raised stake, like `stakes`. */
  lost = 0;
  /** The hands that wait for the dealer. */
  standing = 0;
  readonly points = new Int32Array(MOST_CARDS);
  readonly stakes = new Int32Array(MOST_CARDS);
}

export class FullDeal {
  /** In the last deal, the purse was too short for a double or a split. */
  fellShort = false;
  private readonly plan: Plan;
  private readonly shoe: Shoe;
  private readonly ledger: Ledger;
  private readonly boxes: readonly Box[];
  private readonly peeks: boolean;
  private readonly refunds: boolean;
  private readonly surrenders: number;
  private readonly blackjackPays: number;
  private upcard = 0;
  private funds: Rappen = Number.POSITIVE_INFINITY;
  private hasLiveHand = false;
  private hangsOnBlackjack = false;

  constructor(plan: Plan, shoe: Shoe, ledger: Ledger) {
    this.plan = plan;
    this.shoe = shoe;
    this.ledger = ledger;
    this.boxes = Array.from({ length: plan.boxes }, () => new Box());
    this.peeks = plan.rules.holeCard === 'peek';
    this.refunds = refundsExtras(plan.rules);
    this.surrenders = plan.rules.surrender === 'late' ? SURRENDER : 0;
    this.blackjackPays = blackjackWin(plan.rules, WHOLE_STAKE);
  }

  /** Enters the deal in the ledger and returns its result. `funds` is what the player has left after betting. */
  play(stake: Rappen, funds: Rappen): Rappen {
    const { boxes, shoe, ledger } = this;
    const before = ledger.net;
    this.funds = funds;
    this.fellShort = false;
    this.hasLiveHand = false;

    shoe.beginDeal();
    for (const box of boxes) box.first = shoe.draw();
    this.upcard = pointsIn(shoe.draw());
    for (const box of boxes) box.second = shoe.draw();
    // The hole card is drawn before insurance is offered, but nobody can count it.
    const insures = this.upcard === ACE && this.plan.insureFrom !== null && shoe.trueCount() >= this.plan.insureFrom;
    this.hangsOnBlackjack = insures;
    let dealer = withCard(EMPTY_HAND, this.upcard);
    if (this.peeks) dealer = withCard(dealer, pointsIn(shoe.draw()));

    for (const box of boxes) this.open(box, stake);
    if (pointsOfTotal(dealer) !== 21) for (const box of boxes) if (!box.natural) this.playBox(box);

    // No card is drawn that decides nothing.
    const secondCardCounts =
      this.hasLiveHand || (this.hangsOnBlackjack && (this.upcard === ACE || this.upcard === TEN));
    if (!this.peeks && secondCardCounts) dealer = withCard(dealer, pointsIn(shoe.draw()));
    const dealerBlackjack = pointsOfTotal(dealer) === 21;
    const { dealerDraws } = this.plan.hands;
    if (this.hasLiveHand) while (dealerDraws[dealer]) dealer = withCard(dealer, pointsIn(shoe.draw()));

    for (const box of boxes) {
      const result = dealerBlackjack ? this.againstBlackjack(box) : this.against(box, pointsOfTotal(dealer));
      ledger.main += result * (stake / WHOLE_STAKE);
      if (box.raised > stake) ledger.houseMoney += result * ((box.raised - stake) / WHOLE_STAKE);
      if (insures) this.settleInsurance(box.raised / 2, dealerBlackjack);
    }
    const net = ledger.net - before;
    ledger.deals++;
    ledger.staked += stake * boxes.length;
    ledger.squares += net * net;
    return net;
  }

  /** Clears the box of the last deal, and settles its side bets. */
  private open(box: Box, stake: Rappen): void {
    const { perfectPairs, houseMoney, adds } = this.plan;
    const first = pointsIn(box.first);
    const second = pointsIn(box.second);
    box.raised = stake;
    box.lost = 0;
    box.standing = 0;
    box.natural = pointsOfTotal(totalOfTwo(first, second)) === 21;
    if (box.natural) this.hangsOnBlackjack = true;
    if (perfectPairs > 0) {
      const net = perfectPairs * (PERFECT_PAIRS[twoCardsAt(box.first, box.second)] as number);
      this.ledger.perfectPairs += net;
      this.funds += perfectPairs + net;
    }
    if (houseMoney > 0) {
      const net = houseMoney * (HOUSE_MONEY[twoCardsAt(box.first, box.second)] as number);
      const added = (houseMoney + net) * (adds[openingAt(first, second, this.upcard)] as number);
      this.ledger.houseMoney += net;
      box.raised += added;
      this.funds += houseMoney + net - added;
    }
  }

  /** The hands of a split all start with the same points, so a count of those still waiting is all it takes. */
  private playBox(box: Box): void {
    const { shoe, upcard } = this;
    const { rules, hands } = this.plan;
    const first = pointsIn(box.first);
    let second = pointsIn(box.second);
    let handCount = 1;
    let waiting = 0;
    for (;;) {
      let total = totalOfTwo(first, second);
      let allowed = first === second && maySplit(rules, first, handCount) ? SPLIT : 0;
      if (handCount === 1) allowed |= HIT | this.surrenders | (hands.doubles[total] as number);
      else if (mayDrawAfterSplit(rules, first)) allowed |= HIT | (hands.doublesAfterSplit[total] as number);

      let move = this.chooseAndPay(first === second ? pairRow(first) : total, allowed, box.raised);
      if (move === SURRENDER) {
        box.lost = WHOLE_STAKE / 2;
        this.funds += box.raised / 2;
        return;
      }
      if (move === SPLIT) {
        handCount++;
        waiting++;
      } else {
        const stake = move === DOUBLE ? 2 * WHOLE_STAKE : WHOLE_STAKE;
        if (move === DOUBLE) total = withCard(total, pointsIn(shoe.draw()));
        for (; move === HIT; move = moveFor(hands, total, upcard, HIT)) total = withCard(total, pointsIn(shoe.draw()));
        this.closeHand(box, pointsOfTotal(total), stake);
        if (waiting-- === 0) return;
      }
      second = pointsIn(shoe.draw());
    }
  }

  /** The chart's move for two cards, among those that the player can pay for. */
  private chooseAndPay(row: number, allowed: number, cost: Rappen): number {
    const move = moveFor(this.plan.hands, row, this.upcard, allowed);
    if (move !== DOUBLE && move !== SPLIT) return move;
    if (cost > this.funds) {
      this.fellShort = true;
      return moveFor(this.plan.hands, row, this.upcard, allowed & ~(DOUBLE | SPLIT));
    }
    this.funds -= cost;
    if (this.refunds) this.hangsOnBlackjack = true;
    return move;
  }

  private closeHand(box: Box, points: number, stake: number): void {
    if (points > 21) {
      box.lost += stake;
      return;
    }
    box.points[box.standing] = points;
    box.stakes[box.standing++] = stake;
    this.hasLiveHand = true;
  }

  private against(box: Box, dealerPoints: number): number {
    if (box.natural) return this.blackjackPays;
    let result = 0 - box.lost;
    for (let hand = 0; hand < box.standing; hand++) {
      result += (box.stakes[hand] as number) * showdown(box.points[hand] as number, dealerPoints);
    }
    return result;
  }

  private againstBlackjack(box: Box): number {
    if (box.natural) return 0;
    if (this.peeks || this.refunds) return -WHOLE_STAKE;
    let result = 0 - box.lost;
    for (let hand = 0; hand < box.standing; hand++) result -= box.stakes[hand] as number;
    return result;
  }

  private settleInsurance(amount: Rappen, dealerBlackjack: boolean): void {
    this.ledger.insured += amount;
    this.ledger.insurance += dealerBlackjack ? amount * INSURANCE_PAYS : -amount;
  }
}
