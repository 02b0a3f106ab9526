/** The games that the commands know. Each part loads when it is called, so that `replay` builds no odds tables. */
import type { Player } from '../../core/game.ts';
import type { GameRecord } from '../../record/record.ts';
import type { Replay } from '../../record/replay/replay.ts';
import type { GameName } from '../../record/setup.ts';
import type { Reviewer, Said, Sampling, Story } from './parts.ts';

/** Each method is only ever handed a record or replay of its own game. */
interface GameParts {
  story(): Promise<{ storyOf(record: GameRecord): Story }>;
  advice(): Promise<{ adviceOn(replay: Replay, player: Player, sampling: Sampling): Said }>;
  review(): Promise<{ reviewer: Reviewer }>;
}

const blackjack: GameParts = {
  story: () => import('./blackjack/story.ts'),
  advice: () => import('./blackjack/advice.ts'),
  review: () => import('./blackjack/review.ts'),
};

const ramser: GameParts = {
  story: () => import('./ramser/story.ts'),
  advice: () => import('./ramser/advice.ts'),
  review: () => import('./ramser/review.ts'),
};

export const GAMES: Readonly<Record<GameName, GameParts>> = { ragaz: blackjack, classic: blackjack, ramser };
