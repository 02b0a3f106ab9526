/** What a device is told about the people at a table. */
import type { BlackjackRefusal } from '../../blackjack/refusals.ts';
import type { BotLevel } from '../../bots/situation.ts';
import type { Player } from '../../core/game.ts';
import type { Rappen } from '../../core/money.ts';
import type { Setup } from '../../record/setup.ts';

export interface Settings {
  /** `null` is no turn clock. */
  readonly turnSeconds: number | null;
  readonly botLevel: BotLevel;
}

/**
 * What a device is to the table. Only a `member` and a `watcher` see it. `outside` is a stranger at a closed door, and
 * `signedOut` holds a token that another one has replaced.
 */
export type Access = 'member' | 'watcher' | 'outside' | 'knocking' | 'expelled' | 'signedOut';

/** A blackjack bet behind an owner who has not staked yet. */
export interface WaitingBet {
  readonly box: number;
  readonly owner: Player;
  readonly stake: Rappen;
  readonly perfectPairs: Rappen;
}

/** Why a bet went back to its player. `away` is a bet that somebody left lying without getting ready. */
export type BetReturnCause = 'ownerWithdrew' | 'noOwnerStake' | 'boxTaken' | 'away' | BlackjackRefusal;

export interface MemberView {
  /** The same id stands for this member in the game's views and events. */
  readonly id: Player;
  readonly name: string;
  readonly bot: boolean;
  /** From 1: the box at blackjack, the place in playing order at Ramser. `null` waits for a seat, or has left. */
  readonly seat: number | null;
  /** When somebody who waits for a seat will get one. */
  readonly seatAfter: 'deal' | 'round' | 'vacancy' | null;
  /** Has a device at the table, and has not ignored a call. Always true of a bot. */
  readonly present: boolean;
  /** On the table's clock; `null` while present. */
  readonly awaySince: number | null;
  /** When this member was called, on the table's clock, if they have not answered yet. */
  readonly calledAt: number | null;
  /** Wants the next deal to start. */
  readonly ready: boolean;
  /** At blackjack: no deal waits for this member. */
  readonly sittingOut: boolean;
  /** A bot plays this seat until its owner sends `resume`. */
  readonly standIn: boolean;
  readonly left: boolean;
  /** Waits for the host's `admit`, and is no player yet. */
  readonly knocking: boolean;
  /** Has also `left`. */
  readonly expelled: boolean;
  readonly waitingBets: readonly WaitingBet[];
}

/** Somebody whom the table waits for, and what will happen when. The turn of a player who is present is not one. */
export interface Wait {
  readonly member: Player;
  /** `move`: is asked, and away. `ready`: somebody else is ready. `host`: is the host, and away. */
  readonly for: 'move' | 'ready' | 'host';
  /** `null` if nothing will happen by itself. */
  readonly outcome: 'clockMoves' | 'dealStarts' | 'notWaitedFor' | 'hostPasses' | null;
  /** On the table's clock. */
  readonly at: number | null;
}

export type SettlementChange = { readonly by: Player; readonly at: number } & Readonly<
  | { what: 'buyer'; player: Player | null; before: Player | null }
  | { what: 'owe'; player: Player; amount: Rappen; before: Rappen }
  | { what: 'lock' | 'bots'; value: boolean }
>;

/** How a Ramser evening is settled, beside what its slate holds. */
export interface SettlementTerms {
  /** Only the host may name the buyer and change debts. */
  readonly locked: boolean;
  readonly peoplePayForBots: boolean;
  /** The latest change of the buyer, of each player's debt, of the lock and of the bots' shares, oldest first. */
  readonly changes: readonly SettlementChange[];
}

export type RoomView = Setup & {
  readonly id: string;
  readonly openedAt: number;
  /** From 1. Deals count from 1 in each evening. */
  readonly evening: number;
  readonly eveningBegunAt: number;
  readonly host: Player | null;
  readonly settings: Settings;
  /** Also those who knock, and those who have left, whose names the slate and the history still need. */
  readonly members: readonly MemberView[];
  /** Whether a first deal has begun. */
  readonly started: boolean;
  /** Whether `join` would find a seat, now or after this deal or round. */
  readonly open: boolean;
  readonly doorOpen: boolean;
  /** The deal that `ready` must name; `null` during a deal and after dawn. */
  readonly nextDeal: number | null;
  /** When the turn clock runs out, on the table's clock. */
  readonly deadline: number | null;
  readonly waits: readonly Wait[];
  /** While the host is away: from when any member may send `deal` and `standIn`. */
  readonly guestsGoOnAt: number | null;
  readonly settlement: SettlementTerms;
  /** The hash of the secret behind the next shuffle. */
  readonly commitment: string;
};
