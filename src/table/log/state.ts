import type { BlackjackTypes } from '../../blackjack/game.ts';
import type { Game, Player } from '../../core/game.ts';
import type { RamserTypes } from '../../ramser/game.ts';
import { applyToRoom } from '../people/bookkeeping.ts';
import { emptyRoom, type Room } from '../people/room.ts';
import type { Entry, Header } from './log.ts';

export type TableGame = BlackjackTypes | RamserTypes;

/** What a table's log adds up to. */
export interface TableState<T extends TableGame> {
  readonly room: Room;
  readonly game: T['state'];
}

/** A table as it stood after its first `seq` entries. */
export interface Position<T extends TableGame> {
  readonly seq: number;
  readonly state: TableState<T>;
}

/** What a table asks about its game. Nothing here changes anything. */
export interface GameReader<T extends TableGame> {
  readonly game: Game<T>;
  /** The game's first state. It does not judge the rules, which a later release might no longer allow. */
  initialState(rules: T['rules']): T['state'];
  /** How many can sit down; 0 once the evening is over. */
  seats(state: T['state']): number;
  /** When somebody gets a seat that nobody had before. */
  readonly addsSeatsAfter: 'deal' | 'round';
  /** Those of whom the game keeps an account, seated or not. */
  accountHolders(state: T['state']): readonly Player[];
  /** The first version of the protocol whose devices can follow this event. */
  protocolOf(event: T['event']): number;
  dealsFinished(state: T['state']): number;
  /** The deal to which an event belongs, given the state before it. It never falls from one event to the next. */
  dealOf(state: T['state'], event: T['event']): number;
  betweenDeals(state: T['state']): boolean;
  /** Those who must answer before the deal goes on. */
  waitingFor(state: T['state']): readonly Player[];
  questionId(state: T['state'], player: Player): string | null;
}

/** The number of the deal that can begin; `null` during a deal and after dawn. */
export const nextDealOf = <T extends TableGame>(reader: GameReader<T>, game: T['state']): number | null =>
  reader.betweenDeals(game) ? reader.dealsFinished(game) + 1 : null;

export const beginsEvening = (entry: Entry<TableGame>): boolean =>
  entry.room.some(({ type }) => type === 'eveningBegun');

/** A table with nothing in its log but the header. */
export const beginning = <T extends TableGame>(reader: GameReader<T>, header: Header): Position<T> => ({
  seq: 1,
  state: { room: emptyRoom(header), game: reader.initialState(header.setup.rules) },
});

export function applyEntry<T extends TableGame>(
  reader: GameReader<T>,
  state: TableState<T>,
  entry: Entry<T>,
): TableState<T> {
  const game = beginsEvening(entry) ? reader.initialState(state.room.setup.rules) : state.game;
  const after = {
    room: entry.room.reduce(applyToRoom, state.room),
    game: entry.game.reduce((before, event) => reader.game.apply(before, event), game),
  };
  if (!after.room || !after.game) throw new Error('The entry holds an unknown event');
  return after;
}
