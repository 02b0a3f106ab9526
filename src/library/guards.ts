/**
 * A caller without types can pass anything. The engines trust their types for speed, and would answer some slips with
 * a wrong result, so what comes from outside is checked here.
 */
import * as z from 'zod/mini';
import type { Game, GameTypes } from '../core/game.ts';
import { nearMiss } from '../core/near-miss.ts';
import { shown } from '../core/slips.ts';
import { oneOf, quoted } from '../text/en/grammar.ts';
import { LANGUAGES, type Language } from '../text/language.ts';

/** The fields of each type of input. Whether their values keep the rules is for the engine to say. */
export type Shapes<Input extends { readonly type: string }> = Readonly<Record<Input['type'], z.core.$ZodShape>>;

/** An input may carry fields of the caller's own, so unknown ones pass, unless they look like a slip. */
export function checkingInputs<T extends GameTypes>(
  game: Game<T>,
  shapes: Readonly<Record<string, z.core.$ZodShape>>,
): Game<T> {
  const schemas = new Map(Object.entries(shapes).map(([type, shape]) => [type, z.object(shape)]));
  return {
    ...game,
    decide(state, input) {
      const fields = Object(input);
      const { type } = fields;
      const schema = schemas.get(type);
      if (!schema)
        throw new TypeError(`An input's type is one of ${[...schemas.keys()].join(', ')}, not ${shown(type)}`);
      const slip = nearMiss(fields, Object.keys(schema.shape));
      if (slip)
        throw new TypeError(`The input ${shown(type)} has no field ${shown(slip.found)}. Did you mean ${slip.meant}?`);
      for (const issue of schema.safeParse(input).error?.issues ?? []) {
        const name = String(issue.path[0]);
        // Zod takes NaN for no number, but it is an amount for the engine to refuse.
        if (issue.code !== 'invalid_type' || typeof fields[name] === issue.expected) continue;
        const orNull = z.safeParse(schema.shape[name] ?? z.never(), null).success ? ' or null' : '';
        const wanted = `${name} must be of type ${issue.expected}${orNull}`;
        throw new TypeError(`In the input ${shown(type)}, ${wanted}, not ${shown(fields[name])}`);
      }
      return game.decide(state, input);
    },
  };
}

export function checkedLanguage(language: Language): Language {
  if (LANGUAGES.includes(language)) return language;
  throw new RangeError(`The language is ${oneOf(LANGUAGES.map(quoted))}, not ${shown(language)}`);
}

/** A copy of plain data, so that a caller's slip cannot change the rules or the pack for everyone else. */
export function frozen<T>(data: T): T {
  return JSON.parse(JSON.stringify(data), (_, value: unknown) => Object.freeze(value));
}
