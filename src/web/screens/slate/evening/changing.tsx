import { useState } from 'react';
import type { Book } from '../../../../slate/evening/book.ts';
import { changingPlayers, type LineEdit } from '../../../../slate/evening/corrections.ts';
import { useText } from '../../../text/index.ts';
import styles from '../forms/forms.module.css';
import { amend } from './scribe.ts';
import { lineInWords } from './wording.ts';

/** Saves a change of players, or says which later line stands in its way. */
export function useChangeOfPlayers(book: Book, onDone: () => void) {
  const t = useText('slate');
  const [complaint, setComplaint] = useState<string | null>(null);
  async function save(edit: LineEdit): Promise<void> {
    const whole = changingPlayers(book, edit);
    if ('obstacle' in whole) setComplaint(t.inTheWay(lineInWords(t, book, whole.obstacle)));
    else if (await amend(book, whole)) onDone();
  }
  const alert = complaint && (
    <p role="alert" className={styles.warning} ref={(box) => box?.scrollIntoView({ block: 'nearest' })}>
      {complaint}
    </p>
  );
  return { save, alert };
}
