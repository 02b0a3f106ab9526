/** The open deal, as the host last showed it. ../../kernel/open-deal.ts says what each field means. */

export const NOBODY = -1;
export const BLIND_STAGE = 0;
export const EXCHANGE_STAGE = 1;
export const IN_OR_OUT_STAGE = 2;
export const PLAY_STAGE = 3;
export const FIRST_TRUMP = 27;

export let players = 0;
export let turned = 0;
export let stage = 0;
export let seat = 0;
export let blindTaker = 0;
export let exchanged = false;
export let seatsIn = 0;
export let tricksPlayed = 0;
export let lead = 0;
export let best = 0;
export let bestSeat = 0;
export let livePlain = 0;
export let liveTrumps = 0;
export let trumpless = 0;
export let voids = 0;
export let trumpsPlayed = 0;
export let lostTrumps = 0;
export let inTrick = 0;
export let haveTrick = 0;
/** The fine's size, from 0 to 5, and a bit for each house rule that is not as usual. */
export let fineClass = 0;
export let switches = 0;

export function showRules(fine: i32, unusual: i32): void {
  fineClass = fine;
  switches = unusual;
}

export function showCalls(count: i32, turn: i32, now: i32, asked: i32, taker: i32, took: bool, seats: i32): void {
  players = count;
  turned = turn;
  stage = now;
  seat = asked;
  blindTaker = taker;
  exchanged = took;
  seatsIn = seats;
}

export function showTricks(played: i32, won: i32, led: i32, top: i32, topSeat: i32, seats: i32): void {
  tricksPlayed = played;
  haveTrick = won;
  lead = led;
  best = top;
  bestSeat = topSeat;
  inTrick = seats;
}

export function showCards(plain: i32, trumps: i32, noTrump: i32, noSuit: i32, played: i32, lost: i32): void {
  livePlain = plain;
  liveTrumps = trumps;
  trumpless = noTrump;
  voids = noSuit;
  trumpsPlayed = played;
  lostTrumps = lost;
}

export function highestBit(mask: i32): i32 {
  return 31 - clz(mask);
}

/** Every plain card of this plain card's suit. */
export function suitMask(card: i32): i32 {
  return 0o111111111 << (<u32>card % 3);
}

/** The seats that have failed to follow this plain card's suit, in the lowest five bits. */
export function voidsIn(card: i32): i32 {
  return voids >> (5 * (<u32>card % 3));
}

export function has(seats: i32, one: i32): i32 {
  return (seats >> one) & 1;
}
