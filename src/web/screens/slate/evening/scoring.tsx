import { useState } from 'react';
import { playersOf } from '../../../../ramser/evening.ts';
import type { TricksTaken } from '../../../../ramser/moves.ts';
import type { Book } from '../../../../slate/evening/book.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { shortNames } from '../../../../slate/evening/short-names.ts';
import { Board, Glass, Slate, Wood } from '../../../games/ramser/evening/index.ts';
import { useWakeLock } from '../../../platform/wake-lock.ts';
import { useText } from '../../../text/index.ts';
import { Button, IconButton } from '../../../ui/index.ts';
import { useDraft } from '../storage/draft.ts';
import { addsUp, Pad, totalOf } from './pad.tsx';
import styles from './scoring.module.css';
import { write } from './scribe.ts';

function NextDeal({ book }: { readonly book: Book }) {
  const t = useText('slate');
  const { evening, nameOf } = readBook(book);
  const [entered, setEntered] = useDraft<readonly TricksTaken[]>(`deal.${book.id}`, []);
  const [writing, setWriting] = useState(false);
  const players = playersOf(evening);
  const taken = entered.filter(({ player }) => players.includes(player));

  async function save(): Promise<void> {
    setWriting(true);
    if (await write(book, { type: 'tricks', tricks: taken })) setEntered([]);
    setWriting(false);
  }

  const complete = taken.length > 0 && addsUp(taken);
  const open = !writing && addsUp(taken);
  let label = t.tricksSoFar(totalOf(taken));
  if (addsUp(taken)) label = complete ? t.write : t.thrownIn;
  return (
    <div className={styles.deal}>
      <Pad players={players} nameOf={nameOf} taken={taken} onChange={setEntered} />
      <div className={styles.action}>
        {taken.length === 0 && (
          <p className={styles.dealer}>
            {t.deals(shortNames(players.map(nameOf))[players.indexOf(evening.dealer ?? '')] ?? '')}
          </p>
        )}
        {/* It stays focusable, so that the keyboard does not lose its place after each deal. */}
        <Button
          variant={complete ? 'primary' : 'secondary'}
          className={complete ? undefined : styles.waiting}
          aria-disabled={!open}
          onClick={open ? save : undefined}
        >
          {label}
        </Button>
      </div>
    </div>
  );
}

/** The slate, the sausages and the glass, with the pad under the thumb. */
export function Scoring({ book, onTable }: { readonly book: Book; readonly onTable: () => void }) {
  const t = useText('slate');
  const { evening, nameOf } = readBook(book);
  const writes = book.pen !== null;
  useWakeLock();
  return (
    <Wood className={styles.table}>
      <div className={styles.layout} data-players={evening.seats.length}>
        <div className={styles.chalk}>
          <Slate evening={evening} nameOf={nameOf} />
          <div className={styles.customs} hidden={!writes}>
            {playersOf(evening).map((player) => (
              <div key={player}>
                <IconButton
                  icon="scissors"
                  label={t.cuts(nameOf(player))}
                  onClick={() => write(book, { type: 'cut', player })}
                />
                <IconButton
                  icon="help"
                  label={t.asks(nameOf(player))}
                  onClick={() => write(book, { type: 'ask', player })}
                />
              </div>
            ))}
          </div>
        </div>
        <div className={styles.props}>
          <Board evening={evening} />
          <Glass evening={evening} />
        </div>
        {writes ? (
          <NextDeal book={book} />
        ) : (
          <div className={styles.reading}>
            <p>{book.trail.length > 0 ? t.penElsewhere : t.penFree}</p>
            <Button icon="edit" onClick={onTable}>
              {t.thePen}
            </Button>
          </div>
        )}
      </div>
    </Wood>
  );
}
