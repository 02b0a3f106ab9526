/**
 * A caller without types can pass anything. The engines trust their types for speed, and would answer some slips with
 * a wrong result, so what comes from outside is checked here.
 */
import type { Game, GameTypes } from '../core/game.ts';
import { oneOf, quoted } from '../text/en/grammar.ts';
import { LANGUAGES, type Language } from '../text/language.ts';

export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

const KINDS = {
  string: (value: unknown) => typeof value === 'string',
  number: (value: unknown) => typeof value === 'number',
  array: Array.isArray,
  null: (value: unknown) => value === null,
  undefined: (value: unknown) => value === undefined,
};

type Kind = keyof typeof KINDS;
type Shape = Readonly<Record<string, Kind | `${Kind} or ${Kind}`>>;

/** The fields of each type of input. Whether their values keep the rules is for the engine to say. */
export type Shapes<Input extends { readonly type: string }> = Readonly<Record<Input['type'], Shape>>;

function checkInput(shapes: Readonly<Record<string, Shape>>, input: unknown): void {
  const fields: Readonly<Record<string, unknown>> = Object(input);
  const { type } = fields;
  const shape = typeof type === 'string' && Object.hasOwn(shapes, type) ? shapes[type] : undefined;
  if (!shape) throw new TypeError(`An input's type is one of ${Object.keys(shapes).join(', ')}, not ${shown(type)}`);
  for (const [name, kinds] of Object.entries(shape)) {
    if (kinds.split(' or ').some((kind) => KINDS[kind as Kind](fields[name]))) continue;
    throw new TypeError(`In the input ${shown(type)}, ${name} must be of type ${kinds}, not ${shown(fields[name])}`);
  }
}

export const checkingInputs = <T extends GameTypes>(
  game: Game<T>,
  shapes: Readonly<Record<string, Shape>>,
): Game<T> => ({
  ...game,
  decide(state, input) {
    checkInput(shapes, input);
    return game.decide(state, input);
  },
});

/** A misspelt option would otherwise change nothing, and nobody would know. */
export function checkOptionsOf<Options>(of: string, given: Options, known: readonly (keyof Options)[]): void {
  if (typeof given !== 'object' || given === null) throw new TypeError(`${of} takes an object, not ${shown(given)}`);
  const stray = Object.keys(given).find((name) => !known.some((option) => option === name));
  if (stray !== undefined) {
    throw new RangeError(`${of} has no option ${shown(stray)}, only ${known.join(', ')}`);
  }
}

export function checkedLanguage(language: Language): Language {
  if (LANGUAGES.includes(language)) return language;
  throw new RangeError(`The language is ${oneOf(LANGUAGES.map(quoted))}, not ${shown(language)}`);
}

/** A copy of plain data, so that a caller's slip cannot change the rules or the pack for everyone else. */
export function frozen<T>(data: T): T {
  return JSON.parse(JSON.stringify(data), (_, value: unknown) => Object.freeze(value));
}
