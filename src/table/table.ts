/** What a host sees of a table. */
import type { Player } from '../core/game.ts';
import { recordText } from '../record/write/write.ts';
import type { DealRange } from './log/history.ts';
import type { Pace } from './log/pages.ts';
import type { ClientMessage, History, RoomRefusal, RoomView, ServerMessage } from './protocol/protocol.ts';

export interface Hooks {
  /** This table has stored an entry, and its log now has `seq` of them. */
  onAppend?(seq: number): void;
  /** `presentHere()` has changed. */
  onPresence?(): void;
  /** The store or a bot has failed. The table is whole, and goes on. */
  onTrouble?(error: unknown): void;
  /** A bug or a damaged log has stopped this table. Its devices hear nothing more. */
  onCrash?(error: unknown): void;
  /** Paces the reading of the log when the table is loaded. */
  readonly pace?: Pace;
}

export type LookBack = ClientMessage & { type: 'history' | 'record' };

/** Answers a device's request for finished deals, in its own time. */
export type AnswerLookBack = (
  request: LookBack,
  read: (pace?: Pace) => Promise<History | RoomRefusal>,
) => Promise<void>;

export interface Connection {
  /** Resolves when the message has been answered, and never rejects. */
  receive(text: string): Promise<void>;
  /** Also of somebody who knocks. `null` for a watcher, and before the hello. */
  member(): Player | null;
  close(): void;
}

export interface Table {
  readonly id: string;
  /** `send` must not throw. Without `answer`, a look back is answered at once and in one piece. */
  connect(send: (text: string) => void, answer?: AnswerLookBack): Connection;
  room(): RoomView;
  /** How many entries of the log this table has seen. */
  seq(): number;
  watchers(): number;
  /** Finished deals, for somebody who has only the table's id. A closed door refuses them. */
  history(range: DealRange, pace?: Pace): Promise<History | RoomRefusal>;
  /** The same as a record, in YAML. */
  record(range?: DealRange): Promise<string | RoomRefusal>;
  /** Resolves once all that has been received is handled. Look backs are not waited for. */
  drained(): Promise<void>;
  /** Reads what another server has appended. */
  catchUp(): Promise<void>;
  presentHere(): readonly Player[];
  presentElsewhere(members: readonly Player[]): void;
  /** Finishes what has been received, then does nothing more. */
  stop(): Promise<void>;
}

export function answerTo({ id, type }: LookBack, history: History | RoomRefusal): ServerMessage {
  if ('code' in history) return { type: 'refused', id, refusal: history };
  return type === 'history' ? { type, id, history } : { type, id, text: recordText(history) };
}
