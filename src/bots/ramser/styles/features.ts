/**
 * What the learned style notices. A feature is a cell in a small table, such as "second trick, no trick yet, two
 * opponents, the highest trump left", and has one weight. After any change here, run `npm run train`.
 */
import { MOST_PLAYERS, RAMSER_RULES } from '../../../ramser/rules.ts';
import {
  ACES,
  type Code,
  countBits,
  FIRST_TRUMP,
  highestBit,
  KINGS,
  lowestBit,
  NO_CARD,
  plainBit,
  plainSuit,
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

export const CALL_FEATURES = 7;
export const CARD_FEATURES = 10;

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
const LEAD_REST = table(5, 4, 3, 3, 4);
const LEAD_TOP_TWO = table(2, 2, 5, 5, 4);
const LEAD_THREAT = table(5, 4, 4, 4);
const LEAD_VOIDS = table(2, 3, 2, 3, 3, 3);
const LEAD_RIVALS = table(5, 3, 3, 4);

// Following has four kinds: in a plain suit, in trumps, trumping, and throwing off.
const FOLLOW_RANK = table(4, 3, 2, 2, 5);
const FOLLOW_SUIT = table(4, 4, 2, 3, 3);
const FOLLOW_UNSEEN = table(4, 2, 5, 6);
const FOLLOW_TRUMPS = table(4, 4, 3, 5, 3);
const FOLLOW_DEALER = table(4, 3, 2, 2, 3);
const FOLLOW_REST = table(4, 4, 3, 3, 3);
const FOLLOW_RIVALS = table(4, 3, 3, 2, 3);
const FOLLOW_THREAT = table(4, 2, 4, 3, 3);
const FOLLOW_VOIDS = table(2, 3, 2, 2, 3, 2);
const FOLLOW_TOP_TWO = table(2, 2, 5, 5, 3);

export const WEIGHT_COUNT = weightCount;

/** In halves: the trumps that a player who is in tends to start with, if they kept their hand or deal, and if not. */
const STRONG_START = 5;
const PLAIN_START = 3;

/** How many trumps the opponents are likely to have left, from none at all (0) to three or more (3). */
function threatIn(now: OpenDeal, trumpers: number): number {
  let halves = 0;
  for (let seats = trumpers; seats !== 0; seats &= seats - 1) {
    const seat = lowestBit(seats);
    const strong = now.blindTaker === NOBODY || seat < now.blindTaker || seat === now.players - 1;
    halves += Math.max(0, (strong ? STRONG_START : PLAIN_START) - 2 * ((now.trumpsPlayed >> (3 * seat)) & 7));
  }
  return trumpers === 0 ? 0 : halves < 2 ? 1 : halves < 5 ? 2 : 3;
}

/** The cards of a plain suit that are higher than every unseen one. */
const mastersIn = (suit: number, plain: number, unseen: number): number =>
  plain & suit & (-1 << (highestBit(unseen & suit) + 1));

/** Describes a hand once, and then each card that it could give up. */
export class CardFeatures {
  private plain = 0;
  private trumps = 0;
  private unseenPlain = 0;
  private unseenTrumps = 0;
  private masters = 0;
  private row = 0;
  private needsTrick = 0;
  /** Masks of seats: the opponents, those of them who have yet to play to this trick, and who may hold a trump. */
  private opponents = 0;
  private toCome = 0;
  private trumpers = 0;
  private rivals = 0;
  private threat = 0;
  /** The turned card, while an opponent who has yet to play to this trick holds it. */
  private dealersTrump = 0;
  private count = 0;
  private first = 0;
  private second = 0;

  describeHand(now: OpenDeal, plain: number, trumps: number): void {
    const { seat, turned } = now;
    const discarding = now.stage === Stage.exchange;
    const unseen = now.livePlain & ~plain;
    this.plain = plain;
    this.trumps = discarding ? trumps | turned : trumps;
    this.unseenPlain = unseen;
    this.unseenTrumps = now.liveTrumps & ~trumps & ~(now.exchanged ? 0 : turned);
    this.masters =
      mastersIn(suitMask(0), plain, unseen) |
      mastersIn(suitMask(1), plain, unseen) |
      mastersIn(suitMask(2), plain, unseen);
    this.row = discarding ? 4 : now.tricksPlayed;
    this.needsTrick = ((now.haveTrick >> seat) & 1) ^ 1;
    this.opponents = now.seatsIn & ~(1 << seat);
    this.toCome = this.opponents & ~now.inTrick;
    this.trumpers = this.unseenTrumps === 0 ? 0 : this.opponents & ~now.trumpless;
    this.rivals = discarding ? 0 : min(now.playing - 2, 2);
    this.threat = threatIn(now, this.trumpers);
    this.dealersTrump = (this.toCome >> (now.players - 1)) & 1 ? turned & this.unseenTrumps : 0;
    this.count = min(countBits(this.trumps), 3);
    this.first = standing(this.trumps, this.unseenTrumps, 3);
    this.second = standing(withoutBest(this.trumps), this.unseenTrumps, 3);
  }

  /** Writes the features of giving up this card. */
  describeCard(now: OpenDeal, card: Code, into: Int32Array): void {
    const { row, count, first, second, rivals, threat } = this;
    const { lead } = now;
    const isTrump = card >= FIRST_TRUMP;
    const bit = isTrump ? card - FIRST_TRUMP : card;
    const own = isTrump ? this.trumps : this.plain & suitMask(card);
    const unseen = isTrump ? this.unseenTrumps : this.unseenPlain & suitMask(card);
    const higher = min(countBits(unseen >> bit), 4);
    const above = min(countBits(own >> (bit + 1)), 2);
    const below = min(countBits(own & ((1 << bit) - 1)), 2);
    const left = min(countBits(unseen), 5);
    const dealer = this.dealersTrump === 0 ? 0 : (isTrump ? 1 << bit : this.trumps) > this.dealersTrump ? 1 : 2;
    const masters = min(countBits(this.masters & ~plainBit(card)), 2);
    // The seats that cannot follow this card's suit, as far as they have shown.
    const voids = isTrump ? ~this.trumpers : now.voids >> (MOST_PLAYERS * plainSuit(card));
    const holders = min(countBits(this.opponents & ~voids), 2);
    const late = row === 3 ? 1 : 0;
    if (lead === NO_CARD) {
      const rank = isTrump ? higher : 5 + higher;
      // The hand's best trump, another trump, a plain card that is high, or another plain card.
      const sort = isTrump ? min(above, 1) : 2 + min(higher, 1);
      const mayBeTrumped = voids & this.trumpers ? 1 : 0;
      const hungry = min(countBits(this.opponents & ~now.haveTrick), 2);
      const losers = min(countBits(this.plain & ~this.masters & ~plainBit(card)), 2);
      const followed = isTrump ? 0 : min(left, 2);
      into[0] = LEAD_RANK + ((row * 2 + this.needsTrick) * 3 + rivals) * 10 + rank;
      into[1] = LEAD_TRUMPS + ((row * 4 + count) * 5 + first) * 4 + sort;
      into[2] = LEAD_SUIT + (((row === 4 ? 2 : min(row, 1)) * 10 + rank) * 3 + above) * 3 + below;
      into[3] = LEAD_UNSEEN + (threat * 10 + rank) * 6 + left;
      into[4] = LEAD_DEALER + ((row * 3 + dealer) * 3 + rivals) * 4 + sort;
      into[5] = LEAD_REST + (((row * 4 + count) * 3 + masters) * 3 + losers) * 4 + sort;
      into[6] = LEAD_TOP_TWO + (((min(row, 1) * 2 + min(rivals, 1)) * 5 + first) * 5 + second) * 4 + sort;
      into[7] =
        LEAD_THREAT + ((row * 4 + threat) * 4 + (count === 0 ? 0 : first === 0 ? 1 : 1 + min(count, 2))) * 4 + sort;
      into[8] =
        LEAD_VOIDS +
        ((((late * 3 + holders) * 2 + mayBeTrumped) * 3 + followed) * 3 + min(count, 2)) * 3 +
        Math.max(0, sort - 1);
      into[9] = LEAD_RIVALS + ((row * 3 + rivals) * 3 + hungry) * 4 + sort;
      return;
    }
    const follows = lead < FIRST_TRUMP && !isTrump && plainSuit(lead) === plainSuit(card);
    const kind = isTrump ? (lead >= FIRST_TRUMP ? 1 : 2) : follows ? 0 : 3;
    const wins = kind !== 3 && card > now.best ? 1 : 0;
    // A card that loses, the hand's best of its suit, or a lesser one that wins too.
    const sort = wins === 0 ? 0 : 1 + min(above, 1);
    // Only those who may have a trump can still beat one.
    const dangers = min(countBits(isTrump ? this.toCome & this.trumpers : this.toCome), 2);
    const last = dangers === 0 ? 1 : 0;
    const fed = (now.haveTrick >> now.bestSeat) & 1;
    const leaderVoid = (voids >> now.bestSeat) & 1;
    into[0] = FOLLOW_RANK + (((kind * 3 + dangers) * 2 + wins) * 2 + this.needsTrick) * 5 + higher;
    into[1] = FOLLOW_SUIT + (((kind * 4 + wins * 2 + last) * 2 + (row >> 1)) * 3 + above) * 3 + below;
    into[2] = FOLLOW_UNSEEN + ((kind * 2 + wins) * 5 + higher) * 6 + left;
    into[3] = FOLLOW_TRUMPS + (((kind * 4 + row) * 3 + (isTrump ? count - 1 : min(count, 2))) * 5 + first) * 3 + sort;
    into[4] = FOLLOW_DEALER + (((kind * 3 + dealer) * 2 + min(row, 1)) * 2 + last) * 3 + sort;
    into[5] = FOLLOW_REST + (((kind * 4 + row) * 3 + masters) * 3 + min(isTrump ? count - 1 : count, 2)) * 3 + sort;
    into[6] = FOLLOW_RIVALS + (((kind * 3 + rivals) * 3 + dangers) * 2 + fed) * 3 + sort;
    into[7] = FOLLOW_THREAT + (((kind * 2 + min(row, 1)) * 4 + threat) * 3 + dangers) * 3 + sort;
    into[8] =
      FOLLOW_VOIDS +
      ((((late * 3 + holders) * 2 + leaderVoid) * 2 + (kind === 3 ? 1 : 0)) * 3 + min(higher, 2)) * 2 +
      min(above + below, 1);
    into[9] = FOLLOW_TOP_TWO + (((min(row, 1) * 2 + last) * 5 + first) * 5 + second) * 3 + (isTrump ? sort : 0);
  }
}
