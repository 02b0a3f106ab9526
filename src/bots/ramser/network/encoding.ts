/** What the network's kernel and its host agree on. AssemblyScript reads this file too, so it holds only numbers. */

/** Hidden units. A feature has a row of this many weights, of 16 bits each. */
export const WIDTH = 64;
/** A weight of 1, as the kernel holds it. */
export const WEIGHT_UNIT = 1024;
export const MOST_OPTIONS = 5;

// A feature is a cell in a small table, such as "my best trump, with two unseen ones above it". These are the tables'
// first rows, each after the cells of the one before. After any change to the features, run `npm run train`.

// The hand, with a feature for each card and each suit.
export const TRUMP = 0;
export const TRUMP_COUNT = TRUMP + 3 * 8 * 3;
export const DEALERS_TRUMP = TRUMP_COUNT + 5 * 10;
export const PLAIN = DEALERS_TRUMP + 3 * 8;
export const SUIT = PLAIN + 7 * 3 * 3;

// The table, with features for each opponent.
export const PLACE = SUIT + 4 * 9 * 3;
export const BLIND_GONE = PLACE + 2 * 5 * 5;
export const OWN_PAST = BLIND_GONE + 2 * 5 * 5;
export const CALLER = OWN_PAST + 6 * 3;
export const RIVAL = CALLER + 6 * 3 * 4;
export const RIVAL_IN_TRICK = RIVAL + 6 * 4 * 4;
export const RIVAL_TRUMPS_LEFT = RIVAL_IN_TRICK + 4 * 2 * 2 * 2;
export const MOMENT = RIVAL_TRUMPS_LEFT + 2 * 5;
export const BEST_CARD = MOMENT + 4 * 2 * 4;
export const FINE = BEST_CARD + 4 * 7;
export const SWITCH = FINE + 6 * 2;
/** The player is sure that the others play plainly. */
export const SURE = SWITCH + 4;

// A card that could be given up.
export const CARD_RANK = SURE + 1;
export const CARD_IN_SUIT = CARD_RANK + 2 * 2 * 8;
export const CARD_UNSEEN = CARD_IN_SUIT + 2 * 2 * 3 * 3;
export const CARD_FOLLOWERS = CARD_UNSEEN + 2 * 9 * 2;
export const CARD_LEAVES = CARD_FOLLOWERS + 2 * 3 * 2 * 3;
export const CARD_MOMENT = CARD_LEAVES + 2 * 8;
export const CARD_DANGER = CARD_MOMENT + 2 * 4 * 4;

/** These rows weigh the hidden units: one for each kind of following and each trick. */
export const READOUT = CARD_DANGER + 4 * 2 * 4 * 3;

/** The Blind, the discard, in or out, leading and following each have all the tables, and so a network of their own. */
export const TOPIC_ROWS = READOUT + 4 * 4;
export const ROWS = 5 * TOPIC_ROWS;
