/** The part of an address that holds a question's details, as `stake=20&split&decks=2`. */
import { makeAmount } from '../../../record/notation/verbs.ts';
import { changeRules, changesIn, type GameName, parseRule, RULEBOOKS, type Setup } from '../../../record/setup.ts';

export type Details = ReadonlyMap<string, string>;

export const detailsIn = (text: string): Details => new Map(new URLSearchParams(text));

/** The values hold only letters, digits and marks that an address may have. What is empty or false is left out. */
export const detailsText = (details: Readonly<Record<string, string | boolean>>): string =>
  Object.entries(details)
    .flatMap(([name, value]) => (value === true ? [name] : value ? [`${name}=${value}`] : []))
    .join('&');

/** The rules that differ from the game's own. A list, as of sausages, has no bearing on a hand. */
export function ruleDetails(setup: Setup): Record<string, string> {
  const { declared } = RULEBOOKS[setup.game];
  return Object.fromEntries(
    changesIn(setup).flatMap(({ option, value }) => {
      const kind = declared[option]?.allowed.kind;
      return kind === 'list' ? [] : [[option, kind === 'money' ? makeAmount(Number(value)) : String(value)]];
    }),
  );
}

/** `null` if the rules cannot be read or played. */
export function setupIn(game: GameName, details: Details): Setup | null {
  const changes = [...details]
    .filter(([name]) => Object.hasOwn(RULEBOOKS[game].declared, name))
    .map(([name, value]) => parseRule(game, name, value));
  if (!changes.every((change) => 'value' in change)) return null;
  const setup = changeRules(game, changes);
  return 'code' in setup ? null : setup;
}
