/** Bytes to text, in whichever encoding an editor has saved them. */
import { fail, LIMITS } from '../errors.ts';

// Node and browsers both have it, but this folder is checked without the types of either.
declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

function decodeAs(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Bytes 0x80 to 0x9f. Some versions of Node decode them as Latin-1, which loses the dashes and apostrophes. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** A byte-order mark, an accented letter or a suit in UTF-8, when read byte by byte. */
const UTF8_INSIDE = /^ï»¿|Ã[\u0080-¿]|â[\u0080\u0099][\u0080-¿]/;

function decodeWindows(bytes: Uint8Array): string | null {
  const latin = decodeAs('utf-16le', new Uint8Array(Uint16Array.from(bytes).buffer));
  if (latin === null || UTF8_INSIDE.test(latin)) return null;
  return latin.replace(/[\u0080-\u009f]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80));
}

function decodeBytes(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return decodeAs('utf-16le', bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return decodeAs('utf-16be', bytes);
  return decodeAs('utf-8', bytes) ?? decodeWindows(bytes);
}

/** The text with plain line ends and spaces, and without a byte-order mark or the fence that a chat puts around it. */
export function decode(source: string | Uint8Array): string {
  if (source.length > LIMITS.bytes) fail({ code: 'tooBig' });
  const text = typeof source === 'string' ? source : decodeBytes(source);
  if (text === null || text.includes('\0')) fail({ code: 'badEncoding' });
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u2007\u202f\u3000]/g, ' ')
    .replace(/^```(?:ya?ml|json)? *$/gim, '');
}
