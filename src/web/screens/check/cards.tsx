import type { ReactNode } from 'react';
import { isCard } from '../../../core/cards.ts';
import type { Named } from '../../../record/notation/cards.ts';
import { useText } from '../../text/index.ts';
import { PlayingCard } from '../../ui/cards/playing-card.tsx';
import styles from './check.module.css';

export const rankLabel = (card: Named): string => (card[0] === 'T' ? '10' : card.charAt(0));

/** A card whose suit nobody has given shows just its rank. `null` lies face down. */
export function NamedCard({ card }: { card: Named | null }) {
  const t = useText('shared/cards');
  if (card === null || isCard(card)) return <PlayingCard card={card} />;
  return (
    <span className={styles.rank} role="img" aria-label={t.rank(card)} data-card={card}>
      {rankLabel(card)}
    </span>
  );
}

/** Where a card is still to come. */
export const Slot = ({ next }: { next?: boolean }) => <span className={styles.slot} data-next={next || undefined} />;

export const CardRow = ({ cards, children }: { cards: readonly (Named | null)[]; children?: ReactNode }) => (
  <div className={styles.cards}>
    {cards.map((card, at) => (
      <span key={at} className={card && !isCard(card) ? styles.narrows : undefined}>
        <NamedCard card={card} />
      </span>
    ))}
    {children}
  </div>
);
