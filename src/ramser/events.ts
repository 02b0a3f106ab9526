import type { Card, Suit } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import type { Rappen } from '../core/money.ts';
import type { Distribution } from './dealing.ts';
import type { TricksTaken } from './moves.ts';
import type { Sausage } from './rules.ts';

// Tables store these events, so a change here needs a migration.

export type EveningEvent = Readonly<
  /** `byItself` follows the last sausage; otherwise somebody asked for this round. */
  | {
      type: 'roundStarted';
      round: number;
      players: readonly Player[];
      dealer: Player;
      larder: readonly Sausage[];
      board: readonly Sausage[];
      byItself: boolean;
    }
  /** Ends a deal. `tricks` lists those who were in: nobody, if it was thrown in. */
  | {
      type: 'scored';
      tricks: readonly TricksTaken[];
      reached: readonly Player[];
      orderKnown: boolean;
      nextDealer: Player;
    }
  | { type: 'fined'; player: Player; amount: Rappen; reason: 'noTrick' | 'cut' | 'ask' }
  /** `place` is on the board, from 0; `strokes` stay on the slate. The evening's first sausage is cut up. */
  | { type: 'picked'; player: Player; place: number; sausage: Sausage; strokes: number; cutUp: boolean }
  | { type: 'replaced'; player: Player; by: Player }
  | { type: 'exempted'; players: readonly Player[] }
  | { type: 'owes'; player: Player; amount: Rappen }
  | { type: 'buyerNamed'; player: Player | null }
  | { type: 'dawn' }
>;

type OpenEvent =
  | EveningEvent
  | Readonly<
      | { type: 'keptHand' | 'leftTurned' | 'wentOut'; player: Player }
      /** `forced` under `blindMustPlay`. */
      | { type: 'wentIn'; player: Player; forced: boolean }
      | { type: 'played'; player: Player; card: Card }
      | { type: 'trickWon'; player: Player }
    >;

interface Dealt {
  readonly type: 'dealt';
  readonly inTurn: readonly Player[];
  readonly turned: readonly Card[];
  readonly trump: Suit;
}

/** `cards` are the Blind's, or the dealer's discards. */
interface Swapped {
  readonly type: 'tookBlind' | 'exchanged';
  readonly player: Player;
  readonly cards: readonly Card[];
}

export type RamserEvent = OpenEvent | (Dealt & Distribution) | Swapped;

/** `hand` and `cards` are empty for all but their holder. */
export type RamserSeen = OpenEvent | (Dealt & { readonly hand: readonly Card[] }) | Swapped;
