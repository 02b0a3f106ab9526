import { type Language, preferences, usePreferences } from './preferences.ts';

export type { Language };

/** A folder's words. Write `const de: typeof en`, and a missing text does not compile. */
export type Text<T> = Readonly<Record<Language, T>>;

export const LOCALES: Text<string> = { de: 'de-CH', en: 'en' };

const GERMAN = /^(de|gsw)\b/i;

const browserLanguage: Language = GERMAN.test(
  navigator.languages.find((tag) => GERMAN.test(tag) || /^en\b/i.test(tag)) ?? '',
)
  ? 'de'
  : 'en';

/** For code outside components. */
export const currentLanguage = (): Language => preferences().language ?? browserLanguage;

export const useLanguage = (): Language => usePreferences().language ?? browserLanguage;

export const useText = <T>(text: Text<T>): T => text[useLanguage()];
