import type { BlackjackView } from '../blackjack/state.ts';
import type { RamserView } from '../ramser/state.ts';

export const BOT_LEVELS = ['beginner', 'regular', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that a bot is told. */
export type Situation =
  | { readonly game: 'blackjack'; readonly view: BlackjackView }
  | { readonly game: 'ramser'; readonly view: RamserView; readonly level: BotLevel };
