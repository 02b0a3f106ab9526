/** Figures with no more digits than a simulation can stand for. */
import { FRANC, formatFrancs, type Rappen } from '../../../core/money.ts';

/** `1'250`, with a real minus sign. */
export const wholeFrancs = (amount: Rappen): string =>
  formatFrancs(Math.round(amount / FRANC) * FRANC)
    .slice(0, -3)
    .replace('-', '−');

export const signedFrancs = (amount: Rappen): string => `${amount >= FRANC / 2 ? '+' : ''}${wholeFrancs(amount)}`;

export const wholeChf = (amount: Rappen): string => `CHF\u00a0${wholeFrancs(amount)}`;

/** To ten Rappen, and from a hundred francs on to the franc. */
export function roughChf(amount: number): string {
  if (Math.abs(amount) >= 100 * FRANC) return wholeChf(amount);
  return `CHF\u00a0${formatFrancs(Math.round(amount / 10) * 10).replace('-', '−')}`;
}

/** A sample never shows that something is certain or impossible. */
export function chance(share: number): string {
  if (share < 0.01) return '<1%';
  return share > 0.99 ? '>99%' : `${Math.round(100 * share)}%`;
}

export const count = (number: number): string => wholeFrancs(number * FRANC);

/** `1 h 30`, `45 min`. */
export function duration(hours: number): string {
  const minutes = Math.round(hours * 60);
  if (minutes < 60) return `${minutes}\u00a0min`;
  const rest = minutes % 60 === 0 ? '' : `\u00a0${String(minutes % 60).padStart(2, '0')}`;
  return `${Math.floor(minutes / 60)}\u00a0h${rest}`;
}

/** The distances between an axis's labels. */
export const FRANC_STEPS: Rappen[] = Array.from({ length: 9 }, (_, power) => 10 ** power * FRANC).flatMap((decade) =>
  [1, 2, 5].map((step) => step * decade),
);
