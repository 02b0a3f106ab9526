/** Getting up from a table, and leaving other devices behind. */
import { useState } from 'react';
import { useLocation } from 'wouter';
import { newToken, rememberTable } from '../../platform/my-tables.ts';
import { useSignal } from '../../platform/signal.ts';
import { textOf, useText } from '../../text/index.ts';
import { Button, Dialog, LinkButton, Loading, toast } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import type { Visit } from '../session/visit.ts';
import { membersAt } from './members.ts';

interface Props {
  visit: Visit;
  session: AnySession;
  onClose: () => void;
}

export function Leave({ visit, session, onClose }: Props) {
  const { leave: t } = useText('people');
  const table = useText('table');
  const { cancel } = useText('ui');
  const [, navigate] = useLocation();
  const { game, room, view, me, isHost, pending, send } = session;
  const online = useSignal(visit.connection.state) === 'online';
  // Playback may show the leaving later than the table has done it.
  const [left, setLeft] = useState(false);

  async function leave(): Promise<void> {
    if (await send({ type: 'leave' })) return;
    setLeft(true);
    rememberTable(visit.venue.id, { role: 'left' });
    navigate('/');
  }

  if (left || pending.some(({ type }) => type === 'leave')) {
    return (
      <Dialog title={t.waiting} onClose={onClose} footer={!online && <LinkButton href="/">{t.goAnyway}</LinkButton>}>
        {online ? <Loading /> : <p role="status">{t.offline}</p>}
      </Dialog>
    );
  }
  const playing = room.started && me?.seat !== null && !game.isOver(view);
  const heirs = membersAt(room).some(({ id, bot }) => !bot && id !== me?.id);
  const footer = (
    <>
      <Button onClick={onClose}>{cancel}</Button>
      <Button variant="danger" onClick={leave}>
        {table.leaveNow}
      </Button>
    </>
  );
  return (
    <Dialog title={table.leave} onClose={onClose} footer={footer}>
      {playing && (
        <p>
          {room.nextDeal === null && t.inDeal} {t[game.account]}
        </p>
      )}
      <p>
        {isHost && heirs && t.host} {t.back}
      </p>
    </Dialog>
  );
}

/** The new token is kept before the table hears of it, so that a lost answer cannot lock this device out too. */
async function signOutOthers({ venue: { id } }: Visit, { send }: AnySession): Promise<void> {
  const token = newToken();
  rememberTable(id, { nextToken: token });
  const refusal = await send({ type: 'newToken', token });
  rememberTable(id, { nextToken: undefined, ...(!refusal && { token }) });
  if (!refusal) toast(textOf('people').devices.done);
}

export function SignOut({ visit, session, onClose }: Props) {
  const { devices: t } = useText('people');
  const footer = (
    <>
      <Button onClick={onClose}>{t.keep}</Button>
      <Button
        variant="primary"
        onClick={() => {
          onClose();
          void signOutOthers(visit, session);
        }}
      >
        {t.signOut}
      </Button>
    </>
  );
  return (
    <Dialog title={t.title} onClose={onClose} footer={footer}>
      <p>{t.hint}</p>
    </Dialog>
  );
}
