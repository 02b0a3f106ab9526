import { useMemo, useState } from 'react';
import { Link } from 'wouter';
import { formatFrancs } from '../../../../core/money.ts';
import { perEvening, type Standing, standings } from '../../../../slate/club/season.ts';
import { bestFirst, type Ranked, ranked } from '../../../../slate/results.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, download, Segmented, Select } from '../../../ui/index.ts';
import { dayInWords } from '../dates.ts';
import { personRoute } from '../route-part.ts';
import shared from '../slate.module.css';
import { useKept } from '../storage/shelves.ts';
import styles from './season.module.css';

const COLUMNS = ['name', 'evenings', 'sausages', 'tricks', 'fines'] as const;
type Column = (typeof COLUMNS)[number];

function sorted(rows: readonly Ranked<Standing>[], column: Column, up: boolean): Ranked<Standing>[] {
  const order = (a: Standing, b: Standing) =>
    column === 'name' ? a.name.localeCompare(b.name, 'de') : a[column] - b[column];
  return rows.toSorted((a, b) => (up ? order(a, b) : order(b, a)));
}

/** The ranking of a year or of all. On paper it is the table for the annual meeting. */
export function SeasonTable() {
  const t = useText('club');
  const language = useLanguage();
  const { occasions, club } = useKept();
  const years = [...new Set(occasions.map(({ date }) => date.slice(0, 4)))];
  const [chosenYear, setYear] = useState('');
  const [averaged, setAveraged] = useState(false);
  const [sort, setSort] = useState<{ column: Column; up: boolean }>({ column: 'sausages', up: false });
  const year = years.includes(chosenYear) ? chosenYear : '';
  const counted = useMemo(() => occasions.filter(({ date }) => date.startsWith(year)), [occasions, year]);
  const totals = useMemo(() => standings(counted, club), [counted, club]);
  const rows = sorted(ranked(averaged ? totals.map(perEvening) : totals, bestFirst), sort.column, sort.up);
  const figure = (number: number): string => (averaged ? number.toFixed(1) : String(number));
  const [from, to] = [counted.at(-1), counted[0]].map((occasion) =>
    occasion ? dayInWords(occasion.date, language) : '',
  );

  async function save(): Promise<void> {
    const { seasonCsv } = await import('../../../../slate/club/season-csv.ts');
    const csv = seasonCsv(
      COLUMNS.map((column) => t.columns[column]),
      totals.toSorted(bestFirst),
    );
    download(`${[t.seasonFile, year].filter(Boolean).join('-')}.csv`, csv, 'text/csv');
  }

  return (
    <section className={styles.season} aria-label={t.season}>
      <h2>{[club.name, year ? t.seasonOf(year) : t.season].filter(Boolean).join(': ')}</h2>
      <p className={styles.printed}>
        {t.period(counted.length, from ?? '', to ?? '')} {averaged && t.printedAverages}
      </p>
      {counted.length > 1 || years.length > 1 ? (
        <div className={shared.buttons}>
          {years.length > 1 && (
            <Select
              label={t.year}
              hideLabel
              value={year}
              options={['', ...years].map((value) => ({ value, label: value || t.allYears }))}
              onChange={setYear}
            />
          )}
          <Segmented
            label={t.figures}
            hideLabel
            value={averaged}
            options={[
              { value: false, label: t.inAll },
              { value: true, label: t.perEvening },
            ]}
            onChange={setAveraged}
          />
        </div>
      ) : null}
      <table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th
                key={column}
                scope="col"
                aria-sort={sort.column === column ? (sort.up ? 'ascending' : 'descending') : undefined}
              >
                <button
                  type="button"
                  onClick={() => setSort({ column, up: sort.column === column ? !sort.up : column === 'name' })}
                >
                  {t.columns[column]}
                </button>
              </th>
            ))}
            {!averaged &&
              [t.columns.sausages, t.columns.tricks].map((heading) => (
                <th key={heading} scope="col" className={styles.printed}>
                  {t.average(heading)}
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, rank, name, evenings, sausages, tricks, fines }) => (
            <tr key={key} data-leads={(rank === 1 && tricks > 0) || undefined}>
              <th scope="row" translate="no">
                <Link href={personRoute(key)}>
                  <span className={styles.rank}>{rank}</span> {name}
                </Link>
              </th>
              <td>{evenings}</td>
              <td>{figure(sausages)}</td>
              <td>{figure(tricks)}</td>
              <td>{formatFrancs(fines)}</td>
              {!averaged && <td className={styles.printed}>{(sausages / evenings).toFixed(1)}</td>}
              {!averaged && <td className={styles.printed}>{(tricks / evenings).toFixed(1)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <div className={shared.buttons}>
        <Button icon="print" onClick={() => print()}>
          {t.print}
        </Button>
        <Button icon="download" onClick={save}>
          {t.exportCsv}
        </Button>
      </div>
    </section>
  );
}
