/** The cards that can be tapped: the whole pack, or the player's own. */
import { type Card, rankOf, SUITS, suitOf } from '../../../../core/cards.ts';
import { packFor } from '../../../../ramser/cards.ts';
import { JassCard } from '../../../games/ramser/evening/jass-card.tsx';
import { useLanguage } from '../../../platform/language.ts';
import { ramserCardName } from '../../../text/cards.ts';
import { useDeck } from '../../../text/index.ts';
import styles from './ramser.module.css';

export function useCardName(): (card: Card) => string {
  const language = useLanguage();
  useDeck();
  return (card) => ramserCardName(card, language);
}

interface PackProps {
  label: string;
  players: number;
  /** These cannot be tapped. */
  taken: readonly Card[];
  onTap: (card: Card) => void;
}

/** A row for each suit, from the ace down. The sixes of a table of five have a row of their own. */
export function Pack({ label, players, taken, onTap }: PackProps) {
  const nameOf = useCardName();
  const pack = packFor(players);
  const rows = SUITS.flatMap((suit) => pack.filter((card) => suitOf(card) === suit && rankOf(card) !== '6').reverse());
  return (
    <fieldset className={styles.pack} aria-label={label}>
      {[...rows, ...pack.filter((card) => rankOf(card) === '6')].map((card) => (
        <button
          key={card}
          type="button"
          aria-label={nameOf(card)}
          data-pick={card}
          disabled={taken.includes(card)}
          onClick={() => onTap(card)}
        >
          <JassCard card={card} />
        </button>
      ))}
    </fieldset>
  );
}

interface HeldProps {
  label: string;
  cards: readonly Card[];
  /** These are dimmed, and can still be tapped to learn why. */
  barred?: readonly Card[];
  raised?: readonly Card[];
  onTap: (card: Card) => void;
}

export function Held({ label, cards, barred, raised, onTap }: HeldProps) {
  const nameOf = useCardName();
  return (
    <fieldset className={styles.held} aria-label={label}>
      {cards.map((card) => (
        <button
          key={card}
          type="button"
          aria-label={nameOf(card)}
          aria-pressed={raised?.includes(card)}
          data-pick={card}
          data-barred={barred?.includes(card) || undefined}
          onClick={() => onTap(card)}
        >
          <JassCard card={card} />
        </button>
      ))}
    </fieldset>
  );
}
