import { useState } from 'react';
import { useLocation } from 'wouter';
import { playersOf } from '../../../../ramser/evening.ts';
import { FEWEST_PLAYERS, RAMSER_RULES } from '../../../../ramser/rules.ts';
import type { Book } from '../../../../slate/evening/book.ts';
import { openBook } from '../../../../slate/evening/people.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { personNamed } from '../../../../slate/person.ts';
import { signed } from '../../../../slate/trail.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, LinkButton, Page } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { dayOf } from '../dates.ts';
import shared from '../slate.module.css';
import { ImportButton } from '../storage/import-button.tsx';
import { askToKeep, StorageWarning } from '../storage/safekeeping.tsx';
import { books, newId, useKept, useKnownPeople } from '../storage/shelves.ts';
import { HouseRules } from './details.tsx';
import { submitting } from './form-dialog.tsx';
import styles from './forms.module.css';
import { type LineUp, LineUpFields, tidyLineUp } from './line-up.tsx';

/** As the last evening ended, since it is mostly the same people at the same butcher's. */
function likeLastTime(last: Book | undefined): LineUp {
  const reading = last && readBook(last);
  const names = reading
    ? playersOf(reading.evening).map(reading.nameOf)
    : Array.from({ length: FEWEST_PLAYERS }, () => '');
  return { names, dealer: names.length - 1, sausages: reading?.evening.larder ?? RAMSER_RULES.sausages };
}

export function SetUp() {
  const t = useText('slate');
  const [, navigate] = useLocation();
  const { occasions, club } = useKept();
  const known = useKnownPeople();
  // An imported evening was played at somebody else's table, by their rules.
  const last = occasions.flatMap((occasion) => occasion.books).find((book) => !book.imported && !book.night);
  const [id] = useState(newId);
  const [lineUp, setLineUp] = useState(() => likeLastTime(last));
  const [rules, setRules] = useState(last ? readBook(last).rules : RAMSER_RULES);
  const [tried, setTried] = useState(false);
  const [first] = useState(occasions.length === 0 && club.members.length === 0);

  async function start(): Promise<void> {
    setTried(true);
    const tidy = tidyLineUp(lineUp);
    if (!tidy) return;
    const details = { date: dayOf(new Date()), title: '', rules: { ...rules, sausages: tidy.sausages } };
    const seated = tidy.names.map((name) => personNamed(known, name));
    const book = openBook({ id, createdAt: Date.now(), pen: null }, details, seated, { dealer: tidy.dealer });
    void askToKeep();
    await books.write(() => (books.byId(id) ? [] : [signed(book, newId())]));
    navigate(`/slate/evening/${id}`, { replace: true });
  }

  return (
    <Page title={first ? t.slate : t.newEvening} back={first ? '/' : '/slate'} surface="wood">
      {first && (
        <Hint>
          <Terms of="ramser">{t.intro}</Terms>
        </Hint>
      )}
      {occasions.length === 0 && <StorageWarning />}
      <form className={styles.form} onSubmit={submitting(start)}>
        <div className={shared.sheet}>
          <LineUpFields lineUp={lineUp} onChange={setLineUp} known={known} dealerLabel={t.firstDealer} tried={tried} />
          <HouseRules rules={rules} onChange={setRules} />
        </div>
        <Button type="submit" variant="primary" size="large" icon="slate" wide className={styles.start}>
          {t.start}
        </Button>
      </form>
      {first && (
        <>
          <LinkButton href="/slate/night/new" icon="people" className={shared.onWood}>
            {t.severalTables}
          </LinkButton>
          <ImportButton />
        </>
      )}
    </Page>
  );
}
