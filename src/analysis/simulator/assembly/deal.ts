/**
 * One deal, in the engine's order. The rules and the chart are in the tables; this file only knows the sequence.
 *
 * A hand's outcome stands for a vector of results, one for each outcome of the dealer. The hands' vectors are added
 * up as they are played, and the dealer's outcome then picks one lane, so settling needs no loop and no branch.
 */
import {
  AS_DEALT,
  BLACKJACK,
  CANNOT_PAY,
  CARD_CODES,
  DOUBLED,
  FIRST_CHOICE,
  LAST_SPLIT,
  MAY_RESPLIT,
  NEEDS_SECOND_CARD,
  NEEDS_SHIFT,
  OUTCOMES,
  PAIR_BASE,
  ROW_LENGTH,
  ROW_SHIFT,
  SPLIT,
  SURRENDERED,
  USED_MASK,
  WHOLE_STAKE,
} from '../encoding';
import { cardAt, leftAt, pairAt, pointsAt, runningAt } from './shoe';
import {
  addedPayoffs,
  adds,
  choose,
  columnOf,
  dealerStart,
  doublesFaceDown,
  holeCards,
  houseMoneyStake,
  insureFrom,
  mostHands,
  opening,
  payoffs,
  perfectPairsStake,
  playingCount,
  rowOf,
  sideBetOdds,
  step,
  tagOf,
} from './tables';

const ACE = 1;
const MOST_BOXES = 7;

/** The last deal's results on all boxes, in tenths of one box's stake. Insurance is 0 where none was taken. */
export let mainResult = 0;
export let insuranceResult = 0;
/** These are in Rappen, and are set only with `withMoney`. House Money includes what the added money won or lost. */
export let perfectPairsNet: f64 = 0;
export let houseMoneyNet: f64 = 0;
export let addedInAll: f64 = 0;
/** The player could not pay for a double or a split that the chart asks for. */
export let wasShort = false;

const lanes = memory.data(16, 16);
/** By box: the House Money that was added, and that money's vector of results. */
const added = memory.data(MOST_BOXES * 8, 16);
const addedLanes = memory.data(MOST_BOXES * 16, 16);

function settleSideBets(start: i32, boxes: i32, upcard: i32): void {
  let perfectPairs = 0;
  let houseMoney = 0;
  let adding = 0;
  for (let box = 0; box < boxes; box++) {
    const first = start + box;
    const second = first + boxes + 1;
    const odds = (cardAt(first) * CARD_CODES + cardAt(second)) << 1;
    const won: i32 = load<i8>(odds, sideBetOdds + 1);
    const kept = (won + 1) * load<u8>(upcard * ROW_LENGTH + pointsAt(first) * PAIR_BASE + pointsAt(second), adds);
    store<f64>(box << 3, houseMoneyStake * kept, added);
    perfectPairs += load<i8>(odds, sideBetOdds);
    houseMoney += won;
    adding += kept;
  }
  perfectPairsNet = perfectPairsStake * perfectPairs;
  houseMoneyNet = houseMoneyStake * houseMoney;
  addedInAll = houseMoneyStake * adding;
}

function settleAddedMoney(boxes: i32, dealer: i32): void {
  let tenths: f64 = 0;
  for (let box = 0; box < boxes; box++) {
    tenths += load<f64>(box << 3, added) * load<i16>((box << 4) + (dealer << 1), addedLanes);
  }
  houseMoneyNet += tenths / WHOLE_STAKE;
}

/**
 * Plays the deal whose first card lies at `start`, and returns the place after its last. It changes nothing but the
 * results above. `withMoney` adds the side bets and a purse, which holds `funds` after the bets are made.
 *
 * Callers inline this with constants for `boxes`, `counting` and `withMoney`, so each pays only for what it uses.
 */
