import type { Deck } from '../../text/language.ts';

export interface Term {
  readonly title: string;
  /** Finds the word in a sentence, in all its forms. */
  readonly pattern: string;
  readonly meaning: (deck: Deck) => string;
}

export const term = (title: string, pattern: string, meaning: Term['meaning']): Term => ({ title, pattern, meaning });
