/** The one thing about the people that matters now. It takes the middle of the bar, so that nothing jumps. */

import type { ReactNode } from 'react';
import type { Wait } from '../../../table/protocol/protocol.ts';
import { CALL_SECONDS } from '../../../table/protocol/protocol.ts';
import { rememberTable } from '../../platform/my-tables.ts';
import { update } from '../../platform/offline/register.ts';
import { useSignal } from '../../platform/signal.ts';
import { useHasLasted, useSecondsUntil } from '../../platform/time.ts';
import { useText } from '../../text/index.ts';
import { Button, Icon, type IconName } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import { holdsUp, mayCall } from '../people/calling.tsx';
import { membersAt } from '../people/members.ts';
import type { Visit } from '../session/visit.ts';
import styles from './frame.module.css';
import type { Sheet } from './sheets.tsx';

/** A command that takes longer than this is waiting for the server's store. */
const SLOW_MS = 3000;
/** Nobody is hurried who thinks for less than this. */
const PATIENCE_MS = 30_000;

interface CallProps {
  visit: Visit;
  session: AnySession;
  open: (sheet: Sheet) => void;
}

const action = (icon: IconName, words: string, act: () => unknown) => (
  <Button variant="quiet" icon={icon} onClick={act}>
    <span className={styles.twoLines}>{words}</span>
  </Button>
);

const note = (icon: IconName, words: string) => (
  <p role="status">
    <Icon name={icon} size={18} />
    <span className={styles.twoLines}>{words}</span>
  </p>
);

function Soon({ at, words }: { at: number; words: (time: string) => string }) {
  const left = useSecondsUntil(at);
  return words(left < 60 ? `${left}\u00a0s` : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`);
}

/** Who is waited for, and below that what will happen when. Only the first line is read aloud, as the second ticks. */
const twoLines = (kind: string, who: string, next: ReactNode) => (
  <p className={styles.waiting} data-wait={kind}>
    <span role="status">{who}</span>
    <span>{next}</span>
  </p>
);

function Waiting({ visit: { connection }, session: { room, nameOf }, wait }: Omit<CallProps, 'open'> & { wait: Wait }) {
  const { waits: t } = useText('people');
  const name = nameOf(wait.member);
  const at = wait.at ?? room.guestsGoOnAt;
  const words = t[wait.outcome ?? 'botFrom'];
  const next = at === null ? t.askHost : <Soon at={connection.localTime(at)} words={words} />;
  return twoLines(wait.for, wait.for === 'host' ? t.hostAway(name) : t.away(name), next);
}

export function useCall({ visit, session, open }: CallProps): ReactNode {
  const t = useText('table');
  const people = useText('people');
  const { game, room, me, view, isHost, mayLead, pending, send, nameOf } = session;
  const slow = useHasLasted(pending[0] ?? null, SLOW_MS);
  const applyUpdate = useSignal(update);
  const over = game.isOver(view);
  const dawdler = room.members.find((one) => holdsUp(session, one) && mayCall(session, one));
  const stalled = useHasLasted(dawdler ? `${dawdler.id} ${session.last?.serial}` : null, PATIENCE_MS);

  if (slow) return note('clock', people.saving);
  const knocker = isHost && room.members.find(({ knocking, present }) => knocking && present);
  if (knocker) return action('person', people.isKnocking(knocker.name), () => open('players'));
  if (over && isHost) return action('repeat', t.newEvening, () => send({ type: 'newEvening' }));
  if (!me && !over) {
    const toDoor = () => rememberTable(visit.venue.id, { role: 'visitor' });
    return room.open ? action('person', t.takeSeat, toDoor) : note('eye', t.watching);
  }
  if (me?.left && me.seat === null && !room.open) return over ? null : note('eye', people.noSeatFree);
  if (me?.left || (me?.standIn && !over)) {
    // Where people have all the seats, coming back is coming anew.
    const given = me.seat === null && game.account === 'bill' && !membersAt(room).some(({ bot }) => bot);
    return action('person', given ? t.takeSeat : t.takeSeatBack, () => send({ type: 'resume' }));
  }
  if (me?.seatAfter && !over) return note('clock', people.seatAfter[me.seatAfter]);

  // The game's own line says who is present but not ready.
  const wait = room.waits.find((each) => room.members.some(({ id, present }) => id === each.member && !present));
  if (wait?.for === 'move' && mayLead) {
    return action('bot', t.botFor(nameOf(wait.member)), () => send({ type: 'standIn', member: wait.member }));
  }
  // On a phone this crowds the purse, so an absent host is named only until the others can go on without them.
  const harmless = wait?.for === 'host' && mayLead && game.account === 'purse';
  if (wait && !harmless) return <Waiting visit={visit} session={session} wait={wait} />;
  const called = room.members.find(({ calledAt, present }) => calledAt !== null && present);
  if (called?.calledAt) {
    const awayAt = visit.connection.localTime(called.calledAt) + CALL_SECONDS * 1000;
    return twoLines('call', people.calling.called(called.name), <Soon at={awayAt} words={people.calling.awayIn} />);
  }
  if (dawdler && stalled && room.deadline === null) {
    return action('chat', people.calling.call(dawdler.name), () => send({ type: 'call', member: dawdler.id }));
  }
  const betweenDeals = over || (room.nextDeal !== null && !me?.ready && session.caughtUp);
  return applyUpdate && betweenDeals ? action('download', people.update, applyUpdate) : null;
}
