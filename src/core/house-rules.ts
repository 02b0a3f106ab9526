/**
 * A game declares each of its house rules once. The type of its rules, their check, `--set`, records, the form and the
 * summary all follow from that declaration.
 */
import type { Refusal } from './game.ts';
import type { Rappen } from './money.ts';
import type { OptionKind } from './options.ts';

type Values = Readonly<Record<string, unknown>>;

export interface HouseRule<Value = unknown, Preset extends string = string> {
  /** A list is checked by its game. */
  readonly allowed: OptionKind | { readonly kind: 'list' };
  /** The heading under which forms show it. */
  readonly group: string;
  /** Its value in each game that has it. */
  readonly usual: Readonly<Record<Preset, Value>>;
  /** The value that plays as before, for rules that were stored before this one existed. Every new rule needs it. */
  readonly older?: Value;
  /** A form offers these values in a list, in place of a number field. */
  readonly offered?: readonly Value[];
  /** It has an effect only while other rules have these values. */
  readonly onlyWith?: Values;
  /** The choices that cannot be played unless other rules have these values. */
  readonly needs?: Readonly<Record<string, Values>>;
}

export type HouseRules<Preset extends string = string> = Readonly<Record<string, HouseRule<unknown, Preset>>>;

type ValuesOf<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends HouseRule<infer Value> ? Value : never;
};

type Later<Declared> = {
  [Name in keyof Declared]: Declared[Name] extends { older: unknown } ? Name : never;
}[keyof Declared];

/** The rules of one table: a value for each declared rule. Older programs leave out those that have an `older` value. */
export type RulesOf<Declared extends HouseRules> = Omit<ValuesOf<Declared>, Later<Declared>> &
  Partial<Pick<ValuesOf<Declared>, Later<Declared>>>;

/** All that a host needs to know about one game's rules. */
export interface Rulebook<Rules, Why extends Refusal> {
  readonly declared: HouseRules;
  readonly usual: Rules;
  check(rules: Rules): Why | null;
}

type Details<Value, Preset extends string> = Omit<HouseRule<NoInfer<Value>, Preset>, 'allowed'>;

/** The ways to declare a rule. `Preset` names the games that share the declaration. */
export function ruleKinds<Preset extends string>() {
  const rule = <Value>(allowed: HouseRule['allowed'], details: Details<Value, Preset>): HouseRule<Value, Preset> => ({
    allowed,
    ...details,
  });
  return {
    onOff: (details: Details<boolean, Preset>) => rule<boolean>({ kind: 'switch' }, details),
    choice: <const Choice extends string>(choices: readonly Choice[], details: Details<Choice, Preset>) =>
      rule<Choice>({ kind: 'choice', choices }, details),
    whole: (min: number, max: number, details: Details<number, Preset>) =>
      rule<number>({ kind: 'whole', min, max }, details),
    /** A whole number, or `null` for no limit. */
    limit: (min: number, details: Details<number | null, Preset>) =>
      rule<number | null>({ kind: 'whole', min, max: Number.MAX_SAFE_INTEGER, nullable: true }, details),
    share: (max: number, details: Details<number, Preset>) => rule<number>({ kind: 'share', min: 0, max }, details),
    money: (range: { min: Rappen; max: Rappen; step: Rappen }, details: Details<Rappen, Preset>) =>
      rule<Rappen>({ kind: 'money', ...range }, details),
    list: <Item>(details: Details<readonly Item[], Preset>) => rule<readonly Item[]>({ kind: 'list' }, details),
  };
}

export const usualRules = <Preset extends string, Declared extends HouseRules<Preset>>(
  declared: Declared,
  preset: Preset,
): RulesOf<Declared> =>
  Object.fromEntries(Object.entries(declared).map(([name, { usual }]) => [name, usual[preset]])) as RulesOf<Declared>;

type Options<Rules> = {
  readonly [Name in keyof Rules as Rules[Name] extends readonly unknown[] ? never : Name]-?: OptionKind;
};

/** What `checkOptions` takes: every rule but the lists. */
export const optionsOf = <Declared extends HouseRules>(declared: Declared): Options<RulesOf<Declared>> =>
  Object.fromEntries(
    Object.entries(declared).flatMap(([name, { allowed }]) => (allowed.kind === 'list' ? [] : [[name, allowed]])),
  ) as Options<RulesOf<Declared>>;

/** Stored rules, with each rule that came later set so that they play as they did. Nothing is judged. */
export function upgradeRules<Declared extends HouseRules>(declared: Declared, stored: object): RulesOf<Declared> {
  const missing = Object.entries(declared).filter(([name, rule]) => !Object.hasOwn(stored, name) && 'older' in rule);
  return { ...stored, ...Object.fromEntries(missing.map(([name, { older }]) => [name, older])) } as RulesOf<Declared>;
}

const holds = (rules: Values, wanted: Values = {}): boolean =>
  Object.entries(wanted).every(([name, value]) => rules[name] === value);

export const hasEffect = (rule: HouseRule, rules: Values): boolean => holds(rules, rule.onlyWith);

/** Changes one rule. Others follow where its choice needs them, and a choice that has lost what it needs is reset. */
export function withRule<Rules extends Values>(
  declared: HouseRules,
  rules: Rules,
  name: string,
  value: unknown,
): Rules {
  const next: Rules = { ...rules, [name]: value, ...declared[name]?.needs?.[String(value)] };
  const reset = Object.entries(declared).flatMap(([other, { allowed, needs }]) =>
    allowed.kind === 'choice' && !holds(next, needs?.[String(next[other])]) ? [[other, allowed.choices[0]]] : [],
  );
  return { ...next, ...Object.fromEntries(reset) };
}
