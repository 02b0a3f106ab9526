/** A number in [0, 1) that depends on its arguments alone, so that a drawing never changes between two renders. */
export function wobble(seed: string, ...steps: number[]): number {
  let hash = 0x811c9dc5;
  for (const code of [...Array.from(seed, (letter) => letter.codePointAt(0) ?? 0), ...steps]) {
    hash = Math.imul(hash ^ code, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (Math.imul(hash, 0x85ebca6b) >>> 0) / 2 ** 32;
}
