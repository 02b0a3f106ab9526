import { useEffect, useState } from 'react';
import { useSignal } from '../../platform/signal.ts';
import { textOf, useText } from '../../text/index.ts';
import { Button, Dialog, Hint, Icon, IconButton, toast } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import styles from './seal.module.css';
import type { Findings, Witness } from './witness.ts';

const ICONS = { open: 'sealOpen', whole: 'seal', broken: 'sealBroken' } as const;

function Verdict({ findings: { mismatch, deals, shuffles, foreseen, influenced, waiting } }: { findings: Findings }) {
  const t = useText('seal');
  if (mismatch) {
    return (
      <div>
        <h3>{t.failed(mismatch.deal)}</h3>
        <p>
          {t.mismatches[mismatch.kind]} {t.advice}
        </p>
      </div>
    );
  }
  return (
    <div>
      <h3>{deals > 0 ? t.checked(deals) : t.nothingYet}</h3>
      <p>{deals > 0 ? t.allMatched : t.firstCheck}</p>
      {deals > 0 && <Hint>{t.foreseen(foreseen, shuffles)}</Hint>}
      {deals > 0 && <Hint>{t.influenced(influenced, shuffles)}</Hint>}
      {waiting > 0 && <Hint>{t.waiting(waiting)}</Hint>}
    </div>
  );
}

/** A small sign of what the witness has found, which explains itself on a tap. */
export function Seal({ witness, session }: { witness: Witness; session: AnySession }) {
  const t = useText('seal');
  const findings = useSignal(witness.findings);
  const [explaining, explain] = useState(false);
  const { mismatch, deals } = findings;
  const standing = mismatch ? 'broken' : deals > 0 ? 'whole' : 'open';
  useEffect(() => {
    if (mismatch) toast(textOf('seal').failed(mismatch.deal), 'error');
  }, [mismatch]);
  return (
    <>
      <IconButton
        icon={ICONS[standing]}
        label={t.labels[standing]}
        className={styles[standing]}
        aria-haspopup="dialog"
        data-seal={standing}
        onClick={() => explain(true)}
      />
      {explaining && (
        <Dialog title={t.title} onClose={() => explain(false)}>
          <div className={styles.verdict}>
            <Icon name={ICONS[standing]} size={40} className={styles[standing]} />
            <Verdict findings={findings} />
          </div>
          {mismatch && (
            <Button icon="download" onClick={() => session.exportRecord()}>
              {t.exportEvening}
            </Button>
          )}
          <div className={styles.how}>
            <h3>{t.how}</h3>
            <ol>
              {t.steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            <Hint>{t.limit}</Hint>
          </div>
          <Hint>
            {t.next}
            <code className={styles.fingerprint}>{session.room.commitment}</code>
          </Hint>
        </Dialog>
      )}
    </>
  );
}
