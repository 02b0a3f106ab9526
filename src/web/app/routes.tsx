import { type ComponentType, createElement, lazy, Suspense } from 'react';
import { Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { GAME_NAMES, GAMES } from '../games/index.ts';
import { Home } from '../screens/home/home.tsx';
import { withText } from '../text/index.ts';
import { SafetyNet, UnknownPage } from '../ui/error-page.tsx';
import { Loading } from '../ui/index.ts';

/** Any `screens/NAME/screen.tsx` is served at `#/NAME`. */
const screens = Object.entries(import.meta.glob<{ default: ComponentType }>('../screens/*/screen.tsx')).map(
  ([file, load]) => ({ path: `/${file.split('/')[2]}/*?`, Screen: lazy(() => load().then(withText)) }),
);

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
            <Route path="/table/:id/seat/:token/:move?">
              {({ id, token, move }) => (
                <FriendsTable key={token} id={id} seatToken={token} moving={move !== undefined} />
              )}
            </Route>
            {GAME_NAMES.flatMap((game) => [
              <Route key={`new-${game}`} path={`/new/${game}`}>
                <NewTable game={game} />
              </Route>,
              <Route key={`solo-${game}`} path={`/solo/${game}`}>
                <SoloTable game={game} />
              </Route>,
              <Route key={`rules-${game}`} path={`/rules/${game}`}>
                {createElement(GAMES[game].RulesPage)}
              </Route>,
            ])}
            {screens.map(({ path, Screen }) => (
              <Route key={path} path={path}>
                <Screen />
              </Route>
            ))}
            <Route component={UnknownPage} />
          </Switch>
        </Suspense>
      </SafetyNet>
    </Router>
  );
}
