import { useState } from 'react';
import { playersOf } from '../../../../ramser/evening.ts';
import type { TricksTaken } from '../../../../ramser/moves.ts';
import type { Evening } from '../../../../ramser/state.ts';
import type { Book } from '../../../../slate/book.ts';
import { Board, Glass, Slate, Wood } from '../../../games/ramser/evening/index.ts';
import { useWakeLock } from '../../../platform/wake-lock.ts';
import { useText } from '../../../text/index.ts';
import { Button, IconButton } from '../../../ui/index.ts';
import { addsUp, Pad, totalOf } from './pad.tsx';
import styles from './scoring.module.css';
import { write } from './scribe.ts';

/** A second tap within this time would otherwise write a deal in which nobody was in. */
const DOUBLE_TAP_MILLISECONDS = 700;

export const ownName = (player: string): string => player;

interface ScoringProps {
  readonly book: Book;
  readonly evening: Evening;
}

function NextDeal({ book, evening }: ScoringProps) {
  const t = useText('slate');
  const [entered, setEntered] = useState<readonly TricksTaken[]>([]);
  const [writing, setWriting] = useState(false);
  const players = playersOf(evening);
  const taken = entered.filter(({ player }) => players.includes(player));

  async function save(): Promise<void> {
    setWriting(true);
    if (await write(book, { type: 'tricks', tricks: taken })) setEntered([]);
    setTimeout(() => setWriting(false), DOUBLE_TAP_MILLISECONDS);
  }

  function enter(next: readonly TricksTaken[]): void {
    setEntered(next);
    setWriting(false);
  }

  const complete = taken.length > 0 && addsUp(taken);
  const open = !writing && addsUp(taken);
  let label = t.tricksSoFar(totalOf(taken));
  if (addsUp(taken)) label = complete ? t.write : t.thrownIn;
  return (
    <div className={styles.deal}>
      <Pad players={players} taken={taken} onChange={enter} />
      <div className={styles.action}>
        {taken.length === 0 && <p className={styles.dealer}>{t.deals(evening.dealer ?? '')}</p>}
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
export function Scoring({ book, evening }: ScoringProps) {
  const t = useText('slate');
  useWakeLock();
  return (
    <Wood className={styles.table}>
      <div className={styles.layout} data-players={evening.seats.length}>
        <div className={styles.chalk}>
          <Slate evening={evening} nameOf={ownName} />
          <div className={styles.customs}>
            {playersOf(evening).map((player) => (
              <div key={player}>
                <IconButton
                  icon="scissors"
                  label={t.cuts(player)}
                  onClick={() => write(book, { type: 'cut', player })}
                />
                <IconButton icon="help" label={t.asks(player)} onClick={() => write(book, { type: 'ask', player })} />
              </div>
            ))}
          </div>
        </div>
        <div className={styles.props}>
          <Board evening={evening} />
          <Glass evening={evening} />
        </div>
        <NextDeal book={book} evening={evening} />
      </div>
    </Wood>
  );
}
