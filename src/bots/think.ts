import type { BlackjackMove } from '../blackjack/moves.ts';
import type { RamserMove } from '../ramser/moves.ts';
import { blackjackBot } from './blackjack/bot.ts';
import { playAtLevel } from './ramser/bot.ts';
import type { Situation } from './situation.ts';

/** A bot's move. `effort`, from 0 to 1, lets a busy host trade strength for time. */
export const think = (situation: Situation, seed: number, effort = 1): BlackjackMove | RamserMove =>
  situation.game === 'ramser'
    ? playAtLevel(situation.view, seed, situation.level, effort)
    : blackjackBot(situation.view);
