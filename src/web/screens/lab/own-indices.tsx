import { useState } from 'react';
import { type IndexFault, readIndices, writeIndices } from '../../../analysis/counting/index-file.ts';
import { type ChosenCounting, chosenCounting, indicesOf } from '../../games/blackjack/counting/chosen-counting.ts';
import { useText } from '../../text/index.ts';
import { Field } from '../../ui/field.tsx';
import { Button, Dialog } from '../../ui/index.ts';
import { changeEntries, keptEntries } from './entries.ts';
import styles from './lab.module.css';

/** The file that `simulate --indices` reads. */
export const indexFileOf = (chosen: ChosenCounting): string =>
  (chosen.insureFrom === null ? '' : `insurance >= ${chosen.insureFrom}\n`) + writeIndices(indicesOf(chosen));

/** It opens with the player's own text as it was last typed, or else with the indices in force. */
export function OwnIndices({ onClose }: { onClose: () => void }) {
  const t = useText('lab');
  const faults = useText('shared/indices');
  const [text, setText] = useState(() => keptEntries.get().ownIndices || indexFileOf(chosenCounting.get()));
  const [fault, setFault] = useState<IndexFault | null>(null);
  function save(): void {
    const read = readIndices(text);
    setFault('code' in read ? read : null);
    if ('code' in read) return;
    changeEntries({ indexSet: 'own', ownIndices: text });
    chosenCounting.set({ ...chosenCounting.get(), indices: text, insureFrom: read.insureFrom ?? null });
    onClose();
  }
  const footer = (
    <>
      <Button onClick={onClose}>{t.cancel}</Button>
      <Button variant="primary" onClick={save}>
        {t.useIndices}
      </Button>
    </>
  );
  return (
    <Dialog title={t.ownIndices} footer={footer} onClose={onClose}>
      <Field
        label={t.ownIndices}
        hideLabel
        hint={t.ownIndicesHint}
        error={fault && faults.at(fault.line, faults[fault.code](fault.text))}
        className={styles.indexText}
      >
        {(ties) => (
          <textarea
            {...ties}
            rows={10}
            value={text}
            spellCheck={false}
            autoCapitalize="off"
            aria-invalid={fault !== null}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
    </Dialog>
  );
}
