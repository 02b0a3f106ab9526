/** A record after reading: its values are checked, and its moves not yet. Money is in Rappen, and a player goes by name. */

import type { Bet } from '../blackjack/state.ts';
import type { Player } from '../core/game.ts';
import type { Rappen } from '../core/money.ts';
import type { Distribution } from '../ramser/dealing.ts';
import type { EveningInput, RamserInput, TricksTaken } from '../ramser/moves.ts';
import type { Sausage } from '../ramser/rules.ts';
import type { Stretch } from '../ramser/state.ts';
import type { Named } from './notation/cards.ts';
import type { BlackjackAnswer, RamserSaying } from './notation/verbs.ts';
import type { BlackjackSetup, RamserSetup } from './setup.ts';

export const RECORD_VERSION = 1;

/** Where something stood in the text, if it was read from one. */
interface Lined {
  readonly line?: number | undefined;
}

/** Which evening a record is of. */
export interface Heading {
  /** Stays the same in every export of one evening. */
  readonly id?: string | undefined;
  /** As `2026-03-14`. */
  readonly date?: string | undefined;
  readonly title?: string | undefined;
  /** Tells the slate which of two exports is the later. */
  readonly revision?: string | undefined;
}

export interface Step<Input> extends Lined {
  readonly input: Input;
  /** What else the typed text can mean. The replay takes the one that is allowed at that moment. */
  readonly or?: { readonly text: string; readonly inputs: readonly Input[] };
}

/** One shuffle, as its table published it. */
export interface Proof {
  /** The deal in which it happened, as the table counts. */
  readonly deal: number;
  readonly commitment: string;
  readonly entropy: readonly string[];
  /** `null` while its cards are in play. */
  readonly secret: string | null;
}

export interface Funds {
  readonly player: Player;
  /** `null` is no limit. */
  readonly balance: Rappen | null;
}

export interface BlackjackDeal extends Lined {
  readonly leave: readonly Player[];
  readonly join: readonly Funds[];
  readonly refill: readonly { readonly player: Player; readonly amount: Rappen }[];
  /** `null` where the record does not say. */
  readonly shuffle: boolean | null;
  readonly bets: readonly Step<Bet>[];
  readonly cards: readonly Named[];
  readonly cardsLine?: number;
  readonly moves: readonly Step<BlackjackAnswer & { readonly player: Player }>[];
}

export interface BlackjackRecord extends BlackjackSetup, Heading {
  readonly players: readonly Player[];
  readonly start: Lined & {
    /** The first deal's number at its table. */
    readonly deal: number;
    /** Those who are there from the start. */
    readonly funds: readonly Funds[];
    /** What is gone from the shoe; `null` starts a new one. */
    readonly discards: readonly Named[] | null;
  };
  readonly deals: readonly BlackjackDeal[];
  readonly proofs: readonly Proof[];
}

export type RoundInput = Extract<EveningInput, { type: 'round' }>;

/** Whatever may stand in a list of moves. */
export type RamserStep = Step<Exclude<RamserInput, { type: 'deal' | 'tricks' }> & Pick<RamserSaying, 'unknown'>>;

export interface RamserDeal extends Lined {
  readonly input:
    | ({ readonly type: 'deal' } & Distribution)
    | { readonly type: 'tricks'; readonly tricks: readonly TricksTaken[] };
  /** The deal is written as a player saw it: hands and the Blind may be missing, and the stock is just what was turned. */
  readonly asSeen?: true;
  readonly lines?: { readonly blind: number | undefined; readonly stock: number } | undefined;
  readonly moves: readonly RamserStep[];
}

/** What an evening already holds when a record starts in its middle. */
export interface EveningSoFar {
  /** The first deal's number at its table. */
  readonly deal: number;
  readonly round: number;
  readonly strokes: ReadonlyMap<Player, number>;
  /** `null` is all that the round lays out. A sausage without a price is the first of its name. */
  readonly board: readonly (Pick<Sausage, 'name'> & Partial<Sausage>)[] | null;
  /** The order in which those who have yet to pick reached the target, if it is known. */
  readonly reached: readonly Player[] | null;
  readonly stretches: readonly Stretch[] | null;
  readonly owed: ReadonlyMap<Player, Rappen>;
}

export interface RamserRecord extends RamserSetup, Heading {
  readonly players: readonly Player[];
  readonly start: Lined & {
    readonly opening: RoundInput;
    readonly soFar: EveningSoFar | null;
    readonly buyer: Player | null;
    /** Before the first deal. */
    readonly moves: readonly RamserStep[];
  };
  readonly deals: readonly RamserDeal[];
  readonly proofs: readonly Proof[];
}

export type GameRecord = BlackjackRecord | RamserRecord;
