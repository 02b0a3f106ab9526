import { pointsName } from '../../../../analysis/chart.ts';
import { TEN } from '../../../../blackjack/hand.ts';
import { formatFrancs } from '../../../../core/money.ts';

const signOf = (rounded: number): string => (rounded === 0 ? '' : rounded < 0 ? '−' : '+');

/** `+1.25` or `−0.40`, for an expected amount in Rappen, which need not be whole. */
export const signedFrancs = (amount: number): string =>
  signOf(Math.round(amount)) + formatFrancs(Math.abs(Math.round(amount)));

/** A difference between two shares, in percentage points. */
export function signedPoints(difference: number): string {
  const points = (100 * difference).toFixed(3);
  return signOf(Number(points)) + points.replace('-', '');
}

/** As on a card: `A`, `2` to `10`. */
export const pointsLabel = (points: number): string => (points === TEN ? '10' : pointsName(points));
