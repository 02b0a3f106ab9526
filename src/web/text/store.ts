/** The areas that have been loaded. It needs no browser, so plain functions and their tests can use it. */

import type { Deck, Language } from '../../text/language.ts';
import { signal } from '../platform/signal.ts';
import type { Area, Text } from './areas.ts';

const loaded = new Map<`${Language}/${Area}`, unknown>();

/** The suits that Ramser's cards are named in. */
export const shownDeck = signal<Deck>('french');

/** The start page's areas are found without the list of all files. */
const FIRST_FILES: Partial<Record<Area, (language: Language) => Promise<{ default: unknown }>>> = {
  app: (language) => import(`./${language}/app.ts`),
  home: (language) => import(`./${language}/home.ts`),
  ui: (language) => import(`./${language}/ui.ts`),
  'shared/cards': (language) => import(`../../text/${language}/cards.ts`),
  'shared/names': (language) => import(`../../text/${language}/names.ts`),
};

const fileOf = async (language: Language, area: Area) =>
  FIRST_FILES[area]?.(language) ?? (await import('./files.ts')).fileOf(language, area);

export const hasText = (language: Language, area: Area): boolean => loaded.has(`${language}/${area}`);

/** The areas arrive together, so that a screen which finds one of them finds all. */
export async function loadText(language: Language, areas: readonly Area[]): Promise<void> {
  const missing = areas.filter((area) => !hasText(language, area));
  const files = await Promise.all(missing.map((area) => fileOf(language, area)));
  for (const [index, area] of missing.entries()) loaded.set(`${language}/${area}`, files[index]?.default);
}

export function textIn<A extends Area>(language: Language, area: A): Text<A> {
  if (!hasText(language, area)) throw new Error(`The text ${language}/${area} has not been loaded.`);
  return loaded.get(`${language}/${area}`) as Text<A>;
}
