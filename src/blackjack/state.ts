import type { Card } from '../core/cards.ts';
import type { Player, Viewer } from '../core/game.ts';
import type { Rappen } from '../core/money.ts';
import type { BlackjackRules } from './rules.ts';
import type { HouseMoneyLine, PerfectPairsLine } from './side-bets.ts';

export interface Purse {
  readonly player: Player;
  /** The box that is kept for this player, if they have a seat. */
  readonly seat: number | null;
  /** What is not on the table; `null` is no limit. */
  readonly balance: Rappen | null;
  /** The result of the finished deals. Refills do not count. */
  readonly net: Rappen;
}

/** What one player puts on one box. A side bet of 0 is none. */
export interface Bet {
  readonly player: Player;
  readonly box: number;
  readonly stake: Rappen;
  readonly perfectPairs: Rappen;
  readonly houseMoney: Rappen;
}

export type SideBetResult =
  | { readonly bet: 'perfectPairs'; readonly line: PerfectPairsLine | null; readonly net: Rappen }
  | { readonly bet: 'houseMoney'; readonly line: HouseMoneyLine | null; readonly net: Rappen };

/** A bet, with the results of its side bets and its insurance. */
export interface Stake extends Bet {
  readonly sideBets: readonly SideBetResult[];
  /** House Money added to the stake; `null` until the winner has answered, and where none was won. */
  readonly added: Rappen | null;
  /** `null` until answered, 0 when declined. */
  readonly insurance: Rappen | null;
  /** `null` until the insurance is settled, and where there is none. */
  readonly insuranceNet: Rappen | null;
}

export type Outcome = 'blackjack' | 'win' | 'standOff' | 'lose' | 'bust' | 'surrender' | 'refund';

/** One player's money on one hand. */
export interface Wager {
  readonly player: Player;
  readonly amount: Rappen;
  readonly result: { readonly outcome: Outcome; readonly net: Rappen } | null;
}

export interface Hand {
  /** `null` lies face down. */
  readonly cards: readonly (Card | null)[];
  /** The owner's comes first. */
  readonly wagers: readonly Wager[];
  readonly doubled: boolean;
  /** `drawing` waits for a card that the owner has asked for. */
  readonly status: 'open' | 'drawing' | 'stood' | 'blackjack' | 'bust' | 'surrendered';
}

export interface Box {
  /** From 1 to 7. */
  readonly box: number;
  /** The owner's comes first. */
  readonly stakes: readonly Stake[];
  /** None while bets are open. */
  readonly hands: readonly Hand[];
}

/** A hand by its box, and by its place there, from 0. */
export interface HandPlace {
  readonly box: number;
  readonly hand: number;
}

export type Place = HandPlace | 'dealer';

/** The cards and money of one deal. */
export interface Layout {
  /** Only those with a stake, in order. */
  readonly boxes: readonly Box[];
  readonly dealer: readonly (Card | null)[];
}

export interface Shoe {
  /** The cards of finished deals since the last shuffle. */
  readonly discards: readonly Card[];
  /** Cards still in the shoe; 0 before the first shuffle. */
  readonly left: number;
  /** Decks added because the shoe ran out with no discards. */
  readonly extraDecks: number;
  /** It ran out during a deal, so the next deal starts with a shuffle. */
  readonly ranOut: boolean;
}

export type Phase = 'betting' | 'shuffle' | 'dealing' | 'houseMoney' | 'insurance' | 'play' | 'dealer';

/** All that lies open on the table. It is built from a watcher's events alone, so it can hold no secret. */
export interface Felt extends Layout {
  readonly rules: BlackjackRules;
  readonly purses: readonly Purse[];
  /** The number of the deal that is being bet on or played, from 1. */
  readonly deal: number;
  readonly phase: Phase;
  /** A double or split on which co-players may still have to answer. */
  readonly raise: (HandPlace & { readonly move: 'double' | 'split'; readonly waiting: readonly Player[] }) | null;
  readonly shoe: Shoe;
  /** The deal before, settled and with every card face up. */
  readonly last: Layout | null;
}

export interface BlackjackState {
  readonly felt: Felt;
  readonly faceDown: readonly { readonly place: Place; readonly card: Card }[];
}

export interface BlackjackView {
  readonly viewer: Viewer;
  readonly felt: Felt;
}
