/** The areas that have been loaded. It needs no browser, so plain functions and their tests can use it. */
import type { Language } from '../../text/language.ts';
import type { Area, Text } from './areas.ts';

const loaded = new Map<`${Language}/${Area}`, unknown>();

export const hasText = (language: Language, area: Area): boolean => loaded.has(`${language}/${area}`);

/** The areas arrive together, so that a screen which finds one of them finds all. */
export async function loadText(language: Language, areas: readonly Area[]): Promise<void> {
  const missing = areas.filter((area) => !hasText(language, area));
  const files: { default: unknown }[] = await Promise.all(missing.map((area) => import(`./${language}/${area}.ts`)));
  for (const [index, area] of missing.entries()) loaded.set(`${language}/${area}`, files[index]?.default);
}

export function textIn<A extends Area>(language: Language, area: A): Text<A> {
  if (!hasText(language, area)) throw new Error(`The text ${language}/${area} has not been loaded.`);
  return loaded.get(`${language}/${area}`) as Text<A>;
}
