import type { Player, Viewer } from '../../../../core/game.ts';

export type Side = 'bottom' | 'right' | 'topRight' | 'top' | 'topLeft' | 'left';

/** Play goes counter-clockwise, so the next player sits to the right. */
const FOR_FOUR: readonly Side[] = ['bottom', 'right', 'top', 'left'];
const FOR_FIVE: readonly Side[] = ['bottom', 'right', 'topRight', 'topLeft', 'left'];

/** Where a player sits, seen from the viewer's chair. A watcher stands behind the first player. */
export function sideOf(players: readonly Player[], viewer: Viewer, player: Player): Side {
  const mine = viewer === null ? 0 : Math.max(0, players.indexOf(viewer));
  const steps = (players.indexOf(player) - mine + players.length) % players.length;
  return (players.length === FOR_FIVE.length ? FOR_FIVE : FOR_FOUR)[steps] ?? 'bottom';
}
