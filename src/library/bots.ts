/** `spieltisch/bots` */
import * as arena from '../bots/ramser/arena.ts';
import { checkOptionsOf } from '../core/slips.ts';

export { blackjackBot } from '../bots/blackjack/bot.ts';
export { adviseRamser, type MoveValue, type RamserAdvice } from '../bots/ramser/advice.ts';
export type { ArenaResult, Match, RoundsResult } from '../bots/ramser/arena.ts';
export { baselineBot } from '../bots/ramser/baseline.ts';
export { type RamserBot, ramserBot } from '../bots/ramser/bot.ts';
export { randomBot } from '../bots/ramser/opponents.ts';
export { type ReviewedDecision, reviewDeal } from '../bots/ramser/review.ts';
export type { Company } from '../bots/ramser/styles/levels.ts';
export type { BotLevel } from '../bots/situation.ts';

const MATCH = ['players', 'seed', 'challenger', 'opponent', 'rules'] as const;

/** Plays each deal once with the challenger in each seat, from an empty slate. */
export function playArena(match: arena.Match & { readonly deals: number }): arena.ArenaResult {
  checkOptionsOf('playArena', match, ['deals', ...MATCH]);
  return arena.playArena(match);
}

/** Plays each round, to its last sausage, once with the challenger in each seat. */
export function playArenaRounds(match: arena.Match & { readonly rounds: number }): arena.RoundsResult {
  checkOptionsOf('playArenaRounds', match, ['rounds', ...MATCH]);
  return arena.playArenaRounds(match);
}
