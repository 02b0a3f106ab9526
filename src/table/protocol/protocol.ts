/** What a device and a table say to each other, as JSON text. Types and constants only, so that it weighs nothing. */
import type { BlackjackEvent, BlackjackSeen } from '../../blackjack/events.ts';
import type { BlackjackMove } from '../../blackjack/moves.ts';
import type { BlackjackRefusal } from '../../blackjack/refusals.ts';
import type { BlackjackRulesRefusal, Preset } from '../../blackjack/rules.ts';
import type { BlackjackState, BlackjackView } from '../../blackjack/state.ts';
import type { BotLevel } from '../../bots/situation.ts';
import type { Player } from '../../core/game.ts';
import type { Rappen } from '../../core/money.ts';
import type { RamserEvent, RamserSeen } from '../../ramser/events.ts';
import type { Custom, RamserMove } from '../../ramser/moves.ts';
import type { RamserRefusal } from '../../ramser/refusals.ts';
import type { RamserRulesRefusal } from '../../ramser/rules.ts';
import type { RamserState, RamserView } from '../../ramser/state.ts';
import type { Proof } from '../../record/record.ts';
import type { GameName, Setup } from '../../record/setup.ts';

export type { GameName, Proof, Setup };

export const PHRASES = ['hello', 'goodLuck', 'wellPlayed', 'oops', 'thanks', 'oneMoment', 'cheers', 'bye'] as const;
export type Phrase = (typeof PHRASES)[number];

export const LONGEST_TABLE_NAME = 24;
export const TURN_SECONDS = { min: 15, max: 600 } as const;

export interface Settings {
  /** `null` is no turn clock. */
  readonly turnSeconds: number | null;
  readonly botLevel: BotLevel;
}

/** Opens a table, with its opener as host. */
export type Opening = Setup & {
  readonly name: string;
  /** The device's secret for its seat: 32 to 64 hex digits from secure entropy. */
  readonly token: string;
  /** How many bots sit down at once. */
  readonly bots: number;
  readonly settings: Settings;
};

export interface MemberView {
  /** The same id stands for this member in the game's views and events. */
  readonly id: Player;
  readonly name: string;
  readonly bot: boolean;
  /** From 1: the box at blackjack, the place in playing order at Ramser. `null` waits for a seat, or has left. */
  readonly seat: number | null;
  /** Has a device at the table. Always true of a bot. */
  readonly present: boolean;
  /** Wants the next deal to start. */
  readonly ready: boolean;
  /** At blackjack: no deal waits for this member. */
  readonly sittingOut: boolean;
  /** A bot plays this seat until its owner sends `resume`. */
  readonly standIn: boolean;
  readonly left: boolean;
}

export type RoomView = Setup & {
  readonly id: string;
  readonly openedAt: number;
  readonly host: Player | null;
  readonly settings: Settings;
  /** Also those who have left, whose names the slate and the history still need. */
  readonly members: readonly MemberView[];
  /** Whether a first deal has begun. */
  readonly started: boolean;
  /** Whether `join` would find a seat, now or after this deal or round. */
  readonly open: boolean;
  /** When the turn clock runs out, on the table's clock. */
  readonly deadline: number | null;
  /** The hash of the secret behind the next shuffle. */
  readonly commitment: string;
};

export type Command =
  | { readonly type: 'join'; readonly name: string }
  | { readonly type: 'rename'; readonly name: string }
  /** `question` is the game's `questionId` for the view on which the move was chosen. */
  | { readonly type: 'move'; readonly question: string; readonly move: BlackjackMove | RamserMove }
  | Custom
  /** `deal` is the number of the deal that is to start, from 1. */
  | { readonly type: 'ready'; readonly deal: number; readonly ready: boolean }
  | { readonly type: 'sitOut'; readonly out: boolean }
  /** At blackjack, between deals: tops the balance up to the starting bankroll. */
  | { readonly type: 'refill' }
  | { readonly type: 'say'; readonly phrase: Phrase }
  | { readonly type: 'leave' }
  /** Takes the seat back from a bot, or comes back after leaving. */
  | { readonly type: 'resume' }
  /** At Ramser, for the settlement. */
  | { readonly type: 'buyer'; readonly player: Player | null }
  | { readonly type: 'owe'; readonly player: Player; readonly amount: Rappen }
  | HostCommand;

