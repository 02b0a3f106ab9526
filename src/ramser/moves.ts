import type { Card } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import type { Rappen } from '../core/money.ts';
import type { Distribution } from './dealing.ts';
import type { Sausage } from './rules.ts';

export type Topic = 'blind' | 'exchange' | 'inOrOut' | 'play' | 'pick';

/** The answer to a question. */
export type RamserMove =
  | { readonly type: 'blind' | 'keep' | 'in' | 'out' }
  | { readonly type: 'exchange'; readonly cards: readonly Card[] }
  | { readonly type: 'play'; readonly card: Card }
  /** Of several sausages with one name, the one at `price`, or else the first. A given price is the one billed. */
  | { readonly type: 'pick'; readonly sausage: string; readonly price?: Rappen };

/** Open to every player at any time, for the price of the fine. */
export interface Custom {
  readonly type: 'cut' | 'ask';
}

export interface TricksTaken {
  readonly player: Player;
  readonly tricks: number;
}

/** What the evening needs to know, whether the cards are dealt here or at a real table. */
export type EveningInput =
  | ((Custom | (RamserMove & { readonly type: 'pick' })) & { readonly player: Player })
  /**
   * Opens the evening, or starts a round afresh with other players or sausages. `players` are in playing order.
   * The last one deals first, unless `dealer` is given or whoever was to deal is still there.
   */
  | {
      readonly type: 'round';
      readonly players: readonly Player[];
      readonly dealer?: Player;
      readonly sausages?: readonly Sausage[];
    }
  /** Between two deals, `by` takes the seat of `player`, with its strokes and its turn to deal. */
  | { readonly type: 'replace'; readonly player: Player; readonly by: Player }
  /** Sets who pays no share, such as bots. The others of each stretch pay it. */
  | { readonly type: 'exempt'; readonly players: readonly Player[] }
  /** A deal played with real cards. Whoever is left out was out. */
  | { readonly type: 'tricks'; readonly tricks: readonly TricksTaken[] }
  /** Sets how much of a player's fines is not in the glass as coins. */
  | { readonly type: 'owe'; readonly player: Player; readonly amount: Rappen }
  | { readonly type: 'buyer'; readonly player: Player | null }
  /** Morgengrauen: no more deals. */
  | { readonly type: 'dawn' };

export type RamserInput =
  EveningInput | (RamserMove & { readonly player: Player }) | ({ readonly type: 'deal' } & Distribution);

export type RamserNext =
  /** Nobody sits at the table yet. */
  | { readonly kind: 'round' }
  | { readonly kind: 'deal' }
  /** More than one only for a pick after a deal given as tricks, where it is not known who was first. */
  | { readonly kind: 'moves'; readonly topic: Topic; readonly players: readonly Player[] }
  | { readonly kind: 'over' };
