/** The app's words, loaded by area and in the chosen language only. */
import { use } from 'react';
import type { Deck } from '../../text/language.ts';
import { chosenLanguage, currentLanguage, type Language, shownLanguage, useLanguage } from '../platform/language.ts';
import { useSignal } from '../platform/signal.ts';
import type { Area, Text } from './areas.ts';
import { hasText, loadText, shownDeck, textIn } from './store.ts';

export type { Text };

const needed = new Set<Area>();
let loading: Promise<void> | null = null;

/** The build calls this from every module that names an area, so that words arrive with the code that says them. */
export function needText(...areas: Area[]): void {
  for (const area of areas) needed.add(area);
}

async function loadNeeded(language: () => Language): Promise<void> {
  // More code may arrive, or the language may change, while the files are on their way.
  while ([...needed].some((area) => !hasText(language(), area))) await loadText(language(), [...needed]);
}

/** Waits for the words of all code that has been loaded, and passes `value` on: `import('./screen.tsx').then(withText)`. */
export async function withText<T>(value: T): Promise<T> {
  await loadNeeded(currentLanguage);
  return value;
}

/** The language on screen changes only once its words are there, so that nothing flickers or starts afresh. */
export async function showChosenLanguage(): Promise<void> {
  await loadNeeded(chosenLanguage);
  if (chosenLanguage() !== currentLanguage()) shownLanguage.set(chosenLanguage());
}

export const useDeck = (): Deck => useSignal(shownDeck);

export function useText<A extends Area>(area: A): Text<A> {
  const language = useLanguage();
  // Whoever shows words may name cards, and must follow a change of deck.
  useDeck();
  if (!hasText(language, area)) {
    needText(area);
    loading ??= loadNeeded(currentLanguage).then(() => {
      loading = null;
    });
    use(loading);
  }
  return textIn(language, area);
}

/** For code outside components. */
export const textOf = <A extends Area>(area: A): Text<A> => textIn(currentLanguage(), area);
