import { useState } from 'react';
import { Link } from 'wouter';
import { allOf } from '../../../text/language.ts';
import { gameNamed } from '../../games/index.ts';
import { type Language, LOCALES, useLanguage } from '../../platform/language.ts';
import { hasSeat, myTables, soloId } from '../../platform/my-tables.ts';
import { useSignal } from '../../platform/signal.ts';
import { useText } from '../../text/index.ts';
import { textIn } from '../../text/store.ts';
import { Button, Icon } from '../../ui/index.ts';
import styles from './home.module.css';

const SHOWN_AT_FIRST = 2;
const DAY_MS = 86_400_000;

const midnightOf = (moment: number): number => new Date(moment).setHours(0, 0, 0, 0);

const dayOf = (moment: number, language: Language): string =>
  new Intl.RelativeTimeFormat(LOCALES[language], { numeric: 'auto' }).format(
    Math.round((midnightOf(moment) - midnightOf(Date.now())) / DAY_MS),
    'day',
  );

/** The tables with friends at which this device has a seat. */
export function OpenTables() {
  const t = useText('home');
  const language = useLanguage();
  const [all, showAll] = useState(false);
  const tables = useSignal(myTables).flatMap((table) => {
    const game = gameNamed(table.game);
    return game && hasSeat(table) && table.id !== soloId(game) ? [{ ...table, game }] : [];
  });
  if (tables.length === 0) return null;
  return (
    <section className={styles.section}>
      <h2>{t.myTables}</h2>
      <ul className={styles.tables}>
        {tables.slice(0, all ? undefined : SHOWN_AT_FIRST).map(({ id, game, company, over, seenAt }) => (
          <li key={id}>
            <Link href={`/table/${id}`} className={styles.tile}>
              <Icon name={over ? 'sunrise' : 'people'} size={26} />
              <span>
                <b>{textIn(language, 'shared/names').games[game]}</b>
                <small className={styles.oneLine}>
                  {dayOf(seenAt, language)}
                  {company.length > 0 && ` · ${t.with(allOf(company, language))}`}
                </small>
              </span>
              <Icon name="next" size={18} />
            </Link>
          </li>
        ))}
      </ul>
      {!all && tables.length > SHOWN_AT_FIRST && (
        <Button variant="quiet" onClick={() => showAll(true)}>
          {t.allTables(tables.length)}
        </Button>
      )}
    </section>
  );
}
