import { LANGUAGES, type Language, LOCALES } from '../../text/language.ts';
import { preferences } from './preferences.ts';
import { signal, useSignal } from './signal.ts';

export { type Language, LOCALES };

const browserLanguage: Language =
  navigator.languages
    // Swiss German has a code of its own.
    .map((tag) => tag.toLowerCase().split('-')[0]?.replace('gsw', 'de'))
    .flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';

export const chosenLanguage = (): Language => preferences().language ?? browserLanguage;

/** Follows the chosen language as soon as its words have been loaded. */
export const shownLanguage = signal(chosenLanguage());

/** For code outside components. */
export const currentLanguage = shownLanguage.get;

export const useLanguage = (): Language => useSignal(shownLanguage);
