import { useEffect, useState } from 'react';
import { myTable, myTables } from '../platform/my-tables.ts';
import { useSignal } from '../platform/signal.ts';
import { useText } from '../text/index.ts';
import { ErrorPage, ReloadButton } from '../ui/error-page.tsx';
import { Button, Loading } from '../ui/index.ts';
import { Door } from './arrival/door.tsx';
import { Lobby } from './arrival/lobby.tsx';
import { Expelled, Forget, SignedOut } from './arrival/shut-out.tsx';
import { Frame } from './frame/frame.tsx';
import { useClockStart, useRemembered, useSoloName, useSoloStart } from './session/routines.ts';
import { useSession } from './session/use-session.ts';
import { type Arrival, type Venue, type Visit, visit } from './session/visit.ts';

function AtTable({ visit, arrival }: { visit: Visit; arrival: Arrival }) {
  const session = useSession(visit, arrival);
  const { id } = visit.venue;
  const { game, room, me, access, solo } = session;
  const role = useSignal(myTables).find((table) => table.id === id)?.role;
  useRemembered(id, session);
  useClockStart(visit, session);
  useSoloName(session);
  const starting = useSoloStart(visit, session);

  // The empty table, with its button for the next deal, would only flash up.
  if (starting) return <Loading />;
  if (access === 'expelled') return <Expelled />;
  if (access === 'signedOut') return <SignedOut id={id} />;
  if (!me && (role !== 'watcher' || access !== 'watcher')) return <Door visit={visit} session={session} />;
  const inLobby =
    !solo && !room.started && !game.isOver(session.view) && (game.startsWith !== null || role === 'inviting');
  return (
    <Frame visit={visit} session={session} inLobby={inLobby}>
      {inLobby ? <Lobby session={session} /> : <game.Screen key={room.evening} session={session} />}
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

export function TableScreen({ venue }: { venue: Venue }) {
  const [current, setCurrent] = useState<Visit | null>(null);
  useEffect(() => {
    const started = visit(venue);
    setCurrent(started);
    return started.end;
  }, [venue]);
  return current && <Visiting visit={current} />;
}
