import type { BlackjackMove } from '../blackjack/moves.ts';
import type { RamserMove } from '../ramser/moves.ts';
import { blackjackBot } from './blackjack/bot.ts';
import { playAtLevel } from './ramser/bot.ts';
import type { Situation } from './situation.ts';

/** It is only ever handed a situation of its own game. */
interface Bot {
  think(situation: Situation, seed: number, effort: number): BlackjackMove | RamserMove;
}

const BOTS: Readonly<Record<Situation['game'], Bot>> = {
  blackjack: { think: ({ view }: Situation & { game: 'blackjack' }) => blackjackBot(view) },
  ramser: {
    think: ({ view, level }: Situation & { game: 'ramser' }, seed, effort) => playAtLevel(view, seed, level, effort),
  },
};

/** A bot's move. `effort`, from 0 to 1, lets a busy host trade strength for time. */
export const think = (situation: Situation, seed: number, effort = 1): BlackjackMove | RamserMove =>
  BOTS[situation.game].think(situation, seed, effort);
