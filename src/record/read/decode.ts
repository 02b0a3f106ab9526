/** Bytes to text, in whichever encoding an editor has saved them. */
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';
import { fixLatin1ToUtf8 } from 'fix-latin1-to-utf8';
import { fail, LIMITS } from '../errors.ts';

/** chardet reads what it is given some thirty times over, so it gets this much, from where ASCII ends. */
const SAMPLE_BYTES = 16_384;

/** chardet gives UTF-8 this score for bytes in which it has found no evidence. */
const NO_EVIDENCE = 10;

function encodingOf(bytes: Uint8Array): string {
  // chardet knows UTF-16 only by its byte-order mark. YAML 1.2 (section 5.2) defines it by a zero byte as well.
  if (bytes[0] === 0 || bytes[1] === 0) return bytes[0] === 0 ? 'UTF-16BE' : 'UTF-16LE';
  const from = bytes.findIndex((byte) => byte > 0x7f);
  const matches = from < 0 ? [] : analyse(bytes.subarray(from, from + SAMPLE_BYTES));
  const unicode = matches.find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence > NO_EVIDENCE);
  return unicode?.name ?? 'windows-1252';
}

function decodeBytes(bytes: Uint8Array): string {
  const decoder = new TextDecoder(encodingOf(bytes), { fatal: true });
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    return fail({ code: 'badEncoding' });
  }
  // A file that is partly UTF-8 would get garbled accents.
  return decoder.encoding === 'windows-1252' && fixLatin1ToUtf8(text) !== text ? fail({ code: 'badEncoding' }) : text;
}

/** The text with plain line ends and spaces, and without a byte-order mark or the fence that a chat puts around it. */
export function decode(source: string | Uint8Array): string {
  if (source.length > LIMITS.bytes) fail({ code: 'tooBig' });
  const text = typeof source === 'string' ? source : decodeBytes(source);
  if (text.includes('\0')) fail({ code: 'badEncoding' });
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u2007\u202f\u3000]/g, ' ')
    .replace(/^```[a-z]* *$/gim, '');
}
