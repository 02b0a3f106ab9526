import { useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { useText } from '../../../text/index.ts';
import { Button, toast } from '../../../ui/index.ts';
import styles from '../season/overview.module.css';
import { importBook } from './files.ts';

export function ImportButton() {
  const t = useText('slate');
  const [, navigate] = useLocation();
  const chooser = useRef<HTMLInputElement>(null);
  const [complaint, setComplaint] = useState<string | null>(null);

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const result = await importBook(file).catch(() => ({ complaint: t.unreadableFile }));
    // So that the same file can be chosen again once it is mended.
    input.value = '';
    if ('complaint' in result) return setComplaint(result.complaint);
    if (result.known) toast(t.alreadyHere);
    navigate(`/slate/evening/${result.id}`);
  }

  return (
    <>
      <Button icon="upload" className={styles.onWood} onClick={() => chooser.current?.click()}>
        {t.importRecord}
      </Button>
      {/* No `accept`: phones grey out files whose ending they do not know. */}
      <input ref={chooser} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      {complaint && (
        <p role="alert" className={styles.complaint}>
          {complaint}
        </p>
      )}
    </>
  );
}
