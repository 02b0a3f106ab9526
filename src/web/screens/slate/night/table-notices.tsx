/** What the night has to tell a table's scorer: a second version of the slate, a new draw, or dawn. */
import { type ReactNode, useState } from 'react';
import { roundIsFresh } from '../../../../ramser/evening.ts';
import type { Book } from '../../../../slate/evening/book.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { adopted } from '../../../../slate/files/arrivals.ts';
import { drawDue, type Night, seating, tableNumber } from '../../../../slate/night/night.ts';
import { compareTrails, signed } from '../../../../slate/trail.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Hint } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { amend, write } from '../evening/scribe.ts';
import { ForkDialog } from '../storage/fork-dialog.tsx';
import { books, newId } from '../storage/shelves.ts';
import styles from './night.module.css';
import { mayWrite } from './pen.ts';
import { useFeed } from './sync.ts';

/** The version on the server, where this phone's neither continues it nor is continued by it. */
export function useFork(book: Book): Book | undefined {
  const theirs = useFeed(book.night?.id).books.find(({ id }) => id === book.id);
  return theirs && compareTrails(theirs.trail, book.trail) === 'fork' ? theirs : undefined;
}

/** This phone's version goes on top of the server's, so that nothing which the server has acknowledged is lost. */
const settleFork = (theirs: Book, keep: 'ours' | 'theirs'): Promise<unknown> =>
  books.change(theirs.id, (ours) => {
    const copy = { ...theirs, revision: ours.revision, pen: null };
    return keep === 'theirs' ? copy : signed(adopted(copy, ours), newId());
  });

export function useTableNotice(book: Book, night: Night | undefined): { fork: ReactNode; reminder: ReactNode } {
  const t = useText('night');
  const theirs = useFork(book);
  const [putOff, setPutOff] = useState('');
  if (!night) return { fork: null, reminder: null };
  const mayKeepOurs = mayWrite(night, tableNumber(book));
  const fork = theirs && (
    <ForkDialog
      ours={book}
      theirs={theirs}
      theirPlace={t.onOtherPhone}
      note={mayKeepOurs ? t.forkNote : t.askForCode}
      mayKeepOurs={mayKeepOurs}
      onChoose={(keep) => settleFork(theirs, keep)}
    />
  );

  const { evening } = readBook(book);
  const seated = night.over ? (evening.over ? null : []) : drawDue(night, book);
  const between = evening.over || roundIsFresh(evening);
  // What is put off in mid-round comes up again when the round is over.
  const occasion = `${night.draws.length} ${night.over} ${evening.round} ${between}`;
  if (!seated || putOff === occasion) return { fork, reminder: null };
  const later = () => setPutOff(occasion);
  const closes = seated.length === 0;
  const footer = (
    <>
      <Button onClick={later}>{between ? t.notYet : t.finishRound}</Button>
      <Button
        variant="primary"
        onClick={() => (closes ? write(book, { type: 'dawn' }) : amend(book, ...seating(night, book, seated)))}
      >
        {closes ? t.closeSlate : t.seatThem}
      </Button>
    </>
  );
  const reminder = (
    <Dialog title={night.over ? t.dawn : t.newDraw} onClose={later} footer={footer} className="on-wood">
      <p>{night.over ? t.nightIsOver : closes ? t.tableCloses : t.nowAtTable(tableNumber(book))}</p>
      {!closes && (
        <ol className={styles.seated}>
          {seated.map(({ name }) => (
            <li key={name} translate="no">
              {name}
            </li>
          ))}
        </ol>
      )}
      {!between && !closes && (
        <Hint>
          <Terms of="ramser">{t.wouldWipe}</Terms>
        </Hint>
      )}
    </Dialog>
  );
  return { fork, reminder };
}
