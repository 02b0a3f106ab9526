import type { ReactNode } from 'react';
import type { Player } from '../../../../core/game.ts';
import { sumOf } from '../../../../core/lists.ts';
import type { Rappen } from '../../../../core/money.ts';
import { settle } from '../../../../ramser/settlement.ts';
import type { Evening } from '../../../../ramser/state.ts';
import { parseTwint, type Twint } from '../../../../slate/evening/twint.ts';
import type { NameOf } from '../../../../text/language.ts';
import { useText } from '../../../text/index.ts';
import { Bill } from './bill.tsx';
import { BotsPart } from './bots-part.tsx';
import { chatMessage } from './chat-message.ts';
import { DawnWindow, ShareSheet, TwintField } from './dawn-parts.tsx';
import { BuyerChoice, Fines, Payments } from './payments.tsx';
import styles from './settlement.module.css';

interface MorgengrauenProps {
  readonly evening: Evening;
  readonly nameOf: NameOf;
  /** Without these two, the settlement can only be read. */
  readonly onBuyer?: ((player: Player) => void) | undefined;
  readonly onOwe?: ((player: Player, amount: Rappen) => void) | undefined;
  /** Stands under the choice of the buyer. */
  readonly buyerNote?: string;
  /** Those who played as bots. With `onExempt`, their part can be shared among the people. */
  readonly bots?: readonly Player[] | undefined;
  readonly onExempt?: ((players: readonly Player[]) => void) | undefined;
  readonly twint: Twint | null;
  readonly onTwint: (twint: Twint) => void;
  /** Further buttons, below. */
  readonly children?: ReactNode;
}

/** The settlement: the sum worked out, who bought the sausages, and who pays whom. */
export function Morgengrauen(props: MorgengrauenProps) {
  const { evening, nameOf, onBuyer, onOwe, buyerNote, bots = [], onExempt, twint, onTwint, children } = props;
  const t = useText('settlement');
  const settlement = settle(evening);
  const { buyer } = evening;
  const typed = twint?.buyer === buyer ? twint.typed : '';
  const number = parseTwint(typed);
  const message = chatMessage(t, evening, nameOf, number);
  const sausages = sumOf(evening.stretches, ({ won }) => won.length);

  return (
    <div className={styles.dawn}>
      <DawnWindow title={t.title}>{t.played(evening.deals, sausages)}</DawnWindow>
      <Bill evening={evening} settlement={settlement} nameOf={nameOf} />
      <div className={styles.column}>
        <BotsPart evening={evening} nameOf={nameOf} bots={bots} onExempt={onExempt} />
        <div className={`${styles.paper} on-paper`}>
          {onBuyer && <BuyerChoice evening={evening} nameOf={nameOf} bots={bots} onBuyer={onBuyer} />}
          {buyerNote && <p className={styles.hint}>{buyerNote}</p>}
          {buyer === null ? (
            <p className={styles.hint}>{onBuyer ? t.nameBuyer : t.noBuyer}</p>
          ) : (
            <Payments evening={evening} nameOf={nameOf} settlement={settlement} buyer={buyer} />
          )}
        </div>
        {onOwe && <Fines evening={evening} nameOf={nameOf} onOwe={onOwe} />}
        <ShareSheet message={message}>
          {buyer !== null && (
            <TwintField buyer={nameOf(buyer)} typed={typed} onChange={(next) => onTwint({ buyer, typed: next })} />
          )}
        </ShareSheet>
        {children && <div className={styles.actions}>{children}</div>}
      </div>
    </div>
  );
}
