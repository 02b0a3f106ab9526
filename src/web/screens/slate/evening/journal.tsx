import { useState } from 'react';
import { playersOf } from '../../../../ramser/evening.ts';
import type { RamserEvent } from '../../../../ramser/events.ts';
import type { Book, BookLine } from '../../../../slate/book.ts';
import { cutsRoundShort, type Entry, readBook } from '../../../../slate/reading.ts';
import { SausageArt } from '../../../games/ramser/evening/index.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Hint, Icon, IconButton } from '../../../ui/index.ts';
import styles from './journal.module.css';
import { addsUp, Pad, totalOf } from './pad.tsx';
import { amend } from './scribe.ts';

interface SheetProps {
  readonly book: Book;
  readonly onClose: () => void;
}

function Correction({ book, entry, onClose }: SheetProps & { readonly entry: Entry }) {
  const t = useText('slate');
  const { at, input, before } = entry;
  const [taken, setTaken] = useState(input.type === 'tricks' ? input.tricks : []);
  const replace = (line?: BookLine): void => {
    onClose();
    void amend(book, { at, remove: 1, ...(line && { line }) });
  };
  const footer = (
    <Button
      variant="primary"
      disabled={!addsUp(taken)}
      onClick={() => replace({ input: { type: 'tricks', tricks: taken } })}
    >
      {addsUp(taken) ? t.saveCorrection : t.tricksSoFar(totalOf(taken))}
    </Button>
  );
  return (
    <Dialog title={t.correctDeal(before.deals + 1)} onClose={onClose} footer={footer} className="on-wood">
      <div className={styles.pad}>
        <Pad players={playersOf(before)} taken={taken} onChange={setTaken} />
      </div>
      <Button variant="quiet" icon="trash" onClick={() => replace()}>
        {t.strikeDeal}
      </Button>
    </Dialog>
  );
}

interface RowProps {
  readonly book: Book;
  readonly entry: Entry;
  readonly event: RamserEvent;
  readonly onCorrect: () => void;
}

function Row({ book, entry, event, onCorrect }: RowProps) {
  const t = useText('slate');
  const strike = (what: string) => (
    <IconButton icon="trash" label={t.strike(what)} onClick={() => amend(book, { at: entry.at, remove: 1 })} />
  );
  if (event.type === 'roundStarted') {
    return (
      <li className={styles.round}>
        <b>{t.round(event.round)}</b> {event.players.join(', ')}
        {cutsRoundShort(entry) && <Hint>{t.cutShort}</Hint>}
      </li>
    );
  }
  if (event.type === 'scored') {
    const deal = entry.before.deals + 1;
    return (
      <li className={styles.row}>
        <b className={styles.number}>{deal}</b>
        <span>{event.tricks.map(({ player, tricks }) => `${player}\u00a0${tricks}`).join(' · ') || t.thrownIn}</span>
        <IconButton icon="edit" label={t.correctDeal(deal)} onClick={onCorrect} />
      </li>
    );
  }
  if (event.type === 'picked') {
    const what = t.wins(event.player, event.sausage.name);
    return (
      <li className={styles.row}>
        <SausageArt name={event.sausage.name} />
        <span className={styles.won}>{what}</span>
        {strike(what)}
      </li>
    );
  }
  if (event.type !== 'fined' || event.reason === 'noTrick') return null;
  const what = (event.reason === 'cut' ? t.cuts : t.asks)(event.player);
  return (
    <li className={styles.row}>
      <Icon name="coin" />
      <span>{what}</span>
      {strike(what)}
    </li>
  );
}

/** All that was written down, the latest first, each line open to correction. */
export function Journal({ book, onClose }: SheetProps) {
  const t = useText('slate');
  const { entries } = readBook(book);
  const [correcting, setCorrecting] = useState<{ book: Book; entry: Entry } | null>(null);
  if (correcting) return <Correction {...correcting} onClose={() => setCorrecting(null)} />;
  const rows = entries.flatMap((entry) =>
    entry.events.map((event) => (
      <Row
        key={`${entry.at} ${event.type} ${'player' in event ? event.player : ''}`}
        {...{ book, entry, event }}
        onCorrect={() => setCorrecting({ book, entry })}
      />
    )),
  );
  return (
    <Dialog title={t.journal} onClose={onClose} className="on-wood">
      {entries.length === 1 ? <Hint>{t.journalEmpty}</Hint> : <ul className={styles.journal}>{rows.reverse()}</ul>}
    </Dialog>
  );
}
