/**
 * WebSocket text frames (RFC 6455, section 5.2) as Latin-1 strings, which Node writes without making a buffer. Most
 * updates go to a whole table, and `ws` would encode the text again for each socket, and write it in two pieces.
 */
const FINAL_TEXT = 0x81;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

function headerFor(length: number): string {
  if (length < LENGTH_IN_16_BITS) return String.fromCharCode(FINAL_TEXT, length);
  if (length < 2 ** 16) return String.fromCharCode(FINAL_TEXT, LENGTH_IN_16_BITS, length >> 8, length & 0xff);
  const header = Buffer.from([FINAL_TEXT, LENGTH_IN_64_BITS, ...new Uint8Array(8)]);
  header.writeBigUInt64BE(BigInt(length), 2);
  return header.toString('latin1');
}

function textFrame(text: string): string {
  const length = Buffer.byteLength(text);
  return headerFor(length) + (length === text.length ? text : Buffer.from(text).toString('latin1'));
}

/** Frames a text, or gives the last frame again if it is the same text. */
export function framer(): (text: string) => string {
  let last = { text: '', frame: textFrame('') };
  return (text) => {
    if (text !== last.text) last = { text, frame: textFrame(text) };
    return last.frame;
  };
}
