import { known } from '../../core/lists.ts';
import { below, pick, seededRandom } from '../../core/random.ts';
import { ramser } from '../../ramser/game.ts';
import type { RamserMove } from '../../ramser/moves.ts';
import type { RamserView } from '../../ramser/state.ts';
import type { BotLevel } from '../situation.ts';
import { baselineBot, GOOD_HAND, handPoints } from './baseline.ts';
import { cheapestFirst, dearestSausage, topicOf } from './question.ts';
import { checkSearch, searchMove } from './search.ts';

/** A player: the same view and seed must give the same move. */
export type RamserBot = (view: RamserView, seed: number) => RamserMove;

/** The most deals that the strongest bot samples for a move. */
export const EXPERT_SAMPLES = 1200;
const REGULAR_SAMPLES = 40;

/** The search bot's move for the viewer, who must be the one asked. */
export function ramserBot(view: RamserView, seed: number, samples = EXPERT_SAMPLES): RamserMove {
  checkSearch(seed, samples);
  if (topicOf(view) === 'pick') return dearestSausage(view.evening);
  const moves = cheapestFirst(view);
  return moves.length === 1 ? known(moves[0], 'move') : searchMove(view, moves, seed, samples);
}

/** Knows the rules of thumb, but misjudges a hand by up to four points, and plays every other card without a plan. */
function beginnerBot(view: RamserView, seed: number): RamserMove {
  const topic = topicOf(view);
  const random = seededRandom(seed);
  if (topic === 'play' && below(random, 2) === 0) return pick(random, ramser.legal(view));
  if (view.mat && (topic === 'blind' || (topic === 'inOrOut' && view.mat.playersIn.length > 0))) {
    const likesHand = handPoints(view.hand, view.mat.trump) + below(random, 9) - 4 >= GOOD_HAND;
    if (topic === 'blind') return { type: likesHand ? 'keep' : 'blind' };
    return { type: likesHand ? 'in' : 'out' };
  }
  return baselineBot(view);
}

/** A bot's move. `effort`, from 0 to 1, is the share of its usual thinking that there is time for. */
export function playAtLevel(view: RamserView, seed: number, level: BotLevel, effort = 1): RamserMove {
  if (level === 'beginner') return beginnerBot(view, seed);
  // However busy the machine, an expert plays no worse than a regular.
  const samples = level === 'expert' ? Math.round(EXPERT_SAMPLES * Math.min(1, effort)) : 0;
  return ramserBot(view, seed, Math.max(REGULAR_SAMPLES, samples));
}
