/** A misspelt option would change nothing, so it is refused. */
export function checkNames(of: string, options: object, known: readonly string[]): void {
  const stray = Object.keys(options).find((name) => !known.includes(name));
  if (stray) throw new RangeError(`${of} has no option ${JSON.stringify(stray)}, only ${known.join(', ')}`);
}
