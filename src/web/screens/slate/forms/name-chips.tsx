import { useState } from 'react';
import { nameKey } from '../../../../core/names.ts';
import type { Person } from '../../../../slate/person.ts';
import { useText } from '../../../text/index.ts';
import { Button } from '../../../ui/index.ts';
import styles from './forms.module.css';

const FIRST_OFFERED = 12;

interface ChipsProps {
  readonly known: readonly Person[];
  /** Names that are not offered again. */
  readonly taken: readonly string[];
  readonly onPick: (name: string) => void;
}

/** Names to tap instead of typing them. */
export function NameChips({ known, taken, onPick }: ChipsProps) {
  const t = useText('slate');
  const [all, setAll] = useState(false);
  const offered = known
    .map(({ name }) => name)
    .filter((name) => taken.every((other) => nameKey(other) !== nameKey(name)));
  if (offered.length === 0) return null;
  return (
    <fieldset className={styles.remembered} aria-label={t.remembered}>
      {(all ? offered : offered.slice(0, FIRST_OFFERED)).map((name) => (
        <Button key={name} onClick={() => onPick(name)}>
          <span translate="no">{name}</span>
        </Button>
      ))}
      {!all && offered.length > FIRST_OFFERED && (
        <Button variant="quiet" icon="down" onClick={() => setAll(true)}>
          {t.moreNames(offered.length - FIRST_OFFERED)}
        </Button>
      )}
    </fieldset>
  );
}
