/** What the network notices of a decision. It knows the open deal and one hand, and no other card. */
import * as rows from '../encoding';
import {
  BLIND_STAGE,
  best,
  bestSeat,
  blindTaker,
  EXCHANGE_STAGE,
  exchanged,
  FIRST_TRUMP,
  fineClass,
  has,
  haveTrick,
  highestBit,
  IN_OR_OUT_STAGE,
  inTrick,
  lead,
  livePlain,
  liveTrumps,
  lostTrumps,
  NOBODY,
  PLAY_STAGE,
  players,
  seat,
  seatsIn,
  stage,
  suitMask,
  switches,
  tricksPlayed,
  trumpless,
  trumpsPlayed,
  turned,
  voidsIn,
} from './deal';

/** The rows of a decision's features: those that all its options share, and then a block for each card. */
export const MOST_SHARED = 48;
export const CARD_FEATURES = 7;
export const features = memory.data(4 * (MOST_SHARED + rows.MOST_OPTIONS * CARD_FEATURES), 16);
export let shared = 0;
export let readout = 0;

let firstRow = 0;
let plain = 0;
let trumps = 0;
let unseenPlain = 0;
let unseenTrumps = 0;
/** The turned cards, while they are an opponent's to play. */
let dealersTrumps = 0;
/** Masks of seats: the opponents, those of them who have yet to play to this trick, and who may hold a trump. */
let opponents = 0;
let toCome = 0;
let trumpers = 0;
/** How the hand answers the lead: in the plain suit (0), in trumps (1), by trumping (2), or by throwing off (3). */
let following = 0;

function put(place: i32, feature: i32): void {
  store<i32>(features + 4 * place, firstRow + feature);
}

function add(feature: i32): void {
  put(shared++, feature);
}

/** Whether a seat kept its hand (0), took the Blind (1) or was not asked (2). For the dealer, three more. */
function pastOf(one: i32): i32 {
  return i32(blindTaker !== NOBODY) * (i32(one >= blindTaker) + i32(one > blindTaker)) + 3 * i32(one === players - 1);
}

/** Where the Blind has gone: nowhere, to this seat, or to one that is in, out, or yet to say. */
function blindStatus(): i32 {
  if (blindTaker === NOBODY) return 0;
  if (blindTaker === seat) return 1;
  if (stage === EXCHANGE_STAGE || (stage === IN_OR_OUT_STAGE && blindTaker > seat)) return 4;
  return 3 - has(seatsIn, blindTaker);
}

function trumpsPlayedBy(one: i32): i32 {
  return min((trumpsPlayed >> (3 * one)) & 7, 2);
}

/** Whether a trump beats the dealer's known one (1) or does not (2). */
function againstDealer(bit: i32): i32 {
  return i32(dealersTrumps !== 0) * (2 - i32(1 << bit > dealersTrumps));
}

function describeTrumps(): void {
  let count = 0;
  for (let left = trumps; left !== 0; count++) {
    const bit = highestBit(left);
    left ^= 1 << bit;
    add(rows.TRUMP + (min(count, 2) * 8 + min(popcnt(unseenTrumps >> bit), 7)) * 3 + againstDealer(bit));
  }
  add(rows.TRUMP_COUNT + min(count, 4) * 10 + popcnt(unseenTrumps));
  if (dealersTrumps === 0) return;
  add(rows.DEALERS_TRUMP + popcnt(dealersTrumps) * 8 + min(popcnt(unseenTrumps >> highestBit(dealersTrumps)), 7));
}

function describeSuits(): void {
  for (let suit = 0; suit < 3; suit++) {
    const length = min(popcnt(plain & suitMask(suit)), 3);
    const unseen = min(popcnt(unseenPlain & suitMask(suit)), 8);
    add(rows.SUIT + (length * 9 + unseen) * 3 + min(popcnt(voidsIn(suit) & opponents), 2));
  }
  for (let left = plain; left !== 0; left &= left - 1) {
    const card = ctz(left);
    const own = plain & suitMask(card);
    const unseen = unseenPlain & suitMask(card);
    const voids = voidsIn(card) & opponents;
    // In play: whether nobody, somebody or everybody has none of the suit. Before that, its length matters more.
    const gone = select(2, min(voids, 1), i32(voids === opponents) | i32(unseen === 0));
    const state = opponents === 0 ? min(popcnt(own) - 1, 2) : gone;
    add(rows.PLAIN + (min(popcnt(unseen >> card), 6) * 3 + min(popcnt(own >> (card + 1)), 2)) * 3 + state);
  }
}

function describeCalls(): void {
  add(rows.PLACE + ((players - 4) * 5 + seat) * 5 + popcnt(seatsIn));
  if (stage === BLIND_STAGE) return;
  add(rows.BLIND_GONE + ((players - 4) * 5 + popcnt(seatsIn)) * 5 + blindStatus());
  add(rows.OWN_PAST + pastOf(seat) * 3);
  for (let other = 0; other < players; other++) {
    const said = stage === EXCHANGE_STAGE || other > seat ? 2 : has(seatsIn, other);
    if (other !== seat) add(rows.CALLER + (pastOf(other) * 3 + said) * 4 + min(other, 3));
  }
}

