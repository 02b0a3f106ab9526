/** The two ways to name a table: its id in a link, and a short code to read out. Either lets you in. */
import { randomBytes, randomInt } from 'node:crypto';

/** Crockford's base 32, which has no letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 8;

export const newTableId = (): string => randomBytes(16).toString('hex');

export const isTableId = (text: string): boolean => /^[0-9a-f]{32}$/.test(text);

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

/** Reads a code as people type it: in any case, with spaces or dashes, O for 0, and I or L for 1. */
export function parseCode(text: string): string | null {
  const code = text
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return code.length === CODE_LENGTH && [...code].every((letter) => ALPHABET.includes(letter)) ? code : null;
}
