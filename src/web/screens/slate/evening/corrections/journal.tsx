import { useState } from 'react';
import { formatFrancs } from '../../../../../core/money.ts';
import type { EveningEvent } from '../../../../../ramser/events.ts';
import type { Book } from '../../../../../slate/evening/book.ts';
import { cutsRoundShort, type Entry, readBook } from '../../../../../slate/evening/reading.ts';
import { SausageArt } from '../../../../games/ramser/evening/index.ts';
import { useText } from '../../../../text/index.ts';
import { Dialog, Hint, Icon, IconButton } from '../../../../ui/index.ts';
import { ReplaceDialog } from '../replace-dialog.tsx';
import { RoundDialog } from '../round-dialog.tsx';
import { amend } from '../scribe.ts';
import { lineInWords, tricksInWords } from '../wording.ts';
import styles from './journal.module.css';
import { DealCorrection, FineCorrection, PickCorrection } from './line-dialogs.tsx';

interface RowProps {
  readonly book: Book;
  readonly entry: Entry;
  readonly event: EveningEvent;
  readonly onCorrect: () => void;
}

function Row({ book, entry, event, onCorrect }: RowProps) {
  const t = useText('slate');
  const { nameOf } = readBook(book);
  const what = lineInWords(t, book, entry.line);
  const correct = (label = t.correct(what)) => <IconButton icon="edit" label={label} onClick={onCorrect} />;
  const strike = (
    <IconButton
      icon="trash"
      label={t.strike(what)}
      onClick={() => amend(book, { type: 'strike', id: entry.line.id })}
    />
  );
  switch (event.type) {
    case 'roundStarted':
      return (
        <li className={styles.round}>
          <div>
            <b>{t.round(event.round)}</b> {event.players.map(nameOf).join(', ')}
            {cutsRoundShort(entry) && <Hint>{t.cutShort}</Hint>}
          </div>
          {!event.byItself && correct()}
        </li>
      );
    case 'scored':
      return (
        <li className={styles.row}>
          <b className={styles.number}>{entry.before.deals + 1}</b>
          <span>{tricksInWords(t, book, entry.line)}</span>
          {correct(t.correctDeal(entry.before.deals + 1))}
        </li>
      );
    case 'picked':
      return (
        <li className={styles.row}>
          <SausageArt name={event.sausage.name} />
          <span className={styles.won}>
            {what} <small>{formatFrancs(event.sausage.price)}</small>
          </span>
          {strike}
          {correct()}
        </li>
      );
    case 'replaced':
      return (
        <li className={styles.row}>
          <Icon name="person" />
          <span>{what}</span>
          {correct()}
        </li>
      );
    case 'fined':
      if (event.reason === 'noTrick') return null;
      return (
        <li className={styles.row}>
          <Icon name="coin" />
          <span>{what}</span>
          {strike}
          {correct()}
        </li>
      );
    default:
      return null;
  }
}

const CORRECTIONS = { tricks: DealCorrection, pick: PickCorrection, round: RoundDialog, replace: ReplaceDialog };

/** All that was written down, the latest first, each line open to correction. */
export function Journal({ book, onClose }: { readonly book: Book; readonly onClose: () => void }) {
  const t = useText('slate');
  const { entries } = readBook(book);
  const [correcting, setCorrecting] = useState<{ book: Book; entry: Entry } | null>(null);
  if (correcting) {
    const { type } = correcting.entry.input;
    const Correction = type in CORRECTIONS ? CORRECTIONS[type as keyof typeof CORRECTIONS] : FineCorrection;
    return <Correction {...correcting} onClose={() => setCorrecting(null)} />;
  }
  const rows = entries.flatMap((entry) =>
    entry.events.map((event) => (
      <Row
        key={`${entry.line.id} ${event.type} ${'player' in event ? event.player : ''}`}
        {...{ book, entry, event }}
        onCorrect={() => setCorrecting({ book, entry })}
      />
    )),
  );
  return (
    <Dialog title={t.journal} onClose={onClose} className="on-wood">
      {entries.length === 1 && <Hint>{t.journalEmpty}</Hint>}
      <ul className={styles.journal}>{rows.reverse()}</ul>
    </Dialog>
  );
}
