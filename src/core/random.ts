/** A source of uniform 32-bit words. */
export type Random = () => number;

/** Scrambles a word, so that neighbouring seeds give unrelated streams. */
function scramble(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) | 0;
}

/**
 * The sfc32 generator: fast and repeatable, and not for secrets.
 * `seed` is any safe integer; each `stream` of one seed is independent of the others.
 */
export function seededRandom(seed: number, stream = 0): Random {
  let a = scramble(seed ^ 0x9e3779b9);
  let b = scramble(Math.floor(seed / 2 ** 32) ^ 0x243f6a88);
  let c = scramble(stream ^ 0x6a09e667);
  let count = 1;
  const random = (): number => {
    const word = (a + b + count) | 0;
    count = (count + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  for (let warmUp = 0; warmUp < 15; warmUp++) random();
  return random;
}

/** A uniform integer from 0 to `bound` - 1. Words past the last whole multiple are rejected, as they would bias it. */
export function below(random: Random, bound: number): number {
  const limit = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const word = random();
    if (word < limit) return word % bound;
  }
}

export function pick<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw new Error('Nothing to pick from');
  return items[below(random, items.length)] as T;
}

/** Fisher-Yates, from the last place down. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    [order[last], order[other]] = [order[other] as T, order[last] as T];
  }
  return order;
}
