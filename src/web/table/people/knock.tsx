import { useState } from 'react';
import type { Player } from '../../../core/game.ts';
import { nameKey } from '../../../core/names.ts';
import type { MemberView } from '../../../table/protocol/protocol.ts';
import { useText } from '../../text/index.ts';
import { Button, Hint, Select } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import { accountsFor } from './members.ts';
import styles from './people.module.css';
import { Row } from './row.tsx';

/** Somebody at the door, for the host to answer. A known name suggests that its owner has lost their device. */
export function Knock({ session: { room, send, nameOf }, member }: { session: AnySession; member: MemberView }) {
  const { host: t, hasLeft } = useText('people');
  const { marks } = useText('table');
  const accounts = accountsFor(room, member);
  const sameName = (other: MemberView) => other.id !== member.id && nameKey(other.name) === nameKey(member.name);
  const [as, setAs] = useState<Player | null>(accounts.find(sameName)?.id ?? null);
  const taken = room.members.some((other) => !other.knocking && sameName(other));
  const options = [
    { value: null, label: t.somebodyNew },
    ...accounts.map(({ id, name, present, left }) => ({
      value: id,
      label: present && !left ? name : `${name} (${left ? hasLeft : marks.away})`,
    })),
  ];
  return (
    <li className={styles.knock}>
      <Row member={member} marks={[t.atDoor, !member.present && marks.away]} />
      {accounts.length > 0 && <Select label={t.whoIsIt} value={as} options={options} onChange={setAs} />}
      {as !== null && <Hint>{t.admitAsHint(nameOf(as))}</Hint>}
      {as === null && (taken || !room.open) && <Hint>{taken ? t.nameTaken : t.noSeat}</Hint>}
      <div className={styles.answers}>
        <Button onClick={() => send({ type: 'remove', member: member.id })}>{t.turnAway}</Button>
        {(as !== null || (room.open && !taken)) && (
          <Button variant="primary" onClick={() => send({ type: 'admit', member: member.id, as: as ?? undefined })}>
            {as === null ? t.admit : t.admitAs(nameOf(as))}
          </Button>
        )}
      </div>
    </li>
  );
}
