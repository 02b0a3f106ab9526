import { grammarOf, shortened } from '../language.ts';

export const { allOf, oneOf, counted } = grammarOf('de');

/** What somebody typed, cut short and made safe to show. */
export const quoted = (text: string): string => `«${shortened(text)}»`;

/** Suggests the nearest word, or else lists all that would do. */
export const suggestion = (nearest: string | null, words: readonly string[]): string =>
  nearest === null ? `Möglich ist ${oneOf(words)}.` : `Ist ${quoted(nearest)} gemeint?`;

/** The name of somebody who plays alone and has given none. Sentences about them are in the second person. */
export const YOU = 'Du';

/** `Anna nimmt`, `Du nimmst`. */
export const does = (name: string, they: string, you: string): string => `${name} ${name === YOU ? you : they}`;

/** `Anna`, or else the pronoun in the case that the sentence needs. */
export const whom = (name: string, you: 'dich' | 'dir'): string => (name === YOU ? you : name);
