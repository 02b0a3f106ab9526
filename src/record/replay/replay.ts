import type { BlackjackTypes } from '../../blackjack/game.ts';
import type { RamserTypes } from '../../ramser/game.ts';
import { attempt, type Refused } from '../errors.ts';
import type { GameRecord } from '../record.ts';
import { type BlackjackReplay, replayBlackjack } from './blackjack.ts';
import { type RamserReplay, replayRamser } from './ramser.ts';
import type { Watcher } from './referee.ts';

/** Where a record ends: the engine's state, with names as players, and who is next. */
export type Replay = BlackjackReplay | RamserReplay;

export interface Watchers {
  readonly blackjack?: Watcher<BlackjackTypes>;
  readonly ramser?: Watcher<RamserTypes>;
}

/** Referees a record with the game's engine. */
export const replayRecord = (record: GameRecord, watchers: Watchers = {}): Replay | Refused =>
  attempt(() =>
    record.game === 'ramser' ? replayRamser(record, watchers.ramser) : replayBlackjack(record, watchers.blackjack),
  );
