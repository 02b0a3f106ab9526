/**
 * Every figure here is weighted: it is multiplied by the chance of drawing the hand's cards in one given order.
 * So a hand's figure after a hit is the plain sum over the next card, and a bust adds nothing.
 */
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { sumOf } from '../../core/lists.ts';
import { BLACKJACK } from './encoding.ts';
import type { Matchup } from './kernel.ts';
import type { History, Urn } from './resplits.ts';

export const takesRaises = (rules: BlackjackRules): boolean =>
  rules.holeCard === 'none' && rules.dealerBlackjackTakes === 'all';

/** How hands come about after a split: each counts as often as the histories lead to it. */
export interface AfterSplit {
  readonly points: number;
  /** The second cards on which a double uses up money that later hands could need. */
  readonly doubling: readonly number[];
  readonly urn: Urn;
  readonly histories: readonly History[];
}

/** The weighted figures of every hand against one upcard, either as dealt or as they arise after a split. */
export class HandWeights {
  readonly matchup: Matchup;
  /** The kernel's number for these weights. */
  readonly id: number;

  /** A matchup's first weights must be those of the hands as dealt. */
  constructor(matchup: Matchup, split?: AfterSplit) {
    const { kernel, size } = matchup;
    const {
      points = 0,
      doubling = [],
      urn = { pairs: 0, doubles: 0, others: size },
      histories = [{ pairs: 0, doubles: 0, others: 0, count: 1 }],
    } = split ?? {};
    const kinds = sumOf(doubling, (second) => 1 << (second - 1));
    this.matchup = matchup;
    this.id = kernel.openWeights(points - 1, kinds, urn.pairs, urn.doubles, urn.others);
    for (const { pairs, doubles, others, count } of histories)
      kernel.addHistory(this.id, pairs, doubles, others, count);
  }

  /** The hand's weight itself. */
  chance(hand: number): number {
    return this.matchup.kernel.chance(this.id, hand);
  }

  /** The weight of the dealer's reaching at least this total without busting. */
  dealerReaches(hand: number, total: number): number {
    return this.matchup.kernel.dealerReaches(this.id, hand, total);
  }

  dealerBlackjack(hand: number): number {
    return this.dealerReaches(hand, BLACKJACK);
  }

  /** What a stake on the hand costs. Unless a blackjack takes raises too, the caller adds `lostToBlackjack`. */
  cost(hand: number): number {
    return this.chance(hand) - (takesRaises(this.matchup.rules) ? 0 : this.dealerBlackjack(hand));
  }

  /** What comes back for a stake that stands. */
  stand(hand: number): number {
    return this.matchup.kernel.stand(this.id, hand);
  }

  /** What comes back for a stake that takes exactly one card. */
  oneCard(hand: number): number {
    return this.matchup.kernel.oneCard(this.id, hand);
  }
}
