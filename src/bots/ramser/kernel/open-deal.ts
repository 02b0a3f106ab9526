/** What everybody sees of a deal, and the rules that move it on, on bit masks. Nothing here allocates. */
import { MOST_PLAYERS, type RamserRules, TRICKS } from '../../../ramser/rules.ts';
import {
  type Code,
  countBits,
  FIRST_TRUMP,
  lowestBit,
  type Masks,
  NO_CARD,
  plainBit,
  plainSuit,
  suitMask,
  TRUMP_ACE,
  trumpBit,
} from './masks.ts';

export const NOBODY = -1;

export const Stage = { blind: 0, exchange: 1, inOrOut: 2, play: 3, over: 4 } as const;
export type Stage = (typeof Stage)[keyof typeof Stage];

/** Three bits for each trick, to be multiplied by a seat. */
const EVERY_TRICK = 0o11111;

/** Seats count in turn from 0, so the dealer has the last. */
export class OpenDeal {
  readonly rules: RamserRules;
  readonly players: number;
  /** The turned card, or the Bälli and the next, as a mask of trumps. */
  readonly turned: number;
  stage: Stage = Stage.blind;
  /** Who is asked. */
  seat = 0;
  blindTaker = NOBODY;
  exchanged = false;
  /** A bit for each seat that is in. */
  seatsIn = 0;
  /** How many are in. */
  playing = 0;
  tricksPlayed = 0;
  cardsInTrick = 0;
  lead: Code = NO_CARD;
  best: Code = NO_CARD;
  bestSeat = 0;
  /** The pack's cards that have not been played. */
  livePlain: number;
  liveTrumps: number;
  /** A bit for each seat that has shown that it has no trump. */
  trumpless = 0;
  /** For each plain suit in turn, five bits: the seats that have failed to follow it. */
  voids = 0;
  /** How many trumps each seat has played, in three bits each. */
  trumpsPlayed = 0;
  /** In four bits for each seat: the last trump that it played under a higher one, counted from 1. */
  lostTrumps = 0;
  /** A bit for each seat that has played to this trick. */
  inTrick = 0;
  /** A bit for each seat that has a trick. */
  haveTrick = 0;
  /** The seat that won each trick, in three bits each, the first trick lowest. */
  winners = 0;

  constructor(rules: RamserRules, players: number, pack: Masks, turned: number) {
    this.rules = rules;
    this.players = players;
    this.turned = turned;
    this.livePlain = pack.plain;
    this.liveTrumps = pack.trumps;
  }

  copy(): OpenDeal {
    return new OpenDeal(this.rules, this.players, { plain: 0, trumps: 0 }, this.turned).become(this);
  }

  /** Takes over another moment of the same deal. */
  become(other: OpenDeal): this {
    this.stage = other.stage;
    this.seat = other.seat;
    this.blindTaker = other.blindTaker;
    this.exchanged = other.exchanged;
    this.seatsIn = other.seatsIn;
    this.playing = other.playing;
    this.tricksPlayed = other.tricksPlayed;
    this.cardsInTrick = other.cardsInTrick;
    this.lead = other.lead;
    this.best = other.best;
    this.bestSeat = other.bestSeat;
    this.livePlain = other.livePlain;
    this.liveTrumps = other.liveTrumps;
    this.trumpless = other.trumpless;
    this.voids = other.voids;
    this.trumpsPlayed = other.trumpsPlayed;
    this.lostTrumps = other.lostTrumps;
    this.inTrick = other.inTrick;
    this.haveTrick = other.haveTrick;
    this.winners = other.winners;
    return this;
  }

  /** Whether the seat that is asked goes in whatever it holds: by the house rule, or as a dealer who would be alone. */
  get inAnyway(): boolean {
    const { seat } = this;
    return (seat === this.players - 1 && this.playing === 0) || (seat === this.blindTaker && this.rules.blindMustPlay);
  }

