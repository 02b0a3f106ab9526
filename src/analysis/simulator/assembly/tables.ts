/** The tables and settings that the host fills in, and the look-ups on them. `../tables.ts` says what each holds. */
import {
  CARD_CODES,
  COLUMNS,
  COUNT_SLOTS,
  FIRST_CHOICE,
  MOST_CHOICES,
  OUTCOMES,
  PAIR_BASE,
  ROW_LENGTH,
  ROW_SHIFT,
  SITUATIONS,
} from '../encoding';

export const MOST_CARDS = 416;
export const DECK_SIZE = 52;
export const MOST_COUNT = COUNT_SLOTS / 2;

export const deck = memory.data(DECK_SIZE, 16);
export const tags = memory.data(16, 16);
export const countFactors = memory.data((MOST_CARDS + DECK_SIZE) * 8, 16);
export const stakes = memory.data(COUNT_SLOTS * 8, 16);
export const mostHands = memory.data(PAIR_BASE * 4, 16);
export const payoffs = memory.data(OUTCOMES * 16, 16);
export const addedPayoffs = memory.data(OUTCOMES * 16, 16);
export const dealerStarts = memory.data(4 * ROW_LENGTH * 2, 16);
export const columns = memory.data(ROW_LENGTH * 2, 16);
export const openings = memory.data(SITUATIONS * COLUMNS * ROW_LENGTH * 2, 16);
export const steps = memory.data(FIRST_CHOICE * ROW_LENGTH * 2, 16);
export const choices = memory.data(MOST_CHOICES * COUNT_SLOTS * 2, 16);
export const sideBetOdds = memory.data(CARD_CODES * CARD_CODES * 2, 16);
export const adds = memory.data(COLUMNS * ROW_LENGTH, 16);

export let boxCount = 0;
export let shoeSize = 0;
export let cutCard = 0;
export let holeCards = 0;
export let doublesFaceDown = false;
export let initialCount = 0;
export let insureFrom = 0;
export let perfectPairsStake: f64 = 0;
export let houseMoneyStake: f64 = 0;

export function setTable(boxes: i32, size: i32, cut: i32, peeks: bool, faceDown: bool): void {
  boxCount = boxes;
  shoeSize = size;
  cutCard = cut;
  holeCards = peeks ? 1 : 0;
  doublesFaceDown = faceDown;
}

/** The initial count is in halves, like the tags. */
export function setPlayer(initial: i32, insuresFrom: i32, perfectPairs: f64, houseMoney: f64): void {
  initialCount = initial;
  insureFrom = insuresFrom;
  perfectPairsStake = perfectPairs;
  houseMoneyStake = houseMoney;
}

export function rowOf(state: i32): i32 {
  return state >>> ROW_SHIFT;
}

export function columnOf(dealerPair: i32): i32 {
  return load<u16>(dealerPair << 1, columns);
}

export function opening(situation: i32, column: i32, pair: i32): i32 {
  return load<u16>((situation * COLUMNS + column) * (2 * ROW_LENGTH) + (pair << 1), openings);
}

export function step(state: i32, pair: i32): i32 {
  return load<u16>((state & (-1 << ROW_SHIFT)) * ((2 * ROW_LENGTH) >> ROW_SHIFT) + (pair << 1), steps);
}

export function choose(state: i32, count: i32): i32 {
  return load<u16>(((rowOf(state) - FIRST_CHOICE) * COUNT_SLOTS + MOST_COUNT + count) << 1, choices);
}

export function dealerStart(needs: i32, pair: i32): i32 {
  return load<u16>((needs * ROW_LENGTH + pair) << 1, dealerStarts);
}

export function tagOf(points: i32): i32 {
  return load<i8>(points, tags);
}

/** Multiplies in place of dividing. The small addend makes up for the factor's rounding, so the floor is exact. */
export function playingCount(running: i32, unseen: i32): i32 {
  const count = i32((i64(running) * load<i64>(unseen << 3, countFactors) + (1 << 16)) >> 32);
  if (u32(count + MOST_COUNT) < u32(COUNT_SLOTS)) return count;
  return count < 0 ? -MOST_COUNT : MOST_COUNT;
}
