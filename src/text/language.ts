/** What all languages share. The words themselves are in a folder for each. */
import type { Player, Refusal } from '../core/game.ts';
import { formatFrancs, type Rappen } from '../core/money.ts';

/** The one list of languages. Each has a folder here and one in src/web/text. */
export const LOCALES = { de: 'de-CH', en: 'en', fr: 'fr-CH' } as const;

export type Language = keyof typeof LOCALES;

export const LANGUAGES = Object.keys(LOCALES) as readonly Language[];

/** The suits that Ramser is shown and named in. Blackjack always has the French ones. */
export const DECKS = ['french', 'swiss'] as const;

export type Deck = (typeof DECKS)[number];

/** At a table a player is an id; in a record, already the name. */
export type NameOf = (player: Player) => string;

/** A sentence for every code of a kind of refusal. */
export type Sentences<R extends Refusal> = {
  readonly [Code in R['code']]: (refusal: R & { readonly code: Code }, nameOf: NameOf, deck: Deck) => string;
};

export const say = <R extends Refusal>(
  sentences: Sentences<R>,
  refusal: NoInfer<R>,
  nameOf: NameOf = (player) => player,
  deck: Deck = 'french',
): string => sentences[refusal.code as R['code']](refusal, nameOf, deck);

/** The side bets have the same names in every language. */
export const SIDE_BETS = { perfectPairs: 'Perfect Pairs', houseMoney: 'House Money' } as const;

export const chf = (amount: Rappen): string => `CHF ${formatFrancs(amount)}`;

/** For `Intl`. English is written the British way: the day before the month, and no comma before "and". */
export const formatLocale = (language: Language): string => (language === 'en' ? 'en-GB' : LOCALES[language]);

export const allOf = (items: readonly string[], language: Language): string =>
  new Intl.ListFormat(formatLocale(language)).format(items);

/** Lists and plurals in one language. */
export const grammarOf = (language: Language) => ({
  allOf: (items: readonly string[]): string => allOf(items, language),
  oneOf: (items: readonly string[]): string =>
    new Intl.ListFormat(formatLocale(language), { type: 'disjunction' }).format(items),
  /** `1 card`, `2 cards`. */
  counted: (count: number, one: string, many: string): string =>
    `${count} ${new Intl.PluralRules(formatLocale(language)).select(count) === 'one' ? one : many}`,
});

/** Shows control characters and direction overrides as escapes, so that no terminal or page obeys them. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const LONGEST_QUOTE = 60;

export const shortened = (text: string): string =>
  printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
