/** A game's name and house rules as people type them, after `--set` or under `rules:`. */

import { type BlackjackRules, type BlackjackRulesRefusal, blackjackRulebook, type Preset } from '../blackjack/rules.ts';
import { type Rulebook, upgradeRules } from '../core/house-rules.ts';
import { known } from '../core/lists.ts';
import { tidyName } from '../core/names.ts';
import { checkOptions, type OptionKind } from '../core/options.ts';
import { RAMSER_RULEBOOK, type RamserRules, type RamserRulesRefusal, type Sausage } from '../ramser/rules.ts';
import { abbreviated, parseFraction, phrasesOf, type RuleChange } from './notation/rules-line.ts';
import {
  nearest,
  parseAmount,
  parseShare,
  parseSwitch,
  parseWhole,
  parseWord,
  plain,
  wordKey,
} from './notation/values.ts';

export interface BlackjackSetup {
  readonly game: Preset;
  readonly rules: BlackjackRules;
}

export interface RamserSetup {
  readonly game: 'ramser';
  readonly rules: RamserRules;
}

export type Setup = BlackjackSetup | RamserSetup;

export type GameName = Setup['game'];

/** This list stands apart from the formats in `games.ts`, so that a form can have a game's rules without its engine. */
export const RULEBOOKS: Readonly<Record<GameName, Rulebook<Setup['rules'], SetupRefusal>>> = {
  ragaz: blackjackRulebook('ragaz'),
  classic: blackjackRulebook('classic'),
  ramser: RAMSER_RULEBOOK,
};

export const GAME_NAMES = Object.keys(RULEBOOKS) as readonly GameName[];

export type SetupRefusal =
  | BlackjackRulesRefusal
  | RamserRulesRefusal
  | Readonly<
      | { code: 'unknownRule'; text: string }
      | { code: 'rulesClash'; texts: readonly [string, string] }
      | { code: 'unknownGame'; text: string; nearest: GameName | null }
      | { code: 'unknownOption'; text: string; game: GameName; nearest: string | null; options: readonly string[] }
    >;

export type { RuleChange };

export function parseGame(text: string): GameName | SetupRefusal {
  if (wordKey(text) === 'badragaz') return 'ragaz';
  return parseWord(text, GAME_NAMES) ?? { code: 'unknownGame', text, nearest: nearest(text, GAME_NAMES) };
}

export const defaultRules = (game: GameName): Setup['rules'] => RULEBOOKS[game].usual;

/** An option goes by its own name, or by an abbreviation that can be switched on and off, such as `das`. */
export function parseOptionName(game: GameName, text: string): string | SetupRefusal {
  const options = Object.keys(defaultRules(game));
  const option = parseWord(text, options) ?? options.find((name) => name === abbreviated(text)?.option);
  return option ?? { code: 'unknownOption', text, game, nearest: nearest(text, options), options };
}

const NO_LIMIT = ['null', '~', 'none', 'unlimited'];

const isSameRatio = (choice: string, text: string): boolean =>
  choice.includes(':') && parseFraction(choice)?.value === parseFraction(text)?.value;

/** The value that `text` stands for, or `undefined`. Its range is left to `checkOptions`. */
function parseOptionValue(allowed: OptionKind, text: string): string | number | boolean | null | undefined {
  switch (allowed.kind) {
    case 'switch':
      return parseSwitch(text) ?? undefined;
    case 'choice':
      return parseWord(text, allowed.choices) ?? allowed.choices.find((choice) => isSameRatio(choice, text));
    case 'whole':
      return allowed.nullable && NO_LIMIT.includes(plain(text)) ? null : (parseWhole(text) ?? undefined);
    case 'share':
      return parseShare(text) ?? (text.includes('/') ? parseFraction(text)?.value : undefined);
    case 'money':
      return parseAmount(text) ?? undefined;
  }
}

/** A name and then a price: `Cervelat 4.50`, `St. Galler Bratwurst CHF 6.-`. */
export function parseSausage(text: string): Sausage | null {
  const words = tidyName(text).split(' ');
  for (let count = Math.max(1, words.length - 2); count < words.length; count++) {
    const price = words.slice(count).join(' ');
    // In `Wurst 2 450` the space is no thousands mark.
    const amount = /\d \d/.test(price) ? null : parseAmount(price);
    if (amount !== null) return { name: words.slice(0, count).join(' '), price: amount };
  }
  return null;
}

/** `sausages` are given as `Cervelat 4.50, Bratwurst 6`. */
export function parseRule(game: GameName, name: string, text: string): RuleChange | SetupRefusal {
  const option = parseOptionName(game, name);
  if (typeof option !== 'string') return option;
  const allowed = known(RULEBOOKS[game].declared[option], 'rule').allowed;
  if (allowed.kind === 'list') {
    const value = text.split(/;|,(?![\d-])/).map(parseSausage);
    return value.includes(null) ? { code: 'badSausage', position: value.indexOf(null) + 1 } : { option, value };
  }
  const value = parseWord(name, [option]) ? parseOptionValue(allowed, text) : switchedTo(name, text);
  const refusal = checkOptions({ [option]: allowed }, { [option]: value });
  // An abbreviation that was given neither yes nor no is told that it is a switch.
  const isNoSwitch = !parseWord(name, [option]) && parseSwitch(text) === null;
  return isNoSwitch ? { code: 'badOption', option: name, allowed: { kind: 'switch' } } : (refusal ?? { option, value });
}

const switchedTo = (abbreviation: string, text: string): unknown =>
  abbreviated(abbreviation, parseSwitch(text) === true)?.value;

/** No line of rules is longer, and the limit keeps its reading quick. */
const LONGEST_LINE = 1000;

/** `6D S17 DAS LS`. Rules without an abbreviation are written as `option=value`. */
export function parseRulesLine(game: GameName, line: string): RuleChange[] | SetupRefusal {
  if (line.length > LONGEST_LINE) return { code: 'unknownRule', text: line };
  const found = new Map<string, { change: RuleChange; text: string }>();
  for (const { text, changes } of phrasesOf(line)) {
    const [name = '', value] = text.split('=');
    const typed =
      changes?.map((each) => [each.option, String(each.value)] as const) ?? (value && [[name, value] as const]);
    if (!typed) return { code: 'unknownRule', text };
    for (const [option, valueText] of typed) {
      const change = parseRule(game, option, valueText);
      if ('code' in change) return change;
      const earlier = found.get(change.option);
      if (earlier && earlier.change.value !== change.value) return { code: 'rulesClash', texts: [earlier.text, text] };
      found.set(change.option, { change, text });
    }
  }
  return [...found.values()].map(({ change }) => change);
}

/** The game's own rules with these changes, if they can be played together. */
export function changeRules(game: GameName, changes: readonly RuleChange[]): Setup | SetupRefusal {
  const { usual, check } = RULEBOOKS[game];
  const rules = { ...usual, ...Object.fromEntries(changes.map(({ option, value }) => [option, value])) };
  return check(rules) ?? ({ game, rules } as Setup);
}

/** The rules that differ from the game's own. */
export function changesIn({ game, rules }: Setup): RuleChange[] {
  const complete = upgradeRules(RULEBOOKS[game].declared, rules);
  const [usual, chosen] = [new Map(Object.entries(defaultRules(game))), new Map(Object.entries(complete))];
  return [...usual]
    .filter(([option, value]) => JSON.stringify(chosen.get(option)) !== JSON.stringify(value))
    .map(([option]) => ({ option, value: chosen.get(option) }));
}
