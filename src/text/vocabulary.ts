/** Input is understood in every language at once, whichever one the reader has chosen. */
import { type InputWords, vocabularyOf } from '../record/notation/vocabulary.ts';
import de from './de/input.ts';
import en from './en/input.ts';
import fr from './fr/input.ts';
import type { Language } from './language.ts';

const WORDS: Readonly<Record<Language, InputWords>> = { en, de, fr };

export const VOCABULARY = vocabularyOf(Object.values(WORDS));
