/** Browsers may clear a site's storage. These parts say so where the browser has not promised to keep it. */
import { install } from '../../../platform/offline/register.ts';
import { signal, useSignal } from '../../../platform/signal.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, Icon } from '../../../ui/index.ts';
import styles from '../slate.module.css';
import { backUp } from './files.ts';
import { useKept } from './shelves.ts';

/** Asked as the code arrives, so that the warning is there with the page. Over plain HTTP there is no `storage`. */
const promised = signal(false);
void navigator.storage?.persisted().then(promised.set, () => {});

export async function askToKeep(): Promise<void> {
  promised.set((await navigator.storage?.persist().catch(() => false)) ?? false);
}

function InstallOffer() {
  const t = useText('slate');
  const prompt = useSignal(install);
  if (matchMedia('(display-mode: standalone)').matches) return null;
  return (
    <>
      <Hint>{prompt ? t.installWhy : t.installByHand}</Hint>
      {prompt && (
        <Button icon="phone" onClick={prompt}>
          {t.install}
        </Button>
      )}
    </>
  );
}

/** Before the first evening. It is one line until it is opened, so that the slate is as quick to start as ever. */
export function StorageWarning() {
  const t = useText('slate');
  if (useSignal(promised)) return null;
  return (
    <details className={styles.warning}>
      <summary>
        <Icon name="warning" />
        <span>
          {t.mayBeDeleted} <u>{t.whatToDo}</u>
        </span>
      </summary>
      <div>
        <Hint>{t.whyDeleted}</Hint>
        <InstallOffer />
      </div>
    </details>
  );
}

/** At dawn, and under the season. */
export function BackupOffer() {
  const t = useText('slate');
  const atRisk = !useSignal(promised);
  return (
    <section className={styles.sheet} aria-label={t.backup}>
      <h2>{t.backup}</h2>
      <p>{atRisk ? `${t.mayBeDeleted} ${t.backupHint}` : t.backupHint}</p>
      <Button icon="download" variant={atRisk ? 'primary' : 'secondary'} onClick={backUp}>
        {t.backUp}
      </Button>
      {atRisk && <InstallOffer />}
    </section>
  );
}

/** While a write has failed. `onExport` saves what is at stake, if not everything. */
export function UnsavedWarning({ onExport = backUp }: { readonly onExport?: () => void }) {
  const t = useText('slate');
  if (!useKept().unsaved) return null;
  return (
    <div role="alert" className={styles.unsaved}>
      {t.unsaved}
      <Button onClick={onExport}>{t.exportNow}</Button>
    </div>
  );
}
