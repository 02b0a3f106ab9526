import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { BlackjackSeen } from '../../../../blackjack/events.ts';
import type { Place } from '../../../../blackjack/state.ts';
import type { Card } from '../../../../core/cards.ts';
import { flyFrom } from '../../../ui/cards/fly.ts';
import { PlayingCard } from '../../../ui/cards/playing-card.tsx';
import styles from './hand.module.css';
import { samePlace } from './reading.ts';
import { landmark, useStage } from './stage.ts';

type Cards = readonly (Card | null)[];

/** Flies a new card in from the shoe, back up. `landed` leaves it out until then, so that no total gives it away. */
export function useArrival(place: Place, cards: Cards) {
  const { event } = useStage();
  const lastCard = useRef<HTMLSpanElement>(null);
  const [arrived, setArrived] = useState<BlackjackSeen | null>(null);
  const dealt = (event?.type === 'card' || event?.type === 'cardFaceDown') && samePlace(event.to, place) ? event : null;
  const splitOff = event?.type === 'split' && samePlace({ box: event.box, hand: event.hand + 1 }, place) ? event : null;

  useLayoutEffect(() => {
    const card = lastCard.current;
    if (!dealt) return;
    if (!card) return setArrived(dealt);
    flyFrom(card, landmark(card, 'shoe'), { duration: 280, turn: -50, scale: 0.6 }).then(() => setArrived(dealt));
  }, [dealt]);

  useLayoutEffect(() => {
    const parent = lastCard.current?.closest('[data-hand]')?.previousElementSibling;
    if (splitOff && lastCard.current && parent) flyFrom(lastCard.current, parent);
  }, [splitOff]);

  return { lastCard, landed: dealt && arrived !== dealt ? cards.slice(0, -1) : cards };
}

type FanProps = ReturnType<typeof useArrival> & {
  cards: Cards;
  /** Lies to the left of the first card. */
  children?: ReactNode;
};

/** Cards as large as their room allows: side by side in a wide one, one below the other in a tall one. */
export function Fan({ cards, lastCard, landed, children }: FanProps) {
  return (
    <span className={styles.fan} data-cards style={{ '--count': cards.length } as CSSProperties}>
      {cards.map((card, index) => (
        <PlayingCard
          key={index}
          ref={index === cards.length - 1 ? lastCard : undefined}
          card={card}
          faceDown={index >= landed.length}
          className={styles.card}
          style={{ '--index': index } as CSSProperties}
        />
      ))}
      {children && <span className={styles.beside}>{children}</span>}
    </span>
  );
}
