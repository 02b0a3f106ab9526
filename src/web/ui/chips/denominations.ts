import { FRANC, type Rappen } from '../../../core/money.ts';

export type Tone = 'good' | 'bad' | 'even';

export const toneOf = (net: Rappen): Tone => (net > 0 ? 'good' : net < 0 ? 'bad' : 'even');

export const CHIPS: readonly Rappen[] = [1, 5, 10, 25, 50, 100, 500, 1000, 5000, 10_000, 25_000, 100_000, 500_000].map(
  (value) => value * FRANC,
);

const RACK_SIZE = 6;

/** The chips to bet with: from the one that makes the smallest side bet, as far as the table's maximum allows. */
export function rackFor({ minBet, maxBet }: { minBet: Rappen; maxBet: Rappen }): Rappen[] {
  const smallest = CHIPS.findLast((chip) => chip <= minBet / 2) ?? FRANC;
  return CHIPS.filter((chip) => chip >= smallest && chip <= maxBet).slice(0, RACK_SIZE);
}

const TALLEST_STACK = 5;

/** The chips that show an amount, from the bottom up. What is under a franc lies there as the smallest chip. */
export function stackOf(amount: Rappen): Rappen[] {
  const stack: Rappen[] = [];
  for (let rest = amount; rest > 0 && stack.length < TALLEST_STACK; ) {
    const chip = CHIPS.findLast((value) => value <= rest) ?? FRANC;
    stack.push(chip);
    rest -= chip;
  }
  return stack.reverse();
}
