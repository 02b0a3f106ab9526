import { readFileSync } from 'node:fs';
import { type BlackjackRules, PRESETS, type Preset } from '../../src/blackjack/rules.ts';

export const reference = (name: string) =>
  JSON.parse(readFileSync(new URL(`../data/reference/${name}.json`, import.meta.url), 'utf8')).cases;

export const rulesOf = ({ game = 'ragaz', rules }: { game?: Preset; rules: Partial<BlackjackRules> }) => ({
  ...PRESETS[game],
  ...rules,
});

export const pointsIn = (names: string) => names.split(' ').map((name) => 'A23456789T'.indexOf(name) + 1);

/** The game of bench/counter.c, of the published indices and of Eric Farmer's figures. */
export const SHOE_GAME = {
  ...PRESETS.classic,
  penetration: 0.75,
  doubleOn: 'any',
  doubleAfterSplit: true,
  doubleFaceDown: false,
  maxHands: 4,
} as const;

export const HI_LO_INDICES = readFileSync(new URL('../data/counting/hi-lo-indices.txt', import.meta.url), 'utf8');
