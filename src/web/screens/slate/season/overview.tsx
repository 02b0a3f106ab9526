import { useState } from 'react';
import { Link } from 'wouter';
import { sumOf } from '../../../../core/lists.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { everyoneOf } from '../../../../ramser/evening.ts';
import type { Book } from '../../../../slate/book.ts';
import { readBook } from '../../../../slate/reading.ts';
import { seasonCsv, standings } from '../../../../slate/season.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, download, Icon, LinkButton, Page, Select } from '../../../ui/index.ts';
import { dayInWords } from '../dates.ts';
import { RenameDialog } from '../forms/rename-dialog.tsx';
import { ImportButton } from '../storage/import-button.tsx';
import styles from './overview.module.css';

type Books = { readonly books: readonly Book[] };

const yearOf = (book: Book): string => book.date.slice(0, 4);

function Season({ books }: Books) {
  const t = useText('slate');
  const years = [...new Set(books.map(yearOf))];
  const [year, setYear] = useState('');
  const [renaming, setRenaming] = useState(false);
  const table = standings(books.filter((book) => book.date.startsWith(year)).map((book) => readBook(book).evening));
  const headings = Object.values(t.columns);
  const save = () =>
    download(`${[t.seasonFile, year].filter(Boolean).join('-')}.csv`, seasonCsv(headings, table), 'text/csv');
  return (
    <section className={styles.season}>
      <h2>{t.season}</h2>
      {years.length > 1 && (
        <Select
          label={t.year}
          value={year}
          options={['', ...years].map((value) => ({ value, label: value || t.allYears }))}
          onChange={setYear}
        />
      )}
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.map(({ name, evenings, sausages, tricks, fines }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{evenings}</td>
              <td>{sausages}</td>
              <td>{tricks}</td>
              <td>{formatFrancs(fines)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className={styles.seasonActions}>
        <Button icon="download" onClick={save}>
          {t.exportCsv}
        </Button>
        <Button icon="edit" onClick={() => setRenaming(true)}>
          {t.correctName}
        </Button>
      </div>
      {renaming && <RenameDialog onClose={() => setRenaming(false)} />}
    </section>
  );
}

function Evenings({ books }: Books) {
  const t = useText('slate');
  const language = useLanguage();
  return (
    <section className={styles.evenings}>
      <h2>{t.evenings}</h2>
      <ul>
        {books.map((book) => {
          const { evening } = readBook(book);
          const sausages = sumOf(evening.stretches, ({ won }) => won.length);
          return (
            <li key={book.id}>
              <Link href={`/slate/evening/${book.id}`}>
                <Icon name={evening.over ? 'sunrise' : 'slate'} />
                <span>
                  <b>{dayInWords(book.date, language)}</b>
                  <small>{everyoneOf(evening).join(', ')}</small>
                  <small>
                    {t.summary(evening.deals, sausages)}
                    {!evening.over && `, ${t.notSettled}`}
                  </small>
                </span>
                <Icon name="next" />
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** The evenings of this phone, and the season that they make. */
export function Overview({ books }: Books) {
  const t = useText('slate');
  const [latest] = books;
  const running = latest && !readBook(latest).evening.over ? latest : undefined;
  return (
    <Page title={t.slate} surface="wood">
      {running && (
        <LinkButton href={`/slate/evening/${running.id}`} variant="primary" size="large" icon="play">
          {t.carryOn}
        </LinkButton>
      )}
      <LinkButton
        href="/slate/new"
        variant={running ? 'secondary' : 'primary'}
        size="large"
        icon="plus"
        className={running && styles.onWood}
      >
        {t.newEvening}
      </LinkButton>
      <Season books={books} />
      <Evenings books={books} />
      <ImportButton />
    </Page>
  );
}
