/** What a review says, in any game. Amounts are Rappen at blackjack, and strokes at Ramser. */
import type { GameTypes, Player } from '../core/game.ts';

/** One deal of a record, from its first card or bet to its result. */
export interface PlayedDeal<T extends GameTypes = GameTypes> {
  /** Counts the record's deals from 1. */
  readonly number: number;
  /** Each event, with the state before it. */
  readonly moments: { readonly event: T['event']; readonly before: T['state'] }[];
}

export interface Decision {
  readonly deal: number;
  readonly player: Player;
  /** As a record writes them. */
  readonly move: string;
  readonly best: string;
  /** What the move gives away on average, judged by what the player could know. */
  readonly cost: number;
  /** False where the cost is nothing, or small enough to be an error of sampling. */
  readonly mistake: boolean;
  /** The player's cards at that moment, and at blackjack the upcard. */
  readonly holding: string;
  /** Where the move stands among the deal's moments. */
  readonly moment: number;
}

export interface DealReview<D extends Decision = Decision> {
  readonly player: Player;
  readonly decisions: readonly D[];
  /** `null` for a deal that is not finished. `expected` is what it was worth before the cards, with the best play. */
  readonly outcome: { readonly result: number; readonly expected: number } | null;
}

export interface Sampling {
  readonly seed?: number;
  readonly samples?: number;
}

/** `expected`, `mistakes` and `luck` add up to `result`. */
export interface Balance {
  readonly deals: number;
  readonly result: number;
  readonly expected: number;
  readonly mistakes: number;
  readonly luck: number;
}

/** Over one player's finished deals. `round` keeps the parts to the game's unit. */
export function balanceOf(reviews: readonly DealReview[], round = (amount: number) => amount): Balance {
  let [deals, result, worth, cost] = [0, 0, 0, 0];
  for (const { decisions, outcome } of reviews) {
    if (!outcome) continue;
    deals++;
    result += outcome.result;
    worth += outcome.expected;
    for (const decision of decisions) cost += decision.cost;
  }
  const expected = round(worth);
  return { deals, result, expected, mistakes: 0 - cost, luck: result - expected + cost };
}

/** Decisions of equal cost stay in the order in which they were made. */
export const dearestFirst = <D extends Decision>(decisions: readonly D[]): D[] =>
  decisions.toSorted((a, b) => b.cost - a.cost || a.deal - b.deal || a.moment - b.moment);
