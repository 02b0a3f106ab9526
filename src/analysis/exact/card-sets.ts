/** Hands as sets of cards without their order. Nothing here depends on a shoe. */
import { addPoints, dealerDraws, NO_CARDS, type Total } from '../../blackjack/hand.ts';
import type { BlackjackRules } from '../../blackjack/rules.ts';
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

const DIGITS = POINTS.map((points) => 22 ** (points - 1));

/** Every set up to 21 that drawing from `start` can give, the shorter ones first. */
function grow(start: Total, draws: (total: Total) => boolean): { sets: CardSet[]; next: number[] } {
  const sets: CardSet[] = [{ key: 0, counts: countPoints([]), size: 0, total: start, orders: 1 }];
  const places = new Map<number, number>();
  const next: number[] = [];
  for (const set of sets) {
    for (const points of POINTS) {
      const total = addPoints(set.total, points);
      if (total.points > 21 || !draws(set.total)) {
        next.push(BUST);
        continue;
      }
      const key = set.key + (DIGITS[points - 1] ?? 0);
      const place = places.get(key) ?? sets.length;
      const grown = sets[place];
      if (grown) grown.orders += set.orders;
      else {
        const counts = set.counts.with(points - 1, (set.counts[points - 1] ?? 0) + 1);
        sets.push({ key, counts, size: set.size + 1, total, orders: set.orders });
        places.set(key, place);
      }
      next.push(place);
    }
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
  const numbers = new Map<number, number>();
  const counts: number[] = [];
  const ofSet = Int32Array.from(sets, (set) => {
    const key = Math.floor(set.key / 22 ** first) % 22 ** width;
    const number = numbers.get(key) ?? numbers.size;
    if (number === numbers.size) counts.push(...set.counts.slice(first, first + width));
    numbers.set(key, number);
    return number;
  });
  return { first, width, ofSet, ways: numbers.size, counts: Uint8Array.from(counts) };
}

export interface CardSets {
  readonly length: number;
  /** Ten for each set. */
  readonly counts: Uint8Array;
  readonly sizes: Uint8Array;
  /** Aces to threes, and the rest: thousands of sets share a few hundred of each. */
  readonly low: Part;
  readonly high: Part;
}

const packed = (sets: readonly CardSet[]): CardSets => ({
  length: sets.length,
  counts: Uint8Array.from(sets.flatMap((set) => set.counts)),
  sizes: Uint8Array.from(sets, (set) => set.size),
  low: partOf(sets, 0, 3),
  high: partOf(sets, 3, 7),
});

export const BUST = -1;

const player = grow(NO_CARDS, () => true);

/** Every hand that a player can hold. A hand is its number here, which is lower than that of any hand it draws to. */
export const HANDS = {
  ...packed(player.sets),
  points: Uint8Array.from(player.sets, ({ total }) => total.points),
  soft: Uint8Array.from(player.sets, ({ total }) => Number(total.soft)),
  /** Ten for each hand: what it becomes with one more card, or `BUST`. */
  next: Int16Array.from(player.next),
} as const;

/** The hand of these points, which must not be bust. */
export const handOf = (cards: readonly number[]): number =>
  cards.reduce((hand, points) => HANDS.next[hand * 10 + points - 1] ?? BUST, 0);

export const totalOfHand = (hand: number): Total => ({ points: HANDS.points[hand] ?? 0, soft: HANDS.soft[hand] === 1 });

/** A dealer's blackjack ranks as this total. */
export const BLACKJACK = 22;

/** What a dealer can draw to an upcard without busting: first no card at all, then from the best result down. */
export interface DealerHands extends CardSets {
  readonly orders: Float64Array;
  /** By a total: where the hands that reach at least that total end. */
  readonly reaching: Int32Array;
}

function listDealerHands(rules: BlackjackRules, upcard: number): DealerHands {
  const { sets } = grow(addPoints(NO_CARDS, upcard), (total) => dealerDraws(rules, total));
  const rank = ({ size, total }: CardSet): number => (size === 1 && total.points === 21 ? BLACKJACK : total.points);
  const finished = sets.filter(({ total }) => !dealerDraws(rules, total)).sort((a, b) => rank(b) - rank(a));
  const listed = [...sets.slice(0, 1), ...finished];
  return {
    ...packed(listed),
    orders: Float64Array.from(listed, (set) => set.orders),
    reaching: Int32Array.from({ length: BLACKJACK + 1 }, (_, n) => 1 + finished.filter((set) => rank(set) >= n).length),
  };
}

const dealerLists: DealerHands[] = [];

export function dealerHands(rules: BlackjackRules, upcard: number): DealerHands {
  const at = upcard * 2 + Number(rules.dealerHitsSoft17);
  dealerLists[at] ??= listDealerHands(rules, upcard);
  return dealerLists[at];
}
