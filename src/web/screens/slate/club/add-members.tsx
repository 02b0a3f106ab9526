import { useRef, useState } from 'react';
import { nameKey } from '../../../../core/names.ts';
import { withMembers } from '../../../../slate/club/club.ts';
import { readSheet, sortNames } from '../../../../slate/club/member-list.ts';
import { textOf, useText } from '../../../text/index.ts';
import { Field } from '../../../ui/field.tsx';
import { Button, Hint, toast } from '../../../ui/index.ts';
import { FormDialog } from '../forms/form-dialog.tsx';
import shared from '../slate.module.css';
import { askToKeep } from '../storage/safekeeping.tsx';
import { changeClub, newId, useKept } from '../storage/shelves.ts';
import styles from './club.module.css';

const MOST_AT_ONCE = 1000;

/** The text of a spreadsheet's file, or `null` if it is none, such as a workbook. */
async function listIn(file: File): Promise<string | null> {
  const [{ decode }, { attempt }] = await Promise.all([
    import('../../../../record/read/decode.ts'),
    import('../../../../record/errors.ts'),
  ]);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = attempt(() => decode(bytes));
  return typeof text === 'string' ? text : null;
}

/** Typed, pasted or from a file. What would be added is shown before it is. */
export function AddMembers({
  onClose,
  onAdded,
}: {
  readonly onClose: () => void;
  readonly onAdded?: (names: readonly string[]) => void;
}) {
  const t = useText('club');
  const { club } = useKept();
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<readonly number[] | null>(null);
  const [complaint, setComplaint] = useState<string | null>(null);
  const sheet = readSheet(text);
  const columns = chosen ?? sheet.columns;
  const { fresh, known, refused } = sortNames(club, sheet, columns);
  const samples = sheet.headings ?? sheet.rows[0] ?? [];
  const twice = fresh.filter((name, at) => fresh.findIndex((other) => nameKey(other) === nameKey(name)) < at);
  const tooMany = fresh.length > MOST_AT_ONCE;

  function fill(next: string): void {
    setText(next);
    setChosen(null);
    setComplaint(null);
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    const found = file && (await listIn(file).catch(() => null));
    input.value = '';
    if (typeof found === 'string') fill(found);
    else if (file) setComplaint(t.notAList(file.name));
  }

  async function add(): Promise<void> {
    onClose();
    void askToKeep();
    const outcome = await changeClub((old) =>
      withMembers(
        old,
        fresh.map((name) => ({ id: newId(), name, changedAt: Date.now() })),
      ),
    );
    if (outcome === 'overtaken') toast(textOf('slate').overtaken, 'error');
    else {
      toast(t.added(fresh.length));
      onAdded?.(fresh);
    }
  }

  return (
    <FormDialog
      title={t.addMembers}
      action={t.addThese(fresh.length)}
      disabled={fresh.length === 0 || tooMany}
      onClose={onClose}
      onSubmit={add}
    >
      <Field label={t.names} hint={t.namesHint} error={tooMany ? t.tooMany(MOST_AT_ONCE) : complaint}>
        {(ties) => (
          <textarea
            {...ties}
            className={styles.names}
            rows={5}
            spellCheck={false}
            autoCapitalize="words"
            value={text}
            onChange={(event) => fill(event.target.value)}
          />
        )}
      </Field>
      <Button icon="upload" onClick={() => chooser.current?.click()}>
        {t.fromFile}
      </Button>
      <input ref={chooser} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      {samples.length > 1 && (
        <fieldset className={shared.list}>
          <legend className={styles.legend}>{t.whichColumns}</legend>
          <div className={shared.buttons}>
            {Array.from(samples.entries()).map(([column, sample]) => (
              <Button
                key={column}
                className={styles.column}
                variant={columns.includes(column) ? 'primary' : 'secondary'}
                aria-pressed={columns.includes(column)}
                onClick={() =>
                  setChosen(
                    columns.includes(column) ? columns.filter((other) => other !== column) : [...columns, column],
                  )
                }
              >
                {sample || t.column(column + 1)}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <div role="status" className={styles.preview}>
        {twice.length > 0 && <p className={shared.complaint}>{t.twice([...new Set(twice)].join(', '))}</p>}
        {fresh.length > 0 && !tooMany && <p>{fresh.join(' · ')}</p>}
        {known.length > 0 && <Hint>{t.alreadyMembers(known.join(', '))}</Hint>}
        {refused.length > 0 && <p className={shared.complaint}>{t.notNames(refused.join(' · '))}</p>}
      </div>
    </FormDialog>
  );
}
