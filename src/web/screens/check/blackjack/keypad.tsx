import { RANKS, type Rank } from '../../../../core/cards.ts';
import { useText } from '../../../text/index.ts';
import { Icon } from '../../../ui/index.ts';
import { rankLabel } from '../cards.tsx';
import styles from './blackjack.module.css';

const ACE_FIRST: readonly Rank[] = ['A', ...RANKS.slice(0, -1)];

interface KeypadProps {
  label: string;
  /** Without it, no card can be added. */
  onRank: ((rank: Rank) => void) | undefined;
  onUndo: (() => void) | undefined;
}

export function Keypad({ label, onRank, onUndo }: KeypadProps) {
  const t = useText('check');
  return (
    <fieldset className={styles.keys} aria-label={label} data-repeatable>
      {ACE_FIRST.map((rank) => (
        <button key={rank} type="button" disabled={!onRank} onClick={() => onRank?.(rank)}>
          {rankLabel(rank)}
        </button>
      ))}
      <button type="button" aria-label={t.undo} title={t.undo} disabled={!onUndo} onClick={onUndo}>
        <Icon name="undo" />
      </button>
    </fieldset>
  );
}
