/** What a device and a table say to each other, as JSON text. Types and constants only, so that it weighs nothing. */
import type { BlackjackEvent, BlackjackSeen } from '../../blackjack/events.ts';
import type { BlackjackMove, BlackjackOffer } from '../../blackjack/moves.ts';
import type { BlackjackRefusal } from '../../blackjack/refusals.ts';
import type { BlackjackRulesRefusal, Preset } from '../../blackjack/rules.ts';
import type { BlackjackState, BlackjackView } from '../../blackjack/state.ts';
import type { Player } from '../../core/game.ts';
import { FRANC, type Rappen } from '../../core/money.ts';
import type { RamserEvent, RamserSeen } from '../../ramser/events.ts';
import type { Custom, RamserMove } from '../../ramser/moves.ts';
import type { RamserRefusal } from '../../ramser/refusals.ts';
import type { RamserRulesRefusal } from '../../ramser/rules.ts';
import type { RamserState, RamserView } from '../../ramser/state.ts';
import type { Heading, Proof } from '../../record/record.ts';
import type { GameName, Setup } from '../../record/setup.ts';
import type { Access, BetReturnCause, RoomView, Settings, SettlementChange } from './room-view.ts';

export type * from './room-view.ts';
export type { GameName, Proof, Setup };

export const PHRASES = ['hello', 'goodLuck', 'wellPlayed', 'oops', 'thanks', 'oneMoment', 'cheers', 'bye'] as const;
export type Phrase = (typeof PHRASES)[number];

export const LONGEST_TABLE_NAME = 24;
export const TURN_SECONDS = { min: 15, max: 600 } as const;

/** Whoever does not answer a call within this time counts as away. */
export const CALL_SECONDS = 30;

/** What a blackjack player sits down with, and what `refill` tops up to. */
export const bankrollFor = ({ minBet }: { readonly minBet: Rappen }): Rappen => Math.max(1000 * FRANC, 50 * minBet);

/** The newest protocol that a `hello` can name. */
export const PROTOCOL = 2;

/** Opens a table, with its opener as host. */
export type Opening = Setup & {
  readonly name: string;
  /** The device's secret for its seat: 32 to 64 hex digits from secure entropy. */
  readonly token: string;
  /** How many bots sit down at once. */
  readonly bots: number;
  readonly settings: Settings;
};

/** What a device's seat is asked. */
export interface Question {
  /** What a `move` must name. */
  readonly id: string;
  readonly legal: readonly BlackjackOffer[] | readonly RamserMove[];
}

export type Command =
  /** `knock` asks the host even at an open door, and the name may be taken: so somebody who lost their token comes back. */
  | { readonly type: 'join'; readonly name: string; readonly knock?: boolean }
  | { readonly type: 'rename'; readonly name: string }
  /** `question` is the game's `questionId` for the view on which the move was chosen. */
  | { readonly type: 'move'; readonly question: string; readonly move: BlackjackMove | RamserMove }
  | Custom
  /** `deal` is the number of the deal that is to start, from 1. */
  | { readonly type: 'ready'; readonly deal: number; readonly ready: boolean }
  /** At blackjack: the bets of the deal before again. A bet behind waits for its owner's stake. */
  | { readonly type: 'repeatBets'; readonly deal: number; readonly ready?: boolean }
  /** The question is on the screen now, so the turn clock need not allow for showing the cards any longer. */
  | { readonly type: 'startClock'; readonly question: string }
  /** This device goes on with another token, and the member's other devices are signed out. */
  | { readonly type: 'newToken'; readonly token: string }
  | { readonly type: 'sitOut'; readonly out: boolean }
  /** At blackjack, between deals: tops the balance up to the starting bankroll. */
  | { readonly type: 'refill' }
  | { readonly type: 'say'; readonly phrase: Phrase }
  /** Asks somebody whom the table waits for whether they are still there. Any command but `startClock` answers. */
  | { readonly type: 'call'; readonly member: Player }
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
  /** Takes a bot, or somebody who is not present, off their seat. It also turns a knock away. */
  | { readonly type: 'remove'; readonly member: Player }
  /** Lets a bot play for somebody who is not present. */
  | { readonly type: 'standIn'; readonly member: Player }
  | { readonly type: 'settings'; readonly settings: Settings }
  /** Morgengrauen, between two Ramser deals. */
  | { readonly type: 'dawn' }
  /** Takes anybody off the table, and bars their token. */
  | { readonly type: 'expel'; readonly member: Player }
  /** While the door is closed, a `join` only knocks, and strangers do not watch. */
  | { readonly type: 'door'; readonly open: boolean }
  /** Lets in somebody who knocks or was expelled. With `as`, their device becomes that member's only one. */
  | { readonly type: 'admit'; readonly member: Player; readonly as?: Player }
  | { readonly type: 'handOver'; readonly member: Player }
  | { readonly type: 'lockSettlement'; readonly locked: boolean }
  /** Whether the people of each stretch share what falls to its bots. */
  | { readonly type: 'payForBots'; readonly shared: boolean }
  /** After dawn: a fresh slate and bill for the same people. */
  | { readonly type: 'newEvening' };

