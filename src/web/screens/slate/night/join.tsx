/** Where a table's QR code leads, and the organiser's link for a second phone. */
import { useEffect, useMemo, useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { playersOf } from '../../../../ramser/evening.ts';
import { readBook } from '../../../../slate/evening/reading.ts';
import { hashOf, withTableKey } from '../../../../slate/night/keys.ts';
import { type Night, tableId } from '../../../../slate/night/night.ts';
import { fromStarter } from '../../../../slate/night/read-starter.ts';
import { compareTrails } from '../../../../slate/trail.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, LinkButton, Loading, Page } from '../../../ui/index.ts';
import { fromRoutePart } from '../route-part.ts';
import shared from '../slate.module.css';
import { ImportButton } from '../storage/import-button.tsx';
import { books, nights, useKept } from '../storage/shelves.ts';
import styles from './night.module.css';
import { takePen } from './pen.ts';
import { sync, troubleInWords, useFeed } from './sync.ts';

/** Puts the night on this phone if it is not here yet, with what the link lets it do. */
const keep = (night: Night, grant: (night: Night) => Night): Promise<unknown> =>
  nights.write(() => [grant(nights.byId(night.id) ?? night)]);

/** Where a weak signal neither answers nor fails, the slate in the link is offered after this time. */
const PATIENCE_MS = 2500;

interface JoinProps {
  readonly id: string;
  readonly table: number;
  readonly secret: string;
  readonly starter: string | undefined;
}

export function JoinTable({ id, table, secret, starter = '' }: JoinProps) {
  const t = useText('night');
  const [, navigate] = useLocation();
  const kept = useKept();
  const feed = useFeed(id);
  const started = useMemo(() => fromStarter(fromRoutePart(starter), id, table, Date.now()), [starter, id, table]);
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const slate = tableId(id, table);
  const ours = kept.books.find((book) => book.id === slate);
  const night = feed.night ?? kept.nights.find((each) => each.id === id) ?? started?.night;
  const theirs = feed.books.find((book) => book.id === slate);
  const book =
    theirs && (!ours || compareTrails(theirs.trail, ours.trail) === 'later') ? theirs : (ours ?? started?.book);
  const lock = feed.night?.tables[table - 1]?.lock;
  const isValid = /^[0-9a-f]{32}$/.test(secret) && (lock === undefined || lock === hashOf(secret));

  async function take(): Promise<void> {
    if (!night || !book) return;
    await keep(night, (plan) => withTableKey(plan, table, secret));
    await books.write(() =>
      book === ours ? [] : [{ ...book, revision: books.byId(slate)?.revision ?? 0, pen: null }],
    );
    await takePen(slate);
    navigate(`/slate/evening/${slate}`, { replace: true });
  }

  function body() {
    if (!feed.tried && night?.online !== false && !(waited && book)) return <Loading />;
    if (!isValid || !night || !book) {
      return (
        <>
          <p role="alert">
            {isValid ? `${t.slateNotHere} ${feed.trouble ? troubleInWords(t, feed.trouble) : ''}` : t.codeOutdated}
          </p>
          {isValid ? <ImportButton /> : <LinkButton href={`/slate/night/${id}`}>{t.toBoard}</LinkButton>}
        </>
      );
    }
    const { evening, nameOf } = readBook(book);
    const isTaken = book.trail.length > 0 && book.pen === null;
    return (
      <>
        <h2>{t.table(table)}</h2>
        <ol className={styles.seated}>
          {playersOf(evening).map((player) => (
            <li key={player} translate="no">
              {nameOf(player)}
            </li>
          ))}
        </ol>
        <Hint>
          {isTaken
            ? `${t.dealsSoFar(evening.deals)} ${t.takeOverMeans}`
            : night.online
              ? t.scorerMeans
              : t.scorerByFile}
        </Hint>
        <Button variant="primary" size="large" icon="edit" onClick={take}>
          {isTaken ? t.takeOver : t.keepIt}
        </Button>
        {night.online && (
          <LinkButton href={`/slate/night/${id}`} variant="quiet">
            {t.onlyWatch}
          </LinkButton>
        )}
      </>
    );
  }

  return (
    <Page title={night?.title || t.clubNight} back="/slate" surface="wood">
      <section className={shared.sheet}>{body()}</section>
    </Page>
  );
}

export function JoinAsOrganiser({ id, secret }: Pick<JoinProps, 'id' | 'secret'>) {
  const t = useText('night');
  const { nights: known } = useKept();
  const feed = useFeed(id);
  const ours = known.find((night) => night.id === id);
  const night = ours ?? feed.night;
  const isValid = hashOf(secret) === id;
  useEffect(() => {
    if (!night || !isValid || night.access.key) return;
    void keep(night, (plan) => ({ ...plan, access: { ...plan.access, key: secret } })).then(() => sync(id));
  }, [night, isValid, id, secret]);
  if (ours?.access.key) return <Redirect to={`/slate/night/${id}`} replace />;
  const complaint = isValid ? !night && feed.trouble && troubleInWords(t, feed.trouble) : t.codeOutdated;
  return (
    <Page title={t.clubNight} back="/slate" surface="wood">
      {complaint ? <p role="alert">{complaint}</p> : <Loading />}
    </Page>
  );
}
