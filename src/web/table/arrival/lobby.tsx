import { rememberTable } from '../../platform/my-tables.ts';
import { useText } from '../../text/index.ts';
import { Button, classes, Panel } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import { membersAt } from '../people/members.ts';
import { Players } from '../people/players.tsx';
import styles from './arrival.module.css';
import { Invitation } from './invitation.tsx';

function Start({ session }: { session: AnySession }) {
  const t = useText('friends');
  const { game, room, isHost, mayLead, pending, send, nameOf } = session;
  const missing = Math.max(0, (game.startsWith ?? 0) - membersAt(room).length);

  function start(): void {
    if (pending.length > 0) return;
    for (let bot = 0; bot < missing; bot++) void send({ type: 'addBot' });
    void send({ type: 'deal', deal: 1 });
  }

  if (game.startsWith === null) {
    return (
      <Button variant="primary" size="large" onClick={() => rememberTable(room.id, { role: 'player' })}>
        {t.toTable}
      </Button>
    );
  }
  // Only the host can add the bots that are missing.
  if (!(missing > 0 ? isHost : mayLead))
    return <p role="status">{room.host === null ? t.noHost : t.hostStarts(nameOf(room.host))}</p>;
  return (
    <Button variant="primary" size="large" onClick={start}>
      {missing > 0 ? t.startWithBots(missing) : t.start}
    </Button>
  );
}

/** Before the first deal: the code to show round, and who has come. */
export function Lobby({ session }: { session: AnySession }) {
  const t = useText('friends');
  const { room } = session;
  return (
    <div className={classes(styles.lobby, session.game.surface === 'wood' && styles.wood)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
      <div className={styles.panels} tabIndex={0}>
        <Panel title={t.invite} paper>
          <Invitation id={room.id} game={room.game} />
        </Panel>
        <Panel title={t.atTableCount(membersAt(room).length)} className={styles.company} aria-live="polite">
          <Players session={session} />
        </Panel>
      </div>
      <div className={styles.start}>
        <Start session={session} />
      </div>
    </div>
  );
}