export type ClientMessage =
  /**
   * Always first. A token that no member holds watches, and may `join`. Without `protocol` it is 1, and the device gets
   * a new `state` in place of game events that came later.
   */
  | { readonly type: 'hello'; readonly token: string; readonly protocol?: number }
  /**
   * `id` is unique and at most 64 characters. Send one command at a time, and after a reconnection send it again
   * with the same id: it happens once. `entropy` is 32 hex digits for the next shuffle, of which each member's
   * latest counts.
   */
  | { readonly type: 'command'; readonly id: string; readonly command: Command; readonly entropy?: string }
  /** Finished deals: one, or those from `deal` to `through`, or without either the whole evening. */
  | {
      readonly type: 'history' | 'record';
      readonly id: string;
      readonly deal?: number;
      readonly through?: number;
      readonly evening?: number;
    }
  | { readonly type: 'ping' };

/** Finished deals, with every card in the open. */
export type History = (
  | { readonly game: Preset; readonly start: BlackjackState; readonly events: readonly BlackjackEvent[] }
  | { readonly game: 'ramser'; readonly start: RamserState; readonly events: readonly RamserEvent[] }
) &
  Heading & {
    readonly names: readonly { readonly player: Player; readonly name: string }[];
    /** Of every shuffle from which these deals drew. */
    readonly proofs: readonly Proof[];
    /** Where `events` has what the clock or a stand-in did in a person's name, as indexes. Left out if nowhere. */
    readonly movedFor?: readonly number[];
  };

/** Something that happened beside the game. */
export type Notice =
  | { readonly type: 'said'; readonly member: Player; readonly phrase: Phrase }
  /** The move in this update was not the member's own. */
  | { readonly type: 'movedFor'; readonly member: Player; readonly by: 'standIn' | 'clock' }
  /** First without its secret, when it happens; again with it, when its cards are finished with. */
  | { readonly type: 'shuffle'; readonly proof: Proof }
  | { readonly type: 'knocked' | 'expelled' | 'host'; readonly member: Player }
  | { readonly type: 'admitted'; readonly member: Player; readonly as: Player | null }
  /** `from` is a bot, or has left. */
  | { readonly type: 'tookSeat'; readonly member: Player; readonly from: Player }
  | { readonly type: 'standIn' | 'called'; readonly member: Player; readonly by: Player }
  | { readonly type: 'door'; readonly open: boolean }
  | { readonly type: 'settlement'; readonly change: SettlementChange }
  /** The member is no longer ready. */
  | { readonly type: 'betReturned'; readonly member: Player; readonly box: number; readonly why: BetReturnCause };

export type RoomRefusal = Readonly<
  | { code: 'badMessage'; detail: string }
  | { code: 'badName' | 'tableFull' | 'notAMember' | 'alreadyAMember' | 'hostOnly' | 'noSuchMember' }
  | { code: 'nameTaken'; name: string }
  /** The question has been answered or has passed. Nothing to tell the player. */
  | { code: 'tooLate' }
  | { code: 'historyDamaged' | 'notSeated' | 'notInThisGame' | 'memberPresent' | 'seatInUse' | 'noRefillNeeded' }
  | { code: 'expelled' | 'signedOut' | 'doorClosed' | 'notAdmitted' | 'tooManyKnocks' | 'notKnocking' }
  | { code: 'memberAway' | 'notOnYourself' | 'settlementLocked' | 'eveningNotOver' | 'noSuchEvening' }
  | { code: 'noEarlierBets' | 'logFull' | 'buyerIsBot' }
  | { code: 'saidTooMuch'; retrySeconds: number }
  | { code: 'tooFewPlayers'; needed: number }
  | { code: 'dealNotFinished'; deal: number }
  /** Nothing has changed, and the same command may be sent again. */
  | { code: 'notStored' }
  /** Nothing has changed, and nothing will until whoever runs the server makes room. */
  | { code: 'storeFull' }
>;

export type TableRefusal = RoomRefusal | BlackjackRefusal | RamserRefusal;
export type OpeningRefusal = RoomRefusal | BlackjackRulesRefusal | RamserRulesRefusal;

export type ServerMessage =
  /** The answer to `hello`. It comes again whenever the device becomes somebody else, and with a new evening. */
  | {
      readonly type: 'state';
      readonly now: number;
      readonly you: Player | null;
      readonly access: Access;
      readonly room: RoomView;
      readonly view: BlackjackView | RamserView;
      readonly question: Question | null;
    }
  /** Fold `events` into the view with the game's `follow`. `room` is as it stands after them, if it has changed. */
  | {
      readonly type: 'update';
      readonly events: readonly BlackjackSeen[] | readonly RamserSeen[];
      readonly room?: RoomView;
      readonly notices?: readonly Notice[];
      /** Left out while it has not changed. */
      readonly question?: Question | null;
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
