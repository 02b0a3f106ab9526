/**
 * How the kernel's tables are laid out. TypeScript builds them and AssemblyScript reads them, so this file is written
 * in what the two languages share.
 *
 * A hand, the player's or the dealer's, is a state machine that takes two cards at each step. A state is 16 bits: the
 * number of its row, two bits for what the hand needs of the dealer, and two for the cards that the step has used.
 */
export const ROW_SHIFT = 4;
export const NEEDS_SHIFT = 2;
export const USED_MASK = 3;

/** The hand waits for the dealer's total. */
export const NEEDS_TOTAL = 1;
/** Money hangs on whether the dealer has blackjack. */
export const NEEDS_SECOND_CARD = 2;

/** Two cards' points make one number below `ROW_LENGTH`: the first times `PAIR_BASE`, plus the second. */
export const PAIR_BASE = 11;
export const ROW_LENGTH = 128;

/** The first rows are outcomes, which no further card changes. The totals 17 to 21 follow `UNDER_17`. */
export const BUST = 0;
export const UNDER_17 = 1;
export const BLACKJACK = 7;
export const SURRENDERED = 8;
export const SPLIT = 9;
/** This is added to the outcome of a doubled hand. */
export const DOUBLED = 16;
export const OUTCOMES = 24;

/** Rows from here on do not take a card: they choose the next state by the count. */
export const FIRST_CHOICE = 512;
export const MOST_CHOICES = 2048;
/** A table by count has this length, and the count 0 in its middle. */
export const COUNT_SLOTS = 199;

/** What a hand of two cards may do depends on how it came about. */
export const AS_DEALT = 0;
export const MAY_RESPLIT = 1;
export const LAST_SPLIT = 2;
/** This is added where the player cannot pay for a double or a split. */
export const CANNOT_PAY = 3;
export const SITUATIONS = 6;

/** The columns are the upcards' points, and this one for a blackjack that the dealer has peeked at. */
export const PEEKED_BLACKJACK = 0;
export const COLUMNS = 11;

/** Results are counted in tenths of the stake, which holds 3:2, 6:5 and a surrender in whole numbers. */
export const WHOLE_STAKE = 10;

/** A card is a byte: its points, and above them which of the cards with those points it is. */
export const POINTS_MASK = 15;
export const CARD_CODES = 256;

/** There are two shoes, each with this many places: for its cards, for a refill, and for a deal that reads beyond both. */
export const PLACES = 4096;

/** The kernel sums `staked`, `net`, their squares and their product: for all bets together, and then for each. */
export const SUMS_OF_BET = 5;
export const BET_SLOTS = 5;
/** For each count, it sums the deals, their results, and the squares of those. */
export const SUMS_OF_COUNT = 3;
