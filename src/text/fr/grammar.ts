import { grammarOf, shortened } from '../language.ts';

export const { allOf, oneOf, counted } = grammarOf('fr');

/** What somebody typed, cut short and made safe to show. */
export const quoted = (text: string): string => `« ${shortened(text)} »`;

/** Suggests the nearest word, or else lists all that would do. */
export const suggestion = (nearest: string | null, words: readonly string[]): string =>
  nearest === null ? `Utilise ${oneOf(words)}.` : `Voulais-tu dire ${quoted(nearest)} ?`;

const startsWithVowel = (word: string): boolean => /^\p{Cf}*[aeiouœ]/iu.test(word.normalize('NFD'));

/** `de Marc`, `d’Anna`. */
export const de = (name: string): string => (startsWithVowel(name) ? `d’${name}` : `de ${name}`);

/** `le roi de cœur`, `la dame de pique`, `l’as de trèfle`. */
export const theCard = (name: string): string =>
  startsWithVowel(name) ? `l’${name}` : `${/^(dame|bannière)/.test(name) ? 'la' : 'le'} ${name}`;

/** The name of somebody who plays alone and has given none. Sentences about them are in the second person. */
export const YOU = 'Toi';

/** `Anna prend`, `Tu prends`. */
export const does = (name: string, they: string, you: string): string =>
  name === YOU ? `Tu ${you}` : `${name} ${they}`;

/** `Anna`, `toi`. */
export const whom = (name: string): string => (name === YOU ? 'toi' : name);
