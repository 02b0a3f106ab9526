/** Two cards against an upcard, and the moves to answer with. */
import type { ReactNode } from 'react';
import type { Answer } from '../../../../analysis/advice.ts';
import { useText } from '../../../text/index.ts';
import { PlayingCard } from '../../../ui/cards/playing-card.tsx';
import { Group } from '../../../ui/drill/drill.tsx';
import { Button } from '../../../ui/index.ts';
import { SHORTCUTS } from '../dock/shortcuts.ts';
import styles from './hand-question.module.css';
import type { SampleCards } from './sample-cards.ts';

export function HandScene({ hand, upcard }: SampleCards): ReactNode {
  const t = useText('strategy');
  return (
    <>
      <Group caption={t.dealer} data-cards="dealer">
        <PlayingCard card={upcard} />
      </Group>
      <Group caption={t.you} data-cards="hand">
        <PlayingCard card={hand[0]} />
        <PlayingCard card={hand[1]} />
      </Group>
    </>
  );
}

export function MoveButtons<M extends Answer>({ moves, onMove }: { moves: readonly M[]; onMove: (move: M) => void }) {
  const names = useText('shared/names').blackjackMoves;
  return (
    <div className={styles.answers}>
      {moves.map((move, place) => (
        <Button
          key={move}
          size="large"
          data-move={move}
          data-default={place === 0 || undefined}
          aria-keyshortcuts={SHORTCUTS[move]}
          onClick={() => onMove(move)}
        >
          {names[move]}
          <kbd aria-hidden>{SHORTCUTS[move]}</kbd>
        </Button>
      ))}
    </div>
  );
}
