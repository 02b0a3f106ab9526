import { useState } from 'react';
import { changed } from '../../../../core/lists.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { parseTwint } from '../../../../slate/evening/twint.ts';
import { type NightBill, nightBill, nightPayments } from '../../../../slate/night/bill.ts';
import { identifier, type Night, peopleAt, tableNumber } from '../../../../slate/night/night.ts';
import type { PersonKey } from '../../../../slate/person.ts';
import { SumRow } from '../../../games/ramser/evening/bill.tsx';
import { shareInWords } from '../../../games/ramser/evening/chat-message.ts';
import { DawnWindow, ShareSheet, TwintField } from '../../../games/ramser/evening/index.ts';
import paper from '../../../games/ramser/evening/settlement.module.css';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Page, Select } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { dayInWords } from '../dates.ts';
import evening from '../evening/evening-page.module.css';
import { BackupOffer, UnsavedWarning } from '../storage/safekeeping.tsx';
import { useUnfinished } from '../storage/unfinished.ts';
import { billMessage, buyersIn, byName, playedAt } from './bill-message.ts';
import { SharingChoice } from './new-night.tsx';
import styles from './night.module.css';
import { type NightProps, TroubleLine } from './night-page.tsx';
import { changePlan } from './organise.ts';

interface PartProps {
  readonly night: Night;
  readonly whole: NightBill;
  /** Everyone at the night, by name. */
  readonly names: ReadonlyMap<PersonKey, string>;
}

