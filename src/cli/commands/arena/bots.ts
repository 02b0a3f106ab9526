/** The bots that the arena can seat: its own by name, and anybody's from a file. */
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { baselineBot } from '../../../bots/ramser/baseline.ts';
import { playAtLevel, type RamserBot, ramserBot } from '../../../bots/ramser/bot.ts';
import { randomBot, rufferBot } from '../../../bots/ramser/opponents.ts';
import { thumbBot } from '../../../bots/ramser/rules-of-thumb.ts';
import { BOT_LEVELS } from '../../../bots/situation.ts';
import type { RamserMove } from '../../../ramser/moves.ts';

export const BOT_NAMES = [...BOT_LEVELS, 'thumb', 'baseline', 'ruffer', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export type BotSource = { readonly name: BotName } | { readonly file: string };

export const labelOf = (source: BotSource): string => ('name' in source ? source.name : source.file);

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** What was thrown, and the line of the bot's file at which it was, if the stack has one. */
function describe(thrown: unknown, url: string): string {
  const place = thrown instanceof Error ? thrown.stack?.split(url)[1]?.match(/^:(\d+)/) : null;
  return `${thrown instanceof Error ? thrown : inspect(thrown)}${place ? ` (line ${place[1]})` : ''}`;
}

/** The referee names a wrong move in JSON, and a bot could change its move after it has been remembered. */
function plain(move: RamserMove, file: string): RamserMove {
  try {
    if (typeof move.type === 'string') return JSON.parse(JSON.stringify(move));
  } catch {
    // It is no plain data.
  }
  throw new RangeError(`${file} returned ${inspect(move)}. A move is plain data, such as { type: 'keep' }.`);
}

/** Faults are thrown as `RangeError`s, which keep their class on the way back from a thread. */
async function botIn(file: string): Promise<RamserBot> {
  const url = pathToFileURL(resolve(file)).href;
  const { default: bot } = await import(url).catch((thrown: unknown) => {
    throw new RangeError(`${file} cannot be loaded: ${describe(thrown, url)}`);
  });
  if (typeof bot !== 'function') {
    throw new RangeError(`${file} has no bot: its default export must be a function (view, seed) => move.`);
  }
  return (view, seed) => {
    let move: RamserMove | Promise<unknown>;
    try {
      // The bot gets a copy, as one that sorts its hand in place would otherwise change the referee's cards.
      move = bot(structuredClone(view), seed);
    } catch (thrown) {
      throw new RangeError(`${file} threw ${describe(thrown, url)}, holding ${view.hand.join(' ') || 'no cards'}`);
    }
    if (!(move instanceof Promise)) return plain(move, file);
    move.catch(() => undefined);
    throw new RangeError(`${file} returned a promise. A bot must return its move at once.`);
  };
}

/** A deal is played once for each seat, and is the same each time until a move differs. A search need not be repeated. */
export function remembering(bot: RamserBot): RamserBot {
  const moves = new Map<string, RamserMove>();
  return (view, seed) => {
    const key = JSON.stringify([seed, view]);
    const move = moves.get(key) ?? bot(view, seed);
    moves.set(key, move);
    return move;
  };
}

export async function loadBot(source: BotSource, samples: number): Promise<RamserBot> {
  if ('file' in source) return remembering(await botIn(source.file));
  const { name } = source;
  if (name === 'expert') return remembering((view, seed) => ramserBot(view, seed, samples));
  if (name === 'beginner' || name === 'regular') return (view, seed) => playAtLevel(view, seed, name);
  return { thumb: thumbBot, baseline: baselineBot, ruffer: rufferBot, random: randomBot }[name];
}
