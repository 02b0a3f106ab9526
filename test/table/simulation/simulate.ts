import { pick } from '../../../src/core/random.ts';
import { settled } from '../../support/table.ts';
import { actionsFor, playOn } from './actions.ts';
import { Referee } from './referee.ts';
import { World } from './world.ts';

const STEPS = 120;
const GAMES = ['ramser', 'ragaz', 'classic'];

/** One evening from a seed. `seen` gathers the kinds of things that happened in it. */
export async function simulate(seed, seen) {
  const world = new World(seed, GAMES[seed % GAMES.length]);
  await world.open();
  const referee = new Referee(world, seen);
  const actions = actionsFor(world.game);
  const story = [];
  try {
    for (let step = 1; step <= STEPS; step++) {
      const { name, act } = step < STEPS ? pick(world.random, actions) : { name: 'playOn', act: playOn };
      story.push(name);
      await act(world, referee.check);
      await settled();
      referee.check();
      await referee.checkExport();
    }
    await referee.checkEarlierEvenings();
  } catch (cause) {
    throw new Error(`Evening ${seed} (${world.game}), step ${story.length}, after ${story.slice(-6).join(', ')}`, {
      cause,
    });
  }
}
