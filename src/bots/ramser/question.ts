/** What every bot reads off a view. */
import { nextInRamser } from '../../ramser/game.ts';
import type { RamserMove, Topic } from '../../ramser/moves.ts';
import type { Evening, Mat, Play, RamserView } from '../../ramser/state.ts';

/** What the viewer is being asked. Throws if they are not. */
export function topicOf(view: RamserView): Topic {
  const next = nextInRamser(view);
  if (view.viewer !== null && next.kind === 'moves' && next.players.includes(view.viewer)) return next.topic;
  throw new RangeError(`There is no move to choose: ${view.viewer ?? 'a watcher'} is not being asked`);
}

/** Every card played in this deal, in order. */
export const playsOn = (mat: Mat): Play[] => [...mat.tricks.flatMap(({ plays }) => plays), ...mat.trick];

export const dearestSausage = ({ board }: Evening): RamserMove => ({
  type: 'pick',
  sausage: board.reduce((dearest, sausage) => (sausage.price > dearest.price ? sausage : dearest)).name,
});
