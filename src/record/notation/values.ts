/** Single values as people type them, in records, flags and forms. Each reader gives `null` rather than a guess. */
import { distance } from 'fastest-levenshtein';
import { type Card, RANKS, type Rank, rankOf, type Suit } from '../../core/cards.ts';
import { FRANC, MOST_MONEY, type Rappen } from '../../core/money.ts';

/** No value is longer, and the limit keeps every pattern here quick. */
const LONGEST_VALUE = 200;

/** Lower case, with the wide letters, dashes, apostrophes and spaces that phones and word processors put in made plain. */
export function plain(text: string): string {
  if (text.length > LONGEST_VALUE) return '…';
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’ʼ´`′]/g, "'")
    .replace(/[\ufe0e\ufe0f]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

const DIGITS = String.raw`\d+|\d{1,3}(?:[' _]\d{3})+`;
const CURRENCY = /^(?:chf|s?fr\.?) ?| ?(?:chf|s?fr\.?|franken|francs?)$/;
const IN_RAPPEN = new RegExp(String.raw`^(${DIGITS}) ?(?:rp|rappen|cts?|centimes?)\.?$`);
const AMOUNTS = [
  new RegExp(String.raw`^\+?(${DIGITS})(?:[.,](?:(\d{1,2})|-{1,2}))?$`),
  /^(-?)[.,](\d{1,2})$/,
  // With both marks it is clear which is which.
  /^(\d{1,3}(?:,\d{3})+)\.(\d{1,2})$/,
  /^(\d{1,3}(?:\.\d{3})+),(\d{1,2})$/,
];

const digitsOf = (text: string): number => Number(text.replace(/\D/g, ''));

/** Francs, such as `8,50`, `8.-`, `CHF 8.50`, `-.50`, `50 Rp.` or `1'000`. `1,000` and `1.000` could mean two things. */
export const parseAmount = (text: string): Rappen | null => parseAmountUpTo(MOST_MONEY, text);

export function parseAmountUpTo(most: Rappen, text: string): Rappen | null {
  const [, coins] = IN_RAPPEN.exec(plain(text)) ?? [];
  if (coins !== undefined) return digitsOf(coins) <= most ? digitsOf(coins) : null;
  const number = plain(text).replace(CURRENCY, '');
  for (const pattern of AMOUNTS) {
    const [, francs, rappen = ''] = pattern.exec(number) ?? [];
    if (francs === undefined) continue;
    const amount = digitsOf(francs) * FRANC + Number(rappen.padEnd(2, '0'));
    return amount <= most ? amount : null;
  }
  return null;
}

const WHOLE = new RegExp(String.raw`^\+?(?:(?:${DIGITS})(?:\.0{1,2})?|\d{1,3}(?:,\d{3}){2,}|\d{1,3}(?:\.\d{3}){2,})$`);
const SCIENTIFIC = /^\d+(?:\.\d+)?e\+?\d+$/;

/** A whole number from 0, such as `7`, `1'000'000`, `1_000_000` or `1e6`. */
export function parseWhole(text: string): number | null {
  const typed = plain(text);
  if (!WHOLE.test(typed) && !SCIENTIFIC.test(typed)) return null;
  const number = SCIENTIFIC.test(typed) ? Number(typed) : digitsOf(typed.replace(/\.0{1,2}$/, ''));
  return Number.isSafeInteger(number) ? number : null;
}

/** `0.8`, `0,8` or `80%`. */
export function parseShare(text: string): number | null {
  const [, number, power = '0', percent] = /^(\d+(?:[.,]\d+)?|[.,]\d+)(?:e(-\d+))? ?(%)?$/.exec(plain(text)) ?? [];
  return number === undefined ? null : Number(`${number.replace(',', '.')}e${Number(power) - (percent ? 2 : 0)}`);
}

export function parseSwitch(text: string): boolean | null {
  if (['true', 'yes', 'on', 'ja', 'wahr', 'oui', 'vrai'].includes(plain(text))) return true;
  return ['false', 'no', 'off', 'nein', 'falsch', 'non', 'faux'].includes(plain(text)) ? false : null;
}

const RANK_WORDS: readonly (readonly [string, Rank])[] = [
  ...RANKS.map((rank) => [rank.toLowerCase(), rank] as const),
  ['10', 'T'],
  ['b', 'J'],
  ['d', 'Q'],
];

export const SUIT_SIGNS: readonly (readonly [Suit, string])[] = [
  ['d', '♦♢'],
  ['h', '♥♡❤'],
  ['s', '♠♤'],
  ['c', '♣♧'],
];

/** A suit's letter only comes last: `Dd` is the Dame of diamonds, and `dA` is nothing. */
const CARD_WORDS: ReadonlyMap<string, Card> = new Map(
  RANK_WORDS.flatMap(([word, rank]) =>
    SUIT_SIGNS.flatMap(([suit, signs]) =>
      [word + suit, ...[...signs].flatMap((sign) => [word + sign, sign + word])].map(
        (spelling) => [spelling, `${rank}${suit}`] as const,
      ),
    ),
  ),
);

/** `Th`, `10h`, `T♥` or `♥10`, in any case; `B` is the Bauer and `D` the Dame. */
export const parseCard = (text: string): Card | null =>
  CARD_WORDS.get(text.toLowerCase()) ?? CARD_WORDS.get(plain(text)) ?? null;

/** A rank alone, or that of a whole card. */
export function parseRank(text: string): Rank | null {
  const card = parseCard(text);
  return card ? rankOf(card) : (RANK_WORDS.find(([word]) => word === plain(text))?.[1] ?? null);
}

/** The items of a list with spaces, commas or semicolons between them. */
export const splitList = (text: string): string[] => text.split(/[\s,;]+/).filter((word) => word !== '');

/** What keys, options and moves are compared by: case, hyphens, underscores and spaces do not count. */
export const wordKey = (text: string): string => plain(text).replace(/[-_ ]/g, '');

export function parseWord<Word extends string>(text: string, words: readonly Word[]): Word | null {
  const exact = words.find((word) => word === text);
  if (exact !== undefined) return exact;
  const key = wordKey(text);
  return words.find((word) => wordKey(word) === key) ?? null;
}

/** The word that was most likely meant, to be suggested and never taken. */
export function nearest<Word extends string>(text: string, words: readonly Word[]): Word | null {
  const typed = wordKey(text);
  const gap = (word: Word): number => {
    const key = wordKey(word);
    const holds = Math.min(typed.length, key.length) >= 3 && (key.includes(typed) || typed.includes(key));
    return Math.min(distance(typed, key) / Math.max(typed.length, key.length), holds ? 0.45 : 1);
  };
  const [best] = words.map((word) => ({ word, gap: gap(word) })).sort((a, b) => a.gap - b.gap);
  return best && best.gap <= 0.5 ? best.word : null;
}
