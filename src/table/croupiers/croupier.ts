import type { BotLevel, Situation } from '../../bots/situation.ts';
import type { Draft } from '../log/draft.ts';
import type { GameReader, TableGame, TableState } from '../log/state.ts';
import type { Member } from '../people/room.ts';
import type { Command, OpeningRefusal, TableRefusal } from '../protocol/protocol.ts';

/** The commands whose meaning depends on the game. */
export type GameCommand = Command & {
  type: 'move' | 'refill' | 'sitOut' | 'repeatBets' | 'cut' | 'ask' | SettlementCommand;
};

type SettlementCommand = 'buyer' | 'owe' | 'lockSettlement' | 'payForBots' | 'dawn' | 'newEvening';

/** Runs one game at a table: it seats the members, brings the cards and passes moves on. */
export interface Croupier<T extends TableGame> extends GameReader<T> {
  /** The rules for a new table: the `usual` ones with the opener's changes, if they can be played. */
  chooseRules(usual: T['rules'], changes: Readonly<Record<string, unknown>>): T['rules'] | OpeningRefusal;
  obey(draft: Draft<T>, member: Member, command: GameCommand): TableRefusal | null;
  checkRemoval(state: TableState<T>, member: Member): TableRefusal | null;
  /** Just before a deal, takes off the table what should not be part of it. */
  clearAway(draft: Draft<T>): void;
  checkBegin(state: TableState<T>): TableRefusal | null;
  begin(draft: Draft<T>): void;
  /** Does all that follows by itself, such as drawing cards and seating newcomers. */
  tend(draft: Draft<T>): void;
  situation(view: T['view'], level: BotLevel): Situation;
  /** The move when the turn clock runs out; `null` leaves it to a bot. */
  timeoutMove(view: T['view']): T['move'] | null;
}

export type TableDraft<T extends TableGame> = Draft<T, Croupier<T>>;
