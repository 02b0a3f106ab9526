import { useState } from 'react';
import { useLocation } from 'wouter';
import { playersOf } from '../../../../ramser/evening.ts';
import { type Book, canRedo, canUndo } from '../../../../slate/evening/book.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { type Night, tableNumber } from '../../../../slate/night/night.ts';
import { RuleCard } from '../../../games/ramser/evening/index.ts';
import { useLanguage } from '../../../platform/language.ts';
import { noteFinished } from '../../../platform/unfinished.ts';
import { useText } from '../../../text/index.ts';
import { Confirm, Dialog, IconButton, type IconName, MenuItem, Page, toast } from '../../../ui/index.ts';
import { dayInWords } from '../dates.ts';
import { RenameDialog } from '../forms/rename-dialog.tsx';
import { TableButton, TableDialog } from '../night/table-dialog.tsx';
import { useTableNotice } from '../night/table-notices.tsx';
import { exportBook } from '../storage/files.ts';
import { UnsavedWarning } from '../storage/safekeeping.tsx';
import { books } from '../storage/shelves.ts';
import { useUnfinished } from '../storage/unfinished.ts';
import { DetailsDialog } from './corrections/details-dialog.tsx';
import { Journal } from './corrections/journal.tsx';
import styles from './evening-page.module.css';
import { PickDialog, PrizeDialog, type Won } from './picking.tsx';
import { ReplaceDialog } from './replace-dialog.tsx';
import { RoundDialog } from './round-dialog.tsx';
import { Scoring } from './scoring.tsx';
import { redo, undo, write } from './scribe.ts';
import { Settlement } from './settlement.tsx';

type Sheet = 'menu' | 'rules' | 'journal' | 'round' | 'replace' | 'rename' | 'details' | 'table' | 'delete';

interface EveningProps {
  readonly book: Book;
  /** The club night of which this is a table. */
  readonly night: Night | undefined;
}

function Menu({ book, night, open }: EveningProps & { readonly open: (sheet: Sheet | null) => void }) {
  const t = useText('slate');
  const language = useLanguage();
  const { date, title, evening } = readBook(book);
  const item = (icon: IconName, words: string, hint: string | undefined, action: Sheet | (() => unknown)) => {
    const choose = (): void => {
      open(typeof action === 'string' ? action : null);
      if (typeof action !== 'string') action();
    };
    return (
      <MenuItem icon={icon} hint={hint} onClick={choose}>
        {words}
      </MenuItem>
    );
  };
  return (
    <Dialog title={title || dayInWords(date, language)} onClose={() => open(null)} className="on-wood">
      <div>
        {item('history', t.journal, t.journalHint, 'journal')}
        {!evening.over && (
          <>
            {item('person', t.replace, t.replaceHint, 'replace')}
            {item('people', t.lineUp, t.lineUpHint, 'round')}
            {item('sunrise', t.dawn, night ? t.dawnOfTableHint : t.dawnHint, () => write(book, { type: 'dawn' }))}
          </>
        )}
        {item('edit', t.correctName, t.correctNameHint, 'rename')}
        {item('settings', night ? t.houseRules : t.details, undefined, 'details')}
        {night && item('book', t.ruleCard, undefined, 'rules')}
        {item('download', t.exportRecord, t.exportHint, () => exportBook(book))}
        {!night && item('trash', t.deleteEvening, undefined, 'delete')}
      </div>
    </Dialog>
  );
}

/** One evening: the slate while it lasts, then its settlement. Without the pen it can only be read. */
export function EveningPage({ book, night }: EveningProps) {
  const t = useText('slate');
  const [, navigate] = useLocation();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [won, setWon] = useState<Won | null>(null);
  const { evening, rules, nameOf } = readBook(book);
  const { fork, reminder } = useTableNotice(book, night);
  const writes = book.pen !== null;
  const close = () => setSheet(null);
  const here = `/slate/evening/${book.id}`;
  useUnfinished('slate', here, writes && !evening.over, playersOf(evening).map(nameOf));

  function dialog() {
    if (fork) return fork;
    if (sheet === 'table' && night) return <TableDialog night={night} book={book} onClose={close} />;
    if (!writes) return null;
    if (won) {
      const toLineUp = () => {
        setWon(null);
        setSheet('round');
      };
      return <PrizeDialog won={won} nameOf={nameOf} onClose={() => setWon(null)} onLineUp={toLineUp} />;
    }
    if (evening.reached.length > 0) return <PickDialog key={book.done} book={book} onWon={setWon} />;
    switch (sheet) {
      case 'menu':
        return <Menu book={book} night={night} open={setSheet} />;
      case 'journal':
        return <Journal book={book} onClose={close} />;
      case 'round':
        return <RoundDialog book={book} onClose={close} onReplace={() => setSheet('replace')} />;
      case 'replace':
        return <ReplaceDialog book={book} onClose={close} />;
      case 'rename':
        return <RenameDialog book={book} onClose={close} />;
      case 'details':
        return <DetailsDialog book={book} onClose={close} />;
      case 'rules':
        return (
          <Dialog title={t.ruleCard} onClose={close} className="on-wood">
            <RuleCard rules={rules} />
          </Dialog>
        );
      case 'delete': {
        const leave = () => {
          noteFinished(here);
          navigate('/slate', { replace: true });
        };
        const destroy = () => books.remove(book.id).then(leave, () => toast(t.notDeleted, 'error'));
        return (
          <Confirm title={t.deleteEvening} action={t.delete} danger onConfirm={destroy} onClose={close}>
            <p>{t.deleteWarning}</p>
          </Confirm>
        );
      }
      default:
        return reminder;
    }
  }

  const actions = (
    <div className={styles.actions}>
      {writes && <IconButton icon="undo" label={t.undo} disabled={!canUndo(book)} onClick={() => undo(book)} />}
      {writes && <IconButton icon="redo" label={t.redo} disabled={!canRedo(book)} onClick={() => redo(book)} />}
      {night ? (
        <TableButton night={night} book={book} onClick={() => setSheet('table')} />
      ) : (
        <IconButton icon="book" label={t.ruleCard} onClick={() => setSheet('rules')} />
      )}
      {writes && <IconButton icon="menu" label={t.menu} onClick={() => setSheet('menu')} />}
    </div>
  );
  const closedTitle = night ? t.table(tableNumber(book)) : t.slate;
  return (
    <Page
      title={evening.over ? closedTitle : t.dealTitle(evening.deals + 1)}
      back={night ? `/slate/night/${night.id}` : '/slate'}
      surface="wood"
      width={evening.over ? 'wide' : 'full'}
      className={evening.over ? styles.settled : undefined}
      actions={actions}
    >
      <UnsavedWarning onExport={() => exportBook(book)} />
      {evening.over ? (
        <Settlement book={book} night={night} />
      ) : (
        <Scoring book={book} onTable={() => setSheet('table')} />
      )}
      {dialog()}
    </Page>
  );
}
