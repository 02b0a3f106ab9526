import { type CSSProperties, useState } from 'react';
import { sumOf } from '../../../../core/lists.ts';
import { formatFrancs } from '../../../../core/money.ts';
import type { Evening } from '../../../../ramser/state.ts';
import { useText } from '../../../text/index.ts';
import styles from './glass.module.css';
import { wobble } from './wobble.ts';

const PER_LAYER = 3;
const FULL = 42;

function Coin({ index, delay }: { readonly index: number; readonly delay: number | null }) {
  // Once the glass is full, further coins land on the top layer.
  const place = index < FULL ? index : FULL - PER_LAYER + (index % PER_LAYER);
  const layer = Math.floor(place / PER_LAYER);
  const x = 30 + (((place + 1) % PER_LAYER) - 1) * (9 + layer * 0.35) + (wobble('x', index) - 0.5) * 4;
  const y = 66 - layer * 3.7 - wobble('y', index) * 2;
  const style = { '--fall': `${-y - 14}px`, animationDelay: `${delay ?? 0}ms` } as CSSProperties;
  return (
    <g className={delay === null ? undefined : styles.dropping} style={style}>
      <g transform={`translate(${x} ${y}) rotate(${(wobble('turn', index) - 0.5) * 36})`}>
        <ellipse cy={1.5} rx={7.5} ry={3.2} fill="#6d747a" />
        <ellipse rx={7.5} ry={3.2} fill="#e3e7ea" stroke="#7d858c" strokeWidth={0.5} />
        <ellipse rx={4.8} ry={1.8} fill="none" stroke="#a3abb1" strokeWidth={0.7} />
      </g>
    </g>
  );
}

/** The glass, with a coin for each fine and their sum below. It fills the box that it is given. */
export function Glass({
  evening,
  className = '',
}: {
  readonly evening: Evening;
  readonly className?: string | undefined;
}) {
  const t = useText('evening');
  const fines = sumOf(evening.stretches, ({ accounts }) => sumOf(accounts, (account) => account.fines));
  const coins = Math.ceil(fines / Math.max(1, evening.rules.fine));
  const [atFirst] = useState(coins);
  const shown = Array.from({ length: Math.min(coins, FULL + PER_LAYER) }, (_, n) =>
    n < FULL ? n : coins - 1 - (n - FULL),
  );
  return (
    <div className={`${styles.glass} ${className}`} role="img" aria-label={t.glass(formatFrancs(fines))}>
      <svg viewBox="0 0 60 80" preserveAspectRatio="xMidYMax" aria-hidden="true">
        <ellipse cx={33} cy={75} rx={23} ry={5} fill="#000" opacity={0.35} />
        <path d="M5 7l6 65c3 7 35 7 38 0l6-65C52 0 8 0 5 7Z" fill="#d8ecec" opacity={0.17} />
        <path d="M10.5 66c4 7 35 7 39 0l-.5 6c-3 7-35 7-38 0Z" fill="#e4f4f2" opacity={0.45} />
        {shown.map((index) => (
          <Coin key={index} index={index} delay={index < atFirst ? null : (index % PER_LAYER) * 60} />
        ))}
        <g fill="none" stroke="#f2fbfa" strokeLinecap="round">
          <path d="M5 7l6 65c3 7 35 7 38 0l6-65" strokeOpacity={0.65} strokeWidth={1.2} />
          <ellipse cx={30} cy={7} rx={25} ry={5} strokeOpacity={0.8} strokeWidth={1.3} />
          <path d="m11.5 17 3.8 44" strokeOpacity={0.4} strokeWidth={3} />
          <path d="m23 36 1 34m13-34-1 34m11.5-37-3 34" strokeOpacity={0.16} />
        </g>
      </svg>
      <span>{formatFrancs(fines)}</span>
    </div>
  );
}
