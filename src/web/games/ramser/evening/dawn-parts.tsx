/** What the settlement of one table shares with that of a club night. */
import { type ReactNode, useState } from 'react';
import { parseTwint } from '../../../../slate/evening/twint.ts';
import { useText } from '../../../text/index.ts';
import { Button, share, TextField } from '../../../ui/index.ts';
import styles from './settlement.module.css';

function Sunrise() {
  return (
    <svg viewBox="0 0 900 64" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <circle className={styles.sun} cx={470} cy={36} r={21} fill="#ffe6a3" />
      <path
        fill="#5b4269"
        d="M0 64V36l52-17 40 16 61-27 49 25 45-12 44 13 39-24 30 19 22-12 47 24 41 6 44-12 33-25 37 22 29-14 57 20 54-27 62 28 47-15 67 16v24Z"
      />
      <path fill="#241d38" d="M0 64V52l90-9 110 10 120-11 110 15 90-2 80-11 120 10 100-9 80 7v12Z" />
    </svg>
  );
}

export function DawnWindow({ title, children }: { readonly title: string; readonly children: ReactNode }) {
  return (
    <div className={styles.window}>
      <h2>{title}</h2>
      <p>{children}</p>
      <Sunrise />
    </div>
  );
}

interface TwintProps {
  readonly buyer: string;
  readonly typed: string;
  readonly onChange: (typed: string) => void;
}

export function TwintField({ buyer, typed, onChange }: TwintProps) {
  const t = useText('settlement');
  const [typing, setTyping] = useState(false);
  return (
    <TextField
      label={t.twint(buyer)}
      type="tel"
      maxLength={30}
      value={typed}
      onChange={onChange}
      onFocus={() => setTyping(true)}
      onBlur={() => setTyping(false)}
      error={!typing && typed.trim() !== '' && parseTwint(typed) === null ? t.badTwint : undefined}
    />
  );
}

/** The bill as text for a chat, and on paper. `children` stand above the buttons. */
export function ShareSheet({ message, children }: { readonly message: string; readonly children?: ReactNode }) {
  const t = useText('settlement');
  return (
    <div className={`${styles.paper} ${styles.screenOnly} on-paper`}>
      {children}
      <Button variant="primary" size="large" icon="share" wide onClick={() => share({ text: message })}>
        {t.share}
      </Button>
      <Button icon="print" wide onClick={() => print()}>
        {t.print}
      </Button>
      <details className={styles.message}>
        <summary>{t.message}</summary>
        <pre>{message}</pre>
      </details>
    </div>
  );
}
