/** Money is always whole Rappen: 100 to the franc. */
export type Rappen = number;

export const FRANC: Rappen = 100;

/** Far above any table's needs, and low enough that every sum stays an exact integer. */
export const MOST_MONEY: Rappen = 100_000_000 * FRANC;

export const isMoney = (value: unknown): value is Rappen =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MOST_MONEY;

/** As the Swiss write it: `1'234.50`, `-0.35`. */
export function formatFrancs(amount: Rappen): string {
  const size = Math.abs(amount);
  const francs = String(Math.floor(size / FRANC)).replace(/\B(?=(\d{3})+$)/g, "'");
  return `${amount < 0 ? '-' : ''}${francs}.${String(size % FRANC).padStart(2, '0')}`;
}
