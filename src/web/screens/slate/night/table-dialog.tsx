/** One table of a night: who has its pen, whether the server has its deals, and the ways to hand it over. */
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { Book } from '../../../../slate/evening/book.ts';
import { tableKey, withNewTableKey } from '../../../../slate/night/keys.ts';
import { type Night, tableNumber } from '../../../../slate/night/night.ts';
import { starterOf } from '../../../../slate/night/starter.ts';
import { LinkCard } from '../../../table/arrival/invitation.tsx';
import { textOf, useText } from '../../../text/index.ts';
import { Button, Confirm, Dialog, Hint, Icon, MenuItem, toast } from '../../../ui/index.ts';
import { toRoutePart } from '../route-part.ts';
import { exportNight } from '../storage/files.ts';
import styles from './night.module.css';
import { changePlan } from './organise.ts';
import { mayWrite, putPenDown, takePen } from './pen.ts';
import { isSent, sync, troubleInWords, useFeed } from './sync.ts';

interface TableProps {
  readonly night: Night;
  readonly book: Book;
}

function useSending({ night, book }: TableProps): 'copy' | 'byFile' | 'shutOut' | 'sent' | 'unsent' {
  const { trouble } = useFeed(night.id);
  if (book.pen === null) return 'copy';
  if (!night.online || trouble === 'noServer') return 'byFile';
  if (isSent(night, book)) return 'sent';
  return mayWrite(night, tableNumber(book)) ? 'unsent' : 'shutOut';
}

const ICONS = { copy: 'eye', byFile: 'phone', shutOut: 'warning', sent: 'check', unsent: 'offline' } as const;

export function TableButton({ onClick, ...table }: TableProps & { readonly onClick: () => void }) {
  const t = useText('night');
  const state = useSending(table);
  const number = tableNumber(table.book);
  // The scorer has to act, and would not notice the sign on the button.
  useEffect(() => {
    if (state === 'shutOut') toast(textOf('night').sending.shutOut, 'error');
  }, [state]);
  return (
    <Button
      variant="quiet"
      className={styles.tableButton}
      data-sending={state}
      aria-label={`${t.table(number)}: ${t.sending[state]}`}
      onClick={onClick}
    >
      {number}
      <Icon name={ICONS[state]} size={18} />
    </Button>
  );
}

/** Says whether the night has this table's deals, and offers the file where it has not. */
export function SendingState(table: TableProps) {
  const t = useText('night');
  const state = useSending(table);
  const { trouble } = useFeed(table.night.id);
  return (
    <>
      <p className={styles.state} role="status">
        <Icon name={ICONS[state]} />
        <span>
          {t.sending[state]} {state === 'unsent' && trouble && troubleInWords(t, trouble)}
        </span>
      </p>
      {state !== 'sent' && state !== 'copy' && !table.night.access.key && (
        <Button icon="download" onClick={() => exportNight(table.night, table.book)}>
          {t.fileForOrganiser}
        </Button>
      )}
    </>
  );
}

export function TableDialog({ night, book, onClose }: TableProps & { readonly onClose: () => void }) {
  const t = useText('night');
  const [place, navigate] = useLocation();
  const [asking, setAsking] = useState<'take' | 'newCode' | null>(null);
  const number = tableNumber(book);
  const key = tableKey(night, number);
  const starter = starterOf(night, book);
  const organiserKey = night.access.key;

  async function take(): Promise<void> {
    // The pen is taken on top of the latest version, so that no deal is written twice.
    if (night.online && book.trail.length > 0) await sync(night.id);
    await takePen(book.id);
    if (place === `/slate/evening/${book.id}`) onClose();
    else navigate(`/slate/evening/${book.id}`);
  }

  function passAsFile(): void {
    exportNight(night, book, true);
    void putPenDown(book.id);
  }

  if (asking === 'take') {
    return (
      <Confirm title={t.table(number)} action={t.takeOver} onConfirm={take} onClose={() => setAsking(null)}>
        <p>{night.online ? t.takeOverMeans : t.takeOverByFile}</p>
      </Confirm>
    );
  }
  if (asking === 'newCode' && organiserKey) {
    const renew = () =>
      changePlan(night.id, (plan) => withNewTableKey(plan, organiserKey, number)).then(() => toast(t.codeRenewed));
    return (
      <Confirm title={t.newCode} action={t.newCode} onConfirm={renew} onClose={() => setAsking(null)}>
        <p>{t.newCodeMeans}</p>
      </Confirm>
    );
  }
  const route = `/slate/night/${night.id}/table/${number}/${key}${starter ? `/${toRoutePart(starter)}` : ''}`;
  return (
    <Dialog title={t.table(number)} onClose={onClose} className="on-wood">
      {book.trail.length > 0 && <SendingState night={night} book={book} />}
      {key !== null && (night.online || starter) && (
        <div className={styles.fineCode}>
          <LinkCard
            route={route}
            beside={(address) => address !== null && <p>{book.trail.length > 0 ? t.scanToTakeOver : t.scanToScore}</p>}
          />
        </div>
      )}
      {mayWrite(night, number) ? (
        <div>
          {book.pen === null && (
            <MenuItem icon="edit" onClick={() => (book.trail.length > 0 ? setAsking('take') : take())}>
              {t.keepHere}
            </MenuItem>
          )}
          <MenuItem icon="download" hint={t.passAsFileHint} onClick={passAsFile}>
            {t.passAsFile}
          </MenuItem>
          {organiserKey && night.online && (
            <MenuItem icon="repeat" hint={t.newCodeHint} onClick={() => setAsking('newCode')}>
              {t.newCode}
            </MenuItem>
          )}
        </div>
      ) : (
        <Hint>{t.askForCode}</Hint>
      )}
    </Dialog>
  );
}
