import { formatFrancs, type Rappen } from '../../../../core/money.ts';
import type { Reckoning, Settlement } from '../../../../ramser/settlement.ts';
import type { Evening, Stretch } from '../../../../ramser/state.ts';
import type { NameOf } from '../../../../text/language.ts';
import { useText } from '../../../text/index.ts';
import { shareInWords } from './chat-message.ts';
import { SausageArt } from './sausage.tsx';
import styles from './settlement.module.css';

interface SumRowProps {
  readonly label: string;
  readonly amount: Rappen;
  readonly className?: string | undefined;
}

export function SumRow({ label, amount, className }: SumRowProps) {
  return (
    <tr className={className}>
      <th scope="row">{label}</th>
      <td>{formatFrancs(amount)}</td>
    </tr>
  );
}

interface SumProps {
  readonly caption: string | null;
  readonly reckoning: Reckoning;
  /** `null` for the sum of several stretches, whose sausages are listed above it. */
  readonly won: Stretch['won'] | null;
  readonly exempt?: Evening['exempt'];
  readonly nameOf: NameOf;
}

function Sum({ caption, reckoning: { bill, glass, total, shares }, won, exempt = [], nameOf }: SumProps) {
  const t = useText('settlement');
  const rounding = total - (bill - glass);
  const paying = shares.filter(({ player }) => !exempt.includes(player)).length || shares.length;
  const split = total < 0 ? t.toRefund(paying) : t.toShare(paying);
  return (
    <table className={styles.sum}>
      {caption && <caption>{caption}</caption>}
      <tbody>
        {Array.from(won?.entries() ?? []).map(([order, { player, name, price }]) => (
          <tr key={order}>
            <th scope="row">
              <span className={styles.item}>
                <SausageArt name={name} />
                <span>
                  {name} <small translate="no">{nameOf(player)}</small>
                </span>
              </span>
            </th>
            <td>{formatFrancs(price)}</td>
          </tr>
        ))}
        <SumRow
          label={won?.length === 0 ? t.noSausage : t.sausages}
          amount={bill}
          className={won?.length ? styles.subtotal : undefined}
        />
        <SumRow label={t.glass} amount={-glass} />
        {rounding !== 0 && <SumRow label={t.rounding} amount={rounding} />}
        <SumRow label={won ? split : t.total} amount={total} className={styles.total} />
        {shares.map(({ player, amount }) => (
          <tr key={player} className={styles.share}>
            <th scope="row" translate="no">
              {nameOf(player)}
            </th>
            <td>{shareInWords(t, amount)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface BillProps {
  readonly evening: Evening;
  readonly settlement: Settlement;
  readonly nameOf: NameOf;
}

/** The sum worked out, stretch by stretch. */
export function Bill({ evening, settlement, nameOf }: BillProps) {
  const t = useText('settlement');
  const several = settlement.stretches.length > 1;
  return (
    <section className={`${styles.paper} ${styles.bill} on-paper`} aria-label={t.sum}>
      <h2>{t.sum}</h2>
      {several && <p className={styles.hint}>{t.stretches}</p>}
      {Array.from(settlement.stretches.entries()).map(([order, reckoning]) => (
        <Sum
          key={order}
          caption={several ? t.stretch(order + 1) : null}
          reckoning={reckoning}
          won={evening.stretches[order]?.won ?? []}
          exempt={evening.exempt}
          nameOf={nameOf}
        />
      ))}
      {several && <Sum caption={t.wholeEvening} reckoning={settlement} won={null} nameOf={nameOf} />}
    </section>
  );
}
