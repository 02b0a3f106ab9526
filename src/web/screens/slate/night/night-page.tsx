import { useState } from 'react';
import { useLocation } from 'wouter';
import { tidyName } from '../../../../core/names.ts';
import type { Book } from '../../../../slate/evening/book.ts';
import { type Night, tableNumber } from '../../../../slate/night/night.ts';
import { useWakeLock } from '../../../platform/wake-lock.ts';
import { LinkCard } from '../../../table/arrival/invitation.tsx';
import { useText } from '../../../text/index.ts';
import { Button, Confirm, Dialog, Icon, IconButton, LinkButton, MenuItem, Page, toast } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { DayAndTitle } from '../forms/details.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import shared from '../slate.module.css';
import { exportNight } from '../storage/files.ts';
import { ImportButton } from '../storage/import-button.tsx';
import { UnsavedWarning } from '../storage/safekeeping.tsx';
import { useUnfinished } from '../storage/unfinished.ts';
import { NightBoard } from './board.tsx';
import styles from './night.module.css';
import { changePlan, deleteNight, endNight } from './organise.ts';
import { PasswordForm } from './password-form.tsx';
import { mayWrite } from './pen.ts';
import { troubleInWords, useFeed } from './sync.ts';
import { TableDialog } from './table-dialog.tsx';
import { useFork } from './table-notices.tsx';

export interface NightProps {
  readonly night: Night;
  /** Its tables, in order. */
  readonly books: readonly Book[];
  /** It is on this device. A watcher only has what the server sends. */
  readonly isKept: boolean;
}

type Sheet = 'menu' | 'watch' | 'organiser' | 'details' | 'dawn' | 'delete';

/** Why what is shown may be out of date. */
export function TroubleLine({ night }: { readonly night: Night }) {
  const t = useText('night');
  const { trouble } = useFeed(night.id);
  // A night that the server has not taken yet is on this phone alone, and so cannot be behind.
  const locked = trouble === 'wrongPassword';
  return (
    <p role="status" className={styles.trouble} hidden={!night.online || !trouble}>
      <Icon name={locked ? 'info' : 'offline'} />
      <span>{trouble && `${troubleInWords(t, trouble)} ${locked ? '' : t.mayBeBehind}`}</span>
    </p>
  );
}

function TableAction({
  night,
  book,
  onOpen,
}: {
  readonly night: Night;
  readonly book: Book;
  readonly onOpen: () => void;
}) {
  const t = useText('night');
  const forked = useFork(book) !== undefined;
  const table = t.table(tableNumber(book));
  if (book.pen !== null || forked) {
    const words = forked ? t.twoVersions : t.write;
    return (
      <LinkButton
        href={`/slate/evening/${book.id}`}
        variant="primary"
        icon={forked ? 'warning' : 'edit'}
        aria-label={`${table}: ${words}`}
      >
        {words}
      </LinkButton>
    );
  }
  if (!mayWrite(night, tableNumber(book))) return null;
  const words = book.trail.length === 0 ? t.findScorer : t.pen;
  return (
    <Button icon="qr" className={shared.onWood} aria-label={`${table}: ${words}`} onClick={onOpen}>
      {words}
    </Button>
  );
}

function Details({ night, onClose }: { readonly night: Night; readonly onClose: () => void }) {
  const t = useText('night');
  const [{ date, title }, setHeading] = useState({ date: night.date, title: night.title });
  const save = () => changePlan(night.id, (plan) => ({ ...plan, date, title: tidyName(title) })).then(onClose);
  return (
    <FormDialog title={t.details} action={t.save} onClose={onClose} onSubmit={save}>
      <DayAndTitle value={{ date, title }} onChange={setHeading} />
    </FormDialog>
  );
}

