import { useState } from 'react';
import { useLocation } from 'wouter';
import { say } from '../../../text/language.ts';
import { useLanguage } from '../../platform/language.ts';
import { findCode } from '../../platform/server.ts';
import { useText } from '../../text/index.ts';
import { textIn } from '../../text/store.ts';
import { Button, Dialog, TextField } from '../../ui/index.ts';
import styles from './home.module.css';

export function JoinByCode({ onClose }: { onClose: () => void }) {
  const t = useText('home');
  const language = useLanguage();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const [complaint, setComplaint] = useState<string | null>(null);

  async function join(): Promise<void> {
    // People also paste the whole invitation here.
    const [, linked] = /#(\/table\/\w+)/.exec(typed) ?? [];
    if (linked) return navigate(linked);
    const code = typed.replace(/[^\p{L}\p{N}]/gu, '').slice(0, 32);
    if (code === '') return setComplaint(t.needsCode);
    const answer = await findCode(code);
    if ('refusal' in answer) setComplaint(say(textIn(language, 'refusals'), answer.refusal));
    else navigate(`/table/${answer.id}`);
  }

  return (
    <Dialog title={t.joinTitle} onClose={onClose}>
      <form
        className={styles.codeForm}
        onSubmit={(event) => {
          event.preventDefault();
          void join();
        }}
      >
        <TextField
          label={t.code}
          hint={t.codeHint}
          error={complaint}
          value={typed}
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          data-autofocus
          onChange={(next) => {
            setTyped(next);
            setComplaint(null);
          }}
        />
        <Button type="submit" variant="primary" size="large">
          {t.findTable}
        </Button>
      </form>
    </Dialog>
  );
}
