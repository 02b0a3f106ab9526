import type { Card } from '../../../../core/cards.ts';
import { useLanguage } from '../../../platform/language.ts';
import { classes } from '../../../ui/index.ts';
import { JassCard } from '../evening/index.ts';
import { cardsInWords } from '../telling.ts';
import styles from './rules-page.module.css';

export function Cards({
  cards,
  allowed = cards,
}: {
  readonly cards: readonly Card[];
  readonly allowed?: readonly Card[];
}) {
  const language = useLanguage();
  return (
    <span className={styles.cards}>
      {cards.map((card) => (
        <JassCard key={card} card={card} className={classes(!allowed.includes(card) && styles.dimmed)} />
      ))}
      <span className="visually-hidden">{cardsInWords(cards, language)}</span>
    </span>
  );
}
