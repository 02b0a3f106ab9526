/** `spieltisch`. Whatever a subpath exports is public, and has to keep working in every later release. */
import { type Card, DECK as deck } from '../core/cards.ts';
import { formatFrancs as format, type Rappen } from '../core/money.ts';
import { pick as pickOne, type Random, seededRandom as seeded, shuffled as shuffle } from '../core/random.ts';
import { frozen, shown } from './guards.ts';

export { type Card, isCard, type Rank, rankOf, type Suit, suitOf } from '../core/cards.ts';
export { type Game, type GameTypes, isRefusal, type Player, type Refusal, step, type Viewer } from '../core/game.ts';
export type { Language, NameOf } from '../text/language.ts';
export type { Random, Rappen };

export const DECK: readonly Card[] = frozen(deck);

/** As the Swiss write it: `1'234.50`, `-0.35`. */
export function formatFrancs(amount: Rappen): string {
  if (!Number.isSafeInteger(amount)) throw new RangeError(`Money is whole Rappen, not ${shown(amount)}`);
  return format(amount);
}

/** Fast and repeatable, and not for secrets. Each `stream` of one seed is independent of the others. */
export function seededRandom(seed: number, stream = 0): Random {
  for (const [name, value] of Object.entries({ seed, stream })) {
    if (!Number.isSafeInteger(value)) throw new RangeError(`The ${name} must be a whole number, not ${shown(value)}`);
  }
  return seeded(seed, stream);
}

/** `Math.random` has the type of a `Random`, and would shuffle the cards out of the pack. */
const inWords =
  (random: Random): Random =>
  () => {
    const word = random();
    if (word >>> 0 === word) return word;
    throw new RangeError(`A random source gives whole numbers from 0 to 2 ** 32 - 1, not ${shown(word)}`);
  };

export const shuffled = <T>(random: Random, items: readonly T[]): T[] => shuffle(inWords(random), items);

export const pick = <T>(random: Random, items: readonly T[]): T => pickOne(inWords(random), items);
