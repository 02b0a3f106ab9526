/** Money as it is written on chips and at the table, and shares. */
import { FRANC, formatFrancs, type Rappen } from '../../core/money.ts';

/** `10`, `12.50`. */
export const francs = (amount: Rappen): string => formatFrancs(amount).replace(/\.00$/, '');

const THOUSANDS = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** For the face of a chip and other tight spots: from a thousand on, `1.25K`. */
export const brief = (amount: Rappen): string =>
  amount < 1000 * FRANC ? francs(amount) : THOUSANDS.format(amount / FRANC);

/** `+10`, `−12.50`, `±0`. */
export const signed = (net: Rappen, write = francs): string =>
  `${net > 0 ? '+' : net < 0 ? '−' : '±'}${write(Math.abs(net))}`;

export const percent = (share: number, digits = 0): string =>
  `${(100 * share)
    .toFixed(digits)
    .replace(/^-(?=[0.]+$)/, '')
    .replace('-', '−')}%`;
