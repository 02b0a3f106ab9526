/** What a table stores. A change here, or in a game's events, needs a new `LOG_VERSION` and a step in `upgrade`. */
import type { Card } from '../../core/cards.ts';
import type { GameTypes, Player } from '../../core/game.ts';
import { upgradeRules } from '../../core/house-rules.ts';
import { known } from '../../core/lists.ts';
import type { Rappen } from '../../core/money.ts';
import { RULEBOOKS } from '../../record/setup.ts';
import type { BetReturnCause, Phrase, Settings, SettlementChange, Setup, WaitingBet } from '../protocol/protocol.ts';

export const LOG_VERSION = 2;

/** Entry 0. It holds the full rules, so that a changed preset cannot change a table. */
export interface Header {
  readonly version: number;
  readonly at: number;
  readonly setup: Setup;
  readonly settings: Settings;
}

export interface Deadline {
  readonly at: number;
  /** The ids of the turns that run out then. */
  readonly questions: readonly string[];
}

export interface KeptPurse {
  readonly balance: Rappen | null;
  readonly net: Rappen;
}

export type RoomEvent = Readonly<
  /** A bot has no token. */
  | { type: 'joined' | 'knocked'; member: Player; name: string; tokenHash: string | null }
  | { type: 'renamed'; member: Player; name: string }
  | { type: 'seated'; member: Player; seat: number | null }
  /** It follows the `seated` events with which a seat has changed hands. */
  | { type: 'tookSeat'; member: Player; from: Player }
  /** Only format 1 has it: from here on the member goes by the bot's id, and so inherits its past. */
  | { type: 'tookOver'; member: Player; bot: Player }
  | { type: 'left' | 'resumed' | 'admitted' | 'expelled' | 'forgotten' | 'fillsIn'; member: Player }
  | { type: 'standIn'; member: Player; by: Player }
  | { type: 'called'; member: Player; by: Player; at: number }
  /** The member's call is over. */
  | { type: 'answered'; member: Player }
  | { type: 'tokenMoved'; from: Player; to: Player }
  | { type: 'tokenChanged'; member: Player; tokenHash: string }
  | { type: 'door'; open: boolean }
  | { type: 'purseKept'; member: Player; purse: KeptPurse }
  /** Replaces the member's waiting bets. */
  | { type: 'betsWaiting'; member: Player; bets: readonly WaitingBet[] }
  | { type: 'betReturned'; member: Player; box: number; why: BetReturnCause }
  | { type: 'settlement'; change: SettlementChange }
  /** The game starts afresh, before the game events of this entry. The evening before had `dealsBefore` deals. */
  | { type: 'eveningBegun'; at: number; dealsBefore: number }
  | { type: 'ready' | 'sittingOut'; member: Player; value: boolean }
  | { type: 'host'; member: Player | null }
  | { type: 'settings'; settings: Settings }
  | { type: 'dealBegun' }
  | { type: 'deadline'; deadline: Deadline | null }
  | { type: 'commanded'; member: Player; id: string; entropy: string | null }
  | { type: 'said'; member: Player; phrase: Phrase; at: number }
  | { type: 'movedFor'; member: Player; by: 'standIn' | 'clock' }
  /** Never leaves the host: the secret of the next shuffle. */
  | { type: 'committed'; secret: string; commitment: string }
  /** Uses up the committed secret. `cards` never leave the host. */
  | { type: 'shuffled'; deal: number; entropy: readonly string[]; cards: readonly Card[] }
  | { type: 'drew'; count: number }
  /** The cards of all shuffles so far were finished with after this deal. */
  | { type: 'revealed'; deal: number }
>;

/** One command with all that followed from it. It is stored whole or not at all. */
export interface Entry<T extends GameTypes> {
  /** The format in which it was written. One log can hold entries of several releases. */
  readonly version: number;
  readonly at: number;
  readonly room: readonly RoomEvent[];
  readonly game: readonly T['event'][];
}

export class DamagedLog extends Error {}

export class NewerLog extends Error {}

function checkVersion(version: number): void {
  if (version > LOG_VERSION) {
    throw new NewerLog(`This table has log format ${version}, and this release reads up to ${LOG_VERSION}.`);
  }
  if (!Number.isInteger(version) || version < 1) throw new Error('The format version is missing');
}

/** A house rule that came after the table was opened gets the value that plays as before. */
export const upgradeSetup = ({ game, rules }: Setup): Setup =>
  ({ game, rules: upgradeRules(RULEBOOKS[game].declared, rules) }) as Setup;

export function parseHeader(text: string): Header {
  const header: Header = JSON.parse(text);
  checkVersion(header.version);
  return { ...header, setup: upgradeSetup(header.setup) };
}

/** Gives an older entry today's shape, one format after the other. What is stored is never rewritten. */
function upgrade<T extends GameTypes>(stored: Entry<T>): Entry<T> {
  let entry = stored;
  if (entry.version === 1) {
    // Format 2 says when a phrase was said, and who called a stand-in.
    const { at } = entry;
    const sender = entry.room.find((event) => event.type === 'commanded')?.member;
    const room = entry.room.map((event) => {
      if (event.type === 'said') return { ...event, at };
      return event.type === 'standIn' ? { ...event, by: known(sender, 'command') } : event;
    });
    entry = { ...entry, version: 2, room };
  }
  return entry;
}

export function parseEntry<T extends GameTypes>(text: string): Entry<T> {
  // Entries of format 1 do not name their format.
  const { version = 1, at, room, game }: Entry<T> = JSON.parse(text);
  checkVersion(version);
  if (!Array.isArray(room) || !Array.isArray(game)) throw new Error('The entry has no events');
  return upgrade({ version, at, room, game });
}

/** Runs `read`, and blames any failure on entry `seq`. The cause is left out, as it may quote a secret. */
export function readingEntry<Result>(seq: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof NewerLog ? error : new DamagedLog(`Entry ${seq} of the table's log cannot be read.`);
  }
}