  /** Answers the question of the Blind, the exchange, or in or out. */
  answer(yes: boolean): void {
    const dealer = this.players - 1;
    if (this.stage === Stage.blind) {
      if (yes) this.blindTaker = this.seat;
      if (!yes && this.seat < dealer) this.seat++;
      else if (this.blindTaker === dealer && !this.rules.dealerMayTakeBoth) this.ask(Stage.inOrOut, 0);
      else this.ask(Stage.exchange, dealer);
    } else if (this.stage === Stage.exchange) {
      this.exchanged = yes;
      this.ask(Stage.inOrOut, 0);
    } else {
      if (yes) this.seatsIn |= 1 << this.seat;
      this.playing = countBits(this.seatsIn);
      if (this.seat < dealer) this.seat++;
      else this.ask(this.playing > 1 ? Stage.play : Stage.over, lowestBit(this.seatsIn));
      if (this.stage !== Stage.over || this.playing === 0) return;
      this.winners = this.seat * EVERY_TRICK;
      this.haveTrick = this.seatsIn;
    }
  }

  play(card: Code): void {
    const { best, seat, seatsIn } = this;
    const plain = plainBit(card);
    if (this.cardsInTrick === 0) this.lead = card;
    const following = this.lead < FIRST_TRUMP ? plain & suitMask(this.lead) : 0;
    // A plain card shows that there is no trump behind it, unless it follows suit or is a lead that was free.
    if (plain !== 0 && (this.cardsInTrick === 0 ? this.tricksPlayed === 1 : following === 0)) {
      this.trumpless |= 1 << seat;
    }
    if (this.lead < FIRST_TRUMP && following === 0) this.voids |= 1 << (MOST_PLAYERS * plainSuit(this.lead) + seat);
    if (plain === 0) this.trumpsPlayed += 1 << (3 * seat);
    if (plain === 0 && card < best) {
      this.lostTrumps = (this.lostTrumps & ~(15 << (4 * seat))) | ((card - FIRST_TRUMP + 1) << (4 * seat));
    }
    this.inTrick |= 1 << seat;
    // All ones if the card is higher, and a trump or of the suit led. A branch here is guessed wrong half of the time.
    const takes = ((best - card) & (0 - (trumpBit(card) | following))) >> 31;
    this.best ^= (best ^ card) & takes;
    this.bestSeat ^= (this.bestSeat ^ seat) & takes;
    this.livePlain &= ~plain;
    this.liveTrumps &= ~trumpBit(card);
    if (++this.cardsInTrick < this.playing) {
      this.seat = lowestBit(seatsIn & (-2 << seat) || seatsIn);
      return;
    }
    this.winners |= this.bestSeat << (3 * this.tricksPlayed++);
    this.haveTrick |= 1 << this.bestSeat;
    this.cardsInTrick = 0;
    this.inTrick = 0;
    this.lead = NO_CARD;
    this.best = NO_CARD;
    this.ask(this.tricksPlayed < TRICKS ? Stage.play : Stage.over, this.bestSeat);
  }

  private ask(stage: Stage, seat: number): void {
    this.stage = stage;
    this.seat = seat;
  }
}

export const trumpsOver = (best: Code, trumps: number): number =>
  best < FIRST_TRUMP ? trumps : trumps & (-2 << (best - FIRST_TRUMP));

/** The plain cards among these that would be winning the trick. A card must have been led. */
export const plainOver = ({ best }: OpenDeal, plain: number): number =>
  best < FIRST_TRUMP ? plain & suitMask(best) & (-2 << best) : 0;

const mustLeadAce = (now: OpenDeal, trumps: number): boolean =>
  now.tricksPlayed === 0 && now.rules.leadTrumpAce && now.stage === Stage.play && trumps >= trumpBit(TRUMP_ACE);

/** The plain cards of a hand that may be played, or put away by the dealer. */
export function legalPlain(now: OpenDeal, plain: number, trumps: number): number {
  const { lead } = now;
  if (lead === NO_CARD) return trumps !== 0 && (now.tricksPlayed === 1 || mustLeadAce(now, trumps)) ? 0 : plain;
  const following = lead < FIRST_TRUMP ? plain & suitMask(lead) : 0;
  return following !== 0 || trumps !== 0 ? following : plain;
}

/** The trumps of a hand that may be played, or put away by the dealer. */
export function legalTrumps(now: OpenDeal, plain: number, trumps: number): number {
  const { lead } = now;
  if (lead === NO_CARD) return mustLeadAce(now, trumps) ? trumpBit(TRUMP_ACE) : trumps;
  if (lead >= FIRST_TRUMP && !now.rules.overtrumpOnTrumpLead) return trumps;
  if (lead < FIRST_TRUMP && (plain & suitMask(lead)) !== 0) return 0;
  return trumpsOver(now.best, trumps) || trumps;
}