function describeTrick(): void {
  const leads = inTrick === 0;
  add(rows.MOMENT + (tricksPlayed * 2 + has(haveTrick, seat)) * 4 + popcnt(seatsIn) - 2);
  add(rows.BLIND_GONE + ((players - 4) * 5 + popcnt(seatsIn) - 1) * 5 + blindStatus());
  add(rows.OWN_PAST + pastOf(seat) * 3 + trumpsPlayedBy(seat));
  if (!leads) {
    const over = select(
      (unseenPlain & suitMask(best)) >> best,
      unseenTrumps >> (best - FIRST_TRUMP),
      best < FIRST_TRUMP,
    );
    add(rows.BEST_CARD + following * 7 + min(popcnt(over), 6));
  }
  const after = toCome & (-2 << seat);
  const before = toCome & ((1 << seat) - 1);
  const next = ctz(select(after, toCome, after));
  const last = highestBit(select(before, toCome, before));
  const voids = select(voidsIn(lead), 0, <u32>lead < <u32>FIRST_TRUMP);
  for (let seats = opponents; seats !== 0; seats &= seats - 1) {
    const other = ctz(seats);
    const comes = has(toCome, other);
    const mayTrump = has(trumpers, other);
    // Of those to come: the last, the next, or another. Of those who have played: whether they are winning.
    const coming = select(0, 2 - (i32(other === next) | i32(!leads)), other === last);
    const place = select(coming, 2 + i32(other === bestSeat), comes);
    add(rows.RIVAL + (pastOf(other) * 4 + select(trumpsPlayedBy(other), 3, mayTrump)) * 4 + place);
    add(rows.RIVAL_IN_TRICK + ((place * 2 + has(haveTrick, other)) * 2 + has(voids, other)) * 2 + mayTrump);
    // Whoever gave up a trump for nothing will hardly hold a lower one.
    const lost = (lostTrumps >> (4 * other)) & 15;
    if (lost * mayTrump) add(rows.RIVAL_TRUMPS_LEFT + comes * 5 + min(popcnt(unseenTrumps >> lost), 4));
  }
}

/** Writes the features that a decision's options share. */
export function describe(plainHeld: i32, trumpsHeld: i32, sure: bool): void {
  const dealer = players - 1;
  const playing = stage === PLAY_STAGE;
  const beforeExchange = stage <= EXCHANGE_STAGE;
  const dealerHolds = beforeExchange || (exchanged && (!playing || has(seatsIn, dealer) === 1));
  firstRow = rows.TOPIC_ROWS * (stage + i32(inTrick !== 0));
  shared = 0;
  plain = plainHeld;
  trumps = beforeExchange && seat === dealer ? trumpsHeld | turned : trumpsHeld;
  unseenPlain = livePlain & ~plain;
  unseenTrumps = liveTrumps & ~trumpsHeld & ~turned;
  dealersTrumps = seat !== dealer && dealerHolds ? turned & liveTrumps : 0;
  opponents = playing ? seatsIn & ~(1 << seat) : 0;
  toCome = opponents & ~inTrick;
  trumpers = opponents & ~trumpless & select(-1, i32(dealersTrumps !== 0) << dealer, unseenTrumps);
  if (inTrick === 0 || (lead < FIRST_TRUMP && (plain & suitMask(lead)) !== 0)) following = 0;
  else following = trumps === 0 ? 3 : 2 - i32(lead >= FIRST_TRUMP);
  readout = firstRow + rows.READOUT + following * 4 + tricksPlayed;

  describeTrumps();
  describeSuits();
  if (playing) describeTrick();
  else describeCalls();
  add(rows.FINE + fineClass * 2 + has(haveTrick, seat));
  for (let left = switches; left !== 0; left &= left - 1) add(rows.SWITCH + ctz(left));
  if (sure) add(rows.SURE);
}

/** Writes the features of giving up this card. */
export function describeCard(card: i32, option: i32): void {
  const at = MOST_SHARED + option * CARD_FEATURES;
  const trump = i32(card >= FIRST_TRUMP);
  const bit = card - trump * FIRST_TRUMP;
  const own = select(trumps, plain & suitMask(card), trump);
  const unseen = select(unseenTrumps, unseenPlain & suitMask(card), trump);
  const higher = popcnt(unseen >> bit);
  const above = min(popcnt(own >> (bit + 1)), 2);
  const below = min(popcnt(own & ((1 << bit) - 1)), 2);
  const rest = own ^ (1 << bit);
  const wins = i32(following !== 3) & i32(card > best);
  const cannotFollow = select(~trumpers, voidsIn(card), trump);
  const followers = min(popcnt(opponents & ~cannotFollow), 2);
  const mayBeTrumped = i32((cannotFollow & trumpers & toCome) !== 0);
  const dangers = min(popcnt(toCome & select(trumpers, -1, trump)), 2);
  const leaves = select(min(popcnt(unseen >> highestBit(rest)), 6), 7, rest);
  const kind = select(following, trump, inTrick);
  put(at, rows.CARD_RANK + (trump * 2 + wins) * 8 + min(higher, 7));
  put(at + 1, rows.CARD_IN_SUIT + ((trump * 2 + wins) * 3 + above) * 3 + below);
  put(at + 2, rows.CARD_UNSEEN + (trump * 9 + min(popcnt(unseen), 8)) * 2 + min(higher, 1));
  put(at + 3, rows.CARD_FOLLOWERS + ((trump * 3 + followers) * 2 + mayBeTrumped) * 3 + trump * againstDealer(bit));
  put(at + 4, rows.CARD_LEAVES + trump * 8 + leaves);
  put(at + 5, rows.CARD_MOMENT + (trump * 4 + tricksPlayed) * 4 + min(popcnt(trumps), 3));
  put(at + 6, rows.CARD_DANGER + ((kind * 2 + wins) * 4 + min(higher, 3)) * 3 + dangers);
}
