import { DECKS, type Deck, LANGUAGES, type Language } from '../../text/language.ts';
import { useSignal } from './signal.ts';
import { isObject, stored } from './storage.ts';

export const PACES = ['relaxed', 'normal', 'quick'] as const;
export type Pace = (typeof PACES)[number];

/** What every pause and every movement is multiplied by. */
export const PACE_FACTOR: Readonly<Record<Pace, number>> = { relaxed: 1.5, normal: 1, quick: 0.45 };

export interface Preferences {
  /** `null` follows the browser. */
  readonly language: Language | null;
  readonly deck: Deck;
  /** Large type, large indices and a colour for each suit. */
  readonly large: boolean;
  readonly pace: Pace;
  readonly sound: boolean;
  /** The name last given at a table. */
  readonly name: string;
}

const kept = stored('preferences', 1, (found): Preferences => {
  const { language, deck, large, pace, sound, name } = isObject(found) ? found : {};
  return {
    language: LANGUAGES.find((known) => known === language) ?? null,
    deck: DECKS.find((known) => known === deck) ?? 'french',
    large: large === true,
    pace: PACES.find((known) => known === pace) ?? 'normal',
    sound: sound !== false,
    name: typeof name === 'string' ? name : '',
  };
});

export const preferences = kept.get;
export const watchPreferences = kept.subscribe;
export const usePreferences = (): Preferences => useSignal(kept);
export const setPreferences = (change: Partial<Preferences>): void => kept.set({ ...kept.get(), ...change });
