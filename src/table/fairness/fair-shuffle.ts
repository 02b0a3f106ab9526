/** Commit and reveal: docs/fairness.md describes it for those who write their own checker. */
import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Card } from '../../core/cards.ts';
import { type Random, shuffled } from '../../core/random.ts';
import type { Shuffler } from '../ports.ts';

export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

const BLOCK_BYTES = 64;
const BLOCKS_AT_ONCE = 4;

/** The ChaCha20 key stream under a zero nonce, as little-endian words. */
function keyStream(key: Uint8Array): Random {
  const nonce = new Uint8Array(12);
  const zeros = new Uint8Array(BLOCK_BYTES * BLOCKS_AT_ONCE);
  let bytes = new DataView(new ArrayBuffer(0));
  let offset = 0;
  let block = 0;
  return () => {
    if (offset === bytes.byteLength) {
      bytes = new DataView(chacha20(key, nonce, zeros, undefined, block).buffer);
      block += BLOCKS_AT_ONCE;
      offset = 0;
    }
    offset += 4;
    return bytes.getUint32(offset - 4, true);
  };
}

export function fairOrder(cards: readonly Card[], secret: string, entropy: readonly string[]): Card[] {
  const key = sha256(utf8ToBytes(['spieltisch-shuffle-1', secret, ...entropy].join(':')));
  return shuffled(keyStream(key), cards);
}

/** `randomBytes` must be secure entropy. */
export const fairShuffler = (randomBytes: (length: number) => Uint8Array): Shuffler => ({
  secret: () => bytesToHex(randomBytes(32)),
  order: fairOrder,
});
