/** The games that records know. Reading, replaying and writing look a game up here, and never ask which one it is. */
import type { BlackjackTypes } from '../blackjack/game.ts';
import type { RamserTypes } from '../ramser/game.ts';
import type { BlackjackHistory, GameHistory, RamserHistory } from './history.ts';
import { readBlackjack } from './read/blackjack.ts';
import type { Context, Fields } from './read/fields.ts';
import { readRamser } from './read/ramser.ts';
import type { BlackjackRecord, GameRecord, RamserRecord } from './record.ts';
import { hasAllSuits, replayBlackjack } from './replay/blackjack.ts';
import { replayRamser } from './replay/ramser.ts';
import type { Watcher } from './replay/referee.ts';
import { blackjackResult, type Replay, type ReplayResult, ramserResult } from './replay/result.ts';
import type { GameName } from './setup.ts';
import { blackjackFields } from './write/blackjack.ts';
import { ramserFields } from './write/ramser.ts';
import { recordOfBlackjack } from './write/record-of-blackjack.ts';
import { recordOfRamser } from './write/record-of-ramser.ts';
import type { Field } from './write/yaml.ts';

export interface Watchers {
  readonly blackjack?: Watcher<BlackjackTypes>;
  readonly ramser?: Watcher<RamserTypes>;
}

/** Each method is only ever handed a record, replay or history of its own game. */
interface Format {
  /** The keys at the top of a record that only this game has. */
  readonly keys: readonly string[];
  read(fields: Fields<string>, context: Context): Pick<GameRecord, 'start' | 'deals'>;
  replay(record: GameRecord, watchers: Watchers): Replay;
  result(replay: Replay): ReplayResult;
  /** Whether it names the suit of each card that it names at all. */
  hasAllSuits(record: GameRecord): boolean;
  startsBetweenDeals(history: GameHistory): boolean;
  recordOf(history: GameHistory): GameRecord;
  write(record: GameRecord): { head: Field[]; deals: string[][] };
}

const blackjack: Format = {
  keys: ['bankroll'],
  read: readBlackjack,
  replay: (record: BlackjackRecord, watchers) => replayBlackjack(record, watchers.blackjack),
  result: blackjackResult,
  hasAllSuits,
  // A program may hand in the other game's state.
  startsBetweenDeals: ({ start }: BlackjackHistory) => start.felt?.phase === 'betting',
  recordOf: recordOfBlackjack,
  write: blackjackFields,
};

const ramser: Format = {
  keys: [],
  read: readRamser,
  replay: (record: RamserRecord, watchers) => replayRamser(record, watchers.ramser),
  result: ramserResult,
  hasAllSuits: () => true,
  startsBetweenDeals: ({ start }: RamserHistory) => start.mat === null,
  recordOf: recordOfRamser,
  write: ramserFields,
};

export const FORMATS: Readonly<Record<GameName, Format>> = { ragaz: blackjack, classic: blackjack, ramser };
