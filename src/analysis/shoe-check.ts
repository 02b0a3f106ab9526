/** Whether ten counts are a shoe that can be analysed. */
import { type Counts, countOf, fullShoe, POINTS, pipsOf } from './counts.ts';

export type ShoeRefusal = Readonly<
  | { code: 'badShoe' }
  | { code: 'shoeTooLarge' | 'notInShoe'; points: number; count: number; most: number }
  | { code: 'shoeCouldRunOut'; pips: number; needed: number }
>;

const LARGEST_SHOE = fullShoe(8);

/** With fewer points than this, an upcard, a pair, its two hands and the dealer could empty the shoe without a bust. */
export const LEAST_PIPS = 63;

export function checkWithin(code: 'shoeTooLarge' | 'notInShoe', counts: Counts, limits: Counts): ShoeRefusal | null {
  const points = POINTS.find((each) => countOf(counts, each) > countOf(limits, each));
  return points ? { code, points, count: countOf(counts, points), most: countOf(limits, points) } : null;
}

export function checkShoe(shoe: Counts): ShoeRefusal | null {
  const whole =
    Array.isArray(shoe) && shoe.length === POINTS.length && shoe.every((n) => Number.isInteger(n) && n >= 0);
  return whole ? checkWithin('shoeTooLarge', shoe, LARGEST_SHOE) : { code: 'badShoe' };
}

/** For a whole deal, which may start with any cards. */
export function checkShoeForDeal(shoe: Counts): ShoeRefusal | null {
  const refusal = checkShoe(shoe);
  if (refusal || pipsOf(shoe) >= LEAST_PIPS) return refusal;
  return { code: 'shoeCouldRunOut', pips: pipsOf(shoe), needed: LEAST_PIPS };
}
