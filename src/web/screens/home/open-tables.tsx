import { useState } from 'react';
import { allOf } from '../../../text/language.ts';
import { gameNamed } from '../../games/index.ts';
import { type Language, LOCALES, useLanguage } from '../../platform/language.ts';
import { hasSeat, myTables, soloId } from '../../platform/my-tables.ts';
import { useSignal } from '../../platform/signal.ts';
import { unfinished } from '../../platform/unfinished.ts';
import { useText } from '../../text/index.ts';
import { Button } from '../../ui/index.ts';
import { Tile, Tiles } from '../../ui/tiles.tsx';
import styles from './home.module.css';

const SHOWN_AT_FIRST = 2;
const DAY_MS = 86_400_000;

const midnightOf = (moment: number): number => new Date(moment).setHours(0, 0, 0, 0);

const dayOf = (moment: number, language: Language): string =>
  new Intl.RelativeTimeFormat(LOCALES[language], { numeric: 'auto' }).format(
    Math.round((midnightOf(moment) - midnightOf(Date.now())) / DAY_MS),
    'day',
  );

/** What this device has open: tables with friends, also those that it has left, and evenings on the slate. The latest comes first. */
export function OpenTables({ withFriends }: { withFriends: boolean }) {
  const t = useText('home');
  const { games } = useText('shared/names');
  const language = useLanguage();
  const [all, showAll] = useState(false);
  const tables = useSignal(myTables).flatMap((table) => {
    const game = gameNamed(table.game);
    if (!withFriends || !game || !(hasSeat(table) || table.role === 'left') || table.id === soloId(game)) return [];
    return {
      ...table,
      href: `/table/${table.id}`,
      title: games[game],
      icon: table.over ? 'sunrise' : table.role === 'left' ? 'leave' : 'people',
    } as const;
  });
  const others = useSignal(unfinished).map(
    (thing) => ({ ...thing, title: t.unfinished[thing.kind], icon: 'slate' }) as const,
  );
  const open = [...tables, ...others].sort((a, b) => b.seenAt - a.seenAt);
  if (open.length === 0) return null;
  return (
    <section className={styles.section}>
      <h2>{t.myTables}</h2>
      <Tiles>
        {open.slice(0, all ? undefined : SHOWN_AT_FIRST).map(({ href, icon, title, company, seenAt }) => (
          <Tile
            key={href}
            href={href}
            icon={icon}
            title={title}
            hint={
              <span className={styles.oneLine}>
                {dayOf(seenAt, language)}
                {company.length > 0 && ` · ${t.with(allOf(company, language))}`}
              </span>
            }
          />
        ))}
      </Tiles>
      {!all && open.length > SHOWN_AT_FIRST && (
        <Button variant="quiet" onClick={() => showAll(true)}>
          {t.allTables(open.length)}
        </Button>
      )}
    </section>
  );
}
