/** The values behind a chart: every first hand against every upcard. */
import type { HandMove } from '../blackjack/moves.ts';
import type { BlackjackRules } from '../blackjack/rules.ts';
import { solveColumns, summarise } from './analyse.ts';
import { chartMove } from './chart.ts';
import { strategyOf } from './exact/best-column.ts';
import { totalOfHand } from './exact/card-sets.ts';
import { addedWorth, firstMoves, isBlackjack, perUnit, STARTS } from './exact/column.ts';
import { Play } from './exact/play.ts';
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
  const columns = solveColumns(rules);
  const { chart } = summarise(rules, columns);
  return columns.flatMap(({ column, cells, value }) => {
    const { weights, upcard } = column;
    const play = new Play(weights, strategyOf(cells));
    return STARTS.map((start): StartingHand => {
      const { first, second, hand } = start;
      const moves = isBlackjack(start) ? [] : firstMoves(rules, upcard, start);
      return {
        cards: [first, second],
        upcard,
        chance: column.chance * start.orders * weights.chance(hand),
        move: chartMove(chart, { total: totalOfHand(hand), pair: first === second ? first : null }, upcard, moves),
        values: Object.fromEntries(
          moves.map((move) => [move, perUnit(weights, hand, column.value(play, start, move))]),
        ),
        worth: addedWorth(rules, start, column.outright(start, value) / weights.chance(hand)),
        chances: chancesOf(weights, hand),
      };
    });
  });
}
