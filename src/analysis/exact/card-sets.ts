/** Hands as sets of cards without their order. Nothing here depends on a shoe. */
import { addPoints, dealerDraws, NO_CARDS, type Total } from '../../blackjack/hand.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { sumOf } from '../../core/lists.ts';
import { type Counts, countPoints, POINTS } from '../counts.ts';

interface CardSet {
  /** The counts as the digits of one number. */
  readonly key: number;
  readonly counts: Counts;
  readonly size: number;
  readonly total: Total;
  /** In how many orders the cards can be drawn. */
  orders: number;
}

const BASE = 22;
const DIGITS = POINTS.map((points) => BASE ** (points - 1));

export const BUST = -1;

/** The highest card that does not bust a total. */
const roomOf = ({ points, soft }: Total): number => (soft ? 10 : Math.min(10, 21 - points));

/** Every set up to 21 that drawing from `start` can give, the shorter ones first, and what each card makes of it. */
function grow(start: Total, draws: (total: Total) => boolean): { sets: CardSet[]; next: number[] } {
  const sets: CardSet[] = [{ key: 0, counts: countPoints([]), size: 0, total: start, orders: 1 }];
  const places = new Map<number, number>();
  const next: number[] = [];
  for (let at = 0; at < sets.length; at++) {
    const set = sets[at] as CardSet;
    const room = draws(set.total) ? roomOf(set.total) : 0;
    for (let kind = 0; kind < room; kind++) {
      const key = set.key + (DIGITS[kind] ?? 0);
      const place = places.get(key) ?? sets.length;
      if (place < sets.length) (sets[place] as CardSet).orders += set.orders;
      else {
        const counts = set.counts.with(kind, (set.counts[kind] ?? 0) + 1);
        sets.push({ key, counts, size: set.size + 1, total: addPoints(set.total, kind + 1), orders: set.orders });
        places.set(key, place);
      }
      next.push(place);
    }
    for (let kind = room; kind < 10; kind++) next.push(BUST);
  }
  return { sets, next };
}

/** The different ways in which some sets hold the cards from `first` on, `width` kinds of them. */
export interface Part {
  readonly first: number;
  readonly width: number;
  /** For each set, the number of its way. */
  readonly ofSet: Int32Array;
  readonly ways: number;
  /** `width` counts for each way. */
  readonly counts: Uint8Array;
}

function partOf(sets: readonly CardSet[], first: number, width: number): Part {
  const [below, span] = [BASE ** first, BASE ** width];
  const numbers = new Map<number, number>();
  const counts: number[] = [];
  const ofSet = sets.map((set) => {
    const key = Math.floor(set.key / below) % span;
    const number = numbers.get(key) ?? numbers.size;
    if (number === numbers.size) {
      counts.push(...set.counts.slice(first, first + width));
      numbers.set(key, number);
    }
    return number;
  });
  return { first, width, ofSet: new Int32Array(ofSet), ways: numbers.size, counts: new Uint8Array(counts) };
}

/** Twos to fours, and fives to tens: thousands of sets share about a hundred of each. */
const lowOf = (sets: readonly CardSet[]): Part => partOf(sets, 1, 3);
const highOf = (sets: readonly CardSet[]): Part => partOf(sets, 4, 6);

/** Ten for each set. */
function countsOf(sets: readonly CardSet[]): Uint8Array {
  const counts = new Uint8Array(sets.length * 10);
  for (let at = 0; at < sets.length; at++) counts.set((sets[at] as CardSet).counts, at * 10);
  return counts;
}

const player = grow(NO_CARDS, () => true);

/** Every hand that a player can hold. A hand is its number here, which is lower than that of any hand it draws to. */
export const HANDS = {
  length: player.sets.length,
  counts: countsOf(player.sets),
  low: lowOf(player.sets),
  high: highOf(player.sets),
  aceless: partOf(player.sets, 1, 9),
  sizes: new Uint8Array(player.sets.map(({ size }) => size)),
  points: new Uint8Array(player.sets.map(({ total }) => total.points)),
  soft: new Uint8Array(player.sets.map(({ total }) => Number(total.soft))),
  /** Ten for each hand: what it becomes with one more card, or `BUST`. */
  next: new Int16Array(player.next),
} as const;

/** The hand of these points, which must not be bust. */
export const handOf = (cards: readonly number[]): number =>
  cards.reduce((hand, points) => HANDS.next[hand * 10 + points - 1] ?? BUST, 0);

/** For each hand, the ways to draw its cards in one given order. */
export function waysToDraw(shoe: Counts): Float64Array {
  const { counts, next, length } = HANDS;
  const ways = new Float64Array(length);
  ways[0] = 1;
  for (let hand = 0; hand < length; hand++) {
    // Adding no card above the hand's lowest reaches each hand just once.
    for (let kind = 0; kind < 10; kind++) {
      const held = counts[hand * 10 + kind] as number;
      const drawn = next[hand * 10 + kind] as number;
      if (drawn > 0) ways[drawn] = (ways[hand] as number) * Math.max(0, (shoe[kind] as number) - held);
      if (held > 0) break;
    }
  }
  return ways;
}

export const totalOfHand = (hand: number): Total => ({ points: HANDS.points[hand] ?? 0, soft: HANDS.soft[hand] === 1 });

/** A dealer's blackjack ranks as this total. */
export const BLACKJACK = 22;

/** What a dealer can draw to an upcard without busting, from the best result down. */
export interface DealerHands {
  readonly counts: Uint8Array;
  readonly low: Part;
  readonly high: Part;
  readonly orders: Float64Array;
  /** By a total, up to one above a blackjack: where the hands that reach at least that total end. */
  readonly reaching: Int32Array;
}

function listDealerHands(rules: BlackjackRules, upcard: number): DealerHands {
  const { sets } = grow(addPoints(NO_CARDS, upcard), (total) => dealerDraws(rules, total));
  const rank = ({ size, total }: CardSet): number => (size === 1 && total.points === 21 ? BLACKJACK : total.points);
  const standing = sets.filter(({ total }) => !dealerDraws(rules, total));
  const byRank = Array.from({ length: BLACKJACK + 2 }, (): CardSet[] => []);
  for (const set of standing) byRank[rank(set)]?.push(set);
  const finished = byRank.toReversed().flat();
  return {
    counts: countsOf(finished),
    low: lowOf(finished),
    high: highOf(finished),
    orders: new Float64Array(finished.map((set) => set.orders)),
    reaching: Int32Array.from(byRank, (_, total) => sumOf(byRank.slice(total), (ranked) => ranked.length)),
  };
}

const dealerLists: DealerHands[] = [];

export function dealerHands(rules: BlackjackRules, upcard: number): DealerHands {
  const at = upcard * 2 + Number(rules.dealerHitsSoft17);
  dealerLists[at] ??= listDealerHands(rules, upcard);
  return dealerLists[at];
}
