import { useEffect, useState } from 'react';
import { forgetTable, myTable, myTables, rememberTable } from '../platform/my-tables.ts';
import { useSignal } from '../platform/signal.ts';
import { useText } from '../text/index.ts';
import { ErrorPage, ReloadButton } from '../ui/error-page.tsx';
import { Button, LinkButton, Loading } from '../ui/index.ts';
import { Door } from './arrival/door.tsx';
import { Lobby } from './arrival/lobby.tsx';
import { Frame } from './frame/frame.tsx';
import type { AnySession } from './game.ts';
import { useSession } from './session/use-session.ts';
import { type Arrival, type Venue, type Visit, visit } from './session/visit.ts';

/** Keeps this table's line on the start page current, if it has one. */
function useRemembered(id: string, { game, room, me, view }: AnySession): void {
  const people = room.members.filter((member) => !member.bot && !member.left && member.id !== me?.id);
  const company = people.map(({ name }) => name).join('\n');
  const standing = me && (me.left ? 'left' : 'player');
  const over = game.isOver(view);
  useEffect(() => {
    const role = myTable(id)?.role;
    if (role === undefined) return;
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
  const { game, room, me, solo, send } = session;
  const role = useSignal(myTables).find((table) => table.id === id)?.role;
  useRemembered(id, session);

  const hostToStart = game.startsWith !== null && !room.started;
  useEffect(() => {
    if (solo && hostToStart) void send({ type: 'deal', deal: 1 });
  }, [solo, hostToStart, send]);

  // The empty table, with its button for the next deal, would only flash up.
  if (solo && hostToStart) return <Loading />;
  if (!me && role !== 'watcher') return <Door visit={visit} session={session} />;
  const inLobby = !solo && !game.isOver(session.view) && (hostToStart || (role === 'inviting' && !room.started));
  return (
    <Frame visit={visit} witness={arrival.witness} session={session} inLobby={inLobby}>
      {inLobby ? <Lobby session={session} /> : <game.Screen session={session} />}
    </Frame>
  );
}

function Visiting({ visit }: { visit: Visit }) {
  const t = useText('table');
  const { id, solo, startAfresh } = visit.venue;
  const state = useSignal(visit.connection.state);
  const arrival = useSignal(visit.arrival);
  if (arrival && 'error' in arrival) throw arrival.error;
  switch (state) {
    case 'noSuchTable':
      return <ErrorPage words={t.endings.noSuchTable}>{myTable(id)?.game && <Forget id={id} />}</ErrorPage>;
    case 'tooManyWatchers':
    case 'newerTable':
      return (
        <ErrorPage words={t.endings[state]} icon="warning">
          <ReloadButton />
        </ErrorPage>
      );
    case 'tableDamaged':
      return (
        <ErrorPage words={solo ? t.endings.soloDamaged : t.endings.tableDamaged} icon="warning">
          <ReloadButton />
          {startAfresh && <Button onClick={() => startAfresh()}>{t.afresh}</Button>}
        </ErrorPage>
      );
    default:
      if (arrival) return <AtTable visit={visit} arrival={arrival} />;
      if (state !== 'reconnecting') return <Loading />;
      return (
        <ErrorPage words={solo ? t.endings.soloNotLoaded : t.endings.unreachable} icon="offline">
          {solo && <ReloadButton />}
        </ErrorPage>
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
