import type { ReactNode } from 'react';
import { rememberTable } from '../../platform/my-tables.ts';
import type { Text } from '../../text/areas.ts';
import { Button, Icon, type IconName } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import type { Visit } from '../session/visit.ts';
import type { Sheet } from './sheets.tsx';

const action = (icon: IconName, words: string, act: () => unknown) => (
  <Button variant="quiet" icon={icon} onClick={act}>
    <span>{words}</span>
  </Button>
);

const note = (icon: IconName, words: string) => (
  <p>
    <Icon name={icon} size={18} />
    <span>{words}</span>
  </p>
);

/** The one thing about the seats that matters now, if any. It takes the middle of the bar, so that nothing jumps. */
export function callFor(t: Text<'table'>, visit: Visit, session: AnySession, open: (sheet: Sheet) => void): ReactNode {
  const { game, room, me, view, isHost, solo, send } = session;
  if (game.isOver(view)) return solo ? action('repeat', t.newEvening, () => open('afresh')) : null;
  if (!me) {
    const toDoor = () => rememberTable(visit.venue.id, { role: 'visitor' });
    return room.open ? action('person', t.takeSeat, toDoor) : note('eye', t.watching);
  }
  if (me.left || me.standIn) return action('person', t.takeSeatBack, () => send({ type: 'resume' }));
  if (me.seat === null) return note('clock', t.seatSoon);
  const awaited = game.waitingFor(view);
  const absent = room.members.find(
    ({ id, present, standIn, left }) => awaited.includes(id) && !present && !standIn && !left,
  );
  if (!absent) return null;
  return isHost
    ? action('bot', t.botFor(absent.name), () => send({ type: 'standIn', member: absent.id }))
    : note('offline', t.isAway(absent.name));
}
