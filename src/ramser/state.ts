import type { Card, Suit } from '../core/cards.ts';
import type { Player, Viewer } from '../core/game.ts';
import type { Rappen } from '../core/money.ts';
import type { HeldCards } from './dealing.ts';
import type { RamserRules, Sausage } from './rules.ts';

export interface Seat {
  readonly player: Player;
  readonly strokes: number;
}

export interface Account {
  readonly player: Player;
  readonly tricks: number;
  /** Owed ones too. */
  readonly fines: Rappen;
}

/** A part of the evening with the same players, who share its bill. */
export interface Stretch {
  /** In playing order. */
  readonly accounts: readonly Account[];
  readonly won: readonly (Sausage & { readonly player: Player })[];
}

/** Strokes, sausages and the glass: the layer above the card play. */
export interface Evening {
  readonly rules: RamserRules;
  /** In playing order; none before the first round. */
  readonly seats: readonly Seat[];
  /** Who deals the deal in play, or the next one. */
  readonly dealer: Player | null;
  /** From 1; 0 before the first. */
  readonly round: number;
  /** How many deals are finished. */
  readonly deals: number;
  /** The list from which each round is laid out. */
  readonly larder: readonly Sausage[];
  /** The sausages still to be won in this round. */
  readonly board: readonly Sausage[];
  /** Who has reached the target and not yet picked. */
  readonly reached: readonly Player[];
  /** `reached` is in the order in which they got there. Otherwise their picks will tell. */
  readonly orderKnown: boolean;
  readonly stretches: readonly Stretch[];
  readonly owed: readonly { readonly player: Player; readonly amount: Rappen }[];
  /** Who paid for the sausages, and gets the glass. */
  readonly buyer: Player | null;
  /** Who pays no share. It is left out until somebody is named. */
  readonly exempt?: readonly Player[];
  readonly over: boolean;
}

export interface Play {
  readonly player: Player;
  readonly card: Card;
}

export interface Trick {
  readonly plays: readonly Play[];
  readonly winner: Player;
}

/** What everyone sees of a deal. It is built from a watcher's events alone, so it can hold no secret. */
export interface Mat {
  /** From the dealer's right to the dealer. */
  readonly inTurn: readonly Player[];
  /** One card, or the Bälli and the next. */
  readonly turned: readonly Card[];
  readonly trump: Suit;
  readonly keptHand: readonly Player[];
  readonly tookBlind: Player | null;
  /** Whether the dealer took the turned cards; `null` until answered, and where not offered. */
  readonly exchanged: boolean | null;
  /** In turn. */
  readonly playersIn: readonly Player[];
  readonly playersOut: readonly Player[];
  readonly tricks: readonly Trick[];
  /** The trick being played. */
  readonly trick: readonly Play[];
}

export interface RamserState {
  readonly evening: Evening;
  /** `null` between deals. */
  readonly mat: Mat | null;
  readonly hands: readonly HeldCards[];
  /** Cards that their players have seen and put away: a hand given up for the Blind, the dealer's discards. */
  readonly discards: readonly HeldCards[];
  /** Empty once taken. */
  readonly blind: readonly Card[];
}

export interface RamserView {
  readonly viewer: Viewer;
  readonly evening: Evening;
  readonly mat: Mat | null;
  readonly hand: readonly Card[];
  /** What the viewer has put away in this deal. */
  readonly discards: readonly Card[];
}
