import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { lookForUpdate } from '../../platform/offline/register.ts';
import { useSignal } from '../../platform/signal.ts';
import { useHasLasted } from '../../platform/time.ts';
import { useWakeLock } from '../../platform/wake-lock.ts';
import { useText } from '../../text/index.ts';
import { classes, IconButton, useTitle } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import { AreYouThere } from '../people/calling.tsx';
import { Seal } from '../seal/seal.tsx';
import type { Visit } from '../session/visit.ts';
import { ConnectionDot, Countdown } from './bar.tsx';
import { useCall } from './call.tsx';
import styles from './frame.module.css';
import { type Sheet, Sheets } from './sheets.tsx';
import { Slots } from './slots.tsx';

interface FrameProps {
  visit: Visit;
  session: AnySession;
  inLobby: boolean;
  children: ReactNode;
}

/** A connection that is back within this time is not reported as lost. */
const BLIP_MS = 700;
const UPDATE_CHECK_MS = 15 * 60_000;

/** A server is updated by a restart, which ends the connection, so each new connection is a time to look. */
function useUpdates(online: boolean): void {
  const wasOnline = useRef(false);
  useEffect(() => {
    if (!online) return;
    if (wasOnline.current) void lookForUpdate();
    wasOnline.current = true;
    const timer = setInterval(lookForUpdate, UPDATE_CHECK_MS);
    return () => clearInterval(timer);
  }, [online]);
}

/** The bar above a table, and the sheets that open from it. */
export function Frame({ visit, session, inLobby, children }: FrameProps) {
  const t = useText('table');
  const { room, me, solo, caughtUp, pending, deadline } = session;
  const title = useText('shared/names').games[room.game];
  const [sheet, setSheet] = useState<Sheet | null>(visit.venue.justMoved && me ? 'signOut' : null);
  const [bar, setBar] = useState<Element | null>(null);
  const [menu, setMenu] = useState<Element | null>(null);
  const slots = useMemo(() => ({ bar, menu }), [bar, menu]);
  const connection = useSignal(visit.connection.state);
  const down = useHasLasted(connection !== 'online', BLIP_MS);
  const seal = useSignal(visit.seal);
  const call = useCall({ visit, session, open: setSheet });
  useUpdates(connection === 'online');
  useTitle(title);
  useWakeLock();

  return (
    <div
      className={classes(styles.frame, session.game.surface === 'wood' && 'on-wood')}
      data-line={connection}
      data-caught-up={caughtUp && pending.length === 0}
    >
      <header className={styles.bar}>
        <span className={styles.menu}>
          <IconButton icon="menu" label={t.menu} aria-haspopup="dialog" onClick={() => setSheet('menu')} />
          {!solo && <ConnectionDot down={down} />}
        </span>
        <h1 className={styles.title}>{title}</h1>
        <div className={styles.call}>{down ? <p className={styles.down}>{t.reconnecting}</p> : call}</div>
        <div className={styles.slot} ref={setBar} />
        {deadline !== null && !down && <Countdown deadline={deadline} most={room.settings.turnSeconds ?? Infinity} />}
        {!solo && !inLobby && me && !me.left && (
          <IconButton
            icon="chat"
            className={styles.talk}
            label={t.talk}
            aria-haspopup="dialog"
            onClick={() => setSheet('talk')}
          />
        )}
        {seal && <Seal witness={seal.witness} session={session} />}
      </header>
      <main className={classes(styles.stage, inLobby && styles.lobby)}>
        <Slots value={slots}>{children}</Slots>
      </main>
      <Sheets sheet={sheet} open={setSheet} visit={visit} session={session} menuSlot={setMenu} />
      {me?.calledAt != null && !down && <AreYouThere session={session} />}
    </div>
  );
}
