import type { Player, Refusal } from '../core/game.ts';
import { formatFrancs, type Rappen } from '../core/money.ts';

/** The one list of languages. Each has a folder here and one in src/web/text. */
export const LOCALES = { de: 'de-CH', en: 'en' } as const;

export type Language = keyof typeof LOCALES;

export const LANGUAGES = Object.keys(LOCALES) as readonly Language[];

export type Both<T = string> = Readonly<Record<Language, T>>;

/** At a table a player is an id; in a record, already the name. */
export type NameOf = (player: Player) => string;

/** A sentence in both languages for every code of a kind of refusal. */
export type Sentences<R extends Refusal> = {
  readonly [Code in R['code']]: (refusal: R & { readonly code: Code }, nameOf: NameOf) => Both;
};

export function say<R extends Refusal>(
  sentences: Sentences<R>,
  refusal: R,
  language: Language,
  nameOf: NameOf = (player) => player,
): string {
  return sentences[refusal.code as R['code']](refusal, nameOf)[language];
}

export const chf = (amount: Rappen): string => `CHF ${formatFrancs(amount)}`;

const joined = (items: readonly string[], word: string): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;

export const allOf = (items: readonly string[]): Both => ({ de: joined(items, 'und'), en: joined(items, 'and') });
export const oneOf = (items: readonly string[]): Both => ({ de: joined(items, 'oder'), en: joined(items, 'or') });

/** `1 card`, `2 cards`. */
export const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

/** Shows control characters and direction overrides as escapes, so that no terminal or page obeys them. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const LONGEST_QUOTE = 60;

/** What somebody typed, cut short and made safe to show. */
export function quoted(text: string): Both {
  const shown = printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  return { de: `«${shown}»`, en: `"${shown}"` };
}

/** Suggests the nearest word, or else lists all that would do. */
export function suggestion(nearest: string | null, words: readonly string[]): Both {
  if (nearest === null) return { de: `Möglich ist ${oneOf(words).de}.`, en: `Use ${oneOf(words).en}.` };
  return { de: `Ist ${quoted(nearest).de} gemeint?`, en: `Did you mean ${quoted(nearest).en}?` };
}
