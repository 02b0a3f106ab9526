import { formatFrancs } from '../core/money.ts';
import type { Custom, RamserMove } from './moves.ts';

/** A move as a record writes it, without the player's name. */
export function makeRamserMove(move: RamserMove | Custom): string {
  switch (move.type) {
    case 'exchange':
      return `exchange ${move.cards.join(' ')}`;
    case 'play':
      return `play ${move.card}`;
    case 'pick':
      return `pick ${move.sausage}${move.price === undefined ? '' : ` ${formatFrancs(move.price)}`}`;
    default:
      return move.type;
  }
}
