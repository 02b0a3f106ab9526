import { useState } from 'react';
import { useServer } from '../../platform/server.ts';
import { useText } from '../../text/index.ts';
import { TextField } from '../../ui/index.ts';

/** The field for the server's password, which is there only if the server asks for one. */
export function useServerPassword() {
  const t = useText('friends');
  const { info } = useServer();
  const [typed, setTyped] = useState('');
  const [complaint, setComplaint] = useState<string | null>(null);
  // The server may have been given a password since this page asked it.
  const [wasRefused, setRefused] = useState(false);
  const field = (info?.password || wasRefused) && (
    <TextField
      type="password"
      label={t.password}
      hint={t.passwordHint}
      value={typed}
      error={complaint}
      autoComplete="current-password"
      enterKeyHint="go"
      onChange={(next) => {
        setTyped(next);
        setComplaint(null);
      }}
    />
  );
  return {
    field,
    /** Goes into the request. An empty field is left out, so that it does not count as a guess. */
    password: typed || undefined,
    /** Call it on `wrongPassword`. */
    refuse(): void {
      setRefused(true);
      setComplaint(typed ? t.wrongPassword : t.needsPassword);
    },
  };
}
