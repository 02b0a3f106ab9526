import type { RamserMove } from '../../ramser/moves.ts';
import type { RamserView } from '../../ramser/state.ts';
import type { BotLevel } from '../situation.ts';
import { baselineBot } from './baseline.ts';

/** A bot's move. `effort`, from 0 to 1, is the share of its usual thinking that there is time for. */
export function playAtLevel(view: RamserView, _seed: number, _level: BotLevel, _effort = 1): RamserMove {
  return baselineBot(view);
}
