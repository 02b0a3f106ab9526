import type { Card } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import type { Rappen } from '../core/money.ts';
import type { Bet, HandPlace, Outcome, Phase, Place, SideBetResult } from './state.ts';

interface OnBox {
  readonly player: Player;
  readonly box: number;
}

type OnHand = HandPlace & { readonly player: Player };

/** Tables store these, so a change here needs a migration. */
type OpenEvent =
  | {
      readonly type: 'joined';
      readonly player: Player;
      readonly seat: number | null;
      readonly balance: Rappen | null;
      readonly net?: Rappen;
    }
  | { readonly type: 'left'; readonly player: Player }
  | { readonly type: 'refilled'; readonly player: Player; readonly amount: Rappen }
  | ({ readonly type: 'bet' } & Bet)
  | ({ readonly type: 'withdrew' } & OnBox)
  | { readonly type: 'betsClosed' }
  | { readonly type: 'phase'; readonly phase: Phase }
  /** `shoe` is every card; the other two happen when the shoe runs out in a deal. */
  | { readonly type: 'shuffled'; readonly what: 'shoe' | 'discards' | 'freshDeck'; readonly size: number }
  | { readonly type: 'shoeResumed'; readonly discards: readonly Card[]; readonly left: number }
  | { readonly type: 'card'; readonly to: Place; readonly card: Card }
  | { readonly type: 'turnedUp'; readonly at: Place; readonly card: Card }
  /** `paid` goes to the balance at once: stake and winnings. */
  | ({ readonly type: 'sideBetSettled'; readonly result: SideBetResult; readonly paid: Rappen } & OnBox)
  /** An amount of 0 is `cash`, or a declined insurance. */
  | ({ readonly type: 'added' | 'insured'; readonly amount: Rappen } & OnBox)
  | { readonly type: 'peeked'; readonly blackjack: boolean }
  | ({ readonly type: 'insuranceSettled'; readonly net: Rappen } & OnBox)
  | ({ readonly type: 'hit' | 'stood' | 'surrendered' } & OnHand)
  /** `waiting` are the co-players who are asked. */
  | ({ readonly type: 'doubled' | 'split'; readonly amount: Rappen; readonly waiting: readonly Player[] } & OnHand)
  /** An amount of 0 declines. */
  | { readonly type: 'followed'; readonly player: Player; readonly amount: Rappen }
  /** A hand ends by itself, without a move by its owner. */
  | ({ readonly type: 'handClosed'; readonly status: 'stood' | 'blackjack' | 'bust' } & HandPlace)
  | ({ readonly type: 'settled'; readonly outcome: Outcome; readonly net: Rappen } & OnHand)
  | { readonly type: 'dealEnded'; readonly nets: readonly { readonly player: Player; readonly net: Rappen }[] };

export type BlackjackEvent = OpenEvent | { readonly type: 'cardFaceDown'; readonly to: Place; readonly card: Card };

/** Nobody sees a card that lies face down, so all viewers see the same. */
export type BlackjackSeen = OpenEvent | { readonly type: 'cardFaceDown'; readonly to: Place };