export function NightPage({ night, books, isKept }: NightProps) {
  const t = useText('night');
  const [, navigate] = useLocation();
  const title = night.title || t.clubNight;
  const [sheet, setSheet] = useState<Sheet | number | null>(null);
  const close = () => setSheet(null);
  const { key } = night.access;
  const here = `/slate/night/${night.id}`;
  useWakeLock();
  useUnfinished('night', here, key !== null && !night.over, []);

  function dialog() {
    const book = books.find((each) => tableNumber(each) === sheet);
    if (book) return <TableDialog night={night} book={book} onClose={close} />;
    switch (sheet) {
      case 'watch':
        return (
          <Dialog title={t.watchLink} onClose={close} className="on-wood">
            <LinkCard
              route={here}
              message={t.watchMessage(title)}
              beside={(address) => address !== null && <p>{t.watchHint}</p>}
            />
          </Dialog>
        );
      case 'organiser':
        return (
          <Dialog title={t.secondPhone} onClose={close} className="on-wood">
            <LinkCard
              route={`${here}/organiser/${key}`}
              beside={(address) => address !== null && <p>{t.secondPhoneMeans}</p>}
            />
          </Dialog>
        );
      case 'details':
        return <Details night={night} onClose={close} />;
      case 'dawn':
        return (
          <Confirm
            title={t.dawn}
            action={t.endNight}
            onConfirm={() => endNight(night).then(() => navigate(`${here}/bill`))}
            onClose={close}
          >
            <p>
              <Terms of="ramser">{night.online ? t.dawnMeans : t.dawnByFile}</Terms>
            </p>
          </Confirm>
        );
      case 'delete': {
        const destroy = () =>
          deleteNight(night).then(
            () => navigate('/slate', { replace: true }),
            () => toast(t.notDeleted, 'error'),
          );
        return (
          <Confirm title={t.deleteNight} action={t.delete} danger onConfirm={destroy} onClose={close}>
            <p>
              {t.deleteMeans} {night.online && t.staysOnServer}
            </p>
          </Confirm>
        );
      }
      case 'menu':
        return (
          <Dialog title={title} onClose={close} className="on-wood">
            <div>
              {key && (
                <MenuItem icon="settings" onClick={() => setSheet('details')}>
                  {t.details}
                </MenuItem>
              )}
              {key && night.online && (
                <MenuItem icon="phone" hint={t.secondPhoneHint} onClick={() => setSheet('organiser')}>
                  {t.secondPhone}
                </MenuItem>
              )}
              {!key && night.online && (
                <MenuItem icon="qr" onClick={() => setSheet('watch')}>
                  {t.watchLink}
                </MenuItem>
              )}
              <MenuItem icon="download" hint={t.nightAsFileHint} onClick={() => exportNight(night)}>
                {t.nightAsFile}
              </MenuItem>
              <MenuItem icon="trash" onClick={() => setSheet('delete')}>
                {t.deleteNight}
              </MenuItem>
            </div>
            {(night.online || !key) && <ImportButton label={t.takeInFiles} />}
          </Dialog>
        );
      default:
        return null;
    }
  }

  const actions = (
    <>
      <LinkButton href={`${here}/bill`} variant={night.over ? 'primary' : 'quiet'} className={styles.headerButton}>
        {t.bill}
      </LinkButton>
      {night.online && !isKept && <IconButton icon="qr" label={t.watchLink} onClick={() => setSheet('watch')} />}
      {isKept && <IconButton icon="menu" label={t.menu} onClick={() => setSheet('menu')} />}
    </>
  );
  return (
    <Page title={title} back={isKept ? '/slate' : '/'} surface="wood" width="full" actions={actions}>
      <div className={styles.room} tabIndex={isKept ? undefined : 0}>
        <UnsavedWarning />
        <TroubleLine night={night} />
        <PasswordForm night={night} />
        {key && (
          <div className={styles.controls}>
            <LinkButton href={`${here}/draw`} icon="cards" className={shared.onWood}>
              {t.drawAgain}
            </LinkButton>
            {night.over ? (
              <Button
                icon="play"
                className={shared.onWood}
                onClick={() => changePlan(night.id, (plan) => ({ ...plan, over: false }))}
              >
                {t.reopen}
              </Button>
            ) : (
              <Button icon="sunrise" className={shared.onWood} onClick={() => setSheet('dawn')}>
                {t.dawn}
              </Button>
            )}
            {night.online ? (
              <Button icon="qr" className={shared.onWood} onClick={() => setSheet('watch')}>
                {t.watchLink}
              </Button>
            ) : (
              <ImportButton label={t.takeInFiles} />
            )}
          </div>
        )}
        <NightBoard
          night={night}
          books={books}
          actionFor={(book) =>
            isKept && <TableAction night={night} book={book} onOpen={() => setSheet(tableNumber(book))} />
          }
        />
      </div>
      {dialog()}
    </Page>
  );
}
