import { useState } from 'react';
import styles from './chalk.module.css';
import { wobble } from './wobble.ts';

const BUNDLE = { strokes: 5, width: 34, height: 28 } as const;

/** Bundles a line: one line up to 25, two up to 80, then three, which is what fits best beside a name. */
function columnsFor(room: number): number {
  const bundles = Math.ceil(room / BUNDLE.strokes);
  if (bundles <= 5) return Math.max(4, bundles);
  return Math.max(5, Math.ceil(bundles / (bundles <= 16 ? 2 : 3)));
}

/** Four upright strokes and a fifth across them, none quite like another. */
function strokePath(seed: string, index: number, columns: number): string {
  const bundle = Math.floor(index / BUNDLE.strokes);
  const place = index % BUNDLE.strokes;
  const off = (step: number, size: number): number => (wobble(seed, index, step) - 0.5) * size;
  const left = (bundle % columns) * BUNDLE.width;
  const top = Math.floor(bundle / columns) * BUNDLE.height;
  const [x1, y1, x2, y2] = place === 4 ? [2, 20, 29, 8] : [7.5 + place * 5.6, 4, 6 + place * 5.6, 24];
  const point = (x: number, y: number, step: number): string =>
    `${(left + x + off(step, 2)).toFixed(1)} ${(top + y + off(step + 1, 3.4)).toFixed(1)}`;
  return `M${point(x1, y1, 0)}Q${point((x1 + x2) / 2, (y1 + y2) / 2, 2)} ${point(x2, y2, 4)}`;
}

interface TallyProps {
  readonly count: number;
  /** How many strokes to leave room for. */
  readonly room: number;
  /** Gives each player a handwriting of their own. */
  readonly seed: string;
}

/** Chalk strokes in bundles of five. New ones are drawn one after another. */
export function Tally({ count, room, seed }: TallyProps) {
  const [drawn, setDrawn] = useState({ before: count, now: count });
  if (drawn.now !== count) setDrawn({ before: Math.min(drawn.now, count), now: count });
  const most = Math.max(1, room, count);
  const columns = columnsFor(most);
  const lines = Math.ceil(most / BUNDLE.strokes / columns);
  return (
    <svg
      className={styles.tally}
      viewBox={`0 0 ${columns * BUNDLE.width} ${lines * BUNDLE.height}`}
      preserveAspectRatio="xMinYMid meet"
      aria-hidden="true"
    >
      {Array.from({ length: count }, (_, index) => index).map((index) => (
        <path
          key={index}
          d={strokePath(seed, index, columns)}
          pathLength={1}
          strokeWidth={2 + wobble(seed, index, 9) * 0.8}
          className={index >= drawn.before ? styles.fresh : undefined}
          style={{ animationDelay: `${Math.min(5, index - drawn.before) * 170}ms` }}
        />
      ))}
    </svg>
  );
}
