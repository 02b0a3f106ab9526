import { useCallback, useEffect, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import type { Dial } from '../../../client/connection.ts';
import { connect } from '../../../client/connection.ts';
import { say } from '../../../text/language.ts';
import { loadGame } from '../../games/index.ts';
import { useLanguage } from '../../platform/language.ts';
import { hasSeat, isToken, myTable, myTables, rememberTable } from '../../platform/my-tables.ts';
import { socketAddress, useServer } from '../../platform/server.ts';
import { useSignal } from '../../platform/signal.ts';
import type { Venue } from '../../table/session/visit.ts';
import { TableScreen } from '../../table/table-screen.tsx';
import { useText } from '../../text/index.ts';
import { textIn } from '../../text/store.ts';
import { ErrorPage, UnknownPage } from '../../ui/error-page.tsx';
import { Button, LinkButton, toast } from '../../ui/index.ts';

const dialServer =
  (id: string): Dial =>
  ({ opened, received, closed }) => {
    const socket = new WebSocket(socketAddress(id));
    socket.onopen = opened;
    socket.onmessage = ({ data }) => received(String(data));
    socket.onclose = ({ code }) => closed(code);
    return {
      send: (message) => socket.readyState === WebSocket.OPEN && socket.send(message),
      close: () => socket.close(),
    };
  };

/** Tables whose seat has come by the link for moving it, since this page was loaded. */
const moved = new Set<string>();

function venueAt(id: string, token: string): Venue {
  const dial = dialServer(id);
  return {
    id,
    token,
    solo: false,
    justMoved: moved.delete(id),
    loadGame,
    connect: (listener) => connect({ ...listener, dial, token, watched: true }),
  };
}

/** Takes the seat from a private link, and the secret out of the address bar. */
function SeatFromLink({ id, token, moving }: { id: string; token: string; moving: boolean }) {
  const t = useText('friends');
  const [, navigate] = useLocation();
  const known = myTable(id);
  const wouldLoseSeat = known !== undefined && hasSeat(known) && known.token !== token;
  const take = useCallback(() => {
    if (moving && myTable(id)?.token !== token) moved.add(id);
    rememberTable(id, { token });
    navigate(`/table/${id}`, { replace: true });
  }, [id, token, moving, navigate]);
  useEffect(() => {
    if (!wouldLoseSeat) take();
  }, [wouldLoseSeat, take]);
  return (
    wouldLoseSeat && (
      <ErrorPage words={t.twoSeats} icon="people">
        <LinkButton href={`/table/${id}`} variant="primary">
          {t.keepSeat}
        </LinkButton>
        <Button onClick={take}>{t.swapSeat}</Button>
      </ErrorPage>
    )
  );
}

function AtServer({ id }: { id: string }) {
  const t = useText('friends');
  const language = useLanguage();
  const { absent } = useServer();
  const [first] = useState(() => rememberTable(id));
  // Signing out changes the token, and the device then connects afresh.
  const { token } = useSignal(myTables).find((table) => table.id === id) ?? first;
  const venue = useMemo(() => venueAt(id, token), [id, token]);
  useEffect(() => {
    if (myTables.trouble()) toast(t.seatNotKept, 'error');
  }, [t]);
  if (absent === 'noServer')
    return <ErrorPage words={[t.noServer, say(textIn(language, 'refusals'), { code: absent })]} />;
  return <TableScreen venue={venue} />;
}

interface FriendsTableProps {
  id: string;
  seatToken?: string;
  moving?: boolean;
}

export default function FriendsTable({ id, seatToken, moving = false }: FriendsTableProps) {
  if (seatToken === undefined) return <AtServer id={id} />;
  return isToken(seatToken) ? <SeatFromLink id={id} token={seatToken} moving={moving} /> : <UnknownPage />;
}
