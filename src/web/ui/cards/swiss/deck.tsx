/** The Swiss-suited cards. This loads only on a device that has chosen them. */
import { type Card, type Rank, rankOf, type Suit, suitOf } from '../../../../core/cards.ts';
import { King, Ober, Under } from './courts.tsx';
import { BLUE, GREEN, INK, RED, Sign, WHITE, YELLOW } from './signs.tsx';

export { Sign };

const GOLD = '#b8913f';

/** The picture's frame steps aside for the index. */
const FRAME = 'M-41-154H99q7 0 7 7V147q0 7-7 7H-99q-7 0-7-7V-7q0-7 7-7H-60Q-48-14-48-26V-147q0-7 7-7Z';

export const INKS: Readonly<Record<Suit, string>> = { d: BLUE, h: RED, s: INK, c: '#1f6b38' };

type Spot = readonly [x: number, y: number];

const columns = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [-7, y],
    [65, y],
  ]);

const PIPS: Partial<Record<Rank, readonly Spot[]>> = {
  6: columns(-96, 0, 96),
  7: [...columns(-114, 38, 114), [29, -38]],
  8: columns(-111, -37, 37, 111),
  9: [...columns(-121, -63, 63, 121), [29, 0]],
};

/** Leaves on a stem, which fill the corner under the index. */
const Sprig = () => (
  <g transform="translate(-75 138)" fill={GOLD} stroke={GOLD} strokeWidth="2" opacity="0.55">
    <path d="M0 0V-112c-9-8-5-18 0-25 5 7 9 17 0 25" />
    {[-10, -36, -62, -88].map((y) => (
      <path key={y} d={`M0 ${y}q-17-2-17-20 15 3 17 20 2-17 17-20 0 18-17 20Z`} />
    ))}
  </g>
);

const Banner = ({ suit }: { suit: Suit }) => (
  <>
    <path d="M-36-108C10-130 50-88 98-112L86-40 98 36C50 60 10 18-36 40Z" fill={suit === 's' ? RED : INKS[suit]} />
    <path d="M-36-88C10-110 46-70 94-90L86-40 95 16C50 38 10-2-36 20Z" fill={WHITE} />
    <Sign suit={suit} x={28} y={-36} size={94} />
    <path d="M-40-122h9V146h-9Z" fill="#9a6330" />
    <path d="M-35.5-149l9 18-9 12-9-12Z" fill={YELLOW} />
    <path d="M-31 44C0 50-6 84 22 92M-31 44C-10 64-22 96-6 112" fill="none" />
    <path d="M22 88l14 22-16 5ZM-6 108l10 24-17 2Z" fill={YELLOW} />
  </>
);

/** The Swiss ace is an old deuce, and shows its sign twice. */
const Ace = ({ suit }: { suit: Suit }) => (
  <>
    <Sprig />
    <path d="M-40-8H98L90 2l8 10H-40l8-10Z" fill={suit === 'h' ? GREEN : RED} transform="translate(0 -2)" />
    <path d="M-11 0h.1M9 0h.1M29 0h.1M49 0h.1M69 0h.1" stroke={YELLOW} strokeWidth="7" />
    <Sign suit={suit} x={29} y={-81} size={126} />
    <Sign suit={suit} x={29} y={81} size={126} />
  </>
);

const COURTS: Partial<Record<Rank, typeof Ace>> = { J: Under, Q: Ober, K: King };

const PICTURES: typeof COURTS = { ...COURTS, T: Banner, A: Ace };

const PEN = { stroke: INK, strokeWidth: 3, strokeLinejoin: 'round', strokeLinecap: 'round' } as const;

/** What stands beside a large index. Jass players know their courts by the figure, and not by a letter. */
export function Emblem({ card }: { readonly card: Card }) {
  const Figure = COURTS[rankOf(card)];
  if (!Figure) return <Sign suit={suitOf(card)} x={42} y={88} size={112} />;
  return (
    <g {...PEN} transform="translate(42 50) scale(.72)">
      <Figure suit={suitOf(card)} />
    </g>
  );
}

/** All of a card but its index. */
export function Picture({ card }: { readonly card: Card }) {
  const suit = suitOf(card);
  const pips = PIPS[rankOf(card)];
  const Drawing = PICTURES[rankOf(card)];
  return (
    <>
      <path d={FRAME} fill="#f6ecce" />
      <g {...PEN}>{Drawing ? <Drawing suit={suit} /> : <Sprig />}</g>
      {pips?.map(([x, y]) => (
        <Sign key={`${x} ${y}`} suit={suit} x={x} y={y} size={pips.length > 8 ? 57 : 66} />
      ))}
      <path d={FRAME} fill="none" stroke={GOLD} strokeWidth="2" />
    </>
  );
}
