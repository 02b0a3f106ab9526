/** The four Swiss suits. Each fills a square of 100 around the origin, and has an outline of its own. */
import type { ReactNode } from 'react';
import type { Suit } from '../../../../core/cards.ts';

export const INK = '#23190f';
export const YELLOW = '#f4bd2a';
export const RED = '#c8282a';
export const GREEN = '#2c8046';
export const BLUE = '#27589c';
export const WHITE = '#fffdf5';

const FIFTHS = [0, 72, 144, 216, 288];

const Bell = () => (
  <>
    <circle cy="-41" r="7" fill={RED} />
    <circle cy="42" r="6" fill={RED} />
    <circle r="39" fill={YELLOW} />
    <path d="M-38 8Q0 22 38 8A39 39 0 0 1-38 8Z" fill={BLUE} />
    <path d="M-40-7Q0 7 40-7q3 8-1 16Q0 24-39 9q-4-8-1-16Z" fill={RED} />
    <path d="M-26-14A30 30 0 0 1-7-29" fill="none" stroke={WHITE} strokeWidth="5" />
    <path d="M-28 4.5h.1M-14 7.5h.1M0 8.5h.1M14 7.5h.1M28 4.5h.1" stroke={WHITE} strokeWidth="6" />
    <path d="M0 25v12M-15 24l3 10M15 24l-3 10" stroke={YELLOW} />
  </>
);

const Rose = () => (
  <g transform="translate(0 2)">
    {FIFTHS.map((angle) => (
      <path key={angle} d="M-12 26Q-10 42 0 48 10 42 12 26Z" fill={GREEN} transform={`rotate(${angle})`} />
    ))}
    {FIFTHS.map((angle) => (
      <path
        key={angle}
        d="M0 0-20-27C-29-43-12-53 0-45 12-53 29-43 20-27Z"
        fill={YELLOW}
        transform={`rotate(${angle})`}
      />
    ))}
    {FIFTHS.map((angle) => (
      <circle key={angle} cy="-16" r="13" fill={RED} stroke="none" transform={`rotate(${angle})`} />
    ))}
    <circle r="10" fill={YELLOW} />
  </g>
);

const SHIELD = 'M0-48Q18-32 39-43V4C39 27 20 40 0 48-20 40-39 27-39 4V-43Q-18-32 0-48Z';

const Shield = () => (
  <>
    <path d={SHIELD} fill={YELLOW} />
    <path d={SHIELD} fill={INK} stroke="none" transform="scale(.76)" />
    <path d="M0-21V21M-19-1H19" stroke={WHITE} strokeWidth="12" strokeLinecap="butt" />
  </>
);

const Acorn = () => (
  <>
    <path d="M-5 34q1 9-4 14H5q3-6 1-14Z" fill={GREEN} />
    <path d="M0-49C6-41 25-38 25 6H-25C-25-38-6-41 0-49Z" fill={YELLOW} />
    <path d="M0-49C6-41 25-38 25 6H0Z" fill={RED} />
    <path d="M-30 6C-32 28-16 38 0 38S32 28 30 6Z" fill={GREEN} />
    <path
      d="M-21 17q7 9 14 0 7 9 14 0 7 9 14 0M-13 28q6.5 6 13 0 6.5 6 13 0"
      fill="none"
      stroke="#bfe08a"
      strokeWidth="3"
    />
    <rect x="-33" y="-2" width="66" height="12" rx="6" fill={GREEN} />
  </>
);

const SIGNS: Readonly<Record<Suit, () => ReactNode>> = { d: Bell, h: Rose, s: Shield, c: Acorn };

export function Sign({ suit, x, y, size }: { suit: Suit; x: number; y: number; size: number }) {
  const Drawing = SIGNS[suit];
  return (
    <g
      transform={`translate(${x} ${y}) scale(${size / 100})`}
      stroke={INK}
      strokeWidth="3.5"
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <Drawing />
    </g>
  );
}
