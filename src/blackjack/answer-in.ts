import type { Player } from '../core/game.ts';
import type { BlackjackEvent, BlackjackSeen } from './events.ts';
import type { BlackjackMove } from './moves.ts';

const HAND_MOVES = { hit: 'hit', stood: 'stand', doubled: 'double', split: 'split', surrendered: 'surrender' } as const;

type Answer = Exclude<BlackjackMove, { type: 'bet' | 'withdraw' }> & { readonly player: Player };

/** The answer to a question that an event tells of, if it does. */
export function answerIn(event: BlackjackEvent | BlackjackSeen): Answer | null {
  switch (event.type) {
    case 'hit':
    case 'stood':
    case 'doubled':
    case 'split':
    case 'surrendered':
      return { type: HAND_MOVES[event.type], player: event.player };
    case 'added':
    case 'insured': {
      const { player, amount } = event;
      if (event.type === 'added') return amount > 0 ? { type: 'add', player, amount } : { type: 'cash', player };
      return amount > 0 ? { type: 'insure', player, amount } : { type: 'decline', player };
    }
    case 'followed':
      return { type: event.amount > 0 ? 'follow' : 'decline', player: event.player };
    default:
      return null;
  }
}
