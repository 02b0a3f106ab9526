import { useEffect, useState } from 'react';
import { forgetTable, myTable, myTables, rememberTable } from '../platform/my-tables.ts';
import { useSignal } from '../platform/signal.ts';
import { useText } from '../text/index.ts';
import { Button, LinkButton, Loading } from '../ui/index.ts';
import { Mishap, ReloadButton } from '../ui/mishap.tsx';
import { Door } from './arrival/door.tsx';
import { Lobby } from './arrival/lobby.tsx';
import { Frame } from './frame/frame.tsx';
import { type AnySession, isOver } from './games.ts';
import { useSession } from './session/use-session.ts';
import { type Arrival, type Venue, type Visit, visit } from './session/visit.ts';

/** Keeps this table's line on the start page current. */
function useRemembered(id: string, { room, me, view }: AnySession): void {
  const people = room.members.filter((member) => !member.bot && !member.left && member.id !== me?.id);
  const company = people.map(({ name }) => name).join('\n');
  const standing = me && (me.left ? 'left' : 'player');
  const over = isOver(view);
  useEffect(() => {
    const role = myTable(id)?.role ?? 'visitor';
    const stillInviting = role === 'inviting' && standing === 'player' && !room.started;
    rememberTable(id, {
      game: room.game,
      company: company === '' ? [] : company.split('\n'),
      role: stillInviting ? role : (standing ?? (role === 'watcher' ? role : 'visitor')),
      over,
    });
  }, [id, room.game, room.started, company, standing, over]);
}

function AtTable({ visit, arrival }: { visit: Visit; arrival: Arrival }) {
  const session = useSession(visit, arrival);
  const { id } = visit.venue;
  const { room, me, solo, send } = session;
  const role = useSignal(myTables).find((table) => table.id === id)?.role;
  useRemembered(id, session);

  const ramserToStart = room.game === 'ramser' && !room.started;
  useEffect(() => {
    if (solo && ramserToStart) void send({ type: 'deal', deal: 1 });
  }, [solo, ramserToStart, send]);

  // The empty table, with its button for the next deal, would only flash up.
  if (solo && ramserToStart) return <Loading />;
  if (!me && role !== 'watcher') return <Door visit={visit} session={session} />;
  const inLobby = !solo && !isOver(session.view) && (ramserToStart || (role === 'inviting' && !room.started));
  return (
    <Frame visit={visit} session={session} inLobby={inLobby}>
      {inLobby ? <Lobby session={session} /> : <arrival.screen.default session={session} />}
    </Frame>
  );
}

function Visiting({ visit }: { visit: Visit }) {
  const t = useText('table');
  const { id, startAfresh } = visit.venue;
  const line = useSignal(visit.connection.state);
  const arrival = useSignal(visit.arrival);
  if (arrival && 'failure' in arrival) throw arrival.failure;
  switch (line) {
    case 'noSuchTable':
      return <Mishap words={t.endings.noSuchTable}>{myTable(id)?.game && <Forget id={id} />}</Mishap>;
    case 'tooManyWatchers':
    case 'newerTable':
      return (
        <Mishap words={t.endings[line]} icon="warning">
          <ReloadButton />
        </Mishap>
      );
    case 'tableDamaged':
      return (
        <Mishap words={startAfresh ? t.endings.soloDamaged : t.endings.tableDamaged} icon="warning">
          <ReloadButton />
          {startAfresh && <Button onClick={() => startAfresh()}>{t.afresh}</Button>}
        </Mishap>
      );
    default:
      if (arrival) return <AtTable visit={visit} arrival={arrival} />;
      if (line !== 'reconnecting') return <Loading />;
      return (
        <Mishap words={startAfresh ? t.endings.soloNotLoaded : t.endings.unreachable} icon="offline">
          {startAfresh && <ReloadButton />}
        </Mishap>
      );
  }
}

function Forget({ id }: { id: string }) {
  const t = useText('table');
  return (
    <LinkButton href="/" variant="primary" onClick={() => forgetTable(id)}>
      {t.forget}
    </LinkButton>
  );
}

export function TableScreen({ venue }: { venue: Venue }) {
  const [current, setCurrent] = useState<Visit | null>(null);
  useEffect(() => {
    const started = visit(venue);
    setCurrent(started);
    return started.end;
  }, [venue]);
  return current && <Visiting visit={current} />;
}
