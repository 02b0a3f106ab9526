/** The values behind a chart: every first hand against every upcard. */
import type { HandMove } from '../blackjack/moves.ts';
import type { BlackjackRules } from '../blackjack/rules.ts';
import { strategyFor } from './analyse.ts';
import { UPCARDS } from './chart.ts';
import { fullShoe } from './counts.ts';
import { playChart } from './exact/chart-play.ts';
import { addedWorth, allStarts, Column, firstMoves, isBlackjack, perUnit } from './exact/column.ts';
import { chancesOf } from './position.ts';
import type { Chances, Values } from './values.ts';

export interface StartingHand {
  /** In points, the lower first. */
  readonly cards: readonly [number, number];
  readonly upcard: number;
  /** The chance of these cards and this upcard, from a full shoe. */
  readonly chance: number;
  /** The move that the chart gives. */
  readonly move: HandMove;
  /** For each unit staked, with the chart for all that follows. A blackjack has no moves. */
  readonly values: Values<HandMove>;
  /** What each unit of added House Money makes, by the chart and before any peek. */
  readonly worth: number;
  readonly chances: Chances;
}

export function startingHands(rules: BlackjackRules): StartingHand[] {
  const { chart } = strategyFor(rules);
  return UPCARDS.flatMap((upcard) => {
    const column = new Column(rules, fullShoe(rules.decks), upcard);
    const { weights } = column;
    const { play, move: chartMove, value } = playChart(column, chart);
    return allStarts().map((start): StartingHand => {
      const { first, second, hand } = start;
      const moves = isBlackjack(start) ? [] : firstMoves(rules, upcard, start);
      return {
        cards: [first, second],
        upcard,
        chance: column.chance * start.orders * weights.chance(hand),
        move: chartMove(start),
        values: Object.fromEntries(
          moves.map((move) => [move, perUnit(weights, hand, column.value(play, start, move))]),
        ),
        worth: addedWorth(rules, start, column.outright(start, value) / weights.chance(hand)),
        chances: chancesOf(weights, hand),
      };
    });
  });
}
