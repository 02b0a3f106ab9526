import { type ComponentType, lazy, Suspense } from 'react';
import { Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import type { GameName } from '../../table/protocol.ts';
import { Loading } from '../ui/index.ts';

const screens = Object.entries(
  import.meta.glob<{ default: ComponentType }>('../{slate,practice,odds,strategy,planner}/screen.tsx'),
).map(([file, load]) => ({ path: `/${file.split('/')[1]}/*?`, Screen: lazy(load) }));

const rulesPages = Object.entries(
  import.meta.glob<{ default: ComponentType<{ game: GameName }> }>('../{blackjack,ramser}/rules-page.tsx'),
).flatMap(([file, load]) => {
  const games: GameName[] = file.includes('ramser') ? ['ramser'] : ['ragaz', 'classic'];
  const RulesPage = lazy(load);
  return games.map((game) => ({ game, RulesPage }));
});

/** Routes live in the hash, so that any static host serves them, under any path. */
export function Routes() {
  return (
    <Router hook={useHashLocation}>
      <Suspense fallback={<Loading />}>
        <Switch>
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
        </Switch>
      </Suspense>
    </Router>
  );
}
