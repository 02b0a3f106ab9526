/**
 * Reading the other players: how surprising their moves would have been with a given hand.
 * People are taken to play roughly like the baseline. No legal move is ever thought impossible.
 */
import { GOOD_HAND } from './baseline.ts';
import { habitualCard, legalPlain, legalTrumps, type Moment, pointsOf } from './kernel.ts';
import { type Code, countBits, highestCard, lowestCard, plainBit, trumpBit } from './masks.ts';
import { BLIND, DEALER_DISCARDS, type Piles, type Position } from './position.ts';

/** Minus the logarithm of a chance, in whole sixteenths, so that the sampler adds integers. */
export const surpriseAt = (chance: number): number => Math.round(-16 * Math.log(chance));

/** How often a player keeps, gives up, goes in or stays out against all sense. */
const WHIM = 0.03;
/** Over how many points players differ on what a good hand is. */
const DOUBT = 0.8;
/** How often a player picks among the legal cards in a way of their own. */
const OWN_WAY = 0.3;
const ODD_DISCARD = surpriseAt(0.05);

const trusts = (points: number): number => WHIM + (1 - 2 * WHIM) / (1 + Math.exp((GOOD_HAND - 0.5 - points) / DOUBT));

const table = (chance: (index: number) => number): Int32Array =>
  Int32Array.from({ length: 40 }, (_, index) => surpriseAt(chance(index)));

// By the hand's points.
const TRUSTED = table(trusts);
const DISTRUSTED = table((points) => 1 - trusts(points));
// By the number of legal cards.
const USUAL_CARD = table((cards) => 1 - OWN_WAY + OWN_WAY / cards);
const UNUSUAL_CARD = table((cards) => OWN_WAY / cards);

interface Clue {
  readonly card: Code;
  readonly before: Moment;
}

/** All that one seat has done in this deal. */
export interface Conduct {
  readonly seat: number;
  readonly kept: boolean;
  readonly tookBlind: boolean;
  readonly exchanged: boolean;
  /** `null` until said, and where any hand would have gone in. */
  readonly wentIn: boolean | null;
  /** The latest first. */
  readonly plays: readonly Clue[];
}

export function conductOf(position: Position, seat: number): Conduct {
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
export function surpriseOf(conduct: Conduct, piles: Piles, { turned }: Position): number {
  let plain = piles.plain[conduct.seat] ?? 0;
  let trumps = piles.trumps[conduct.seat] ?? 0;
  let surprise = 0;
  const { plays } = conduct;
  for (let index = 0; index < plays.length; index++) {
    const { card, before } = plays[index] as Clue;
    plain |= plainBit(card);
    trumps |= trumpBit(card);
    const mayPlain = legalPlain(before, plain, trumps);
    const mayTrumps = legalTrumps(before, plain, trumps);
    const choices = countBits(mayPlain) + countBits(mayTrumps);
    if (choices === 1) continue;
    surprise += (habitualCard(before, mayPlain, mayTrumps) === card ? USUAL_CARD : UNUSUAL_CARD)[choices] ?? 0;
  }
  if (conduct.wentIn !== null) surprise += (conduct.wentIn ? TRUSTED : DISTRUSTED)[pointsOf(plain, trumps)] ?? 0;
  if (conduct.exchanged) {
    const plainAway = piles.plain[DEALER_DISCARDS] ?? 0;
    const trumpsAway = piles.trumps[DEALER_DISCARDS] ?? 0;
    trumps &= ~turned.trumps;
    if (highestCard(plainAway, trumpsAway) > lowestCard(plain, trumps)) surprise += ODD_DISCARD;
    plain |= plainAway;
    trumps |= trumpsAway;
  }
  if (conduct.kept) surprise += TRUSTED[pointsOf(plain, trumps)] ?? 0;
  if (conduct.tookBlind) surprise += DISTRUSTED[pointsOf(piles.plain[BLIND] ?? 0, piles.trumps[BLIND] ?? 0)] ?? 0;
  return surprise;
}
