/** The rules of a trick and the baseline's habits, on bit masks. Nothing here allocates. */
import { sumOf } from '../../core/lists.ts';
import { packFor } from '../../ramser/cards.ts';
import { MOST_PLAYERS, type RamserRules } from '../../ramser/rules.ts';
import { cardPoints } from './baseline.ts';
import {
  type Code,
  codeOf,
  FIRST_TRUMP,
  highestBit,
  highestCard,
  lowestBit,
  lowestCard,
  NO_CARD,
  plainBit,
  suitMask,
  TRUMP_ACE,
  trumpBit,
} from './masks.ts';

/** A moment in the card play, as everyone sees it. */
export class TrickState {
  readonly leadTrumpAce: boolean;
  readonly overtrumpOnTrumpLead: boolean;
  /** How many players are in. */
  playing = 0;
  tricksPlayed = 0;
  cardsInTrick = 0;
  lead: Code = NO_CARD;
  best: Code = NO_CARD;
  bestSeat = 0;
  /** The pack's trumps that have not been played. */
  liveTrumps = 0;
  /** The seat that won each trick, in three bits each, the first trick lowest. */
  winners = 0;

  constructor(rules: Pick<RamserRules, 'leadTrumpAce' | 'overtrumpOnTrumpLead'>) {
    this.leadTrumpAce = rules.leadTrumpAce;
    this.overtrumpOnTrumpLead = rules.overtrumpOnTrumpLead;
  }

  become(other: TrickState): this {
    this.playing = other.playing;
    this.tricksPlayed = other.tricksPlayed;
    this.cardsInTrick = other.cardsInTrick;
    this.lead = other.lead;
    this.best = other.best;
    this.bestSeat = other.bestSeat;
    this.liveTrumps = other.liveTrumps;
    this.winners = other.winners;
    return this;
  }

  /** Returns whether the card completes the trick, which `bestSeat` has then won. */
  play(seat: number, card: Code): boolean {
    const { best } = this;
    if (this.cardsInTrick === 0) this.lead = card;
    // All ones if the card is higher, and a trump or of the suit led. A branch here is guessed wrong half of the time.
    const takes = ((best - card) & (0 - (trumpBit(card) | (plainBit(card) & suitMask(this.lead))))) >> 31;
    this.best ^= (best ^ card) & takes;
    this.bestSeat ^= (this.bestSeat ^ seat) & takes;
    this.liveTrumps &= ~trumpBit(card);
    if (++this.cardsInTrick < this.playing) return false;
    this.winners |= this.bestSeat << (3 * this.tricksPlayed++);
    this.cardsInTrick = 0;
    this.lead = NO_CARD;
    this.best = NO_CARD;
    return true;
  }
}

const trumpsOver = (best: Code, trumps: number): number =>
  best < FIRST_TRUMP ? trumps : trumps & (-2 << (best - FIRST_TRUMP));

const mustLeadAce = (now: TrickState, trumps: number): boolean =>
  now.leadTrumpAce && now.tricksPlayed === 0 && trumps >= trumpBit(TRUMP_ACE);

/** The plain cards of a hand that may be played. */
export function legalPlain(now: TrickState, plain: number, trumps: number): number {
  const { lead } = now;
  if (lead === NO_CARD) return trumps !== 0 && (now.tricksPlayed === 1 || mustLeadAce(now, trumps)) ? 0 : plain;
  const following = lead < FIRST_TRUMP ? plain & suitMask(lead) : 0;
  return following !== 0 || trumps !== 0 ? following : plain;
}

/** The trumps of a hand that may be played. */
export function legalTrumps(now: TrickState, plain: number, trumps: number): number {
  const { lead } = now;
  if (lead === NO_CARD) return mustLeadAce(now, trumps) ? trumpBit(TRUMP_ACE) : trumps;
  if (lead >= FIRST_TRUMP && !now.overtrumpOnTrumpLead) return trumps;
  if (lead < FIRST_TRUMP && (plain & suitMask(lead)) !== 0) return 0;
  return trumpsOver(now.best, trumps) || trumps;
}

/** The card that the baseline plays, given its legal ones. */
export function habitualCard(now: TrickState, plain: number, trumps: number): Code {
  const { lead, best } = now;
  if (lead === NO_CARD) {
    if (trumps !== 0 && highestBit(trumps) === highestBit(now.liveTrumps)) return highestCard(0, trumps);
    if (plain !== 0) return highestBit(plain);
    return now.tricksPlayed === 1 ? lowestCard(0, trumps) : highestCard(0, trumps);
  }
  const last = now.cardsInTrick === now.playing - 1;
  if (trumps !== 0) {
    const winners = trumpsOver(best, trumps);
    if (winners === 0) return lowestCard(0, trumps);
    return last || lead < FIRST_TRUMP ? lowestCard(0, winners) : highestCard(0, winners);
  }
  const winners = best < FIRST_TRUMP ? plain & suitMask(lead) & (-2 << best) : 0;
  if (winners === 0) return lowestBit(plain);
  return last ? lowestBit(winners) : highestBit(winners);
}

/** Of the plain cards only kings and aces count, and they are the top six bits. */
const FIRST_KING = FIRST_TRUMP - 6;

// With hearts as trumps, the pack has a card for every bit that counts.
const pointsTable = (bits: number, bitOf: (card: Code) => number): Uint8Array => {
  const cards = packFor(MOST_PLAYERS).map((card) => ({ bit: bitOf(codeOf(card, 'h')), points: cardPoints(card, 'h') }));
  return Uint8Array.from({ length: 1 << bits }, (_, mask) => sumOf(cards, (c) => (mask & c.bit ? c.points : 0)));
};

const TRUMP_POINTS = pointsTable(TRUMP_ACE - FIRST_TRUMP + 1, trumpBit);
const PLAIN_POINTS = pointsTable(FIRST_TRUMP - FIRST_KING, (card) => plainBit(card) >> FIRST_KING);

/** A hand's points, as the baseline counts them. */
export const pointsOf = (plain: number, trumps: number): number =>
  (TRUMP_POINTS[trumps] ?? 0) + (PLAIN_POINTS[plain >> FIRST_KING] ?? 0);
