/** The types of advice. They stand apart, so that a page can use them without building the analyser's tables. */

/** Values closer than this differ by rounding alone, and the plainer move is taken. */
export const TIE = 1e-12;

export type Values<Move extends string> = Partial<Record<Move, number>>;

/** The first of the best, so that a tie goes to the move that is listed earlier. */
export const bestMove = <Move extends string>(values: Values<Move>): Move =>
  (Object.entries(values) as [Move, number][]).reduce((best, each) => (each[1] > best[1] + TIE ? each : best))[0];

/** The chances as the player sees them at the decision. */
export interface Chances {
  /** The chance that one more card busts the hand. */
  readonly bust: number;
  /** The chance that the dealer busts if the hand stands. */
  readonly dealerBust: number;
  readonly dealerBlackjack: number;
}

export interface Decision<Move extends string> {
  /** The move with the highest value. */
  readonly move: Move;
  readonly values: Values<Move>;
  readonly chances: Chances;
}
