/** The count, indices and spread that were chosen in the lab. The counting drills practise the same. */
import { readIndices } from '../../../../analysis/counting/index-file.ts';
import type { Index } from '../../../../analysis/counting/indices.ts';
import { areTags, COUNT_NAMES, type CountName, MOST_COUNT, type Tags } from '../../../../analysis/counting/tags.ts';
import { type BlackjackRules, checkBlackjackRules, PRESETS, type Preset } from '../../../../blackjack/rules.ts';
import { isObject, stored } from '../../../platform/storage.ts';

export interface ChosenCounting {
  /** The table that the indices are for. It has a cut card by default, unlike the rules of the odds. */
  readonly game: Preset;
  readonly rules: BlackjackRules;
  readonly count: CountName | Tags;
  /** The text of an index file, as it was derived or typed. `indicesOf` reads it. */
  readonly indices: string;
  /** `null` never insures. */
  readonly insureFrom: number | null;
  /** Multiples of the stake, from the count `spreadFrom` or less up. A 0 sits out. */
  readonly spread: readonly number[];
  readonly spreadFrom: number;
}

/** These are the Hi-Lo indices that gain most in a shoe game, which Don Schlesinger named the Illustrious 18. */
const WELL_KNOWN_INDICES = `16 vs T stand >= 0
15 vs T stand >= 4
T,T vs 5 split >= 5
T,T vs 6 split >= 4
10 vs T double >= 4
12 vs 3 stand >= 2
12 vs 2 stand >= 3
11 vs A double >= 1
9 vs 2 double >= 1
10 vs A double >= 4
9 vs 7 double >= 3
16 vs 9 stand >= 5
13 vs 2 hit < -1
12 vs 4 hit < 0
12 vs 5 hit < -2
12 vs 6 hit < -1
13 vs 3 hit < -2
`;

export const USUAL_COUNTING: ChosenCounting = {
  game: 'classic',
  rules: PRESETS.classic,
  count: 'hi-lo',
  indices: WELL_KNOWN_INDICES,
  insureFrom: 3,
  spread: [1, 2, 4, 8, 12],
  spreadFrom: 0,
};

const isCount = (value: unknown): value is number => Number.isInteger(value) && Math.abs(Number(value)) <= MOST_COUNT;

const isSpread = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((each) => Number.isSafeInteger(each) && each >= 0) && value.some(Boolean);

export const chosenCounting = stored('counting', 1, (found): ChosenCounting => {
  if (!isObject(found)) return USUAL_COUNTING;
  const { count, indices, insureFrom, spread, spreadFrom } = found;
  const game = found.game === 'ragaz' ? 'ragaz' : 'classic';
  const rules = { ...PRESETS[game], ...(isObject(found.rules) && found.rules) };
  return {
    game,
    rules: checkBlackjackRules(rules) ? PRESETS[game] : rules,
    count: areTags(count) ? count : (COUNT_NAMES.find((name) => name === count) ?? USUAL_COUNTING.count),
    indices: typeof indices === 'string' ? indices : '',
    insureFrom: isCount(insureFrom) ? insureFrom : null,
    ...(isSpread(spread) && isCount(spreadFrom)
      ? { spread, spreadFrom }
      : { spread: USUAL_COUNTING.spread, spreadFrom: USUAL_COUNTING.spreadFrom }),
  };
});

/** The lab stores only text that it can read, so other text counts as no indices. */
export function indicesOf({ indices }: Pick<ChosenCounting, 'indices'>): readonly Index[] {
  const read = readIndices(indices);
  return 'code' in read ? [] : read.indices;
}
