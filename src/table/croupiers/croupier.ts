import type { BlackjackTypes } from '../../blackjack/game.ts';
import type { BotLevel, Situation } from '../../bots/situation.ts';
import type { Game, Player } from '../../core/game.ts';
import type { RamserTypes } from '../../ramser/game.ts';
import type { Draft } from '../log/draft.ts';
import type { Member, Room } from '../people/room.ts';
import type { Command, TableRefusal } from '../protocol/protocol.ts';

export type TableGame = BlackjackTypes | RamserTypes;

export interface TableState<T extends TableGame> {
  readonly room: Room;
  readonly game: T['state'];
}

/** The commands whose meaning depends on the game. */
export type GameCommand = Command & { type: 'move' | 'cut' | 'ask' | 'refill' | 'sitOut' | 'buyer' | 'owe' | 'dawn' };

/** Runs one game at a table: it seats the members, brings the cards and passes moves on. */
export interface Croupier<T extends TableGame> {
  readonly game: Game<T>;
  /** How many can sit down; 0 once the evening is over. */
  seats(state: T['state']): number;
  dealsFinished(state: T['state']): number;
  /** The deal to which an event belongs, given the state before it. It never falls from one event to the next. */
  dealOf(state: T['state'], event: T['event']): number;
  betweenDeals(state: T['state']): boolean;
  /** Those who must answer before the deal goes on. */
  waitingFor(state: T['state']): readonly Player[];
  questionId(state: T['state'], player: Player): string | null;
  obey(draft: Draft<T>, member: Member, command: GameCommand): TableRefusal | null;
  checkRemoval(state: TableState<T>, member: Member): TableRefusal | null;
  begin(draft: Draft<T>): TableRefusal | null;
  /** Does all that needs nobody's word. */
  tend(draft: Draft<T>): void;
  situation(view: T['view'], level: BotLevel): Situation;
  /** The move when the turn clock runs out; `null` leaves it to a bot. */
  timeoutMove(view: T['view']): T['move'] | null;
}
