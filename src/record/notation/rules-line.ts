/** Blackjack rules in one line, with the abbreviations of the forums: `6D S17 DAS LS`. */
import type { BlackjackRules } from '../../blackjack/rules.ts';
import { parseShare, plain } from './values.ts';

/** One option and its value. The value's range is checked later. */
export interface RuleChange {
  readonly option: string;
  readonly value: unknown;
}

type Abbreviation = readonly [spellings: string, option: keyof BlackjackRules, value: unknown, opposite?: unknown];

/** The first spelling is the one that is written. An `N` or `no` before any of them gives the opposite. */
const ABBREVIATIONS: readonly Abbreviation[] = [
  ['S17|dealer stands on soft 17|stands on soft 17|stand on soft 17', 'dealerHitsSoft17', false, true],
  ['H17|dealer hits soft 17|hits soft 17|hit soft 17', 'dealerHitsSoft17', true, false],
  ['DOA|DA2|DA|double any two|double on any two', 'doubleOn', 'any'],
  ['D9|D9-11|D9 11', 'doubleOn', '9-11'],
  ['D10|D10-11|D10 11', 'doubleOn', '10-11'],
  ['DAS|double after split', 'doubleAfterSplit', true, false],
  ['SP∞|SPINF', 'maxHands', null],
  ['NRS|no resplit', 'maxHands', 2],
  ['RSA|resplit aces', 'resplitAces', true, false],
  ['HSA|hit split aces', 'hitSplitAces', true, false],
  ['NS|no surrender', 'surrender', 'none'],
  ['LS|LSR|late surrender', 'surrender', 'late', 'none'],
  ['ES|ESR|early surrender', 'surrender', 'early', 'none'],
  ['ES10', 'surrender', 'early-not-ace', 'none'],
  ['ENHC|NHC|no hole card', 'holeCard', 'none', 'peek'],
  ['PEEK|AHC|hole card', 'holeCard', 'peek', 'none'],
  ['OBO|original bets only', 'dealerBlackjackTakes', 'original', 'all'],
  ['CSM', 'penetration', 0],
  ['SD|single deck', 'decks', 1],
  ['DD|double deck', 'decks', 2],
];

const SPELLED = new Map(ABBREVIATIONS.flatMap((each) => each[0].split('|').map((word) => [plain(word), each])));

/** `DAS` is a rule; with `on` false it is the opposite one, where there is just one. */
export function abbreviated(text: string, on = true): RuleChange | null {
  const [, option, value, opposite] = SPELLED.get(plain(text)) ?? [];
  if (option) return on ? { option, value } : opposite === undefined ? null : { option, value: opposite };
  const [, negated] = /^(?:no[ -]?|n)([^n].*)$/.exec(plain(text)) ?? [];
  return negated ? abbreviated(negated, !on) : null;
}

const NUMBER = String.raw`\d+(?:[.,]\d+)?`;
const FRACTION = new RegExp(`^(${NUMBER})(?: ?(?:[:/]|to|zu) ?(${NUMBER}))?$`);

/** `3:2`, `3/2`, `3 to 2` and `1.5` are all 1.5. */
export function parseFraction(text: string): { value: number; of: number | null } | null {
  const [, above, below] = FRACTION.exec(plain(text).replaceAll(',', '.')) ?? [];
  if (above === undefined) return null;
  return { value: Number(above) / Number(below ?? 1), of: below === undefined ? null : Number(below) };
}

/** What stands for one rule or, as `4.5/6` does, for two. A payout is left as it was typed. */
function changesFor(phrase: string): RuleChange[] | null {
  const known = abbreviated(phrase);
  if (known) return [known];
  const [, decks] = /^(\d+)[ -]?(?:d|dk|decks?|jeux?|kartenspiele?)$/.exec(phrase) ?? [];
  if (decks) return [{ option: 'decks', value: Number(decks) }];
  // SP4 counts the hands, and SPL3 the splits that make them.
  const [, splits, hands] = /^sp(l?)(\d+)$/.exec(phrase) ?? [];
  if (hands) return [{ option: 'maxHands', value: Number(hands) + (splits ? 1 : 0) }];
  const figure = phrase.replace(/^(?:(?:bj|blackjack)(?: pays)?|pen|penetration) ?| ?(?:bj|pen|penetration)$/, '');
  if (figure.endsWith('%') && parseShare(figure) !== null)
    return [{ option: 'penetration', value: parseShare(figure) }];
  const fraction = parseFraction(figure);
  // A whole number alone belongs to the word after it, as in "2 decks".
  if (!fraction || /^\d+$/.test(figure)) return null;
  if (fraction.value >= 1) return [{ option: 'blackjackPays', value: figure }];
  const shoe = fraction.of !== null && figure.includes('/') ? [{ option: 'decks', value: fraction.of }] : [];
  return [{ option: 'penetration', value: fraction.value }, ...shoe];
}

export interface RulePhrase {
  readonly text: string;
  /** `null` where the words are not known. */
  readonly changes: readonly RuleChange[] | null;
}

const LONGEST_RULE = 5;

/** Cuts a line into its rules, each as many words long as it can be. */
export function phrasesOf(line: string): RulePhrase[] {
  const words = line.split(/[\s;|·()[\]]+|,(?!\d+(?:[/%]|$| ?,| [^d]))|(?<!\d),|(?<!\d)\/|\/(?!\d)/i).filter(Boolean);
  const phrases: RulePhrase[] = [];
  for (let from = 0; from < words.length; ) {
    let length = Math.min(LONGEST_RULE, words.length - from);
    const text = (): string => words.slice(from, from + length).join(' ');
    const changes = (): RuleChange[] | null => changesFor(plain(text()).replace(/\.$/, ''));
    while (length > 1 && !changes()) length--;
    phrases.push({ text: text(), changes: changes() });
    from += length;
  }
  return phrases;
}

/** All that moves the odds of the main bet. Read back, it gives the same from either game's rules. */
export function rulesLine(rules: BlackjackRules): string {
  const short = (option: keyof BlackjackRules): string | undefined => {
    const spell = (found: Abbreviation | undefined) => found?.[0].split('|')[0];
    const named = spell(ABBREVIATIONS.find(([, name, value]) => name === option && value === rules[option]));
    return named ?? `N${spell(ABBREVIATIONS.find(([, name]) => name === option))}`;
  };
  return [
    `${rules.decks}D`,
    ...(['dealerHitsSoft17', 'doubleOn', 'doubleAfterSplit'] as const).map(short),
    `SP${rules.maxHands ?? '∞'}`,
    ...(['resplitAces', 'hitSplitAces', 'surrender', 'holeCard'] as const).map(short),
    ...(rules.holeCard === 'none' && rules.dealerBlackjackTakes === 'original' ? ['OBO'] : []),
    rules.blackjackPays,
    rules.penetration === 0 ? 'CSM' : `${Number((100 * rules.penetration).toFixed(2))}%`,
  ].join(' ');
}
