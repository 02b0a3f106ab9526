import { attempt, type Refused } from '../errors.ts';
import { FORMATS, type Watchers } from '../games.ts';
import type { GameRecord } from '../record.ts';
import type { Replay, ReplayResult } from './result.ts';

export type { Replay, ReplayResult };

/** Referees a record with the game's engine. */
export const replayRecord = (record: GameRecord, watchers: Watchers = {}): Replay | Refused =>
  attempt(() => FORMATS[record.game].replay(record, watchers));

export const resultOf = (replay: Replay): ReplayResult => FORMATS[replay.game].result(replay);
