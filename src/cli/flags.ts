/** The flags that several commands share, and readers for their values. */

import { type Command, InvalidArgumentError, Option } from 'commander';
import { abbreviated } from '../record/notation/rules-line.ts';
import { parseWhole } from '../record/notation/values.ts';
import {
  type BlackjackSetup,
  changeRules,
  type GameName,
  parseGame,
  parseRule,
  parseRulesLine,
  type RuleChange,
  type Setup,
  type SetupRefusal,
} from '../record/setup.ts';
import RULES_REFUSALS from '../text/en/rules.ts';
import { say } from '../text/language.ts';
import { wrongUsage } from './refusal.ts';

/** Loading every language would add a tenth to the time of a short command. */
const refusalText = (refusal: SetupRefusal): string => say(RULES_REFUSALS, refusal);

export interface GameFlags {
  readonly game?: GameName;
  readonly rules?: readonly string[];
  readonly set?: readonly string[];
}

export const jsonFlag = (): Option => new Option('--json', 'print one line of JSON for each result');

export const gameFlag = (description = 'ragaz or classic'): Option =>
  new Option('--game <game>', description).argParser((text) => {
    const game = parseGame(text);
    if (typeof game !== 'string') throw new InvalidArgumentError(refusalText(game));
    return game;
  });

export const setFlag = (): Option =>
  new Option('--set <option=value>', 'change a house rule; may be repeated').argParser(
    (text, earlier: readonly string[] = []) => [...earlier, text],
  );

export const rulesFlag = (): Option =>
  new Option('--rules <line>', 'house rules in a line, such as "6D S17 DAS LS"; --set comes after it').argParser(
    (text, earlier: readonly string[] = []) => [...earlier, text],
  );

/** Reads a flag's whole number, such as `1'000'000` or `1e6`. */
export const wholeNumber =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const number = parseWhole(text);
    if (number !== null && number >= min && number <= max) return number;
    const upTo = max === Number.MAX_SAFE_INTEGER ? 'up' : `to ${max}`;
    throw new InvalidArgumentError(`Give a whole number from ${min} ${upTo}.`);
  };

function ruleChange(game: GameName, text: string): RuleChange {
  if (abbreviated(text)) return ruleChange(game, `${text}=yes`);
  const at = text.indexOf('=');
  if (at < 0) throw wrongUsage(`--set ${text}: Write option=value, such as --set decks=8 or --set target=21.`);
  const change = parseRule(game, text.slice(0, at), text.slice(at + 1));
  if ('code' in change) throw wrongUsage(`--set ${text}: ${refusalText(change)}`);
  return change;
}

/** The rules that `--game`, `--rules` and `--set` stand for. Of two values for one option, the later counts. */
export function setupOf({ game, rules = [], set = [] }: GameFlags): Setup {
  if (!game) throw wrongUsage('Name the game, such as --game ragaz or --game classic.');
  const line = parseRulesLine(game, rules.join(', '));
  if ('code' in line) throw wrongUsage(`--rules: ${refusalText(line)}`);
  const setup = changeRules(game, [...line, ...set.map((text) => ruleChange(game, text))]);
  if ('code' in setup) throw wrongUsage(`${set.length > 0 ? '--set' : '--rules'}: ${refusalText(setup)}`);
  return setup;
}

export function blackjackSetupOf(flags: GameFlags): BlackjackSetup {
  const setup = setupOf(flags);
  if (setup.game === 'ramser') throw wrongUsage('This is for blackjack only: use --game ragaz or --game classic.');
  return setup;
}

/** Ends a command's `--help`. Each line is what follows `spieltisch`. */
export const withExamples = (command: Command, ...lines: readonly string[]): Command =>
  command.addHelpText(
    'after',
    `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  spieltisch ${line}`).join('\n')}`,
  );
