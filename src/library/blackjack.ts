/** `spieltisch/blackjack` */
export type { BlackjackEvent, BlackjackSeen } from '../blackjack/events.ts';
export { blackjack } from '../blackjack/game.ts';
export { totalOf } from '../blackjack/hand.ts';
export type { BlackjackInput, BlackjackMove, BlackjackNext, BlackjackOffer } from '../blackjack/moves.ts';
export type { BlackjackRefusal } from '../blackjack/refusals.ts';
export { type BlackjackRules, checkBlackjackRules, PRESETS } from '../blackjack/rules.ts';
export { cardsToShuffle } from '../blackjack/shoe.ts';
export type { BlackjackState, BlackjackView, Felt } from '../blackjack/state.ts';
export { blackjackRefusalText } from '../text/blackjack.ts';