function Sum({ night, whole }: Omit<PartProps, 'names'>) {
  const [t, s] = [useText('night'), useText('settlement')];
  const { tables, bill, glass, total, results } = whole;
  return (
    <section className={`${paper.paper} ${paper.bill} on-paper`} aria-label={s.sum}>
      <h2>{s.sum}</h2>
      <p className={paper.hint}>
        <Terms of="ramser">{t.sharingHints[night.sharing]}</Terms>
      </p>
      <table className={paper.sum}>
        <tbody>
          {tables.map((table) => {
            const won = readBook(table.book).evening.stretches.flatMap((stretch) => stretch.won);
            return (
              <SumRow key={table.book.id} label={t.tableSum(tableNumber(table.book), won.length)} amount={table.bill} />
            );
          })}
          <SumRow label={s.sausages} amount={bill} className={paper.subtotal} />
          <SumRow label={s.glass} amount={-glass} />
          {total !== bill - glass && <SumRow label={s.rounding} amount={total - (bill - glass)} />}
          <SumRow
            label={total < 0 ? s.toRefund(results.length) : s.toShare(results.length)}
            amount={total}
            className={paper.total}
          />
          {byName(results, ({ name }) => name).map(({ key, name, share }) => (
            <tr key={key} className={paper.share}>
              <th scope="row" translate="no">
                {name}
              </th>
              <td>{shareInWords(s, share)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The organiser's choices. */
function Choices({ night, whole, names }: PartProps) {
  const [t, s] = [useText('night'), useText('settlement')];
  const [several] = useState(night.tables.some(({ buyer }) => buyer !== null));
  const people = [...names].map(([value, label]) => ({ value: value as PersonKey | null, label }));
  const plan = (change: (night: Night) => Partial<Night>) =>
    changePlan(night.id, (old) => ({ ...old, ...change(old) }));
  return (
    <div className={`${paper.paper} ${paper.screenOnly} on-paper`}>
      <Select
        label={s.whoBought}
        value={night.buyer}
        options={[{ value: null, label: t.choose }, ...people]}
        onChange={(buyer) => plan(() => ({ buyer }))}
      />
      {whole.tables.length > 1 && (
        <details className={paper.message} open={several}>
          <summary>{t.severalBuyers}</summary>
          {whole.tables.map(({ book }) => {
            const at = tableNumber(book) - 1;
            return (
              <Select
                key={book.id}
                label={t.boughtFor(at + 1)}
                value={night.tables[at]?.buyer ?? null}
                options={[{ value: null, label: t.asAbove }, ...people]}
                onChange={(buyer) =>
                  plan(({ tables }) => ({
                    tables: changed(
                      tables,
                      (_, place) => place === at,
                      (table) => ({ ...table, buyer }),
                    ),
                  }))
                }
              />
            );
          })}
        </details>
      )}
      <SharingChoice value={night.sharing} onChange={(sharing) => plan(() => ({ sharing }))} />
    </div>
  );
}

function Payments({ night, whole, names }: PartProps) {
  const s = useText('settlement');
  const payments = nightPayments(whole);
  const nameOf = (key: PersonKey): string => names.get(key) ?? '?';
  return (
    <div className={`${paper.paper} on-paper`}>
      <h2>{s.whoPays}</h2>
      {payments === null && <p className={paper.hint}>{night.access.key ? s.nameBuyer : s.noBuyer}</p>}
      {payments &&
        buyersIn(whole).map(({ buyer, coins }) => {
          const number = parseTwint(night.twints.find((twint) => twint.buyer === buyer)?.typed ?? '');
          return (
            <p key={buyer}>
              {s.getsGlass(nameOf(buyer), formatFrancs(coins))} {number && s.twintTo(nameOf(buyer), number)}
            </p>
          );
        })}
      {payments?.length === 0 && <p>{s.even}</p>}
      <ul className={paper.payments} aria-label={s.whoPays}>
        {byName(payments ?? [], ({ from }) => nameOf(from)).map(({ from, to, amount }) => {
          const { share = 0, owed = 0 } = whole.results.find(({ key }) => key === from) ?? {};
          return (
            <li key={`${from} ${to}`}>
              <span>
                <b translate="no">{nameOf(from)}</b> {s.pays} <b translate="no">{nameOf(to)}</b>{' '}
                {owed > 0 && <small>{s.withOwed(formatFrancs(share), formatFrancs(owed))}</small>}
              </span>{' '}
              <strong>{formatFrancs(amount)}</strong>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function BuyersTwint({
  night,
  buyer,
  name,
}: {
  readonly night: Night;
  readonly buyer: PersonKey;
  readonly name: string;
}) {
  // Typing must not wait for the disk.
  const [typed, setTyped] = useState(night.twints.find((twint) => twint.buyer === buyer)?.typed ?? '');
  function type(next: string): void {
    setTyped(next);
    // Only whole numbers go into the plan, which every phone is sent after each change.
    if (parseTwint(next) === parseTwint(typed)) return;
    const own = parseTwint(next) === null ? [] : [{ buyer, typed: next }];
    void changePlan(night.id, (plan) => ({
      ...plan,
      twints: [...plan.twints.filter((twint) => twint.buyer !== buyer), ...own],
    }));
  }
  return <TwintField buyer={name} typed={typed} onChange={type} />;
}

/** The one bill of a night. Everybody can read it, and the organiser names the buyers. */
export function BillPage({ night, books }: NightProps) {
  const [t, s] = [useText('night'), useText('settlement')];
  const day = dayInWords(night.date, useLanguage());
  const title = night.title || t.clubNight;
  const whole = nightBill(night, books);
  const everyone = peopleAt(night, books).map(identifier(night, books));
  const names = new Map(
    byName([...everyone, ...whole.results], ({ name }) => name).map(({ key, name }) => [key, name]),
  );
  const nameOf = (key: PersonKey): string => names.get(key) ?? '?';
  const caption = [night.title, day].filter(Boolean).join(', ');
  const open = night.tables.flatMap((_, at) => {
    const book = books.find((each) => tableNumber(each) === at + 1);
    return book && readBook(book).evening.over ? [] : [at + 1];
  });
  const isOrganiser = night.access.key !== null;
  useUnfinished('night', `/slate/night/${night.id}`, isOrganiser && !night.over, []);
  return (
    <Page title={title} back={`/slate/night/${night.id}`} surface="wood" width="wide" className={evening.settled}>
      <UnsavedWarning />
      <div className={paper.dawn}>
        <DawnWindow title={night.over ? s.title : t.billSoFar}>{`${caption}: ${playedAt(s, whole)}`}</DawnWindow>
        <div className={styles.notes}>
          <TroubleLine night={night} />
          {open.length > 0 && <p className={styles.trouble}>{t.stillOpen(open)}</p>}
          {night.tables.length === 0 && <p className={styles.trouble}>{t.onlyOwnTable}</p>}
        </div>
        <Sum night={night} whole={whole} />
        <div className={paper.column}>
          {isOrganiser && <Choices night={night} whole={whole} names={names} />}
          <Payments night={night} whole={whole} names={names} />
          <ShareSheet message={billMessage({ t, s, title: caption, nameOf }, night, whole)}>
            {isOrganiser &&
              buyersIn(whole).map(({ buyer }) => (
                <BuyersTwint key={buyer} night={night} buyer={buyer} name={nameOf(buyer)} />
              ))}
          </ShareSheet>
          {isOrganiser && night.over && <BackupOffer />}
        </div>
      </div>
    </Page>
  );
}
