import type { Player } from '../../core/game.ts';

/** A number belongs to the buyer for whom it was typed, and must never go out under another's name. */
export interface Twint {
  readonly buyer: Player;
  readonly typed: string;
}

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
