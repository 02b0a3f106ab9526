/** Numbers that the kernel and its host agree on. This file is written in what AssemblyScript and TypeScript share. */

/** A card that busts a hand leads to this in place of a hand's number. */
export const BUST = -1;

/** A dealer's blackjack ranks as this total. */
export const BLACKJACK = 22;

/** A chart's row is a hand's total, plus this if it is soft. */
export const SOFT_ROWS = 22;

/**
 * A strategy is a set of bits, one for each row on which it hits: the hard totals from bit 0, and the soft ones from
 * 12 up from bit `SOFT_ROWS`. This one stands for the better move for the very cards held.
 */
export const BEST_PLAY = -1;

/** The kernel sums a row's hands three times: their weight, and what comes back when they hit and when they stand. */
export const SUMS_OF_ROW = 3;

/** Hands that a chart never reaches count this little, so that they decide only the cells that nothing else does. */
export const TRACE = 1e-9;
