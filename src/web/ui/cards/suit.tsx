import type { Suit } from '../../../core/cards.ts';
import { useSwissDeck } from './deck.ts';

/** Each fills a square of 100 around the origin. */
const SHAPES: Readonly<Record<Suit, string>> = {
  d: 'M0-50Q17-22 40 0 17 22 0 50-17 22-40 0-17-22 0-50Z',
  h: 'M0 48C-10 28-47 6-47-21c0-15 11-25 24-25 11 0 20 7 23 18 3-11 12-18 23-18 13 0 24 10 24 25C47 6 10 28 0 48Z',
  s: 'M0-50C10-30 45-12 45 13c0 13-9 21-20 21-9 0-17-5-21-13 1 13 5 22 14 29h-36c9-7 13-16 14-29-4 8-12 13-21 13-11 0-20-8-20-21C-45-12-10-30 0-50Z',
  c: 'M4 17c1 16 5 26 14 33h-36c9-7 13-17 14-33a22.5 22.5 0 1 1-11-26 23 23 0 1 1 30 0A22.5 22.5 0 1 1 4 17Z',
};

export const inkOf = (suit: Suit): string => `var(--suit-${suit})`;

interface PipProps {
  readonly suit: Suit;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly inverted?: boolean;
}

/** A suit's sign inside a drawing. */
export function Pip({ suit, x, y, size, inverted }: PipProps) {
  return <path d={SHAPES[suit]} transform={`translate(${x} ${y}) scale(${(inverted ? -size : size) / 100})`} />;
}

/** A Ramser suit's sign, as high as the text around it. It needs a light ground, and words beside it for screen readers. */
export function SuitSign({ suit, className }: { readonly suit: Suit; readonly className?: string | undefined }) {
  const swiss = useSwissDeck();
  return (
    <svg
      viewBox="-50 -50 100 100"
      width="1em"
      height="1em"
      style={{ fill: inkOf(suit) }}
      className={className}
      aria-hidden="true"
    >
      {swiss ? <swiss.Sign suit={suit} x={0} y={0} size={100} /> : <path d={SHAPES[suit]} />}
    </svg>
  );
}
