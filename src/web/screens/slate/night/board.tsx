/** The night at a glance, on a phone or a television: every table, the glass and the ranking. */
import type { CSSProperties, ReactNode } from 'react';
import { sumOf } from '../../../../core/lists.ts';
import { formatFrancs } from '../../../../core/money.ts';
import type { Book } from '../../../../slate/evening/book.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { nightBill } from '../../../../slate/night/bill.ts';
import { drawDue, type Night, tableNumber } from '../../../../slate/night/night.ts';
import { bestFirst, ranked } from '../../../../slate/results.ts';
import { Board, Glass, Slate } from '../../../games/ramser/evening/index.ts';
import { useText } from '../../../text/index.ts';
import styles from './board.module.css';

function Table({ night, book, action }: { readonly night: Night; readonly book: Book; readonly action: ReactNode }) {
  const t = useText('night');
  const { evening, nameOf } = readBook(book);
  const next = night.over ? null : drawDue(night, book);
  const title = t.table(tableNumber(book));
  return (
    <section className={styles.table} aria-label={title} data-closed={evening.over || undefined}>
      <div className={styles.head}>
        <h2>{title}</h2>
        <span>{evening.over ? t.closed : t.progress(evening.round, evening.deals + 1)}</span>
        {action}
      </div>
      <Slate evening={evening} nameOf={nameOf} wholeNames className={styles.slate} />
      <div className={styles.props}>
        <Board evening={evening} />
        <Glass evening={evening} />
      </div>
      {next && (
        <p className={styles.next}>
          {next.length > 0 ? t.nextRound(next.map(({ name }) => name).join(', ')) : t.closesNext}
        </p>
      )}
    </section>
  );
}

function Ranking({ night, books }: { readonly night: Night; readonly books: readonly Book[] }) {
  const t = useText('night');
  const { results, glass, bill } = nightBill(night, books);
  const waiting = night.over ? [] : (night.draws.at(-1)?.waiting ?? []);
  return (
    <section className={styles.ranking} aria-label={t.ranking} style={{ '--people': results.length } as CSSProperties}>
      <h2>{t.ranking}</h2>
      <p>
        {t.totals(
          sumOf(results, ({ sausages }) => sausages),
          formatFrancs(bill),
          formatFrancs(glass),
        )}
      </p>
      {waiting.length > 0 && <p>{t.waiting(waiting.map(({ name }) => name).join(', '))}</p>}
      <table>
        <thead>
          <tr>
            {[t.columns.rank, t.columns.name, t.columns.sausages, t.columns.tricks].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked(results, bestFirst).map(({ key, rank, name, sausages, tricks }) => (
            <tr key={key} data-leads={(rank === 1 && tricks > 0) || undefined}>
              <td>{rank}</td>
              <th scope="row" translate="no">
                {name}
              </th>
              <td>{sausages}</td>
              <td>{tricks}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface BoardProps {
  readonly night: Night;
  readonly books: readonly Book[];
  readonly actionFor: (book: Book) => ReactNode;
}

export function NightBoard({ night, books, actionFor }: BoardProps) {
  const columns = Math.ceil(Math.sqrt(books.length));
  return (
    <div className={styles.board}>
      <div className={styles.tables} style={{ '--columns': columns } as CSSProperties}>
        {books.map((book) => (
          <Table key={book.id} night={night} book={book} action={actionFor(book)} />
        ))}
      </div>
      <Ranking night={night} books={books} />
    </div>
  );
}
