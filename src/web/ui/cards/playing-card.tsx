import type { CSSProperties, Ref } from 'react';
import type { Card } from '../../../core/cards.ts';
import { useDeck, useText } from '../../text/index.ts';
import { classes } from '../classes.ts';
import { Face } from './face.tsx';
import styles from './playing-card.module.css';

interface PlayingCardProps {
  /** `null` shows the back. The card flips when this becomes a card. */
  readonly card: Card | null;
  /** Shows the back of a known card, so that it can flip both ways. */
  readonly faceDown?: boolean;
  /** A Ramser card, which has the language's own letters and follows the chosen deck. */
  readonly jass?: boolean;
  /** Hides it from screen readers, where a button or sentence around it already names it. */
  readonly decorative?: boolean;
  readonly className?: string | undefined;
  readonly style?: CSSProperties | undefined;
  readonly ref?: Ref<HTMLSpanElement> | undefined;
}

/** As wide as `--card-width`. In a fan, its left third is enough to read it; of a card under 50 px, the left half. */
export function PlayingCard({ card, faceDown, jass = false, decorative, className, style, ref }: PlayingCardProps) {
  const t = useText('shared/cards');
  const deck = useDeck();
  const shown = faceDown ? null : card;
  return (
    <span
      ref={ref}
      role="img"
      aria-label={shown ? t.card(shown, jass ? deck : 'french') : t.faceDown}
      aria-hidden={decorative}
      data-card={shown ?? 'back'}
      className={classes(styles.card, className)}
      style={style}
    >
      <span className={classes(styles.side, styles.back, shown && styles.away)} />
      <span className={classes(styles.side, !shown && styles.away)} translate="no">
        {card && <Face card={card} jass={jass} />}
      </span>
    </span>
  );
}
