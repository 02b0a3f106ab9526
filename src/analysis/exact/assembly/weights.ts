/**
 * The inner loops: the chance of a hand together with a range of the dealer's hands, as a sum of products of falling
 * factorials. The aces are left for last, so that hands which differ only in their aces share the long part of the sum.
 */
import { BLACKJACK } from '../encoding';
import { countIn, handCount, hands, keyOf, Numbering, withCard, withoutAces } from './card-sets';
import { dealer, falling, highProducts, LONGEST, lowProducts, perOrder, ways } from './matchup';

const MOST_TERMS = 2048;
/** A tally counts cards, those of the split pair's points, and those that are doubled on, as the digits of a number. */
const PAIR_STEP = LONGEST;
const DOUBLE_STEP = LONGEST * LONGEST;

/** Marks figures as not yet known. */
export function forget(figures: StaticArray<f64>, count: i32): void {
  memory.fill(changetype<usize>(figures), 0xff, count * 8);
}

const grouping = new Numbering(MOST_TERMS);

/** A row of sums for each group. The first row is empty, and each further one takes in the dealer's next result. */
const sums = new StaticArray<f64>(8 * MOST_TERMS);
let sumsOf: Weights | null = null;
let sumsOfHand = 0;
let rowsFilled = 0;

function rowFor(total: i32): i32 {
  return BLACKJACK + 1 - max(17, total);
}

/** This keeps the falling factorials of a whole shoe within the range of a float. */
const SCALE = 1.0 / 128;
const MOST_DRAWN = 512;
const scaled = new StaticArray<f64>(4 * MOST_DRAWN);

function fillScaled(row: i32, cards: f64, most: i32): void {
  for (let drawn = 0, product: f64 = 1; drawn <= most; product *= max(0, cards - drawn++) * SCALE) {
    scaled[row * MOST_DRAWN + drawn] = product;
  }
}

/** The weighted figures of every hand, either as dealt or as they arise after a split. */
export class Weights {
  stands: StaticArray<f64> = new StaticArray<f64>(handCount);
  /** What comes back from a hand on, by the best play and by the strategy `charted`. `play.ts` keeps these. */
  onwardBest: StaticArray<f64> = new StaticArray<f64>(handCount);
  onwardCharted: StaticArray<f64> = new StaticArray<f64>(handCount);
  charted: i32 = 0;

  private pairKind: i32 = 0;
  private doubling: i32 = 0;
  /** For each of the dealer's hands: its group, and its ways of holding high and low cards, in 16, 8 and 8 bits. */
  private terms: StaticArray<i32> = new StaticArray<i32>(MOST_TERMS);
  /** A group's hands have the same tally and as many aces. These are in the upper 24 and the lowest 8 bits. */
  private marks: StaticArray<i32> = new StaticArray<i32>(MOST_TERMS);
  /** By a total: where the groups with a hand that reaches at least that total end. */
  private groupsReaching: StaticArray<i32> = new StaticArray<i32>(BLACKJACK + 2);
  /** By tally: how often such a hand is played, over the ways to draw so many cards. */
  private byTally: StaticArray<f64> = new StaticArray<f64>(0);
  /** The shoe's cards by what they lead to as a split hand's second card. */
  private pairs: f64 = 0;
  private doubles: f64 = 0;
  private others: f64 = 0;
  /** Four numbers for each history: the pairs, doubles and others drawn, and the hands that follow them. */
  private histories: Array<f64> = [] as f64[];
  private longestHistory: i32 = 0;

  /** `pairKind` is -1 for hands as dealt. `doubling` has a bit for each kind whose double uses up short money. */
  open(pairKind: i32, doubling: i32, pairs: f64, doubles: f64, others: f64): void {
    this.pairs = pairs;
    this.doubles = doubles;
    this.others = others;
    this.histories.length = 0;
    this.longestHistory = 0;
    this.pairKind = pairKind;
    this.doubling = doubling;
    const tallies = LONGEST * (1 + (doubling ? DOUBLE_STEP : PAIR_STEP));
    if (this.byTally.length < tallies) this.byTally = new StaticArray<f64>(tallies);
    forget(this.byTally, tallies);
    forget(this.stands, handCount);
    forget(this.onwardBest, handCount);
    this.charted = -1;
    this.groupDealerHands();
    sumsOf = null;
  }

  addHistory(pairs: i32, doubles: i32, others: i32, count: f64): void {
    this.histories.push(pairs);
    this.histories.push(doubles);
    this.histories.push(others);
    this.histories.push(count);
    this.longestHistory = max(this.longestHistory, pairs + doubles + others);
  }

  chance(hand: i32): f64 {
    return ways[hand] === 0 ? 0 : ways[hand] * this.weightAt(this.tallyOf(hand));
  }

  dealerReaches(hand: i32, total: i32): f64 {
    if (ways[hand] === 0 || dealer().reaching[total] === 0) return 0;
    return this.againstDealer(hand, withoutAces(hand), total, total) / 2;
  }

  /** What comes back for a stake that stands. Starting from a win and subtracting spares the hands that the dealer loses. */
  stand(hand: i32): f64 {
    if (isNaN(this.stands[hand])) this.fillStands(withoutAces(hand));
    return this.stands[hand];
  }

  /** Does all the hands that differ from this one by aces alone, while their sums are at hand. */
  private fillStands(aceless: i32): void {
    for (let hand = aceless; hand >= 0; hand = withCard(hand, 0)) {
      const total = i32(hands.points[hand]);
      this.stands[hand] =
        ways[hand] === 0 ? 0 : 2 * this.chance(hand) - this.againstDealer(hand, aceless, total, total + 1);
    }
  }

