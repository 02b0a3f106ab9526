import { readFileSync } from 'node:fs';
import { type BlackjackRules, PRESETS, type Preset } from '../../src/blackjack/rules.ts';

export const reference = (name: string) =>
  JSON.parse(readFileSync(new URL(`../data/reference/${name}.json`, import.meta.url), 'utf8')).cases;

export const rulesOf = ({ game = 'ragaz', rules }: { game?: Preset; rules: Partial<BlackjackRules> }) => ({
  ...PRESETS[game],
  ...rules,
});

export const pointsIn = (names: string) => names.split(' ').map((name) => 'A23456789T'.indexOf(name) + 1);
