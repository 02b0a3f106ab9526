import { isMoney, type Rappen } from './money.ts';

/** The values that one house rule may take. Records, flags, forms and the protocol all check against it. */
export type OptionKind =
  | { readonly kind: 'switch' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'whole'; readonly min: number; readonly max: number; readonly nullable?: true }
  | { readonly kind: 'share'; readonly min: number; readonly max: number }
  | { readonly kind: 'money'; readonly min: Rappen; readonly max: Rappen; readonly step: Rappen };

export interface OptionRefusal {
  readonly code: 'badOption';
  readonly option: string;
  readonly allowed: OptionKind;
}

export interface NoSuchOption {
  readonly code: 'noSuchOption';
  readonly option: string;
}

/** A misspelt option beside a preset's own would otherwise change nothing, and nobody would know. */
export function checkOptionNames(usual: object, rules: object): NoSuchOption | null {
  if (typeof rules !== 'object' || rules === null) {
    throw new TypeError(`Rules are an object with every option, not ${JSON.stringify(rules)}`);
  }
  const option = Object.keys(rules).find((name) => !Object.hasOwn(usual, name));
  return option === undefined ? null : { code: 'noSuchOption', option };
}

function fits(value: unknown, allowed: OptionKind): boolean {
  if (allowed.kind === 'switch') return typeof value === 'boolean';
  if (allowed.kind === 'choice') return typeof value === 'string' && allowed.choices.includes(value);
  if (value === null) return allowed.kind === 'whole' && allowed.nullable === true;
  if (typeof value !== 'number' || !(value >= allowed.min && value <= allowed.max)) return false;
  if (allowed.kind === 'money') return isMoney(value) && value % allowed.step === 0;
  return allowed.kind === 'share' || Number.isInteger(value);
}

/** The first option whose value is not allowed, if any. */
export function checkOptions<Name extends string>(
  kinds: Readonly<Record<Name, OptionKind>>,
  values: Readonly<Partial<Record<NoInfer<Name>, unknown>>>,
): OptionRefusal | null {
  const option = (Object.keys(kinds) as Name[]).find((name) => !fits(values[name], kinds[name]));
  return option === undefined ? null : { code: 'badOption', option, allowed: kinds[option] };
}
