import { known } from '../../core/lists.ts';
import type { RamserMove } from '../../ramser/moves.ts';
import type { RamserView } from '../../ramser/state.ts';
import type { BotLevel } from '../situation.ts';
import { cheapestFirst, dearestSausage, topicOf } from './question.ts';
import { bestMove } from './search/choose.ts';
import { checkSearch, Search } from './search/search.ts';
import { lineUpOf, PLAIN_STYLE, sharpStyle, styleOf } from './styles/levels.ts';
import { moveInStyle } from './styles/play.ts';

/** A player: the same view and seed must give the same move. */
export type RamserBot = (view: RamserView, seed: number) => RamserMove;

/** The most deals that the strongest bot samples for a move. */
export const EXPERT_SAMPLES = 1200;
/** On fewer samples than this, the search is worse than the learned style by itself. */
const FEWEST_USEFUL_SAMPLES = 240;

/** The search bot's move for the viewer, who must be the one asked. */
export function ramserBot(view: RamserView, seed: number, samples = EXPERT_SAMPLES): RamserMove {
  checkSearch(seed, samples);
  if (topicOf(view) === 'pick') return dearestSausage(view.evening);
  const moves = cheapestFirst(view);
  if (moves.length === 1) return known(moves[0], 'move');
  // The bot is not told who the others are. They may be sharp or plain players, and their moves show which.
  const lineUps = [sharpStyle(), PLAIN_STYLE].map((others) => lineUpOf(view, [], others));
  return bestMove(new Search(view, moves, lineUps, seed), samples);
}

/** A bot's move. `effort`, from 0 to 1, is the share of its usual thinking that there is time for. */
export function playAtLevel(view: RamserView, seed: number, level: BotLevel, effort = 1): RamserMove {
  if (topicOf(view) === 'pick') return dearestSausage(view.evening);
  const samples = level === 'expert' ? Math.round(EXPERT_SAMPLES * Math.min(1, effort)) : 0;
  return samples < FEWEST_USEFUL_SAMPLES ? moveInStyle(view, styleOf(level), seed) : ramserBot(view, seed, samples);
}
