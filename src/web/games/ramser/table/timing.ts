/** How long things take at the normal pace, in milliseconds. */
import type { Player } from '../../../../core/game.ts';
import type { RamserSeen } from '../../../../ramser/events.ts';
import type { Mat, RamserView } from '../../../../ramser/state.ts';

const PACKET = 140;
const FIRST_PACKET = 3;

/** When a player's nth card, or with `null` the Blind's, leaves the pack: three to each in turn, then two. */
export function dealDelay({ inTurn }: Mat, player: Player | null, nth: number): number {
  const pile = player === null ? inTurn.length : inTurn.indexOf(player);
  const packet = nth < FIRST_PACKET ? pile : inTurn.length + 2 + pile;
  return packet * PACKET + (nth % FIRST_PACKET) * 30;
}

/** When the last card has landed, and the trump is turned. */
export const dealTime = (mat: Mat): number => dealDelay(mat, null, 4) + 320;

export const trickIsFull = (mat: Mat): boolean => mat.trick.length > 0 && mat.trick.length === mat.playersIn.length;

/** How long the table rests on an event. `view` is as it stands after it. */
export function pauseAfter(event: RamserSeen, { mat, viewer }: RamserView): number {
  const own = 'player' in event && event.player === viewer;
  switch (event.type) {
    case 'dealt':
      return mat ? dealTime(mat) + 900 : 0;
    case 'tookBlind':
    case 'exchanged':
      return 1200;
    case 'keptHand':
    case 'leftTurned':
    case 'wentIn':
    case 'wentOut':
      return own ? 500 : 650;
    case 'played':
      return mat && trickIsFull(mat) ? 1900 : own ? 550 : 750;
    case 'trickWon':
      return 650;
    case 'scored':
      return 900;
    case 'fined':
      return event.reason === 'ask' ? 0 : 750;
    case 'picked':
      return 3400;
    case 'roundStarted':
      return event.byItself ? 1500 : 0;
    default:
      return 0;
  }
}
