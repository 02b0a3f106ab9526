import { sumOf } from '../../../../core/lists.ts';
import type { Book } from '../../../../slate/evening/book.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { firstDifference } from '../../../../slate/files/arrivals.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Hint, Panel } from '../../../ui/index.ts';
import { dayInWords } from '../dates.ts';
import { lineInWords } from '../evening/wording.ts';
import { exportBook } from './files.ts';

interface ForkProps {
  readonly ours: Book;
  readonly theirs: Book;
  readonly theirPlace: string;
  /** What becomes of the version that is not chosen. */
  readonly note: string;
  readonly onChoose: (keep: 'ours' | 'theirs') => void;
  /** Without the key to a table, only the other version can be kept. */
  readonly mayKeepOurs?: boolean;
}

/** Two versions of one evening, neither of which continues the other. */
export function ForkDialog({ ours, theirs, theirPlace, note, onChoose, mayKeepOurs = true }: ForkProps) {
  const t = useText('slate');
  const language = useLanguage();
  const at = firstDifference(ours, theirs);

  function version(book: Book, place: string, keep: 'ours' | 'theirs') {
    const { evening, entries, nameOf } = readBook(book);
    const parting = entries[at];
    return (
      <Panel title={place} aria-label={place}>
        <p>
          <b>
            {t.summary(
              evening.deals,
              sumOf(evening.stretches, ({ won }) => won.length),
            )}
          </b>
          <br />
          {evening.seats.map(({ player, strokes }) => `${nameOf(player)}\u00a0${strokes}`).join(' · ')}
        </p>
        {parting && <Hint>{t.partsAt(lineInWords(t, book, parting.line))}</Hint>}
        {(keep === 'theirs' || mayKeepOurs) && <Button onClick={() => onChoose(keep)}>{t.keepThis}</Button>}
      </Panel>
    );
  }

  return (
    <Dialog title={t.twoVersions} className="on-wood">
      <p>
        {t.forked(dayInWords(readBook(ours).date, language))} {note}
      </p>
      {version(ours, t.onThisPhone, 'ours')}
      {version(theirs, theirPlace, 'theirs')}
      <Button variant="quiet" icon="download" onClick={() => exportBook(ours)}>
        {t.exportOurs}
      </Button>
    </Dialog>
  );
}
