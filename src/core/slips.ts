/** For what a caller without types can pass. */

export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** A misspelt option would otherwise change nothing, and nobody would know. */
export function checkOptionsOf<Options>(of: string, given: Options, known: readonly (keyof Options)[]): void {
  if (typeof given !== 'object' || given === null) throw new TypeError(`${of} takes an object, not ${shown(given)}`);
  const stray = Object.keys(given).find((name) => !known.some((option) => option === name));
  if (stray !== undefined) {
    throw new RangeError(`${of} has no option ${shown(stray)}, only ${known.join(', ')}`);
  }
}
