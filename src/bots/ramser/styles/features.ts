/**
 * What the learned style notices. A feature is a cell in a small table, such as "second trick, no trick yet, two
 * opponents, the highest trump left", and has one weight. After any change here, run `npm run train`.
 */
import { RAMSER_RULES } from '../../../ramser/rules.ts';
import {
  ACES,
  type Code,
  countBits,
  FIRST_TRUMP,
  highestBit,
  KINGS,
  NO_CARD,
  QUEENS,
  suitMask,
} from '../kernel/masks.ts';
import { NOBODY, type OpenDeal, Stage } from '../kernel/open-deal.ts';

const { min } = Math;

let weightCount = 0;

/** Reserves the weights of a table with these dimensions, and returns the place of the first. */
function table(...sizes: number[]): number {
  const first = weightCount;
  weightCount += sizes.reduce((cells, size) => cells * size);
  return first;
}

/** Every call and every card has this many features. */
export const FEATURES = 7;

/** Ranks a player's best trump by the unseen trumps above it, from 0 to `most`. Without a trump, it is one more. */
const standing = (trumps: number, unseen: number, most: number): number =>
  trumps === 0 ? most + 1 : min(countBits(unseen >> highestBit(trumps)), most);

const withoutBest = (trumps: number): number => trumps & ~(1 << highestBit(trumps));

/** Fines up to each of these multiples of the usual one are treated alike. */
const FINE_STEPS = [0, 0.7, 1.4, 3, 8];

function fineClass(fine: number): number {
  let step = 0;
  while (step < FINE_STEPS.length && fine > (FINE_STEPS[step] ?? 0) * RAMSER_RULES.fine) step++;
  return step;
}

const CALL_SEAT = table(2, 5, 5, 6);
const CALL_SEAT_TRUMPS = table(2, 5, 6, 3);
const CALL_TRUMPS = table(8, 4, 8);
const CALL_HONOURS = table(8, 3, 3, 3);
const CALL_SHAPE = table(8, 3, 4, 2);
const CALL_TURNED = table(8, 6, 2, 3);
const CALL_RULES = table(8, 6, 4);

/** Where the Blind has gone: nowhere, to this seat, or to one that is in, out, or yet to say. */
function blindStatus({ blindTaker, seat, seatsIn }: OpenDeal): number {
  if (blindTaker === NOBODY) return 0;
  if (blindTaker >= seat) return blindTaker === seat ? 1 : 4;
  return (seatsIn >> blindTaker) & 1 ? 2 : 3;
}

/** Writes the features of taking the Blind, or of going in. */
export function callFeatures(now: OpenDeal, plain: number, held: number, into: Int32Array): void {
  const { seat, players, playing, turned, rules } = now;
  const blind = now.stage === Stage.blind;
  const dealer = seat === players - 1;
  const trumps = blind && dealer ? held | turned : held;
  const unseen = now.liveTrumps & ~trumps & ~(blind || now.exchanged ? 0 : turned);
  const count = countBits(trumps);
  const few = min(count, 2);
  // Three kinds of seat are asked about the Blind. In or out goes by the lead, and by how many may be in.
  const rivals = playing + players - 1 - seat;
  let kind = playing === 0 ? (rivals < 3 ? 3 : 4) : 4 + min(rivals, 3);
  if (blind) kind = dealer ? 2 : min(seat, 1);
  const place = (players - 4) * 5 + seat;
  const before = blind ? 5 : playing;
  const suits = (plain & suitMask(0) ? 1 : 0) + (plain & suitMask(1) ? 1 : 0) + (plain & suitMask(2) ? 1 : 0);
  const aces = min(countBits(plain & ACES), 2);
  const kings = min(countBits(plain & KINGS), 2);
  const overTurned = min(countBits(now.liveTrumps >> (highestBit(turned) + 1)), 5);
  const ruled = blind ? (rules.blindMustPlay ? 1 : 0) + (dealer && !rules.dealerMayTakeBoth ? 2 : 0) : min(count, 3);

  into[0] = CALL_SEAT + (place * 5 + playing) * 6 + (blind ? 5 : blindStatus(now));
  into[1] = CALL_SEAT_TRUMPS + (place * 6 + before) * 3 + few;
  into[2] = CALL_TRUMPS + (kind * 4 + min(count, 3)) * 8 + standing(trumps, unseen, 6);
  into[3] = CALL_HONOURS + ((kind * 3 + few) * 3 + aces) * 3 + kings;
  into[4] = CALL_SHAPE + ((kind * 3 + few) * 4 + suits) * 2 + (plain & QUEENS ? 1 : 0);
  into[5] = CALL_TURNED + ((kind * 6 + overTurned) * 2 + ((trumps & ~turned) > turned ? 1 : 0)) * 3 + few;
  into[6] = CALL_RULES + (kind * 6 + fineClass(rules.fine)) * 4 + ruled;
}

