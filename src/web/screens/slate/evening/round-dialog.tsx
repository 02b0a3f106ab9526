import { type SubmitEvent, useId, useState } from 'react';
import { everyoneOf, playersOf, roundIsFresh } from '../../../../ramser/evening.ts';
import type { Book } from '../../../../slate/book.ts';
import { readBook } from '../../../../slate/reading.ts';
import { rememberedNames } from '../../../../slate/remembered.ts';
import { useSignal } from '../../../platform/signal.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog } from '../../../ui/index.ts';
import styles from '../forms/forms.module.css';
import { focusComplaint, type LineUp, LineUpFields, roundOf } from '../forms/line-up.tsx';
import { shelf } from '../storage/shelf.ts';
import { write } from './scribe.ts';

/** Other players or sausages for the next round. */
export function RoundDialog({ book, onClose }: { readonly book: Book; readonly onClose: () => void }) {
  const t = useText('slate');
  const id = useId();
  const { books } = useSignal(shelf);
  const { evening } = readBook(book);
  const names = playersOf(evening);
  const [current] = useState<LineUp>({ names, dealer: names.indexOf(evening.dealer ?? ''), sausages: evening.larder });
  const [lineUp, setLineUp] = useState(current);
  const [tried, setTried] = useState(false);

  async function layOut(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setTried(true);
    const round = roundOf(lineUp, everyoneOf(evening));
    if (!round) return focusComplaint(event.currentTarget);
    // Somebody who only looked must not wipe the slate.
    const same = JSON.stringify(round) === JSON.stringify(roundOf(current, names));
    if (same || (await write(book, round))) onClose();
  }

  const footer = (
    <Button type="submit" form={id} variant="primary">
      {t.newRound}
    </Button>
  );
  return (
    <Dialog title={t.lineUp} onClose={onClose} footer={footer} className="on-wood">
      <form id={id} className={styles.form} onSubmit={layOut}>
        {!roundIsFresh(evening) && <p className={styles.warning}>{t.wipesRound}</p>}
        <LineUpFields
          lineUp={lineUp}
          onChange={setLineUp}
          remembered={rememberedNames([book, ...(books ?? [])])}
          dealerLabel={t.nextDealer}
          tried={tried}
        />
      </form>
    </Dialog>
  );
}
