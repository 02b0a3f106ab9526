/** `spieltisch/bots` */
export { blackjackBot } from '../bots/blackjack/bot.ts';
export { adviseRamser, type MoveValue, type RamserAdvice } from '../bots/ramser/advice.ts';
export { type ArenaResult, type Match, playArena, playArenaRounds, type RoundsResult } from '../bots/ramser/arena.ts';
export { baselineBot } from '../bots/ramser/baseline.ts';
export { type RamserBot, ramserBot } from '../bots/ramser/bot.ts';
export { randomBot } from '../bots/ramser/opponents.ts';
export { type ReviewedDecision, reviewDeal } from '../bots/ramser/review.ts';
