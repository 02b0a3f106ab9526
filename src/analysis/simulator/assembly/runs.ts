/** Many deals in a row: batches of whole shoes for a simulation, and evenings with a purse for the planner. */
import { BET_SLOTS, COUNT_SLOTS, PLACES, SUMS_OF_BET, SUMS_OF_COUNT, WHOLE_STAKE } from '../encoding';
import { addedInAll, houseMoneyNet, insuranceResult, mainResult, perfectPairsNet, playDeal, wasShort } from './deal';
import { dealtFrom, fill, leftAt, provideMore, readyIn, runningAt, shoeOf, shuffle } from './shoe';
import {
  boxCount,
  cutCard,
  houseMoneyStake,
  MOST_COUNT,
  perfectPairsStake,
  playingCount,
  shoeSize,
  stakes,
} from './tables';

export const betSums = memory.data(BET_SLOTS * SUMS_OF_BET * 8, 16);
export const countSums = memory.data(COUNT_SLOTS * SUMS_OF_COUNT * 8, 16);

export let batches = 0;
/** The sum of each deal's result, squared. */
export let squares: f64 = 0;
/** The place of the next card in the first shoe, and in the second. */
export let dealt = 0;
export let dealtInSecond = 0;
/** In an evening: the money in hand, and what it has cost that doubles and splits could not be paid for. */
export let balance: f64 = 0;
export let shortfall: f64 = 0;

/** Starts afresh from the generator's state. */
export function begin(bankroll: f64): void {
  fill(0);
  fill(PLACES);
  dealt = shoeSize;
  balance = bankroll;
  shortfall = 0;
}

function add(address: usize, amount: f64): void {
  store<f64>(address, load<f64>(address) + amount);
}

function addBatch(bet: i32, staked: f64, net: f64): void {
  const sums = betSums + bet * SUMS_OF_BET * 8;
  add(sums, staked);
  add(sums + 8, net);
  add(sums + 16, staked * staked);
  add(sums + 24, net * net);
  add(sums + 32, staked * net);
}

/** These are enough for all but a few of the deals that start just before the cut card. */
function cardsToPrepare(boxes: i32): i32 {
  return cutCard + 3 * boxes + 5;
}

/**
 * Plays whole shoes until there are `least` deals, but never more than `most`, and returns how many.
 *
 * A deal cannot begin until the last one has said where it ends, which leaves the processor waiting for one look-up
 * after another. So two shoes take turns, and it works on both at once.
 */
function playBatch(least: i32, most: i32, boxes: i32, counting: bool, sideBets: bool): i32 {
  // A shoe that is shuffled for every deal is done as soon as a card is gone.
  const cut = max(1, cutCard);
  let deals = 0;
  let dealsBet = 0;
  let staked: f64 = 0;
  let main: f64 = 0;
  let insured: f64 = 0;
  let insurance: f64 = 0;
  let perfectPairs: f64 = 0;
  let houseMoney: f64 = 0;
  let squared: f64 = 0;
  while (deals < least) {
    shuffle(0, cardsToPrepare(boxes), counting);
    shuffle(PLACES, cardsToPrepare(boxes), counting);
    let start = 0;
    let waiting = PLACES;
    while (true) {
      const slot = MOST_COUNT + (counting ? playingCount(runningAt(start), leftAt(start)) : 0);
      const tenth = load<f64>(slot << 3, stakes);
      const end = inline.always(playDeal(start, boxes, counting, sideBets, tenth * WHOLE_STAKE, Infinity));
      if (end > readyIn(shoeOf(start))) {
        provideMore(start);
        continue;
      }
      let net = tenth * mainResult;
      staked += tenth;
      main += net;
      if (counting) {
        const result = f64(mainResult + insuranceResult);
        const sums = countSums + slot * SUMS_OF_COUNT * 8;
        add(sums, 1);
        add(sums + 8, result);
        add(sums + 16, result * result);
        if (insuranceResult !== 0 && tenth > 0) {
          const premium = (tenth * WHOLE_STAKE * boxes + (sideBets ? addedInAll : 0)) / 2;
          const won = insuranceResult > 0 ? 2 * premium : -premium;
          insured += premium;
          insurance += won;
          net += won;
        }
      }
      if (sideBets && tenth > 0) {
        dealsBet++;
        perfectPairs += perfectPairsNet;
        houseMoney += houseMoneyNet;
        net += perfectPairsNet + houseMoneyNet;
      }
      squared += net * net;
      deals++;
      if (dealtFrom(waiting) < cut) {
        start = waiting;
        waiting = end;
      } else {
        start = end;
        if (dealtFrom(end) >= cut) break;
      }
      if (deals === most) break;
    }
    dealt = min(start, waiting);
    dealtInSecond = max(start, waiting);
  }
  staked *= WHOLE_STAKE * boxes;
  addBatch(0, staked, main + insurance + perfectPairs + houseMoney);
  addBatch(1, staked, main);
  if (counting) addBatch(2, insured, insurance);
  if (sideBets) {
    addBatch(3, perfectPairsStake * boxes * dealsBet, perfectPairs);
    addBatch(4, houseMoneyStake * boxes * dealsBet, houseMoney);
  }
  squares += squared;
  batches++;
  return deals;
}

function playBatches(deals: i32, batchDeals: i32, boxes: i32, counting: bool, sideBets: bool): void {
  memory.fill(betSums, 0, BET_SLOTS * SUMS_OF_BET * 8);
  memory.fill(countSums, 0, COUNT_SLOTS * SUMS_OF_COUNT * 8);
  batches = 0;
  squares = 0;
  while (deals > 0) deals -= inline.always(playBatch(min(batchDeals, deals), deals, boxes, counting, sideBets));
}

// Each of these is the same code, compiled for what its kind of play needs. The last can play any.

export function playFlatOnOneBox(deals: i32, batchDeals: i32): void {
  inline.always(playBatches(deals, batchDeals, 1, false, false));
}

export function playFlat(deals: i32, batchDeals: i32): void {
  inline.always(playBatches(deals, batchDeals, boxCount, false, false));
}

export function playCountingOnOneBox(deals: i32, batchDeals: i32): void {
  inline.always(playBatches(deals, batchDeals, 1, true, false));
}

export function playCounting(deals: i32, batchDeals: i32): void {
  inline.always(playBatches(deals, batchDeals, boxCount, true, false));
}

export function playAny(deals: i32, batchDeals: i32): void {
  inline.always(playBatches(deals, batchDeals, boxCount, true, true));
}

/** Returns the deal's result in Rappen, and moves on to its end. */
function playWithPurse(start: i32, tenth: f64, funds: f64): f64 {
  while (true) {
    dealt = playDeal(start, boxCount, false, true, tenth * WHOLE_STAKE, funds);
    if (dealt <= readyIn(0)) return tenth * mainResult + perfectPairsNet + houseMoneyNet;
    provideMore(start);
  }
}

/** Goes on with an evening at a flat bet, as long as the balance covers `outlay`. Returns the deals played. */
export function playEvening(deals: i32, outlay: f64): i32 {
  const tenth = load<f64>(MOST_COUNT << 3, stakes);
  let played = 0;
  for (; played < deals && balance >= outlay; played++) {
    if (dealt >= cutCard) {
      shuffle(0, cardsToPrepare(boxCount), false);
      dealt = 0;
    }
    const start = dealt;
    const net = playWithPurse(start, tenth, balance - outlay);
    balance += net;
    if (wasShort) {
      // The same cards are played with a full purse, only to see the difference.
      const end = dealt;
      shortfall += playWithPurse(start, tenth, Infinity) - net;
      dealt = end;
    }
  }
  return played;
}
