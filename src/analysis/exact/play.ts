/** What a hand returns when it is played on, by the best play or by a chart. */
import { mayDouble } from '../../blackjack/hand.ts';
import type { HandMove } from '../../blackjack/moves.ts';
import { CHART_CODES, type ChartCode } from '../chart.ts';
import { TIE } from '../values.ts';
import { BEST_PLAY, SOFT_ROWS } from './encoding.ts';
import type { HandWeights } from './hand-weights.ts';
import { rowOfHand, totalOfHand } from './kernel.ts';

export interface Strategy {
  /** The rows on which it hits, as the kernel's bits. */
  readonly hitting: number;
  /** For two cards that may double. */
  doubles(hand: number): boolean;
}

/** One code for each of `ROWS`. */
export type Cells = readonly ChartCode[];

export const firstMove = (code: ChartCode): HandMove => CHART_CODES[code][0];
export const laterMove = (code: ChartCode): 'hit' | 'stand' => (CHART_CODES[code].at(-1) === 'hit' ? 'hit' : 'stand');

/** There is no soft total below this. */
const LOWEST_SOFT = 12;

export function strategyOf(cells: Cells): Strategy {
  let hitting = 0;
  for (let points = 0; points < 21; points++) {
    if (laterMove(cells[points] ?? 'S') === 'hit') hitting |= 1 << points;
    const soft = points >= LOWEST_SOFT && laterMove(cells[SOFT_ROWS + points] ?? 'S') === 'hit';
    if (soft) hitting |= 1 << (SOFT_ROWS + points - LOWEST_SOFT);
  }
  return { hitting, doubles: (hand) => firstMove(cells[rowOfHand(hand)] ?? 'S') === 'double' };
}

/** The weighted returns of hands that are played to the end. Without a strategy, each dealt hand takes its best move. */
export class Play implements Strategy {
  readonly weights: HandWeights;
  readonly hitting: number;
  private readonly strategy: Strategy | null;

  constructor(weights: HandWeights, strategy: Strategy | null = null) {
    this.weights = weights;
    this.strategy = strategy;
    this.hitting = strategy?.hitting ?? BEST_PLAY;
  }

  /** Where it is a choice between hitting and standing. */
  hits(hand: number): boolean {
    return this.weights.matchup.kernel.hits(this.hitting, hand) === 1;
  }

  doubles(hand: number): boolean {
    if (this.strategy) return this.strategy.doubles(hand);
    const { weights } = this;
    const otherwise = weights.matchup.kernel.onward(weights.id, BEST_PLAY, hand);
    return 2 * weights.oneCard(hand) - weights.cost(hand) > otherwise + TIE * weights.chance(hand);
  }

  /** The weighted result of a move, with its stakes taken off. */
  value(hand: number, move: Exclude<HandMove, 'split'>): number {
    const { weights } = this;
    const { kernel, rules } = weights.matchup;
    const cost = weights.cost(hand);
    switch (move) {
      case 'surrender':
        // An early surrender also saves half of what a dealer's blackjack would take.
        return rules.holeCard === 'peek' ? -cost / 2 : weights.chance(hand) / 2 - cost;
      case 'double':
        return 2 * (weights.oneCard(hand) - cost);
      case 'hit':
        return kernel.hit(weights.id, this.hitting, hand) - cost;
      case 'stand':
        return weights.stand(hand) - cost;
    }
  }
}

export const doublesAfterSplit = ({ matchup }: HandWeights, strategy: Strategy, hand: number): boolean =>
  mayDouble(matchup.rules, totalOfHand(hand), true) && strategy.doubles(hand);
