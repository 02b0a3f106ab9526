import { useId } from 'react';
import type { BlackjackSetup } from '../../../record/setup.ts';
import styles from '../art/art.module.css';
import { Art, type ArtProps } from '../art/art.tsx';

/** Seen from the player's side, lowest first. */
function Chips({ x, y, colours }: { x: number; y: number; colours: readonly string[] }) {
  return colours.map((colour, at) => (
    <g key={at} transform={`translate(${x + (at % 2)} ${y - 5.5 * at})`}>
      <path d="M-21 0v5a21 12 0 0 0 42 0v-5z" fill={colour} />
      <path d="M-21 0v5a21 12 0 0 0 42 0v-5z" fill="#000" opacity=".3" />
      <path
        d="M-20 5.5a21 12 0 0 0 40 0"
        fill="none"
        stroke="#eee5cf"
        strokeWidth="4"
        strokeDasharray="5 9"
        strokeDashoffset={at * 5}
      />
      <ellipse rx="21" ry="12" fill={colour} />
      <ellipse
        rx="18.5"
        ry="10.3"
        fill="none"
        stroke="#fbf6e9"
        strokeWidth="3.4"
        pathLength="16"
        strokeDasharray=".8 1.2"
      />
      <ellipse rx="11" ry="6" fill="none" stroke="#fbf6e9" opacity=".6" />
    </g>
  ));
}

const RED = '#b42a2a';
const BLUE = '#24549c';
const BLACK = '#26272c';
const GREEN = '#1d7a4c';

interface FeltProps {
  /** Each is a pair: left and right. */
  lettering: readonly [string, string];
  chips: readonly [readonly string[], readonly string[]];
}

function Felt({ lettering, chips }: FeltProps) {
  const arc = useId();
  return (
    <>
      <g fill="none" className={styles.lines}>
        <circle cx="180" cy="-330" r="362" />
        <circle cx="180" cy="-330" r="384" />
        <path id={arc} d="M-197-330a377 377 0 0 0 754 0" stroke="none" />
      </g>
      <text className={styles.lettering} textAnchor="middle">
        <textPath href={`#${arc}`} startOffset="40.3%">
          {lettering[0]}
        </textPath>
        <textPath href={`#${arc}`} startOffset="59.7%">
          {lettering[1]}
        </textPath>
      </text>
      <Chips x={62} y={106} colours={chips[0]} />
      <Chips x={292} y={102} colours={chips[1]} />
    </>
  );
}

export const RagazArt = ({ className }: ArtProps) => (
  <Art ground={styles.ragaz} hand={['As', 'Kh']} className={className}>
    <Felt
      lettering={['BLACK JACK', 'BAD RAGAZ']}
      chips={[
        [BLACK, BLACK, RED, RED],
        [BLUE, BLUE],
      ]}
    />
  </Art>
);

export const ClassicArt = ({ setup, className }: ArtProps & { setup?: BlackjackSetup }) => (
  <Art ground={styles.classic} hand={['Ah', 'Js']} className={className}>
    <Felt
      lettering={['BLACKJACK', (setup?.rules.blackjackPays ?? '3:2').replace(':', ' : ')]}
      chips={[
        [GREEN, GREEN],
        [BLACK, BLACK, BLACK, BLUE, BLUE],
      ]}
    />
  </Art>
);
