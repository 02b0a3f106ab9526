import { useState } from 'react';
import type { Night } from '../../../../slate/night/night.ts';
import { useText } from '../../../text/index.ts';
import { Button, TextField } from '../../../ui/index.ts';
import { submitting } from '../forms/form-dialog.tsx';
import shared from '../slate.module.css';
import { sendWithPassword, useFeed } from './sync.ts';

/** Where the server takes a new night only with its password. The night goes on on this phone meanwhile. */
export function PasswordForm({ night }: { readonly night: Night }) {
  const t = useText('night');
  const { trouble } = useFeed(night.id);
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState<string | null>(null);
  if (trouble !== 'wrongPassword') return null;
  return (
    <form
      className={shared.sheet}
      onSubmit={submitting(() => sendWithPassword(night.id, typed).then(() => setTried(typed)))}
    >
      <TextField
        type="password"
        label={t.password}
        required
        autoComplete="current-password"
        value={typed}
        error={tried === typed ? t.wrongPassword : null}
        onChange={setTyped}
      />
      <Button type="submit" variant="primary">
        {t.sendNight}
      </Button>
    </form>
  );
}