export type HostCommand =
  /** Starts that deal without waiting for the others. */
  | { readonly type: 'deal'; readonly deal: number }
  | { readonly type: 'addBot' }
  /** Takes a bot, or somebody who is not present, off their seat. */
  | { readonly type: 'remove'; readonly member: Player }
  /** Lets a bot play for somebody who is not present. */
  | { readonly type: 'standIn'; readonly member: Player }
  | { readonly type: 'settings'; readonly settings: Settings }
  /** Morgengrauen, between two Ramser deals. */
  | { readonly type: 'dawn' };

export type ClientMessage =
  /** Always first. A token that no member holds watches, and may `join`. */
  | { readonly type: 'hello'; readonly token: string }
  /**
   * `id` is unique and at most 64 characters. Send one command at a time, and after a reconnection send it again
   * with the same id: it happens once. `entropy` is 32 hex digits for the next shuffle, of which each member's
   * latest counts.
   */
  | { readonly type: 'command'; readonly id: string; readonly command: Command; readonly entropy?: string }
  /** Finished deals: one, or those from `deal` to `through`, or without either the whole evening. */
  | { readonly type: 'history' | 'record'; readonly id: string; readonly deal?: number; readonly through?: number }
  | { readonly type: 'ping' };

/** Finished deals, with every card in the open. */
export type History = (
  | { readonly game: Preset; readonly start: BlackjackState; readonly events: readonly BlackjackEvent[] }
  | { readonly game: 'ramser'; readonly start: RamserState; readonly events: readonly RamserEvent[] }
) & {
  readonly names: readonly { readonly player: Player; readonly name: string }[];
  /** Of every shuffle from which these deals drew. */
  readonly proofs: readonly Proof[];
};

/** Something that happened beside the game. */
export type Notice =
  | { readonly type: 'said'; readonly member: Player; readonly phrase: Phrase }
  /** The move in this update was not the member's own. */
  | { readonly type: 'movedFor'; readonly member: Player; readonly by: 'standIn' | 'clock' }
  /** First without its secret, when it happens; again with it, when its cards are finished with. */
  | { readonly type: 'shuffle'; readonly proof: Proof };

export type RoomRefusal = Readonly<
  | { code: 'badMessage'; detail: string }
  | { code: 'badName' | 'tableFull' | 'notAMember' | 'alreadyAMember' | 'hostOnly' | 'noSuchMember' }
  | { code: 'nameTaken'; name: string }
  /** The question has been answered or has passed. Nothing to tell the player. */
  | { code: 'tooLate' }
  | { code: 'historyDamaged' | 'notSeated' | 'notInThisGame' | 'memberPresent' | 'seatInUse' | 'noRefillNeeded' }
  | { code: 'tooFewPlayers'; needed: number }
  | { code: 'dealNotFinished'; deal: number }
  /** Nothing has changed, and the same command may be sent again. */
  | { code: 'notStored' }
>;

export type TableRefusal = RoomRefusal | BlackjackRefusal | RamserRefusal;
export type OpeningRefusal = RoomRefusal | BlackjackRulesRefusal | RamserRulesRefusal;

export type ServerMessage =
  /** The answer to `hello`. It comes again whenever the device becomes somebody else, as after `join`. */
  | {
      readonly type: 'state';
      readonly now: number;
      readonly you: Player | null;
      readonly room: RoomView;
      readonly view: BlackjackView | RamserView;
    }
  /** Fold `events` into the view with the game's `follow`. `room` is as it stands after them, if it has changed. */
  | {
      readonly type: 'update';
      readonly events: readonly BlackjackSeen[] | readonly RamserSeen[];
      readonly room?: RoomView;
      readonly notices?: readonly Notice[];
      /** Acknowledges this device's command, as `done` does. */
      readonly done?: string;
    }
  | { readonly type: 'done'; readonly id: string }
  /** `id` is `null` where the message could not be read. */
  | { readonly type: 'refused'; readonly id: string | null; readonly refusal: TableRefusal }
  | { readonly type: 'history'; readonly id: string; readonly history: History }
  /** YAML, as `spieltisch replay` reads it. */
  | { readonly type: 'record'; readonly id: string; readonly text: string }
  | { readonly type: 'pong'; readonly now: number };

/** Why a server closes a socket. After any other code, a device simply connects again. */
export const CLOSE_CODES = {
  noSuchTable: 4404,
  tooManyWatchers: 4409,
  /** Too many sockets or messages: wait, then connect again. */
  slowDown: 4429,
  /** The log cannot be read, or a bug has stopped this table. */
  tableDamaged: 4500,
} as const;
