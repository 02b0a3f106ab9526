/** How a house rule and its values read, and in which order the rules are shown. */
import type { HouseRule, HouseRules } from '../../../core/house-rules.ts';
import { known } from '../../../core/lists.ts';
import { formatFrancs } from '../../../core/money.ts';
import type { Sausage } from '../../../ramser/rules.ts';
import { chf } from '../../../text/language.ts';
import type { Text } from '../../text/index.ts';

type Words = Text<'house-rules'>;

export interface NamedRule extends HouseRule {
  readonly name: string;
  readonly label: string;
  readonly explanation: string;
}

/** The rules under their headings, both in the order of the declaration. */
export function groupsOf(t: Words, declared: HouseRules): { heading: string; rules: NamedRule[] }[] {
  const wording: Record<string, readonly [string, string]> = { ...t.blackjack, ...t.ramser };
  const headings: Record<string, string> = t.groups;
  const rules = Object.entries(declared).map(([name, rule]): NamedRule => {
    const [label, explanation] = known(wording[name], `words for ${name}`);
    return { ...rule, name, label, explanation };
  });
  return [...new Set(rules.map(({ group }) => group))].map((group) => ({
    heading: known(headings[group], `heading for ${group}`),
    rules: rules.filter((rule) => rule.group === group),
  }));
}

export function valueWords(t: Words, { name, allowed }: NamedRule, value: unknown): string {
  const choices: Record<string, Record<string, string>> = t.choices;
  switch (allowed.kind) {
    case 'switch':
      return value ? t.yes : t.no;
    case 'choice':
      return choices[name]?.[String(value)] ?? String(value);
    case 'whole':
      return value === null ? t.noLimit : String(value);
    case 'share':
      return value === 0 ? t.everyDeal : t.afterShare(Math.round(Number(value) * 1000) / 10);
    case 'money':
      return chf(Number(value));
    case 'list':
      return (value as readonly Sausage[]).map((each) => `${each.name}\u00a0${formatFrancs(each.price)}`).join(', ');
  }
}
