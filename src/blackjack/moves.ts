import type { Card } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import type { Rappen } from '../core/money.ts';
import type { Place } from './state.ts';

export const HAND_MOVES = ['hit', 'stand', 'double', 'split', 'surrender'] as const;
export type HandMove = (typeof HAND_MOVES)[number];

export type BlackjackMove =
  /** Replaces the player's earlier bet on that box. */
  | {
      readonly type: 'bet';
      readonly box: number;
      readonly stake: Rappen;
      readonly perfectPairs?: Rappen;
      readonly houseMoney?: Rappen;
    }
  /** When an owner withdraws, the bets behind go back too. */
  | { readonly type: 'withdraw'; readonly box: number }
  /** Without an amount, the largest allowed. */
  | { readonly type: 'add' | 'insure'; readonly amount?: Rappen }
  | { readonly type: HandMove | 'cash' | 'decline' | 'follow' };

export type BlackjackInput =
  | (BlackjackMove & { readonly player: Player })
  /** `net` is the result so far of somebody who comes back. */
  | {
      readonly type: 'join';
      readonly player: Player;
      readonly seat: number | null;
      readonly balance: Rappen | null;
      readonly net?: Rappen;
    }
  | { readonly type: 'leave'; readonly player: Player }
  | { readonly type: 'refill'; readonly player: Player; readonly amount: Rappen }
  /** Closes the bets and starts the deal. */
  | { readonly type: 'deal' }
  /** When `next` asks for it, or at will while bets are open. */
  | { readonly type: 'shuffle' }
  /** Starts in the middle of a shoe, of which these cards are gone. Only while bets are open. */
  | { readonly type: 'resumeShoe'; readonly discards: readonly Card[] }
  | { readonly type: 'card'; readonly card: Card };

export interface AmountRange {
  readonly min: Rappen;
  readonly max: Rappen;
  readonly step: Rappen;
}

export type BlackjackOffer =
  | {
      readonly type: 'bet';
      readonly box: number;
      /** The bet would stand behind the box's owner, as a co-player's. */
      readonly behind: boolean;
      readonly stake: AmountRange;
      readonly perfectPairs: readonly Rappen[];
      readonly houseMoney: AmountRange | null;
      /** The most that stake and side bets may come to together; `null` is no limit. */
      readonly funds: Rappen | null;
    }
  | { readonly type: 'withdraw'; readonly box: number }
  | { readonly type: 'add' | 'insure'; readonly amount: AmountRange }
  | { readonly type: 'double' | 'split' | 'follow'; readonly cost: Rappen }
  | { readonly type: 'hit' | 'stand' | 'surrender' | 'cash' | 'decline' };

/** Something that one player is asked. */
export interface Question {
  readonly player: Player;
  readonly topic: 'houseMoney' | 'insurance' | 'hand' | 'follow';
  readonly box: number;
  readonly hand: number;
}

export type BlackjackNext =
  | { readonly kind: 'bets' }
  /** The host shuffles `cardsToShuffle(felt)`. */
  | { readonly kind: 'shuffle' }
  | { readonly kind: 'card'; readonly to: Place; readonly faceDown: boolean }
  /** In table order, and one for each player at most. */
  | { readonly kind: 'moves'; readonly questions: readonly Question[] };
