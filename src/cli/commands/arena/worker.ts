/** A share of the arena's work, in a form that can be sent to a thread. */
import { IllegalMove, scoreDeal, scoreRound } from '../../../bots/ramser/arena.ts';
import { type Forecast, forecastsOf } from '../../../bots/ramser/calibration.ts';
import { BOT_LEVELS } from '../../../bots/situation.ts';
import { ramser } from '../../../ramser/game.ts';
import type { RamserRules } from '../../../ramser/rules.ts';
import { type BotSource, labelOf, loadBot } from './bots.ts';

export interface ArenaSetup {
  readonly players: number;
  readonly seed: number;
  /** How many deals the expert samples for a move, and the advice for a forecast. */
  readonly samples: number;
  readonly bot: BotSource;
  readonly against: BotSource;
  readonly rules: RamserRules;
}

/** What one deal or round gives, by what is being measured. */
export interface Results {
  deals: number;
  rounds: number;
  calibration: Forecast[];
}

export interface Chunk<Task extends keyof Results> extends ArenaSetup {
  readonly task: Task;
  readonly first: number;
  readonly count: number;
}

export default async function playChunk<Task extends keyof Results>(chunk: Chunk<Task>): Promise<Results[Task][]> {
  const { task, samples, bot, against, first, count, ...table } = chunk;
  const challenger = await loadBot(bot, samples);
  const opponent = labelOf(bot) === labelOf(against) ? challenger : await loadBot(against, samples);
  const match = { ...table, challenger, opponent };
  const level = BOT_LEVELS.find((each) => each === labelOf(against)) ?? 'expert';
  const play: { [Each in keyof Results]: (index: number) => Results[Each] } = {
    deals: (index) => scoreDeal(match, index),
    rounds: (index) => scoreRound(match, index),
    calibration: (index) => forecastsOf(match, index, level, samples),
  };
  return Array.from({ length: count }, (_, offset) => {
    try {
      return play[task](first + offset);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const game = `${task === 'rounds' ? 'round' : 'deal'} ${first + offset + 1}`;
      if (!(error instanceof IllegalMove)) throw new RangeError(`In ${game}: ${error.message}`);
      const who = labelOf(error.side === 'challenger' ? bot : against);
      const { move, view } = error;
      const legal = ramser.legal(view).map((each) => JSON.stringify(each));
      throw new RangeError(
        `In ${game}: ${who} made the illegal move ${JSON.stringify(move)}, holding ${view.hand.join(' ') || 'no cards'}. ` +
          `The legal moves were:\n${legal.join('\n')}`,
      );
    }
  });
}
