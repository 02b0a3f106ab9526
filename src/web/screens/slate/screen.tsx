import { lazy, useEffect } from 'react';
import { useLocation } from 'wouter';
import { useText, withText } from '../../text/index.ts';
import { LinkButton, Loading, Page, toast } from '../../ui/index.ts';
import { EveningPage } from './evening/evening-page.tsx';
import { SetUp } from './forms/set-up.tsx';
import { useSync } from './night/sync.ts';
import { Overview } from './season/overview.tsx';
import { refresh, useKept } from './storage/shelves.ts';

const NightRoutes = lazy(() => import('./night/routes.tsx').then(withText));
const ClubRoutes = lazy(() => import('./club/routes.tsx').then(withText));

export default function SlateScreen() {
  const t = useText('slate');
  const kept = useKept();
  const [, , part, id] = useLocation()[0].split('/');
  const book = part === 'evening' ? kept.books.find((each) => each.id === id) : undefined;
  useSync(part === 'night' && id !== 'new' ? id : book?.night?.id, kept);
  useEffect(() => void refresh(), []);
  useEffect(() => {
    if (kept.newer) toast(t.newerBooks, 'error');
  }, [kept.newer, t]);

  if (!kept.ready) {
    return (
      <Page title={t.slate} surface="wood">
        <Loading />
      </Page>
    );
  }
  if (book)
    return <EveningPage key={book.id} book={book} night={kept.nights.find((night) => night.id === book.night?.id)} />;
  if (part === 'night' && id) return <NightRoutes />;
  if (part === 'club' || part === 'person') return <ClubRoutes />;
  if (part !== 'evening') {
    const isEmpty = kept.occasions.length === 0 && kept.club.members.length === 0;
    return part === 'new' || isEmpty ? <SetUp /> : <Overview />;
  }
  return (
    <Page title={t.slate} back="/slate" surface="wood">
      <p>{t.noSuchEvening}</p>
      <LinkButton href="/slate" variant="primary">
        {t.toEvenings}
      </LinkButton>
    </Page>
  );
}
