/** The dealer's tray, from which a payment is counted out chip by chip. */
import type { CSSProperties } from 'react';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import { sum } from '../../../../core/lists.ts';
import type { Rappen } from '../../../../core/money.ts';
import { francs } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { Chip } from '../../../ui/chips/chips.tsx';
import { announce, Button, IconButton, playSound } from '../../../ui/index.ts';
import { trayFor } from './payment.ts';
import styles from './tray.module.css';

const faceOf = (chip: Rappen): string => francs(chip).replace(/^0/, '');

/** The chips that have been counted out, a pile for each value. */
export function Counted({ chips }: { chips: readonly Rappen[] }) {
  return (
    <span className={styles.counted} aria-hidden="true">
      {[...new Set(chips)]
        .sort((a, b) => b - a)
        .map((value) => (
          <span key={value} style={{ '--rise': 2 } as CSSProperties}>
            {chips
              .filter((chip) => chip === value)
              .slice(0, 10)
              .map((_, level) => (
                <Chip key={level} value={value} level={level} label={faceOf(value)} />
              ))}
          </span>
        ))}
    </span>
  );
}

interface TrayProps {
  rules: BlackjackRules;
  /** The stake that is being settled. */
  amount: Rappen;
  chips: readonly Rappen[];
  onChips: (chips: readonly Rappen[]) => void;
  /** With what the guest wins, or less than nothing for what is taken. */
  onSettle: (net: Rappen) => void;
}

export function Tray({ rules, amount, chips, onChips, onSettle }: TrayProps) {
  const t = useText('paying');
  const counted = sum(chips);
  return (
    <>
      <div className={styles.tray}>
        {trayFor(rules).map((chip, place) => (
          <button
            key={chip}
            type="button"
            aria-label={t.chip(francs(chip))}
            aria-keyshortcuts={String(place + 1)}
            data-repeatable
            onClick={() => {
              playSound('chip');
              announce(francs(counted + chip));
              onChips([...chips, chip]);
            }}
          >
            <Chip value={chip} label={faceOf(chip)} />
          </button>
        ))}
        <IconButton
          icon="undo"
          label={t.chipBack}
          aria-keyshortcuts="Backspace"
          data-repeatable
          disabled={counted === 0}
          onClick={() => onChips(chips.slice(0, -1))}
        />
      </div>
      <div className={styles.actions}>
        <Button aria-keyshortcuts="T" disabled={counted > amount} onClick={() => onSettle(-(counted || amount))}>
          {t.take} {counted > 0 && counted <= amount && francs(counted)}
        </Button>
        <Button aria-keyshortcuts="S" onClick={() => onSettle(0)}>
          {t.push}
        </Button>
        <Button variant="primary" aria-keyshortcuts="P" disabled={counted === 0} onClick={() => onSettle(counted)}>
          {t.pay} {counted > 0 && francs(counted)}
        </Button>
      </div>
    </>
  );
}
