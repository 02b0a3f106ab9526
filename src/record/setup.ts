/** A game's name and house rules as people type them, after `--set` or under `rules:`. */
import { type BlackjackRules, type BlackjackRulesRefusal, blackjackRulebook, type Preset } from '../blackjack/rules.ts';
import type { Rulebook } from '../core/house-rules.ts';
import { known } from '../core/lists.ts';
import { tidyName } from '../core/names.ts';
import { checkOptions, type OptionKind } from '../core/options.ts';
import { RAMSER_RULEBOOK, type RamserRules, type RamserRulesRefusal, type Sausage } from '../ramser/rules.ts';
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
      | { code: 'unknownGame'; text: string; nearest: GameName | null }
      | { code: 'unknownOption'; text: string; game: GameName; nearest: string | null; options: readonly string[] }
    >;

/** One option with a value that is allowed for it. */
export interface RuleChange {
  readonly option: string;
  readonly value: unknown;
}

export function parseGame(text: string): GameName | SetupRefusal {
  if (wordKey(text) === 'badragaz') return 'ragaz';
  return parseWord(text, GAME_NAMES) ?? { code: 'unknownGame', text, nearest: nearest(text, GAME_NAMES) };
}

export const defaultRules = (game: GameName): Setup['rules'] => RULEBOOKS[game].usual;

export function parseOptionName(game: GameName, text: string): string | SetupRefusal {
  const options = Object.keys(defaultRules(game));
  return parseWord(text, options) ?? { code: 'unknownOption', text, game, nearest: nearest(text, options), options };
}

const NO_LIMIT = ['null', '~', 'none', 'unlimited'];

/** The value that `text` stands for, or `undefined`. Its range is left to `checkOptions`. */
function parseOptionValue(allowed: OptionKind, text: string): string | number | boolean | null | undefined {
  switch (allowed.kind) {
    case 'switch':
      return parseSwitch(text) ?? undefined;
    case 'choice':
      return parseWord(text.replace(/(?<=\d)(?:\/| to | zu )(?=\d)/i, ':'), allowed.choices) ?? undefined;
    case 'whole':
      return allowed.nullable && NO_LIMIT.includes(plain(text)) ? null : (parseWhole(text) ?? undefined);
    case 'share':
      return parseShare(text) ?? undefined;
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
  const value = parseOptionValue(allowed, text);
  return checkOptions({ [option]: allowed }, { [option]: value }) ?? { option, value };
}

/** The game's own rules with these changes, if they can be played together. */
export function changeRules(game: GameName, changes: readonly RuleChange[]): Setup | SetupRefusal {
  const { usual, check } = RULEBOOKS[game];
  const rules = { ...usual, ...Object.fromEntries(changes.map(({ option, value }) => [option, value])) };
  return check(rules) ?? ({ game, rules } as Setup);
}

/** The rules that differ from the game's own. */
export function changesIn({ game, rules }: Setup): RuleChange[] {
  const [usual, chosen] = [new Map(Object.entries(defaultRules(game))), new Map(Object.entries(rules))];
  return [...usual]
    .filter(([option, value]) => JSON.stringify(chosen.get(option)) !== JSON.stringify(value))
    .map(([option]) => ({ option, value: chosen.get(option) }));
}
