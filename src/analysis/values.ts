/** What advice is made of. It is apart from the analyser, so that a page can use it without building its tables. */

/** Values closer than this differ by rounding alone, and the plainer move is taken. */
export const TIE = 1e-12;

export type Values<Move extends string> = Partial<Record<Move, number>>;

/** The first of the best, so that a tie goes to the move that is listed earlier. */
export const bestMove = <Move extends string>(values: Values<Move>): Move =>
  (Object.entries(values) as [Move, number][]).reduce((best, each) => (each[1] > best[1] + TIE ? each : best))[0];

/** As the player sees them now. */
export interface Chances {
  /** That one more card busts the hand. */
  readonly bust: number;
  /** If the hand stands. */
  readonly dealerBust: number;
  readonly dealerBlackjack: number;
}

export interface Decision<Move extends string> {
  /** The best. */
  readonly move: Move;
  readonly values: Values<Move>;
  readonly chances: Chances;
}
