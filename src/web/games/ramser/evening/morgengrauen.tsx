import { type ReactNode, useState } from 'react';
import type { Player } from '../../../../core/game.ts';
import { sumOf } from '../../../../core/lists.ts';
import type { Rappen } from '../../../../core/money.ts';
import { settle } from '../../../../ramser/settlement.ts';
import type { Evening } from '../../../../ramser/state.ts';
import { parseTwint, type Twint } from '../../../../slate/twint.ts';
import type { NameOf } from '../../../../text/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, share, TextField } from '../../../ui/index.ts';
import { Bill } from './bill.tsx';
import { chatMessage } from './chat-message.ts';
import { BuyerChoice, Fines, Payments } from './payments.tsx';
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

interface MorgengrauenProps {
  readonly evening: Evening;
  readonly nameOf: NameOf;
  /** Without these two, the settlement can only be read. */
  readonly onBuyer?: ((player: Player) => void) | undefined;
  readonly onOwe?: ((player: Player, amount: Rappen) => void) | undefined;
  readonly twint: Twint | null;
  readonly onTwint: (twint: Twint) => void;
  /** Further buttons, below. */
  readonly children?: ReactNode;
}

/** The settlement: the sum worked out, who bought the sausages, and who pays whom. */
export function Morgengrauen({ evening, nameOf, onBuyer, onOwe, twint, onTwint, children }: MorgengrauenProps) {
  const t = useText('settlement');
  const [typing, setTyping] = useState(false);
  const settlement = settle(evening);
  const { buyer } = evening;
  const typed = twint?.buyer === buyer ? twint.typed : '';
  const number = parseTwint(typed);
  const message = chatMessage(t, evening, nameOf, number);
  const sausages = sumOf(evening.stretches, ({ won }) => won.length);

  return (
    <div className={styles.dawn}>
      <div className={styles.window}>
        <h2>{t.title}</h2>
        <p>{t.played(evening.deals, sausages)}</p>
        <Sunrise />
      </div>
      <Bill evening={evening} settlement={settlement} nameOf={nameOf} />
      <div className={styles.column}>
        <div className={`${styles.paper} on-paper`}>
          {onBuyer && <BuyerChoice evening={evening} nameOf={nameOf} onBuyer={onBuyer} />}
          {buyer === null ? (
            <p className={styles.hint}>{onBuyer ? t.nameBuyer : t.noBuyer}</p>
          ) : (
            <Payments evening={evening} nameOf={nameOf} settlement={settlement} buyer={buyer} />
          )}
        </div>
        {onOwe && <Fines evening={evening} nameOf={nameOf} onOwe={onOwe} />}
        <div className={`${styles.paper} on-paper`}>
          {buyer !== null && (
            <TextField
              label={t.twint(nameOf(buyer))}
              type="tel"
              autoComplete="off"
              maxLength={30}
              value={typed}
              onChange={(next) => onTwint({ buyer, typed: next })}
              onFocus={() => setTyping(true)}
              onBlur={() => setTyping(false)}
              error={!typing && typed.trim() !== '' && number === null ? t.badTwint : undefined}
            />
          )}
          <Button variant="primary" size="large" icon="share" wide onClick={() => share({ text: message })}>
            {t.share}
          </Button>
          <details className={styles.message}>
            <summary>{t.message}</summary>
            <pre>{message}</pre>
          </details>
        </div>
        {children && <div className={styles.actions}>{children}</div>}
      </div>
    </div>
  );
}
