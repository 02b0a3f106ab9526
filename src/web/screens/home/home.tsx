import { type MouseEvent, useId, useState } from 'react';
import type { GameName } from '../../../table/protocol/protocol.ts';
import { GAME_NAMES, GAMES } from '../../games/index.ts';
import { useProgress } from '../../platform/lessons.ts';
import { hasSeat, myTables, soloId } from '../../platform/my-tables.ts';
import { install, update } from '../../platform/offline/register.ts';
import { useServer } from '../../platform/server.ts';
import { useSignal } from '../../platform/signal.ts';
import { useText } from '../../text/index.ts';
import { Button, classes, Hint, Icon, IconButton, LinkButton, useTitle } from '../../ui/index.ts';
import { PlayResponsibly } from '../../ui/responsibly.tsx';
import styles from './home.module.css';
import { OpenTables } from './open-tables.tsx';
import { JoinByCode, LessonOffer, SettingsDialog } from './sheets.tsx';

function GameCard({ game, withFriends }: { game: GameName; withFriends: boolean }) {
  const t = useText('home');
  const title = useText('shared/names').games[game];
  const { Art, surface } = GAMES[game];
  const heading = useId();
  const solo = useSignal(myTables).find(({ id }) => id === soloId(game));
  const isNew = useProgress(game) === undefined && solo === undefined;
  const [offering, setOffering] = useState(false);
  const offer = (event: MouseEvent) => {
    event.preventDefault();
    setOffering(true);
  };
  return (
    <section className={classes(styles.game, surface === 'wood' && 'on-wood')} aria-labelledby={heading}>
      <Art className={styles.art} />
      <div className={styles.about}>
        <h2 id={heading}>{title}</h2>
        <Hint>{t.games[game]}</Hint>
      </div>
      <div className={styles.ways}>
        <LinkButton href={`/solo/${game}`} variant="primary" onClick={isNew ? offer : undefined}>
          {solo && hasSeat(solo) && !solo.over ? t.playOn : t.playNow}
        </LinkButton>
        <LinkButton href={`/new/${game}`}>{withFriends ? t.withFriends : t.houseRules}</LinkButton>
      </div>
      <div className={styles.further}>
        <LinkButton href={`/learn/${game}`} variant="quiet" icon="bulb">
          {t.learn}
        </LinkButton>
        <LinkButton href={`/tools/${game}`} variant="quiet">
          {t.tools[game]} <Icon name="next" size={16} />
        </LinkButton>
      </div>
      {offering && <LessonOffer game={game} title={title} onClose={() => setOffering(false)} />}
    </section>
  );
}

export function Home() {
  const t = useText('home');
  const { absent } = useServer();
  const [sheet, setSheet] = useState<'settings' | 'code' | null>(null);
  const applyUpdate = useSignal(update);
  const installApp = useSignal(install);
  const withFriends = absent !== 'noServer';
  const close = () => setSheet(null);
  useTitle(null);
  return (
    <div className={styles.home}>
      <header className={styles.header}>
        <h1>Spieltisch</h1>
        {withFriends && (
          <Button aria-haspopup="dialog" className={styles.join} onClick={() => setSheet('code')}>
            {t.enterCode}
          </Button>
        )}
        <IconButton icon="settings" label={t.settings} aria-haspopup="dialog" onClick={() => setSheet('settings')} />
        <p>{t.tagline}</p>
      </header>
      <main className={styles.main}>
        {applyUpdate && (
          <p className={styles.notice} role="status">
            <span>{t.newVersion}</span>
            <Button onClick={applyUpdate}>{t.update}</Button>
          </p>
        )}
        <OpenTables withFriends={withFriends} />
        <div className={styles.games}>
          {GAME_NAMES.map((game) => (
            <GameCard key={game} game={game} withFriends={withFriends} />
          ))}
        </div>
        {absent && (
          <p className={styles.notice} role="status">
            <Icon name={withFriends ? 'offline' : 'info'} />
            <span>{t.absent[absent]}</span>
          </p>
        )}
      </main>
      <footer className={styles.footer}>
        {installApp && (
          <Button icon="download" onClick={installApp}>
            {t.install}
          </Button>
        )}
        <PlayResponsibly />
        <Hint>{t.credits}</Hint>
      </footer>
      {sheet === 'settings' && <SettingsDialog onClose={close} />}
      {sheet === 'code' && <JoinByCode onClose={close} />}
    </div>
  );
}
