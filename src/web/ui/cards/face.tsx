import { memo } from 'react';
import { type Card, type Rank, rankOf, type Suit, suitOf } from '../../../core/cards.ts';
import { useText } from '../../text/index.ts';
import { type SwissDeck, useSwissDeck } from './deck.ts';
import styles from './playing-card.module.css';
import { inkOf, Pip } from './suit.tsx';

const COURTS = import.meta.glob<string>('./courts/*.svg', { query: '?url&no-inline', import: 'default', eager: true });

const SWISS_LETTERS: Partial<Record<Rank, string>> = { J: 'U', Q: 'O' };

type Spot = readonly [x: number, y: number];

const sides = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [-1, y],
    [1, y],
  ]);
const middle = (...rows: number[]): Spot[] => rows.map((y) => [0, y]);

/** From -1 to 1 across and down the pips' field. */
const PIPS: Partial<Record<Rank, readonly Spot[]>> = {
  2: middle(-0.8, 0.8),
  3: middle(-0.9, 0, 0.9),
  4: sides(-0.8, 0.8),
  5: [...sides(-0.9, 0.9), ...middle(0)],
  6: sides(-0.9, 0, 0.9),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

const ACE_RAYS = Array.from({ length: 24 }, (_, index) => index * 15);

function Ace({ suit }: { readonly suit: Suit }) {
  return (
    <>
      <g fill="none" stroke="#b8913f">
        <circle r="52" strokeWidth="2.5" />
        {ACE_RAYS.map((angle) => (
          <path key={angle} d={angle % 30 ? 'M0 57v4' : 'M0 57v8'} strokeWidth="2" transform={`rotate(${angle})`} />
        ))}
      </g>
      <Pip suit={suit} x={0} y={0} size={74} />
    </>
  );
}

/** The picture's frame steps aside for the two indices. */
const COURT_FRAME = 'M-48-146H92V16H60Q48 16 48 28V146H-92V-16H-60Q-48-16-48-28Z';

function Middle({ card }: { readonly card: Card }) {
  const suit = suitOf(card);
  const figure = COURTS[`./courts/${card}.svg`];
  const pips = PIPS[rankOf(card)];
  if (pips) {
    const size = pips.length > 8 ? 34 : pips.length > 3 ? 38 : 56;
    return (
      <>
        <rect x="-46" y="-134" width="92" height="268" rx="7" fill="#f6ecce" stroke="#b8913f" strokeWidth="2" />
        {pips.map(([x, y]) => (
          <Pip key={`${x} ${y}`} suit={suit} x={x * 22} y={y * 106} size={size} inverted={y > 0} />
        ))}
      </>
    );
  }
  if (!figure) return <Ace suit={suit} />;
  return (
    <>
      <image href={figure} x="-92" y="-146" width="184" height="292" />
      <path d={`M-94-148H94V148H-94Z${COURT_FRAME}`} fillRule="evenodd" className={styles.paper} />
      <path d={COURT_FRAME} fill="none" stroke="#b8913f" strokeWidth="2" />
    </>
  );
}

interface IndexProps {
  readonly letter: string;
  readonly suit: Suit;
  readonly Sign: SwissDeck['Sign'];
}

function Index({ letter, suit, Sign }: IndexProps) {
  const squeezed = letter === '10' ? 62 : /\d|J/.test(letter) ? undefined : 58;
  return (
    <>
      <text x="-83" y="-90" textLength={squeezed} lengthAdjust="spacingAndGlyphs" className={styles.rank}>
        {letter}
      </text>
      <Sign suit={suit} x={-83} y={-48} size={Sign === Pip ? 50 : 60} />
    </>
  );
}

/** Two drawings, of which the styles pick one: a small card, and any in large text, gives up its pips for a larger index. */
export const Face = memo(function Face({ card, jass }: { readonly card: Card; readonly jass: boolean }) {
  const { jassLetters } = useText('shared/cards');
  const chosen = useSwissDeck();
  const swiss = jass ? chosen : null;
  const rank = rankOf(card);
  const suit = suitOf(card);
  const letters: Partial<Record<Rank, string>> = { T: '10', ...(jass && jassLetters), ...(swiss && SWISS_LETTERS) };
  const Sign = swiss?.Sign ?? Pip;
  const index = <Index letter={letters[rank] ?? rank} suit={suit} Sign={Sign} />;
  return (
    <svg viewBox="-120 -168 240 336" style={{ fill: swiss?.INKS[suit] ?? inkOf(suit) }} aria-hidden="true">
      <g className={styles.large}>
        {swiss ? <swiss.Picture card={card} /> : <Middle card={card} />}
        {index}
        {!swiss && <g transform="rotate(180)">{index}</g>}
      </g>
      <g className={styles.small}>
        {swiss ? <swiss.Emblem card={card} /> : <Pip suit={suit} x={42} y={88} size={112} />}
        <g transform="translate(62 86) scale(1.5)">{index}</g>
      </g>
    </svg>
  );
});