  private tallyOf(hand: i32): i32 {
    return this.tallyOfCards(keyOf(hand), hands.sizes[hand]);
  }

  private tallyOfCards(key: i64, size: i32): i32 {
    let tally = size + (this.pairKind < 0 ? 0 : PAIR_STEP * countIn(key, this.pairKind));
    for (let kinds = this.doubling; kinds !== 0; kinds &= kinds - 1) tally += DOUBLE_STEP * countIn(key, ctz(kinds));
    return tally;
  }

  private groupDealerHands(): void {
    const list = dealer();
    grouping.clear();
    for (let total = BLACKJACK + 1, set = 0; total >= 0; total--) {
      for (; set < list.reaching[total]; set++) {
        const mark = (this.tallyOfCards(list.keys[set], list.sizes[set]) << 8) | countIn(list.keys[set], 0);
        const group = grouping.numberOf(mark);
        this.marks[group] = mark;
        this.terms[set] = (group << 16) | (i32(list.highs.ofSet[set]) << 8) | list.lows.ofSet[set];
      }
      this.groupsReaching[total] = grouping.count;
    }
  }

  private weightAt(tally: i32): f64 {
    if (isNaN(this.byTally[tally])) this.byTally[tally] = this.frequencyAt(tally) * perOrder[tally % LONGEST];
    return this.byTally[tally];
  }

  /** How many hands to expect, if the histories are drawn from what a hand and the dealer of this tally leave. */
  private frequencyAt(tally: i32): f64 {
    const doubles = tally / DOUBLE_STEP;
    const pairs = (tally / PAIR_STEP) % LONGEST;
    const cards = tally % LONGEST;
    fillScaled(0, this.pairs - pairs, this.longestHistory);
    fillScaled(1, this.doubles - doubles, this.longestHistory);
    fillScaled(2, this.others - (cards - pairs - doubles), this.longestHistory);
    fillScaled(3, this.pairs + this.doubles + this.others - cards, this.longestHistory);
    let frequency: f64 = 0;
    for (let at = 0; at < this.histories.length; at += 4) {
      let orders = this.histories[at + 3];
      let drawn = 0;
      for (let row = 0; row < 3; row++) {
        orders *= scaled[row * MOST_DRAWN + i32(this.histories[at + row])];
        drawn += i32(this.histories[at + row]);
      }
      if (orders > 0 && scaled[3 * MOST_DRAWN + drawn] > 0) frequency += orders / scaled[3 * MOST_DRAWN + drawn];
    }
    return frequency;
  }

  private fillSums(aceless: i32, lastRow: i32): void {
    const list = dealer();
    const width = this.groupsReaching[0];
    const lows = lowProducts(aceless);
    const highs = highProducts(aceless);
    const terms = this.terms;
    const orders = list.orders;
    for (; rowsFilled <= lastRow; rowsFilled++) {
      const row = changetype<usize>(sums) + rowsFilled * width * 8;
      // Vectors of two may pass the row's end, into the next row, which is still to be filled.
      for (let at: usize = row, end = row + width * 8; at < end; at += 16) {
        v128.store(at, rowsFilled === 0 ? f64x2.splat(0) : v128.load(at - width * 8));
      }
      if (rowsFilled === 0) continue;
      const total = BLACKJACK + 1 - rowsFilled;
      for (let set = list.reaching[total + 1], end = list.reaching[total]; set < end; set++) {
        const term = terms[set];
        const sum = row + (term >>> 16) * 8;
        const product = load<f64>(lows + (term & 255) * 8) * load<f64>(highs + ((term >>> 8) & 255) * 8);
        store<f64>(sum, load<f64>(sum) + product * orders[set]);
      }
    }
  }

  /** The hand's weight with the dealer's hands that reach `total`, plus that with those that reach `higher`. */
  private againstDealer(hand: i32, aceless: i32, total: i32, higher: i32): f64 {
    if (sumsOf !== this || sumsOfHand !== aceless) {
      sumsOf = this;
      sumsOfHand = aceless;
      rowsFilled = 0;
    }
    if (rowsFilled <= rowFor(total)) this.fillSums(aceless, rowFor(total));
    const tally = this.tallyOf(hand);
    while (true) {
      const sum = this.sumGroups(countIn(keyOf(hand), 0), tally, total, higher);
      // A missing weight shows in the sum, which keeps the test for it out of the loop.
      if (!isNaN(sum)) return sum;
      for (let group = 0; group < this.groupsReaching[total]; group++) this.weightAt(tally + (this.marks[group] >>> 8));
    }
  }

  private sumGroups(aces: i32, tally: i32, total: i32, higher: i32): f64 {
    const rowBytes = this.groupsReaching[0] * 8;
    const one = changetype<usize>(sums) + rowFor(total) * rowBytes;
    const other = changetype<usize>(sums) + rowFor(higher) * rowBytes;
    const withAces = changetype<usize>(falling) + aces * 8;
    const weights = changetype<usize>(this.byTally) + tally * 8;
    const marks = this.marks;
    let sum: f64 = 0;
    for (let group = 0, end = this.groupsReaching[total]; group < end; group++) {
      const mark = marks[group];
      const factor = load<f64>(withAces + (mark & 255) * 8) * load<f64>(weights + (mark >>> 8) * 8);
      sum += (load<f64>(one + group * 8) + load<f64>(other + group * 8)) * factor;
    }
    return sum;
  }
}
