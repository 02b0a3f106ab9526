/** How a counter's stake follows the count. */
import { known } from '../../core/lists.ts';

export interface Spread {
  /**
   * Multiples of the stake: the first for a count of `spreadFrom` or less, then one for each count; the last for all
   * above. A 0 sits the deal out.
   */
  readonly spread: readonly number[];
  /** Default: 0. */
  readonly spreadFrom?: number;
}

export const USUAL_SPREAD: readonly number[] = [1, 1, 2, 4, 8];

export const multipleAt = ({ spread, spreadFrom = 0 }: Spread, count: number): number =>
  known(spread[Math.max(0, Math.min(spread.length - 1, count - spreadFrom))], 'multiple');
