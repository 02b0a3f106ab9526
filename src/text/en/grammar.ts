import { grammarOf, shortened } from '../language.ts';

export const { allOf, oneOf, counted } = grammarOf('en');

/** What somebody typed, cut short and made safe to show. */
export const quoted = (text: string): string => `"${shortened(text)}"`;

/** Suggests the nearest word, or else lists all that would do. */
export const suggestion = (nearest: string | null, words: readonly string[]): string =>
  nearest === null ? `Use ${oneOf(words)}.` : `Did you mean ${quoted(nearest)}?`;

/** The name of somebody who plays alone and has given none. Sentences about them are in the second person. */
export const YOU = 'You';

/** `Anna takes`, `You take`. */
export const does = (name: string, they: string, you: string): string => `${name} ${name === YOU ? you : they}`;

/** `Anna`, `you`. */
export const whom = (name: string): string => (name === YOU ? 'you' : name);
