import { useEffect } from 'react';
import { useRoute } from 'wouter';
import { useSignal } from '../../platform/signal.ts';
import { useText } from '../../text/index.ts';
import { LinkButton, Loading, Page, toast } from '../../ui/index.ts';
import { EveningPage } from './evening/evening-page.tsx';
import { SetUp } from './forms/set-up.tsx';
import { Overview } from './season/overview.tsx';
import { refresh, shelf } from './storage/shelf.ts';

export default function SlateScreen() {
  const t = useText('slate');
  const { books, unsaved, newer } = useSignal(shelf);
  const [isNew] = useRoute('/slate/new');
  const [isEvening, params] = useRoute('/slate/evening/:id');
  useEffect(() => void refresh(), []);
  useEffect(() => {
    if (newer) toast(t.newerBooks, 'error');
  }, [newer, t]);

  if (!books) {
    return (
      <Page title={t.slate} surface="wood">
        <Loading />
      </Page>
    );
  }
  if (!isEvening) return isNew || books.length === 0 ? <SetUp books={books} /> : <Overview books={books} />;
  const book = books.find(({ id }) => id === params.id);
  if (book) return <EveningPage key={book.id} book={book} unsaved={unsaved.includes(book.id)} />;
  return (
    <Page title={t.slate} back="/slate" surface="wood">
      <p>{t.noSuchEvening}</p>
      <LinkButton href="/slate" variant="primary">
        {t.toEvenings}
      </LinkButton>
    </Page>
  );
}
