import type { Card, Suit } from '../core/cards.ts';
import type { Player } from '../core/game.ts';
import type { DistributionRefusal } from './dealing.ts';
import type { Duty } from './duties.ts';
import type { Topic } from './moves.ts';
import type { SausageRefusal } from './rules.ts';

export type RamserRefusal =
  | SausageRefusal
  | DistributionRefusal
  | Readonly<
      | { code: 'playerCount'; players: number }
      | { code: 'noRoundYet' | 'dealInPlay' | 'noDealInPlay' | 'eveningOver' }
      | { code: 'pickAwaited'; player: Player }
      | { code: 'cardNotHeld'; card: Card }
      | { code: 'notYourTurn'; waitingFor: Player }
      | { code: 'wrongMove'; topic: Topic }
      | { code: 'exchangeCount'; needed: number }
      /** `suit` is the one that the duty demands. */
      | { code: 'duty'; duty: Duty; card: Card; suit: Suit }
      | { code: 'trickCount'; player: Player }
      | { code: 'trickTotal'; total: number }
      | { code: 'noSausageDue'; player: Player }
      | { code: 'noSuchSausage'; name: string; left: readonly string[] }
      | { code: 'owesTooMuch'; player: Player }
    >;
