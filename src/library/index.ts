/** `spieltisch`. Whatever a subpath exports is public, and has to keep working in every later release. */
import { type Card, DECK as deck } from '../core/cards.ts';
import type { Refusal } from '../core/game.ts';
import { formatFrancs as format, type Rappen } from '../core/money.ts';
import { pick as pickOne, type Random, seededRandom as seeded, shuffled as shuffle } from '../core/random.ts';
import { shown } from '../core/slips.ts';
import { frozen } from './guards.ts';

export { type Card, isCard, type Rank, rankOf, type Suit, suitOf } from '../core/cards.ts';
export { type Game, type GameTypes, type Player, type Refusal, step, type Viewer } from '../core/game.ts';
export type { NoSuchOption, OptionKind, OptionRefusal } from '../core/options.ts';
export type { GameName, Setup } from '../record/setup.ts';
export type { Language, NameOf } from '../text/language.ts';
export type { Random, Rappen };

/** Tells a refusal from the other results of `decide`, `step`, a check of rules, `adviseHand` or a record. */
export function isRefusal<Event, Refused extends Refusal>(verdict: Event[] | Refused): verdict is Refused;
export function isRefusal<Result>(result: Result): result is Extract<Result, Refusal | { readonly error: Refusal }>;
export function isRefusal(result: unknown): boolean {
  const { code, error } = Object(result);
  return typeof (code ?? error?.code) === 'string';
}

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
