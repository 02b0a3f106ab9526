import { useState } from 'react';
import type { Book } from '../../../../slate/evening/book.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import type { Twint } from '../../../../slate/evening/twint.ts';
import type { Night } from '../../../../slate/night/night.ts';
import { Fines, Morgengrauen } from '../../../games/ramser/evening/index.ts';
import { useText } from '../../../text/index.ts';
import { Button, LinkButton } from '../../../ui/index.ts';
import { SendingState } from '../night/table-dialog.tsx';
import styles from '../slate.module.css';
import { exportBook } from '../storage/files.ts';
import { BackupOffer } from '../storage/safekeeping.tsx';
import { amend, noteTwint, write } from './scribe.ts';

/** A lone slate ends in its own bill. A table of a club night only marks what is owed, and points to the night's. */
export function Settlement({ book, night }: { readonly book: Book; readonly night: Night | undefined }) {
  const t = useText('slate');
  // Typing must not wait for the disk.
  const [typing, setTyping] = useState<Twint | null>(null);
  const { evening, entries, nameOf } = readBook(book);
  const dawn = entries.find(({ input }) => input.type === 'dawn');
  const onOwe = (player: string, amount: number) => write(book, { type: 'owe', player, amount });
  const reopen = dawn && book.pen !== null && (
    <Button icon="play" className={styles.onWood} onClick={() => amend(book, { type: 'strike', id: dawn.line.id })}>
      {t.reopen}
    </Button>
  );
  if (night) {
    return (
      <div className={styles.narrow}>
        <section className={styles.sheet}>
          <h2>{t.tableClosed}</h2>
          <SendingState night={night} book={book} />
          <LinkButton href={`/slate/night/${night.id}/bill`} variant="primary" size="large" icon="sunrise">
            {t.toNightBill}
          </LinkButton>
        </section>
        {book.pen !== null && <Fines evening={evening} nameOf={nameOf} onOwe={onOwe} />}
        {reopen}
      </div>
    );
  }
  return (
    <Morgengrauen
      evening={evening}
      nameOf={nameOf}
      onBuyer={(player) => write(book, { type: 'buyer', player })}
      onOwe={onOwe}
      twint={typing ?? book.twint}
      onTwint={async (twint) => {
        setTyping(twint);
        await noteTwint(book, twint);
        setTyping((latest) => (latest === twint ? null : latest));
      }}
    >
      <BackupOffer />
      <Button icon="download" className={styles.onWood} onClick={() => exportBook(book)}>
        {t.exportRecord}
      </Button>
      {reopen}
    </Morgengrauen>
  );
}
