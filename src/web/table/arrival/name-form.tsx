import { type ReactNode, useRef, useState } from 'react';
import { isName, tidyName } from '../../../core/names.ts';
import { LONGEST_TABLE_NAME } from '../../../table/protocol/protocol.ts';
import { preferences, setPreferences } from '../../platform/preferences.ts';
import { useText } from '../../text/index.ts';
import { Button, TextField } from '../../ui/index.ts';
import styles from './arrival.module.css';

interface NameFormProps {
  action: string;
  /** Gives a complaint, or `null` once the name has been accepted. */
  onName: (name: string) => Promise<string | null>;
  /** Stands right under a complaint, and goes with it. */
  remedy?: ReactNode;
  /** Further fields, between the name and the button. */
  fields?: ReactNode;
  children?: ReactNode;
}

/** A name is all that a table asks. */
export function NameForm({ action, onName, remedy, fields, children }: NameFormProps) {
  const t = useText('friends');
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(() => preferences().name);
  const [complaint, setComplaint] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function submit(): Promise<void> {
    const name = tidyName(typed);
    setBusy(true);
    const refused = isName(name) ? await onName(name) : t.needsName;
    setBusy(false);
    setComplaint(refused);
    if (refused) field.current?.focus();
    else setPreferences({ name });
  }

  return (
    <form
      className={styles.nameForm}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void submit();
      }}
    >
      <TextField
        ref={field}
        label={t.yourName}
        value={typed}
        error={complaint}
        maxLength={LONGEST_TABLE_NAME}
        autoComplete="given-name"
        autoCapitalize="words"
        enterKeyHint="go"
        spellCheck={false}
        onChange={(next) => {
          setTyped(next);
          setComplaint(null);
        }}
      />
      {complaint && remedy}
      {fields}
      <Button type="submit" variant="primary" size="large" aria-busy={busy}>
        {action}
      </Button>
      {children}
    </form>
  );
}
