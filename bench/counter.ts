/** The C yardstick for counting, and the game that it plays. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readIndices } from '../dist/analysis/counting/index-file.js';
import { COUNTS } from '../dist/analysis/counting/tags.js';
import { PRESETS } from '../dist/blackjack/rules.js';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Six decks, peek, S17, double on any two cards and after a split, four hands, 75% penetration. */
export const SHOE_GAME = {
  ...PRESETS.classic,
  penetration: 0.75,
  doubleOn: 'any',
  doubleAfterSplit: true,
  doubleFaceDown: false,
  maxHands: 4,
} as const;

const read = readIndices(readFileSync(pathOf('../test/data/counting/hi-lo-indices.txt'), 'utf8'));
if ('code' in read) throw new Error(`The indices cannot be read: ${JSON.stringify(read)}`);

export const COUNTING = { count: 'hi-lo', spread: [1, 2, 4, 8, 12], insureFrom: 3, indices: read.indices } as const;

const LETTERS: Readonly<Record<string, string>> = { stand: 'S', hit: 'H', double: 'D', split: 'P' };

/** Compiles counter.c, and returns a function that gives its deals a CPU-second. `null` without a C compiler. */
export function compileCounter(): ((deals: number, boxes: number) => number) | null {
  const program = pathOf('../.cache/counter');
  mkdirSync(pathOf('../.cache'), { recursive: true });
  if (spawnSync('cc', ['-O3', '-march=native', pathOf('counter.c'), '-lm', '-o', program]).status !== 0) return null;
  const indices = COUNTING.indices.map(
    ({ hand, points, upcard, move, when, count }) =>
      `${hand[0]}${points},${upcard},${LETTERS[move]},${when === '<' ? '-' : '+'},${count}`,
  );
  const play = [COUNTS[COUNTING.count], COUNTING.spread, COUNTING.insureFrom, ...indices];
  return (deals, boxes) =>
    JSON.parse(execFileSync(program, [deals, boxes, 1, ...play].map(String), { encoding: 'utf8' })).rate;
}
