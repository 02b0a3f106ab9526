import { useState } from 'react';
import { TextField } from '../../ui/index.ts';

interface TypedFieldProps<T> {
  label: string;
  hint: string;
  /** The value in force, as it is written. */
  written: string;
  /** `null` for text that is not valid, which changes nothing. */
  read: (typed: string) => T | null;
  unreadable: string;
  /** A complaint about the value in force. */
  error?: string | null;
  onChange: (value: T) => void;
}

/** A list that is typed as text. It counts once the field is left, or Enter is pressed. */
export function TypedField<T>({ written, read, unreadable, error, onChange, ...labelled }: TypedFieldProps<T>) {
  const [draft, setDraft] = useState<{ typed: string; over: string; refused: boolean } | null>(null);
  if (draft && draft.over !== written) setDraft(null);
  function take(): void {
    if (!draft) return;
    const value = read(draft.typed);
    setDraft(value === null ? { ...draft, refused: true } : null);
    if (value !== null) onChange(value);
  }
  return (
    <TextField
      {...labelled}
      value={draft?.typed ?? written}
      error={draft?.refused ? unreadable : error}
      spellCheck={false}
      enterKeyHint="done"
      onChange={(typed) => setDraft({ typed, over: written, refused: draft?.refused === true && read(typed) === null })}
      onBlur={take}
      onKeyDown={({ key }) => key === 'Enter' && take()}
    />
  );
}
