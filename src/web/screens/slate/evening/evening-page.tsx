import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Evening } from '../../../../ramser/state.ts';
import { type Book, canRedo, canUndo } from '../../../../slate/book.ts';
import { readBook } from '../../../../slate/reading.ts';
import { Morgengrauen, RuleCard, type Twint } from '../../../games/ramser/evening/index.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, Confirm, Dialog, IconButton, MenuItem, Page, toast } from '../../../ui/index.ts';
import { dayInWords } from '../dates.ts';
import { RenameDialog } from '../forms/rename-dialog.tsx';
import { exportBook } from '../storage/files.ts';
import { remove } from '../storage/shelf.ts';
import styles from './evening-page.module.css';
import { Journal } from './journal.tsx';
import { PickDialog, PrizeDialog, type Won } from './picking.tsx';
import { RoundDialog } from './round-dialog.tsx';
import { ownName, Scoring } from './scoring.tsx';
import { amend, noteTwint, redo, undo, write } from './scribe.ts';

type Sheet = 'menu' | 'rules' | 'journal' | 'round' | 'rename' | 'delete';

function Settlement({ book, evening }: { readonly book: Book; readonly evening: Evening }) {
  const t = useText('slate');
  // Typing must not wait for the disk.
  const [typing, setTyping] = useState<Twint | null>(null);
  const dawn = readBook(book).entries.find(({ input }) => input.type === 'dawn');
  return (
    <Morgengrauen
      evening={evening}
      nameOf={ownName}
      onBuyer={(player) => write(book, { type: 'buyer', player })}
      onOwe={(player, amount) => write(book, { type: 'owe', player, amount })}
      twint={typing ?? book.twint}
      onTwint={async (twint) => {
        setTyping(twint);
        await noteTwint(book, twint);
        setTyping((latest) => (latest === twint ? null : latest));
      }}
    >
      <Button icon="download" onClick={() => exportBook(book)}>
        {t.exportRecord}
      </Button>
      <Button icon="play" onClick={() => dawn && amend(book, { at: dawn.at, remove: 1 })}>
        {t.reopen}
      </Button>
    </Morgengrauen>
  );
}

function Menu({ book, open }: { readonly book: Book; readonly open: (sheet: Sheet | null) => void }) {
  const t = useText('slate');
  const language = useLanguage();
  const closing = (action: () => unknown) => () => {
    open(null);
    action();
  };
  return (
    <Dialog title={dayInWords(book.date, language)} onClose={() => open(null)} className="on-wood">
      <div>
        <MenuItem icon="history" hint={t.journalHint} onClick={() => open('journal')}>
          {t.journal}
        </MenuItem>
        <MenuItem icon="edit" hint={t.correctNameHint} onClick={() => open('rename')}>
          {t.correctName}
        </MenuItem>
        {!readBook(book).evening.over && (
          <>
            <MenuItem icon="people" hint={t.lineUpHint} onClick={() => open('round')}>
              {t.lineUp}
            </MenuItem>
            <MenuItem icon="sunrise" hint={t.dawnHint} onClick={closing(() => write(book, { type: 'dawn' }))}>
              {t.dawn}
            </MenuItem>
          </>
        )}
        <MenuItem icon="download" hint={t.exportHint} onClick={closing(() => exportBook(book))}>
          {t.exportRecord}
        </MenuItem>
        <MenuItem icon="trash" onClick={() => open('delete')}>
          {t.deleteEvening}
        </MenuItem>
      </div>
    </Dialog>
  );
}

/** One evening: the slate while it lasts, then its settlement. */
export function EveningPage({ book, unsaved }: { readonly book: Book; readonly unsaved: boolean }) {
  const t = useText('slate');
  const [, navigate] = useLocation();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [won, setWon] = useState<Won | null>(null);
  const { evening, openPick } = readBook(book);
  const close = () => setSheet(null);

  function dialog() {
    if (won) {
      const toLineUp = () => {
        setWon(null);
        setSheet('round');
      };
      return <PrizeDialog won={won} onClose={() => setWon(null)} onLineUp={toLineUp} />;
    }
    if (openPick) return <PickDialog key={book.done} book={book} place={openPick} onWon={setWon} />;
    switch (sheet) {
      case 'menu':
        return <Menu book={book} open={setSheet} />;
      case 'journal':
        return <Journal book={book} onClose={close} />;
      case 'round':
        return <RoundDialog book={book} onClose={close} />;
      case 'rename':
        return <RenameDialog book={book} onClose={close} />;
      case 'rules':
        return (
          <Dialog title={t.ruleCard} onClose={close} className="on-wood">
            <RuleCard rules={book.rules} />
          </Dialog>
        );
      case 'delete': {
        const leave = () => navigate('/slate', { replace: true });
        const destroy = () => remove(book.id).then(leave, () => toast(t.notDeleted, 'error'));
        return (
          <Confirm title={t.deleteEvening} action={t.delete} danger onConfirm={destroy} onClose={close}>
            <p>{t.deleteWarning}</p>
          </Confirm>
        );
      }
      default:
        return null;
    }
  }

  const actions = (
    <div className={styles.actions}>
      <IconButton icon="undo" label={t.undo} disabled={!canUndo(book)} onClick={() => undo(book)} />
      <IconButton icon="redo" label={t.redo} disabled={!canRedo(book)} onClick={() => redo(book)} />
      <IconButton icon="book" label={t.ruleCard} onClick={() => setSheet('rules')} />
      <IconButton icon="menu" label={t.menu} onClick={() => setSheet('menu')} />
    </div>
  );
  return (
    <Page
      title={evening.over ? t.slate : t.dealTitle(evening.deals + 1)}
      back="/slate"
      surface="wood"
      width={evening.over ? 'wide' : 'full'}
      className={evening.over ? styles.settled : undefined}
      actions={actions}
    >
      {unsaved && (
        <div role="alert" className={styles.unsaved}>
          {t.unsaved}
          <Button onClick={() => exportBook(book)}>{t.exportNow}</Button>
        </div>
      )}
      {evening.over ? <Settlement book={book} evening={evening} /> : <Scoring book={book} evening={evening} />}
      {dialog()}
    </Page>
  );
}
