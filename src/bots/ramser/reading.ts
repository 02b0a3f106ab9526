/**
 * Reading the other players: how surprising their moves would have been with a given hand.
 * People are taken to play roughly like the baseline. No legal move is ever thought impossible.
 */
import { GOOD_HAND } from './baseline.ts';
import { habitualCard, legalPlain, legalTrumps, pointsOf, type TrickState } from './kernel.ts';
import { type Code, countBits, highestCard, lowestCard, plainBit, trumpBit } from './masks.ts';
import { BLIND, DEALER_DISCARDS, type Piles, type Position } from './position.ts';

/** Minus the logarithm of a chance, in whole sixteenths, so that the sampler adds integers. */
export const surpriseAt = (chance: number): number => Math.round(-16 * Math.log(chance));

/** How often a player keeps, gives up, goes in or stays out against all sense. */
const ODD_CALL_RATE = 0.03;
/** Over how many points players differ on what a good hand is. */
const THRESHOLD_SPREAD = 0.8;
/** How often a player picks among the legal cards in a way of their own. */
const ODD_CARD_RATE = 0.3;
const ODD_DISCARD = surpriseAt(0.05);

const trusts = (points: number): number =>
  ODD_CALL_RATE + (1 - 2 * ODD_CALL_RATE) / (1 + Math.exp((GOOD_HAND - 0.5 - points) / THRESHOLD_SPREAD));

const table = (chance: (index: number) => number): Int32Array =>
  Int32Array.from({ length: 40 }, (_, index) => surpriseAt(chance(index)));

// By the hand's points.
const TRUSTED = table(trusts);
const DISTRUSTED = table((points) => 1 - trusts(points));
// By the number of legal cards.
const USUAL_CARD = table((cards) => 1 - ODD_CARD_RATE + ODD_CARD_RATE / cards);
const UNUSUAL_CARD = table((cards) => ODD_CARD_RATE / cards);

interface PlayedCard {
  readonly card: Code;
  readonly before: TrickState;
}

/** All that one seat has done in this deal. */
export interface SeatHistory {
  readonly seat: number;
  readonly kept: boolean;
  readonly tookBlind: boolean;
  readonly exchanged: boolean;
  /** `null` until said, and where any hand would have gone in. */
  readonly wentIn: boolean | null;
  /** The latest first. */
  readonly plays: readonly PlayedCard[];
}

export function historyOf(position: Position, seat: number): SeatHistory {
  const { rules, seatsIn } = position;
  const dealer = seat === position.players - 1;
  const tookBlind = seat === position.blindTaker;
  const noChoice = (tookBlind && rules.blindMustPlay) || (dealer && seatsIn === 1 << seat) || rules.fine === 0;
  return {
    seat,
    kept: seat < position.kept,
    tookBlind,
    exchanged: dealer && position.exchanged,
    wentIn: seat >= position.declared || noChoice ? null : ((seatsIn >> seat) & 1) === 1,
    plays: position.plays.filter((play) => play.seat === seat).reverse(),
  };
}

/** Walks a seat's hand back from now to the deal, and adds up the surprise at each of its moves. */
export function surpriseOf(history: SeatHistory, piles: Piles, { turned }: Position): number {
  let plain = piles.plain[history.seat] ?? 0;
  let trumps = piles.trumps[history.seat] ?? 0;
  let surprise = 0;
  const { plays } = history;
  for (let index = 0; index < plays.length; index++) {
    const { card, before } = plays[index] as PlayedCard;
    plain |= plainBit(card);
    trumps |= trumpBit(card);
    const mayPlain = legalPlain(before, plain, trumps);
    const mayTrumps = legalTrumps(before, plain, trumps);
    const choices = countBits(mayPlain) + countBits(mayTrumps);
    if (choices === 1) continue;
    surprise += (habitualCard(before, mayPlain, mayTrumps) === card ? USUAL_CARD : UNUSUAL_CARD)[choices] ?? 0;
  }
  if (history.wentIn !== null) surprise += (history.wentIn ? TRUSTED : DISTRUSTED)[pointsOf(plain, trumps)] ?? 0;
  if (history.exchanged) {
    const plainAway = piles.plain[DEALER_DISCARDS] ?? 0;
    const trumpsAway = piles.trumps[DEALER_DISCARDS] ?? 0;
    trumps &= ~turned.trumps;
    if (highestCard(plainAway, trumpsAway) > lowestCard(plain, trumps)) surprise += ODD_DISCARD;
    plain |= plainAway;
    trumps |= trumpsAway;
  }
  if (history.kept) surprise += TRUSTED[pointsOf(plain, trumps)] ?? 0;
  if (history.tookBlind) surprise += DISTRUSTED[pointsOf(piles.plain[BLIND] ?? 0, piles.trumps[BLIND] ?? 0)] ?? 0;
  return surprise;
}
