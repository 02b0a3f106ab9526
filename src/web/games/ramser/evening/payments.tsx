import { useId } from 'react';
import type { Player } from '../../../../core/game.ts';
import { formatFrancs, type Rappen } from '../../../../core/money.ts';
import { everyoneOf, finesOf, owedBy } from '../../../../ramser/evening.ts';
import type { Settlement } from '../../../../ramser/settlement.ts';
import type { Evening } from '../../../../ramser/state.ts';
import type { NameOf } from '../../../../text/language.ts';
import { useText } from '../../../text/index.ts';
import styles from './settlement.module.css';

interface Props {
  readonly evening: Evening;
  readonly nameOf: NameOf;
}

interface BuyerProps extends Props {
  /** They buy no sausages. */
  readonly bots: readonly Player[];
  readonly onBuyer: (player: Player) => void;
}

export function BuyerChoice({ evening, nameOf, bots, onBuyer }: BuyerProps) {
  const people = everyoneOf(evening).filter((player) => !bots.includes(player));
  const t = useText('settlement');
  const id = useId();
  return (
    <section aria-labelledby={id} className={styles.screenOnly}>
      <h2 id={id}>{t.whoBought}</h2>
      <div className={styles.buyers}>
        {people.map((player) => (
          <button key={player} type="button" aria-pressed={evening.buyer === player} onClick={() => onBuyer(player)}>
            <span translate="no">{nameOf(player)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

export function Payments({ evening, nameOf, settlement, buyer }: Props & { settlement: Settlement; buyer: Player }) {
  const t = useText('settlement');
  const shareOf = (player: Player): Rappen => settlement.shares.find((share) => share.player === player)?.amount ?? 0;
  const ownOwed = owedBy(evening, buyer);
  return (
    <>
      <h2>{t.whoPays}</h2>
      <p>{t.getsGlass(nameOf(buyer), formatFrancs(settlement.coins))}</p>
      {settlement.payments.length === 0 && <p>{t.even}</p>}
      <ul className={styles.payments} aria-label={t.whoPays}>
        {settlement.payments.map(({ from, to, amount }) => {
          const other = from === buyer ? to : from;
          const owed = owedBy(evening, other);
          const [payer, pays, payee] = t.payment(nameOf(from), nameOf(to));
          return (
            <li key={other}>
              <span>
                <b translate="no">{payer}</b> {pays} <b translate="no">{payee}</b>{' '}
                {owed > 0 && <small>{t.withOwed(formatFrancs(shareOf(other)), formatFrancs(owed))}</small>}
              </span>{' '}
              <strong>{formatFrancs(amount)}</strong>
            </li>
          );
        })}
      </ul>
      <p className={styles.hint}>
        {t.ownShare(nameOf(buyer), formatFrancs(shareOf(buyer)))} {ownOwed > 0 && t.ownOwed(formatFrancs(ownOwed))}
      </p>
    </>
  );
}

const MOST_STEPS = 200;

/** Nothing, each whole number of fines, and all of them. */
function amountsOwable(evening: Evening, player: Player): Rappen[] {
  const fines = finesOf(evening, player);
  const step = Math.max(1, evening.rules.fine);
  const steps = Array.from({ length: Math.min(MOST_STEPS, Math.ceil(fines / step)) }, (_, count) => count * step);
  return [...new Set([...steps, owedBy(evening, player), fines])].sort((a, b) => a - b);
}

export function Fines({ evening, nameOf, onOwe }: Props & { onOwe: (player: Player, amount: Rappen) => void }) {
  const t = useText('settlement');
  const fined = everyoneOf(evening).filter((player) => finesOf(evening, player) > 0);
  if (fined.length === 0) return null;
  return (
    <section className={`${styles.paper} ${styles.screenOnly} on-paper`} aria-label={t.fines}>
      <h2>{t.fines}</h2>
      <p className={styles.hint}>{t.finesHint}</p>
      <ul className={styles.payments}>
        {fined.map((player) => (
          <li key={player}>
            <span>
              <b translate="no">{nameOf(player)}</b> <small>{t.fined(formatFrancs(finesOf(evening, player)))}</small>
            </span>
            <select
              aria-label={t.owedBy(nameOf(player))}
              value={owedBy(evening, player)}
              onChange={(event) => onOwe(player, Number(event.target.value))}
            >
              {amountsOwable(evening, player).map((amount) => (
                <option key={amount} value={amount}>
                  {amount === 0 ? t.allPaid : t.owes(formatFrancs(amount))}
                </option>
              ))}
            </select>
          </li>
        ))}
      </ul>
    </section>
  );
}