// A lead has a row for each of the four tricks with a choice. The dealer's discard is a fifth row of the same tables.
const LEAD_RANK = table(5, 2, 3, 10);
const LEAD_TRUMPS = table(5, 4, 5, 4);
const LEAD_SUIT = table(3, 10, 3, 3);
const LEAD_UNSEEN = table(4, 10, 6);
const LEAD_DEALER = table(5, 3, 3, 4);
const LEAD_HAND = table(5, 3, 4, 2, 4);
const LEAD_TOP_TWO = table(2, 2, 5, 5, 4);

// Following has four rows: in a plain suit, in trumps, trumping, and throwing off.
const FOLLOW_RANK = table(4, 3, 2, 2, 5);
const FOLLOW_SUIT = table(4, 4, 2, 3, 3);
const FOLLOW_UNSEEN = table(4, 2, 5, 6);
const FOLLOW_TRUMPS = table(4, 4, 3, 5, 3);
const FOLLOW_DEALER = table(4, 3, 2, 2, 3);
const FOLLOW_HAND = table(4, 4, 2, 2, 3);
const FOLLOW_RIVALS = table(4, 3, 3, 3, 3);

export const WEIGHT_COUNT = weightCount;

/** Describes a hand once, and then each card that it could give up. */
export class CardFeatures {
  private plain = 0;
  private trumps = 0;
  private unseenPlain = 0;
  private unseenTrumps = 0;
  private lead: Code = NO_CARD;
  private best: Code = NO_CARD;
  private row = 0;
  private needsTrick = 0;
  private rivals = 0;
  private toCome = 0;
  /** How many opponents may still have a trump. */
  private trumpers = 0;
  /** The turned card, while an opponent who has yet to play to this trick holds it. */
  private dealersTrump = 0;
  private count = 0;
  private first = 0;
  private second = 0;
  private holdsAce = 0;

  describeHand(now: OpenDeal, plain: number, trumps: number): void {
    const { seat, seatsIn, playing, turned } = now;
    const dealer = now.players - 1;
    const discarding = now.stage === Stage.exchange;
    this.plain = plain;
    this.trumps = discarding ? trumps | turned : trumps;
    this.unseenPlain = now.livePlain & ~plain;
    this.unseenTrumps = now.liveTrumps & ~trumps & ~(now.exchanged ? 0 : turned);
    this.lead = now.lead;
    this.best = now.best;
    this.row = discarding ? 4 : now.tricksPlayed;
    this.needsTrick = ((now.haveTrick >> seat) & 1) ^ 1;
    this.rivals = discarding ? 0 : min(playing - 2, 2);
    const toCome = playing - 1 - now.cardsInTrick;
    this.toCome = min(toCome, 2);
    const trumpers = this.unseenTrumps === 0 ? 0 : countBits(seatsIn & ~now.trumpless & ~(1 << seat));
    this.trumpers = discarding ? 3 : min(trumpers, 2);
    const dealerFollows = (seatsIn >> dealer) & 1 && seat < dealer && countBits(seatsIn >> (seat + 1)) <= toCome;
    this.dealersTrump = dealerFollows ? turned & this.unseenTrumps : 0;
    this.count = min(countBits(this.trumps), 3);
    this.first = standing(this.trumps, this.unseenTrumps, 3);
    this.second = standing(withoutBest(this.trumps), this.unseenTrumps, 3);
    this.holdsAce = plain & ACES ? 1 : 0;
  }

