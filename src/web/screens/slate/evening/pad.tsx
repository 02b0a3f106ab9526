import { useId } from 'react';
import type { Player } from '../../../../core/game.ts';
import { sumOf } from '../../../../core/lists.ts';
import type { TricksTaken } from '../../../../ramser/moves.ts';
import { TRICKS } from '../../../../ramser/rules.ts';
import { shortNames } from '../../../../slate/evening/short-names.ts';
import type { NameOf } from '../../../../text/language.ts';
import { FittedName } from '../../../games/ramser/evening/index.ts';
import { useText } from '../../../text/index.ts';
import styles from './pad.module.css';

const COUNTS = Array.from({ length: TRICKS + 1 }, (_, count) => count);

export const totalOf = (taken: readonly TricksTaken[]): number => sumOf(taken, ({ tricks }) => tricks);

export const addsUp = (taken: readonly TricksTaken[]): boolean => taken.length === 0 || totalOf(taken) === TRICKS;

interface PadProps {
  readonly players: readonly Player[];
  readonly nameOf: NameOf;
  /** Whoever is left out is out. */
  readonly taken: readonly TricksTaken[];
  readonly onChange: (taken: readonly TricksTaken[]) => void;
}

/** A row for each player: out, or the tricks taken. */
export function Pad({ players, nameOf, taken, onChange }: PadProps) {
  const t = useText('slate');
  const id = useId();
  const shorts = shortNames(players.map(nameOf));
  return (
    <div className={styles.pad}>
      {players.map((player, place) => {
        const others = taken.filter((each) => each.player !== player);
        const own = taken.find((each) => each.player === player)?.tricks;
        const group = { type: 'radio', name: `${id}-${place}` };
        return (
          <div key={player} className={styles.row} role="radiogroup" aria-label={t.tricksOf(nameOf(player))}>
            <label className={styles.who}>
              <input {...group} aria-label={t.out} checked={own === undefined} onChange={() => onChange(others)} />
              <FittedName name={nameOf(player)} shown={shorts} place={place} />
              <small>{t.out}</small>
            </label>
            {COUNTS.map((tricks) => (
              <label key={tricks} className={styles.count} data-fine={tricks === 0 || undefined}>
                <input {...group} checked={own === tricks} onChange={() => onChange([...others, { player, tricks }])} />
                <span>{tricks}</span>
              </label>
            ))}
          </div>
        );
      })}
    </div>
  );
}