export function playDeal(start: i32, boxes: i32, counting: bool, withMoney: bool, stake: f64, funds: f64): i32 {
  const upcard = pointsAt(start + boxes);
  let next = start + 2 * boxes + 1;
  // Without a hole card this reads a card of somebody else's, which the dealer's table then ignores.
  const hole = pointsAt(next);
  const dealerPair = upcard * PAIR_BASE + hole;
  const peeks = holeCards;
  next += peeks;
  const column = columnOf(dealerPair);

  // Cards that lie face down have left the shoe, but the player cannot count them.
  let hiddenCards = peeks;
  let hiddenTags = counting ? tagOf(hole) * peeks : 0;
  const insures =
    counting && upcard === ACE && playingCount(runningAt(next) - hiddenTags, leftAt(next) + hiddenCards) >= insureFrom;

  if (withMoney) {
    settleSideBets(start, boxes, upcard);
    funds += boxes * (perfectPairsStake + houseMoneyStake) + perfectPairsNet + houseMoneyNet - addedInAll;
    wasShort = false;
  }

  let needs = insures ? NEEDS_SECOND_CARD << NEEDS_SHIFT : 0;
  let results = i16x8.splat(0);
  let box = 0;
  do {
    const first = pointsAt(start + box);
    const raised = withMoney ? stake + load<f64>(box << 3, added) : 0;
    let addedResults = i16x8.splat(0);
    let situation = AS_DEALT;
    let pair = first * PAIR_BASE + pointsAt(start + boxes + 1 + box);
    let state = opening(situation, column, pair);
    // The hands of a split all start with the same points, so it is enough to know how many are still to be played.
    let hands = 1;
    let unplayed = 1;
    while (true) {
      if (withMoney && raised > funds) {
        const affordable = opening(situation + CANNOT_PAY, column, pair);
        if (affordable !== state) wasShort = true;
        state = affordable;
      }
      do {
        if (counting && state >= FIRST_CHOICE << ROW_SHIFT) {
          state = choose(state, playingCount(runningAt(next) - hiddenTags, leftAt(next) + hiddenCards));
        }
        state = step(state, pairAt(next));
        next += state & USED_MASK;
      } while (state >= OUTCOMES << ROW_SHIFT);

      const outcome = rowOf(state);
      needs |= state;
      results = i16x8.add(results, v128.load(outcome << 4, payoffs));
      if (counting && doublesFaceDown) {
        const doubled = i32(outcome >= DOUBLED);
        hiddenCards += doubled;
        hiddenTags += doubled * tagOf(pointsAt(next - 1));
      }
      if (withMoney) {
        addedResults = i16x8.add(addedResults, v128.load(outcome << 4, addedPayoffs));
        funds += raised * 0.5 * (i32(outcome === SURRENDERED) - 2 * i32(outcome >= SPLIT));
      }
      if (outcome === SPLIT) {
        hands++;
        unplayed++;
      } else if (--unplayed === 0) break;
      situation = hands < load<i32>(first << 2, mostHands) ? MAY_RESPLIT : LAST_SPLIT;
      pair = first * PAIR_BASE + pointsAt(next++);
      state = opening(situation, column, pair);
    }
    if (withMoney) v128.store(box << 4, addedResults, addedLanes);
  } while (boxes > 1 && ++box < boxes);

  // Nearly every dealer is done after four more cards, so two steps are taken without asking.
  const halfway = step(dealerStart((needs >> NEEDS_SHIFT) & 3, dealerPair), pairAt(next));
  let state = step(halfway, pairAt(next + 2));
  next += (halfway & USED_MASK) + (state & USED_MASK);
  while (state >= OUTCOMES << ROW_SHIFT) {
    state = step(state, pairAt(next));
    next += state & USED_MASK;
  }

  const dealer = rowOf(state);
  v128.store(lanes, results);
  mainResult = load<i16>(dealer << 1, lanes);
  if (counting) insuranceResult = insures ? boxes * (dealer === BLACKJACK ? WHOLE_STAKE : -WHOLE_STAKE / 2) : 0;
  if (withMoney) settleAddedMoney(boxes, dealer);
  return next;
}
