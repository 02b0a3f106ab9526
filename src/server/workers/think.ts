import type { Situation } from '../../bots/situation.ts';
import { think } from '../../bots/think.ts';

export interface Thought {
  readonly situation: Situation;
  readonly seed: number;
  readonly effort: number;
}

export default ({ situation, seed, effort }: Thought): ReturnType<typeof think> => think(situation, seed, effort);
