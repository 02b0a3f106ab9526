import { lazy, Suspense } from 'react';
import { Link, useLocation } from 'wouter';
import tabs from '../../games/blackjack/odds/parts.module.css';
import { useText, withText } from '../../text/index.ts';
import { IconButton, Loading, Page, share } from '../../ui/index.ts';
import styles from './check.module.css';

const PARTS = {
  blackjack: { href: '/check', Part: lazy(() => import('./blackjack/part.tsx').then(withText)) },
  ramser: { href: '/check/ramser', Part: lazy(() => import('./ramser/part.tsx').then(withText)) },
  record: { href: '/check/record', Part: lazy(() => import('./record/part.tsx').then(withText)) },
};

type PartName = keyof typeof PARTS;

/** Where each part was left, so that a look at another tab loses nothing. */
const lastPlaces = new Map<PartName, string>();

export default function Screen() {
  const t = useText('check');
  const [place] = useLocation();
  const path = place.split('/').slice(2);
  const [first] = path;
  const current = first === 'ramser' || first === 'record' ? first : 'blackjack';
  const { Part } = PARTS[current];
  lastPlaces.set(current, place);
  const send = <IconButton icon="share" label={t.send} onClick={() => share({ title: t.title, url: location.href })} />;
  return (
    <Page
      title={t.title}
      width="wide"
      surface={current === 'ramser' ? 'wood' : 'baize'}
      className={styles.page}
      actions={current !== 'record' && send}
    >
      <nav className={tabs.tabs} aria-label={t.title}>
        {(Object.keys(PARTS) as PartName[]).map((name) => (
          <Link
            key={name}
            replace
            href={lastPlaces.get(name) ?? PARTS[name].href}
            aria-current={name === current ? 'page' : undefined}
          >
            {t.tabs[name]}
          </Link>
        ))}
      </nav>
      <Suspense fallback={<Loading />}>
        <Part path={current === 'blackjack' ? path : path.slice(1)} />
      </Suspense>
    </Page>
  );
}
