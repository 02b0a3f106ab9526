import type { Term } from './term.ts';

interface Piece {
  readonly words: string;
  readonly term?: Term | undefined;
}

/** Cuts a sentence into pieces, of which the first mention of each term is one. */
export function findTerms(terms: readonly Term[], sentence: string): Piece[] {
  const anyTerm = new RegExp(`(?<!\\p{L})(?:${terms.map(({ pattern }) => `(${pattern})`).join('|')})(?!\\p{L})`, 'giu');
  const pieces: Piece[] = [];
  let from = 0;
  for (const match of sentence.matchAll(anyTerm)) {
    const term = terms.find((_, place) => match[place + 1] !== undefined);
    if (pieces.some((piece) => piece.term === term)) continue;
    pieces.push({ words: sentence.slice(from, match.index) }, { words: match[0], term });
    from = match.index + match[0].length;
  }
  return [...pieces, { words: sentence.slice(from) }];
}