  /** Writes the features of giving up this card. */
  describeCard(card: Code, into: Int32Array): void {
    const { row, count, first, rivals, lead, best } = this;
    const isTrump = card >= FIRST_TRUMP;
    const bit = isTrump ? card - FIRST_TRUMP : card;
    const own = isTrump ? this.trumps : this.plain & suitMask(card);
    const unseen = isTrump ? this.unseenTrumps : this.unseenPlain & suitMask(card);
    const higher = min(countBits(unseen >> bit), 4);
    const above = min(countBits(own >> (bit + 1)), 2);
    const below = min(countBits(own & ((1 << bit) - 1)), 2);
    const left = min(countBits(unseen), 5);
    const dealer = this.dealersTrump === 0 ? 0 : (isTrump ? 1 << bit : this.trumps) > this.dealersTrump ? 1 : 2;
    if (lead === NO_CARD) {
      const rank = isTrump ? higher : 5 + higher;
      // The hand's best trump, another trump, a plain card that is high, or another plain card.
      const sort = isTrump ? min(above, 1) : 2 + min(higher, 1);
      into[0] = LEAD_RANK + ((row * 2 + this.needsTrick) * 3 + rivals) * 10 + rank;
      into[1] = LEAD_TRUMPS + ((row * 4 + count) * 5 + first) * 4 + sort;
      into[2] = LEAD_SUIT + (((row === 4 ? 2 : min(row, 1)) * 10 + rank) * 3 + above) * 3 + below;
      into[3] = LEAD_UNSEEN + (this.trumpers * 10 + rank) * 6 + left;
      into[4] = LEAD_DEALER + ((row * 3 + dealer) * 3 + rivals) * 4 + sort;
      into[5] = LEAD_HAND + (((row * 3 + rivals) * 4 + count) * 2 + this.holdsAce) * 4 + sort;
      into[6] = LEAD_TOP_TWO + (((min(row, 1) * 2 + min(rivals, 1)) * 5 + first) * 5 + this.second) * 4 + sort;
      return;
    }
    const follows = lead < FIRST_TRUMP && !isTrump && (suitMask(lead) >> card) & 1;
    const kind = isTrump ? (lead >= FIRST_TRUMP ? 1 : 2) : follows ? 0 : 3;
    const wins = kind !== 3 && card > best ? 1 : 0;
    // A card that loses, the hand's best of its suit, or a lesser one that wins too.
    const sort = wins === 0 ? 0 : 1 + min(above, 1);
    const last = this.toCome === 0 ? 1 : 0;
    into[0] = FOLLOW_RANK + (((kind * 3 + this.toCome) * 2 + wins) * 2 + this.needsTrick) * 5 + higher;
    into[1] = FOLLOW_SUIT + (((kind * 4 + wins * 2 + last) * 2 + min(row >> 1, 1)) * 3 + above) * 3 + below;
    into[2] = FOLLOW_UNSEEN + ((kind * 2 + wins) * 5 + higher) * 6 + left;
    into[3] = FOLLOW_TRUMPS + (((kind * 4 + row) * 3 + min(count, 2)) * 5 + first) * 3 + sort;
    into[4] = FOLLOW_DEALER + (((kind * 3 + dealer) * 2 + min(row, 1)) * 2 + last) * 3 + sort;
    into[5] = FOLLOW_HAND + (((kind * 4 + row) * 2 + this.holdsAce) * 2 + (count > 2 ? 1 : 0)) * 3 + sort;
    into[6] = FOLLOW_RIVALS + (((kind * 3 + rivals) * 3 + this.trumpers) * 3 + this.toCome) * 3 + sort;
  }
}
