/** The pages under #/slate/night. */
import { Route, Switch } from 'wouter';
import { tablesOf } from '../../../../slate/night/night.ts';
import { useText } from '../../../text/index.ts';
import { LinkButton, Loading, Page } from '../../../ui/index.ts';
import { useKept } from '../storage/shelves.ts';
import { BillPage } from './bill-page.tsx';
import { JoinAsOrganiser, JoinTable } from './join.tsx';
import { DrawAgain, NewNight } from './new-night.tsx';
import { NightPage } from './night-page.tsx';
import { troubleInWords, useFeed } from './sync.ts';

function OneNight({ id, page }: { readonly id: string; readonly page: string | undefined }) {
  const t = useText('night');
  const kept = useKept();
  const feed = useFeed(id);
  const ours = kept.nights.find((night) => night.id === id);
  const night = ours ?? feed.night;
  if (!night) {
    return (
      <Page title={t.clubNight} surface="wood">
        {feed.trouble ? <p role="alert">{troubleInWords(t, feed.trouble)}</p> : <Loading />}
        {feed.trouble && <LinkButton href="/slate">{t.toSlate}</LinkButton>}
      </Page>
    );
  }
  const props = { night, books: tablesOf(night, ours ? kept.books : feed.books), isKept: ours !== undefined };
  if (page === 'draw' && night.access.key) return <DrawAgain {...props} />;
  return page === 'bill' ? <BillPage {...props} /> : <NightPage {...props} />;
}

export default function NightRoutes() {
  return (
    <Switch>
      <Route path="/slate/night/new" component={NewNight} />
      <Route path="/slate/night/:id/table/:table/:secret/:starter?">
        {({ id, table, secret, starter }) => (
          <JoinTable key={secret} id={id} table={Number(table)} secret={secret} starter={starter} />
        )}
      </Route>
      <Route path="/slate/night/:id/organiser/:secret">
        {({ id, secret }) => <JoinAsOrganiser id={id} secret={secret} />}
      </Route>
      <Route path="/slate/night/:id/:page?">{({ id, page }) => <OneNight key={id} id={id} page={page} />}</Route>
    </Switch>
  );
}
