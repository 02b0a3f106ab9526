import { type ReactNode, useMemo, useState } from 'react';
import { useSignal } from '../../platform/signal.ts';
import { useWakeLock } from '../../platform/wake-lock.ts';
import { useText } from '../../text/index.ts';
import { classes, IconButton, useTitle } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import { Seal } from '../seal/seal.tsx';
import type { Witness } from '../seal/witness.ts';
import type { Visit } from '../session/visit.ts';
import { ConnectionDot, Countdown, useDisconnected } from './bar.tsx';
import { callFor } from './call.tsx';
import styles from './frame.module.css';
import { type Sheet, Sheets } from './sheets.tsx';
import { Slots } from './slots.tsx';

interface FrameProps {
  visit: Visit;
  witness: Witness | null;
  session: AnySession;
  inLobby: boolean;
  children: ReactNode;
}

/** The bar above a table, and the sheets that open from it. */
export function Frame({ visit, witness, session, inLobby, children }: FrameProps) {
  const t = useText('table');
  const { room, me, solo, caughtUp, pending, deadline } = session;
  const title = useText('shared/names').games[room.game];
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [bar, setBar] = useState<Element | null>(null);
  const [menu, setMenu] = useState<Element | null>(null);
  const slots = useMemo(() => ({ bar, menu }), [bar, menu]);
  const connection = useSignal(visit.connection.state);
  const down = useDisconnected(connection === 'online');
  useTitle(title);
  useWakeLock();

  const call = down ? <p className={styles.down}>{t.reconnecting}</p> : callFor(t, visit, session, setSheet);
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
        <div className={styles.call}>{call}</div>
        <div className={styles.slot} ref={setBar} />
        {deadline !== null && !down && <Countdown deadline={deadline} />}
        {!solo && !inLobby && me && !me.left && (
          <IconButton icon="chat" label={t.talk} aria-haspopup="dialog" onClick={() => setSheet('talk')} />
        )}
        {witness && <Seal witness={witness} session={session} />}
      </header>
      <main className={classes(styles.stage, inLobby && styles.lobby)}>
        <Slots value={slots}>{children}</Slots>
      </main>
      <Sheets sheet={sheet} open={setSheet} visit={visit} session={session} menuSlot={setMenu} />
    </div>
  );
}
