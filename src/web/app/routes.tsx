import { type ComponentType, lazy, Suspense } from 'react';
import { Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import type { GameName } from '../../table/protocol/protocol.ts';
import { GAMES } from '../platform/my-tables.ts';
import { Home } from '../screens/home/home.tsx';
import { withText } from '../text/index.ts';
import { Loading } from '../ui/index.ts';
import { SafetyNet, UnknownPage } from '../ui/mishap.tsx';

const screens = Object.entries(
  import.meta.glob<{ default: ComponentType }>('../screens/{slate,practice,odds,strategy,planner}/screen.tsx'),
).map(([file, load]) => ({ path: `/${file.split('/')[2]}/*?`, Screen: lazy(() => load().then(withText)) }));

const rulesPages = Object.entries(
  import.meta.glob<{ default: ComponentType<{ game: GameName }> }>('../games/{blackjack,ramser}/rules/rules-page.tsx'),
).flatMap(([file, load]) => {
  const games: GameName[] = file.includes('ramser') ? ['ramser'] : ['ragaz', 'classic'];
  const RulesPage = lazy(() => load().then(withText));
  return games.map((game) => ({ game, RulesPage }));
});

const NewTable = lazy(() => import('../screens/friends/new-table.tsx').then(withText));
const FriendsTable = lazy(() => import('../screens/friends/friends-table.tsx').then(withText));
const SoloTable = lazy(() => import('../screens/solo/solo-table.tsx').then(withText));

/** Routes live in the hash, so that any static host serves them, under any path. */
export function Routes() {
  const [place] = useHashLocation();
  return (
    <Router hook={useHashLocation}>
      <SafetyNet place={place}>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/table/:id">{({ id }) => <FriendsTable key={id} id={id} />}</Route>
            <Route path="/table/:id/seat/:token">
              {({ id, token }) => <FriendsTable key={token} id={id} seatToken={token} />}
            </Route>
            {GAMES.flatMap((game) => [
              <Route key={`new-${game}`} path={`/new/${game}`}>
                <NewTable game={game} />
              </Route>,
              <Route key={`solo-${game}`} path={`/solo/${game}`}>
                <SoloTable game={game} />
              </Route>,
            ])}
            {screens.map(({ path, Screen }) => (
              <Route key={path} path={path}>
                <Screen />
              </Route>
            ))}
            {rulesPages.map(({ game, RulesPage }) => (
              <Route key={game} path={`/rules/${game}`}>
                <RulesPage game={game} />
              </Route>
            ))}
            <Route component={UnknownPage} />
          </Switch>
        </Suspense>
      </SafetyNet>
    </Router>
  );
}
