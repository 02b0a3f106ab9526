import { useState } from 'react';
import { Link } from 'wouter';
import { sumOf } from '../../../../core/lists.ts';
import type { Occasion } from '../../../../slate/club/season.ts';
import { peopleOf } from '../../../../slate/evening/people.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, Icon, LinkButton, Page } from '../../../ui/index.ts';
import { dayInWords } from '../dates.ts';
import { occasionRoute } from '../route-part.ts';
import styles from '../slate.module.css';
import { ImportButton } from '../storage/import-button.tsx';
import { BackupOffer, UnsavedWarning } from '../storage/safekeeping.tsx';
import { useKept } from '../storage/shelves.ts';
import { SeasonTable } from './season-table.tsx';

const FIRST_SHOWN = 10;

const isOver = ({ night, books }: Occasion): boolean =>
  night?.over ?? books.every((book) => readBook(book).evening.over);

function Evening({ occasion }: { readonly occasion: Occasion }) {
  const t = useText('slate');
  const language = useLanguage();
  const { date, title, night, books } = occasion;
  const evenings = books.map((book) => readBook(book).evening);
  const sausages = sumOf(
    evenings.flatMap(({ stretches }) => stretches),
    ({ won }) => won.length,
  );
  const who = night
    ? t.nightOf(books.length)
    : books
        .flatMap(peopleOf)
        .map(({ name }) => name)
        .join(', ');
  return (
    <Link href={occasionRoute(occasion)}>
      <Icon name={night ? 'people' : isOver(occasion) ? 'sunrise' : 'slate'} />
      <span>
        <b>{dayInWords(date, language)}</b>
        <small>{[title, who].filter(Boolean).join(': ')}</small>
        <small>
          {t.summary(
            sumOf(evenings, ({ deals }) => deals),
            sausages,
          )}
          {!isOver(occasion) && `, ${t.notSettled}`}
        </small>
      </span>
      <Icon name="next" />
    </Link>
  );
}

/** Where to go on: to the one slate that this phone writes, or else to the night. */
function routeOn(occasion: Occasion): string {
  const [own, another] = occasion.books.filter((book) => book.pen !== null && !readBook(book).evening.over);
  return own && !another && !occasion.night?.access.key ? `/slate/evening/${own.id}` : occasionRoute(occasion);
}

/** The evenings of this phone, and the season that they make. */
export function Overview() {
  const t = useText('slate');
  const { occasions } = useKept();
  const [all, setAll] = useState(false);
  const [latest] = occasions;
  const running = latest && !isOver(latest) ? latest : undefined;
  return (
    <Page title={t.slate} surface="wood">
      <UnsavedWarning />
      <div className={styles.list}>
        {running && (
          <LinkButton href={routeOn(running)} variant="primary" size="large" icon="play">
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
        <div className={styles.buttons}>
          <LinkButton href="/slate/night/new" icon="cards" className={styles.onWood}>
            {t.clubNight}
          </LinkButton>
          <LinkButton href="/slate/club" icon="people" className={styles.onWood}>
            {t.members}
          </LinkButton>
        </div>
      </div>
      {latest && (
        <>
          <SeasonTable />
          <section className={styles.list}>
            <h2>{t.evenings}</h2>
            <ul className={styles.links}>
              {(all ? occasions : occasions.slice(0, FIRST_SHOWN)).map((occasion) => (
                <li key={occasion.id}>
                  <Evening occasion={occasion} />
                </li>
              ))}
            </ul>
            {!all && occasions.length > FIRST_SHOWN && (
              <Button icon="down" className={styles.onWood} onClick={() => setAll(true)}>
                {t.allEvenings(occasions.length)}
              </Button>
            )}
          </section>
        </>
      )}
      <BackupOffer />
      <ImportButton />
    </Page>
  );
}
