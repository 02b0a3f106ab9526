/** Plays any deal, in the engine's order: several boxes, splits, side bets, insurance and a purse that may run short. */
import { ACE, blackjackWin, INSURANCE_PAYS, mayDrawAfterSplit, maySplit, showdown, TEN } from '../../blackjack/hand.ts';
import { refundsExtras } from '../../blackjack/settlement.ts';
import type { Rappen } from '../../core/money.ts';
import * as handTables from './hand-tables.ts';
import type { Ledger } from './ledger.ts';
import type { Plan } from './plan.ts';
import type { CardCode, Shoe } from './shoe.ts';
import * as shoes from './shoe.ts';
import { settleSideBets } from './side-bets.ts';

// The JIT folds a module's own constants into the code, and reads imports again at each use.
const { DOUBLE, EMPTY_HAND, HIT, SPLIT, SURRENDER, WHOLE_STAKE } = handTables;
const { moveFor, pairRow, pointsOfTotal, totalOfTwo, withCard } = handTables;
const { MOST_CARDS, pointsIn } = shoes;

class Box {
  first: CardCode = 0;
  second: CardCode = 0;
  added: Rappen = 0;
  /** The stake, with the House Money that was added. */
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
  /** How often the purse was too short for a double or a split. */
  timesShort = 0;
  private readonly plan: Plan;
  private readonly shoe: Shoe;
  private readonly ledger: Ledger;
  private readonly boxes: readonly Box[];
  private readonly peeks: boolean;
  private readonly refunds: boolean;
  private readonly surrenders: number;
  private readonly blackjackPays: number;
  private upcard = 0;
  private dealer: handTables.TotalCode = EMPTY_HAND;
  private insures = false;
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

  /** Enters the deal in the ledger. `funds` is what the player has left after betting. */
  play(stake: Rappen, funds: Rappen): void {
    const { boxes, ledger } = this;
    const before = ledger.net;
    this.funds = funds;
    this.dealOpening();
    for (let at = 0; at < boxes.length; at++) this.open(boxes[at] as Box, stake);
    if (pointsOfTotal(this.dealer) !== 21) for (let at = 0; at < boxes.length; at++) this.playBox(boxes[at] as Box);
    const dealerBlackjack = this.dealerPlays();
    for (let at = 0; at < boxes.length; at++) this.settle(boxes[at] as Box, stake, dealerBlackjack);
    ledger.closeDeal(stake * boxes.length, ledger.net - before);
  }

  /** Whether an ace up is insured, when `left` cards are unseen. */
  insuresAt(left: number): boolean {
    const { insureFrom } = this.plan;
    return insureFrom !== null && this.shoe.trueCountAt(left) >= insureFrom;
  }

  private dealOpening(): void {
    const { boxes, shoe } = this;
    shoe.beginDeal();
    for (let at = 0; at < boxes.length; at++) (boxes[at] as Box).first = shoe.draw();
    this.upcard = pointsIn(shoe.draw());
    for (let at = 0; at < boxes.length; at++) (boxes[at] as Box).second = shoe.draw();
    // The hole card is drawn before insurance is offered, but nobody can count it.
    this.insures = this.upcard === ACE && this.insuresAt(shoe.left);
    this.hangsOnBlackjack = this.insures;
    this.hasLiveHand = false;
    this.dealer = withCard(EMPTY_HAND, this.upcard);
    if (this.peeks) this.dealer = withCard(this.dealer, pointsIn(shoe.draw()));
  }

  /** Clears the box of the last deal, and settles its side bets. */
  private open(box: Box, stake: Rappen): void {
    const { plan, ledger } = this;
    box.added = 0;
    box.lost = 0;
    box.standing = 0;
    box.natural = pointsOfTotal(totalOfTwo(pointsIn(box.first), pointsIn(box.second))) === 21;
    if (box.natural) this.hangsOnBlackjack = true;
    const sideStakes = plan.perfectPairs + plan.houseMoney;
    if (sideStakes > 0) {
      const before = ledger.net;
      box.added = settleSideBets(plan, ledger, box.first, box.second, this.upcard);
      this.funds += sideStakes + (ledger.net - before) - box.added;
    }
    box.raised = stake + box.added;
  }

  /** The hands of a split all start with the same points, so a count of those still waiting is all it takes. */
  private playBox(box: Box): void {
    if (box.natural) return;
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
      this.timesShort++;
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

  /** No card is drawn that decides nothing. Returns whether the dealer has blackjack. */
  private dealerPlays(): boolean {
    const { shoe, upcard, hasLiveHand } = this;
    const { dealerDraws } = this.plan.hands;
    let { dealer } = this;
    if (!this.peeks && (hasLiveHand || (this.hangsOnBlackjack && (upcard === ACE || upcard === TEN)))) {
      dealer = withCard(dealer, pointsIn(shoe.draw()));
    }
    const blackjack = pointsOfTotal(dealer) === 21;
    if (hasLiveHand) while (dealerDraws[dealer]) dealer = withCard(dealer, pointsIn(shoe.draw()));
    this.dealer = dealer;
    return blackjack;
  }

  private settle(box: Box, stake: Rappen, dealerBlackjack: boolean): void {
    const { ledger } = this;
    const result = dealerBlackjack ? this.againstBlackjack(box) : this.against(box, pointsOfTotal(this.dealer));
    ledger.main += result * (stake / WHOLE_STAKE);
    if (box.added > 0) ledger.houseMoney += result * (box.added / WHOLE_STAKE);
    if (this.insures) {
      ledger.insured += box.raised / 2;
      ledger.insurance += (box.raised / 2) * (dealerBlackjack ? INSURANCE_PAYS : -1);
    }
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
}
