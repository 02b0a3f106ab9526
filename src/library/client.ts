/** `spieltisch/client` */

export type { BotLevel } from '../bots/situation.ts';
export { type JoinOptions, joinTable, type OpenOptions, openTable, watchTable } from '../client/enter.ts';
export type { TableMove, TableView } from '../client/games.ts';
export type { Deals, Strategy, TableClient } from '../client/table-client.ts';
export { TableError } from '../client/table-error.ts';
export type {
  Access,
  BetReturnCause,
  ClientMessage,
  Command,
  History,
  HostCommand,
  MemberView,
  Notice,
  OpeningRefusal,
  Phrase,
  Question,
  RoomRefusal,
  RoomView,
  ServerMessage,
  Settings,
  SettlementChange,
  SettlementTerms,
  TableRefusal,
  Wait,
  WaitingBet,
} from '../table/protocol/protocol.ts';
