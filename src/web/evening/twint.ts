/** A mobile number as it is printed, from the ways in which people type one; `null` if it is none. */
export function parseTwint(typed: string): string | null {
  const digits = typed
    .normalize('NFKC')
    .replace(/\(0\)|[\s\p{Cf}\p{Pd}./'’()]/gu, '')
    .replace(/^00/, '+');
  const swiss = /^(?:\+410?|0)(7\d)(\d{3})(\d\d)(\d\d)$/.exec(digits);
  if (swiss) return `0${swiss.slice(1).join(' ')}`;
  return /^\+(?!41)[1-9]\d{7,14}$/.test(digits) ? digits : null;
}
