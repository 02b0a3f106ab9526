import { useState } from 'react';
import { playersOf, roundIsFresh } from '../../../../ramser/evening.ts';
import { type Book, writing } from '../../../../slate/evening/book.ts';
import { enrol } from '../../../../slate/evening/people.ts';
import { type Entry, readBook } from '../../../../slate/evening/reading.ts';
import { personNamed } from '../../../../slate/person.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import styles from '../forms/forms.module.css';
import { type LineUp, LineUpFields, tidyLineUp } from '../forms/line-up.tsx';
import { useKnownPeople } from '../storage/shelves.ts';
import { useChangeOfPlayers } from './changing.tsx';

interface RoundProps {
  readonly book: Book;
  /** The round to correct. Without it, a new one is laid out. */
  readonly entry?: Entry;
  readonly onClose: () => void;
  readonly onReplace?: () => void;
}

function lineUpOf(book: Book, entry: Entry | undefined): LineUp {
  const { evening, nameOf } = readBook(book);
  const now = { players: playersOf(evening), dealer: evening.dealer ?? '', larder: evening.larder };
  const { players, dealer, larder } = entry?.events.find((event) => event.type === 'roundStarted') ?? now;
  return { names: players.map(nameOf), dealer: players.indexOf(dealer), sausages: larder };
}

/** The players and sausages of a round. */
export function RoundDialog({ book, entry, onClose, onReplace }: RoundProps) {
  const t = useText('slate');
  const known = useKnownPeople(book);
  const { evening, entries } = readBook(book);
  const [current] = useState(() => lineUpOf(book, entry));
  const [lineUp, setLineUp] = useState(current);
  const [tried, setTried] = useState(false);
  const { save, alert } = useChangeOfPlayers(book, onClose);

  async function layOut(): Promise<void> {
    setTried(true);
    const tidy = tidyLineUp(lineUp);
    if (!tidy) return;
    // Somebody who only looked must not wipe the slate.
    if (JSON.stringify(tidy) === JSON.stringify(tidyLineUp(current))) return onClose();
    const { players, people } = enrol(
      book,
      tidy.names.map((name) => personNamed(known, name)),
    );
    const input = { type: 'round', players, dealer: players[tidy.dealer], sausages: tidy.sausages } as const;
    await save(entry ? { type: 'correct', line: { ...entry.line, input }, people } : writing(book, input, people));
  }

  return (
    <FormDialog title={t.lineUp} action={entry ? t.saveCorrection : t.newRound} onClose={onClose} onSubmit={layOut}>
      {entry && (
        <Hint>
          <Terms of="ramser">{t.seatsKeepLines}</Terms>
        </Hint>
      )}
      {!entry && !roundIsFresh(evening) && (
        <>
          <p className={styles.warning}>
            <Terms of="ramser">{t.wipesRound}</Terms>
          </p>
          <Button icon="person" onClick={onReplace}>
            {t.replace}
          </Button>
        </>
      )}
      <LineUpFields
        lineUp={lineUp}
        onChange={setLineUp}
        known={known}
        dealerLabel={entry ? t.firstDealer : t.nextDealer}
        tried={tried}
      />
      {entry && entry.line.id !== entries[0]?.line.id && (
        <Button variant="quiet" icon="trash" onClick={() => save({ type: 'strike', id: entry.line.id })}>
          {t.strikeChange}
        </Button>
      )}
      {alert}
    </FormDialog>
  );
}
