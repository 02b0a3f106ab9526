/** A share of the arena's work, in a form that can be sent to a thread. */
import { scoreDeal, scoreRound } from '../../../bots/ramser/arena.ts';
import { baselineBot } from '../../../bots/ramser/baseline.ts';
import { playAtLevel, type RamserBot, ramserBot } from '../../../bots/ramser/bot.ts';
import { randomBot, rufferBot } from '../../../bots/ramser/opponents.ts';
import { BOT_LEVELS } from '../../../bots/situation.ts';
import type { RamserRules } from '../../../ramser/rules.ts';

export const BOT_NAMES = [...BOT_LEVELS, 'baseline', 'ruffer', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export interface ArenaSetup {
  readonly unit: 'deals' | 'rounds';
  readonly players: number;
  readonly seed: number;
  /** How many deals the expert samples for a move. */
  readonly samples: number;
  readonly bot: BotName;
  readonly against: BotName;
  readonly rules: RamserRules;
}

export interface Chunk extends ArenaSetup {
  readonly first: number;
  readonly count: number;
}

function botNamed(name: BotName, samples: number): RamserBot {
  switch (name) {
    case 'baseline':
      return baselineBot;
    case 'ruffer':
      return rufferBot;
    case 'random':
      return randomBot;
    case 'expert':
      return (view, seed) => ramserBot(view, seed, samples);
    default:
      return (view, seed) => playAtLevel(view, seed, name);
  }
}

export default function scoreChunk({ unit, samples, bot, against, first, count, ...table }: Chunk): number[] {
  const match = { ...table, challenger: botNamed(bot, samples), opponent: botNamed(against, samples) };
  return Array.from({ length: count }, (_, index) => (unit === 'deals' ? scoreDeal : scoreRound)(match, first + index));
}
