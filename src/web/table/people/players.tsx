import { useState } from 'react';
import type { Player } from '../../../core/game.ts';
import type { MemberView } from '../../../table/protocol/protocol.ts';
import { type Text, useText } from '../../text/index.ts';
import { Button, IconButton, Switch } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import { mayCall } from './calling.tsx';
import { Knock } from './knock.tsx';
import { MemberSheet } from './member-sheet.tsx';
import { formerAccounts, membersAt } from './members.ts';
import styles from './people.module.css';
import { Row } from './row.tsx';

const marksOf = ({ marks, you: pronoun }: Text<'table'>, { you, room, solo }: AnySession, member: MemberView) => [
  member.id === you && member.name !== pronoun && marks.you,
  member.id === room.host && !solo && marks.host,
  member.bot && marks.bot,
  !member.present && marks.away,
  member.standIn && marks.standIn,
  member.sittingOut && marks.sittingOut,
  member.seat === null && marks.waiting,
];

/** Who is at the table, with the host's controls. */
export function Players({ session }: { session: AnySession }) {
  const t = useText('table');
  const { host, calling } = useText('people');
  const { game, room, you, isHost, mayLead, send } = session;
  const [managed, manage] = useState<Player | null>(null);
  const members = membersAt(room);
  const knockers = isHost ? room.members.filter(({ knocking }) => knocking) : [];
  const gone = isHost ? room.members.filter(({ left, bot }) => left && !bot) : [];
  const chosen = isHost && room.members.find(({ id }) => id === managed);
  const mayUnseatBot = !room.started || game.mayUnseatBot(session.view, members.length);
  const more = ({ id, name }: MemberView) => (
    <IconButton icon="next" label={host.manage(name)} aria-haspopup="dialog" onClick={() => manage(id)} />
  );
  return (
    <div className={styles.players}>
      <ul>
        {knockers.map((member) => (
          <Knock key={member.id} session={session} member={member} />
        ))}
        {members.map((member) => {
          const { id, name, bot, present, standIn } = member;
          return (
            <li key={id}>
              <Row member={member} marks={marksOf(t, session, member)}>
                {mayCall(session, member) && (
                  <IconButton
                    icon="chat"
                    label={calling.call(name)}
                    onClick={() => send({ type: 'call', member: id })}
                  />
                )}
                {mayLead && !present && !standIn && room.started && (
                  <IconButton
                    icon="bot"
                    variant="secondary"
                    label={t.botFor(name)}
                    onClick={() => send({ type: 'standIn', member: id })}
                  />
                )}
                {isHost && (bot ? member.seat === null || mayUnseatBot : !present) && (
                  <IconButton
                    icon="close"
                    label={t.remove(name)}
                    onClick={() => send({ type: 'remove', member: id })}
                  />
                )}
                {isHost && !bot && (id !== you || formerAccounts(room, member).length > 0) && more(member)}
              </Row>
            </li>
          );
        })}
      </ul>
      {isHost && members.length < game.seats(room) && (
        <Button icon="plus" onClick={() => send({ type: 'addBot' })}>
          {t.addBot}
        </Button>
      )}
      {gone.length > 0 && (
        <>
          <h3>{host.gone}</h3>
          <ul>
            {gone.map((member) => (
              <li key={member.id}>
                <Row member={member} marks={[member.expelled && host.expelledMark]}>
                  {more(member)}
                </Row>
              </li>
            ))}
          </ul>
        </>
      )}
      {chosen && <MemberSheet session={session} member={chosen} onClose={() => manage(null)} />}
    </div>
  );
}

export function DoorSwitch({ session: { room, pending, isHost, send } }: { session: AnySession }) {
  const { host: t } = useText('people');
  const open = pending.findLast((command) => command.type === 'door')?.open ?? room.doorOpen;
  return (
    <Switch
      label={t.doorOpen}
      hint={open ? t.doorOpenHint : t.doorClosedHint}
      checked={open}
      disabled={!isHost}
      onChange={(wanted) => send({ type: 'door', open: wanted })}
    />
  );
}
