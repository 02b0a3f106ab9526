import type { CSSProperties, ReactNode } from 'react';
import type { Card } from '../../../core/cards.ts';
import { PlayingCard } from '../../ui/cards/playing-card.tsx';
import { classes } from '../../ui/index.ts';
import styles from './art.module.css';

export interface ArtProps {
  className?: string | undefined;
}

interface SceneProps extends ArtProps {
  /** The class that paints the table. */
  ground: string | undefined;
  hand: readonly Card[];
  jass?: boolean;
  /** SVG, on 360 by 140. */
  children: ReactNode;
}

/** A corner of the game's table. */
export function Art({ ground, hand, jass = false, className, children }: SceneProps) {
  return (
    <div className={classes(styles.art, ground, className)} aria-hidden="true">
      <div className={styles.scene}>
        <svg viewBox="0 0 360 140" aria-hidden="true">
          {children}
        </svg>
        <div className={styles.hand}>
          {hand.map((card, at) => (
            <PlayingCard
              key={card}
              card={card}
              jass={jass}
              decorative
              style={{ '--place': at - (hand.length - 1) / 2 } as CSSProperties}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
