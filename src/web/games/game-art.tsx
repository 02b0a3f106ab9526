import { type CSSProperties, useId } from 'react';
import type { Card } from '../../core/cards.ts';
import type { GameName } from '../../table/protocol/protocol.ts';
import { PlayingCard } from '../ui/cards/playing-card.tsx';
import { classes } from '../ui/index.ts';
import styles from './game-art.module.css';

const HANDS: Readonly<Record<GameName, readonly Card[]>> = {
  ragaz: ['As', 'Kh'],
  classic: ['Ah', 'Js'],
  ramser: ['Ac', '7d', 'Qc'],
};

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

function Felt({ game }: { game: GameName }) {
  const arc = useId();
  const ragaz = game === 'ragaz';
  return (
    <>
      <g fill="none" className={styles.lines}>
        <circle cx="180" cy="-330" r="362" />
        <circle cx="180" cy="-330" r="384" />
        <path id={arc} d="M-197-330a377 377 0 0 0 754 0" stroke="none" />
      </g>
      <text className={styles.lettering} textAnchor="middle">
        <textPath href={`#${arc}`} startOffset="40.3%">
          {ragaz ? 'BLACK JACK' : 'BLACKJACK'}
        </textPath>
        <textPath href={`#${arc}`} startOffset="59.7%">
          {ragaz ? 'BAD RAGAZ' : '3 : 2'}
        </textPath>
      </text>
      <Chips x={62} y={106} colours={ragaz ? [BLACK, BLACK, RED, RED] : [GREEN, GREEN]} />
      <Chips x={292} y={102} colours={ragaz ? [BLUE, BLUE] : [BLACK, BLACK, BLACK, BLUE, BLUE]} />
    </>
  );
}

const Beiz = () => (
  <>
    <rect x="98" y="34" width="164" height="190" rx="12" fill="#14503a" transform="rotate(-3 180 100)" />
    <rect
      x="105"
      y="41"
      width="150"
      height="190"
      rx="7"
      fill="none"
      className={styles.lines}
      transform="rotate(-3 180 100)"
    />
    <g transform="rotate(-9 50 75)">
      <rect x="4" y="26" width="86" height="104" rx="7" fill="#b98a54" />
      <rect x="11" y="33" width="72" height="90" rx="2" fill="#23282a" />
      <path
        d="M20 44l.5 20M26 43.5v21M32 44l-.5 20M38 44l.4 20M16 60l27-12M53 44v20M59 44l.5 20M65 43l-.4 21M71 44v20M49 61l27-13M20 78l.5 20M26 78v20M32 77.5l-.4 21"
        className={styles.chalk}
      />
    </g>
    <g fill="none" strokeLinecap="round">
      <path d="M300 36c24 14 31 42 21 66" stroke="#000" opacity=".3" strokeWidth="27" />
      <path d="M298 32c24 14 31 42 21 66" stroke="#a8492a" strokeWidth="25" />
      <path d="M298 27c21 11 30 30 30 48" stroke="#e08e5e" opacity=".7" strokeWidth="5" />
      <path d="M286 25l-5-4M314 111l-2 6" stroke="#e0c093" strokeWidth="4" />
    </g>
    <circle cx="287" cy="113" r="11" fill="#d5d7d6" stroke="#8f9494" strokeWidth="2" />
    <text x="287" y="117.5" textAnchor="middle" fontSize="13" fontWeight="700" fill="#4c5252">
      ½
    </text>
  </>
);

/** A corner of the game's table. */
export function GameArt({ game, className }: { game: GameName; className?: string | undefined }) {
  return (
    <div className={classes(styles.art, styles[game], className)} aria-hidden="true">
      <div className={styles.scene}>
        <svg viewBox="0 0 360 140" aria-hidden="true">
          {game === 'ramser' ? <Beiz /> : <Felt game={game} />}
        </svg>
        <div className={styles.hand}>
          {HANDS[game].map((card, at, hand) => (
            <PlayingCard
              key={card}
              card={card}
              jass={game === 'ramser'}
              decorative
              style={{ '--place': at - (hand.length - 1) / 2 } as CSSProperties}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
