import { useState } from 'react';
import { costOf, purseOf } from '../../../../blackjack/felt.ts';
import type { Felt } from '../../../../blackjack/state.ts';
import { sumOf } from '../../../../core/lists.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { bankrollFor } from '../../../../table/protocol/protocol.ts';
import { InBar } from '../../../table/frame/slots.tsx';
import { francs, signed } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { Net } from '../../../ui/chips/chips.tsx';
import { Button, Dialog, Hint, Icon } from '../../../ui/index.ts';
import { PlayResponsibly } from '../../../ui/responsibly.tsx';
import styles from '../dialogs.module.css';
import type { BlackjackSession } from '../session.ts';
import { stakesOf } from './company.ts';
import { useMinutesPlayed } from './memory.ts';

/** My play money, result and time in the top bar, and behind them the plain truth about the game. */
export function Purse({ session, felt }: { session: BlackjackSession; felt: Felt }) {
  const { evening: t, dock } = useText('blackjack');
  const [open, setOpen] = useState(false);
  const time = t.minutes(useMinutesPlayed(session.room.id, !session.lesson));
  const purse = session.you === null ? undefined : purseOf(felt, session.you);
  if (!purse) return null;
  const balance = purse.balance ?? 0;
  // Chips that lie on the cloth are still mine.
  const low = balance + sumOf(stakesOf(felt, session.you), costOf) < bankrollFor(felt.rules);
  return (
    <>
      <InBar>
        <button type="button" className={styles.purse} onClick={() => setOpen(true)} data-purse data-stays>
          <Icon name="chip" />
          <span className="visually-hidden">{t.balance} </span>
          <b data-balance data-stays>
            {francs(balance)}
          </b>
          <small>
            <span className="visually-hidden"> {t.net} </span>
            <span>{signed(purse.net)}</span>
            <span className="visually-hidden"> {t.time} </span>
            <span>{time}</span>
          </small>
        </button>
      </InBar>
      {open && (
        <Dialog title={t.title} onClose={() => setOpen(false)}>
          <dl className={styles.figures}>
            {[
              [t.balance, formatFrancs(balance)],
              [t.net, signed(purse.net)],
              [t.time, time],
            ].map(([name, figure]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
          {low && (
            <div className={styles.refill}>
              <Hint>{t.refillHint}</Hint>
              <Button disabled={felt.phase !== 'betting'} onClick={() => session.send({ type: 'refill' })}>
                {dock.refill}
              </Button>
            </div>
          )}
          <PlayResponsibly />
          {felt.purses.length > 1 && (
            <table className={styles.list}>
              <caption>{t.everyone}</caption>
              <tbody>
                {felt.purses
                  .toSorted((a, b) => b.net - a.net)
                  .map(({ player, net }) => (
                    <tr key={player}>
                      <th scope="row" translate="no">
                        {session.nameOf(player)}
                      </th>
                      <td>
                        <Net net={net} />
                      </td>
                    </tr>
                  ))}
              </tbody>
            </table>
          )}
        </Dialog>
      )}
    </>
  );
}
