import type { Card } from '../../../../core/cards.ts';
import { BAELLI } from '../../../../ramser/cards.ts';
import { PlayingCard } from '../../../ui/cards/playing-card.tsx';
import { classes } from '../../../ui/index.ts';
import styles from './jass-card.module.css';

interface JassCardProps {
  readonly card: Card;
  readonly faceDown?: boolean;
  /** Gives it the gold edge that the Bälli always has. */
  readonly trump?: boolean;
  readonly className?: string | undefined;
}

/** A card as Ramser shows it, with the Bälli named. It is a picture only: say its name beside it. */
export function JassCard({ card, faceDown = false, trump = false, className }: JassCardProps) {
  const baelli = card === BAELLI;
  return (
    <span className={classes(styles.card, className)} aria-hidden="true">
      <PlayingCard card={card} faceDown={faceDown} jass decorative />
      {(trump || baelli) && !faceDown && <span className={classes(styles.edge, baelli && styles.baelli)} />}
    </span>
  );
}
