/** What the host can do about one person. */
import { useState } from 'react';
import type { Player } from '../../../core/game.ts';
import type { Command, MemberView } from '../../../table/protocol/protocol.ts';
import { useText } from '../../text/index.ts';
import { Button, Confirm, Dialog, MenuItem, Select, Switch } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import { formerAccounts } from './members.ts';
import styles from './people.module.css';

interface Props {
  session: AnySession;
  member: MemberView;
  onClose: () => void;
}

function Expel({ session: { room, send }, member, onClose }: Props) {
  const { host: t } = useText('people');
  const [closeDoor, setCloseDoor] = useState(true);
  function expel(): void {
    // The door comes first, so that there is no moment in which to come back under another name.
    if (closeDoor && room.doorOpen) void send({ type: 'door', open: false });
    void send({ type: 'expel', member: member.id });
  }
  return (
    <Confirm title={t.expelTitle(member.name)} action={t.expel} danger onConfirm={expel} onClose={onClose}>
      <p>{t.expelHint(member.name)}</p>
      {room.doorOpen && (
        <Switch label={t.closeDoorToo} hint={t.closeDoorTooHint} checked={closeDoor} onChange={setCloseDoor} />
      )}
    </Confirm>
  );
}

export function MemberSheet({ session, member, onClose }: Props) {
  const { host: t } = useText('people');
  const { room, you, send, nameOf } = session;
  const { id, name, present, left, expelled } = member;
  const [expelling, setExpelling] = useState(false);
  const [as, setAs] = useState<Player | null>(null);
  const lost = formerAccounts(room, member);
  const order = (command: Command) => () => {
    onClose();
    void send(command);
  };
  if (expelling) return <Expel session={session} member={member} onClose={onClose} />;
  return (
    <Dialog title={name} onClose={onClose}>
      {id !== you && (
        <div className={styles.actions}>
          {present && !left && (
            <MenuItem icon="person" hint={t.handOverHint} onClick={order({ type: 'handOver', member: id })}>
              {t.handOver}
            </MenuItem>
          )}
          {expelled ? (
            <MenuItem icon="undo" onClick={order({ type: 'admit', member: id })}>
              {t.letBack}
            </MenuItem>
          ) : (
            <MenuItem icon="leave" aria-haspopup="dialog" onClick={() => setExpelling(true)}>
              {t.expel}
            </MenuItem>
          )}
        </div>
      )}
      {lost.length > 0 && (
        <Select
          label={t.sameAs}
          hint={as === null ? t.sameAsHint : t.admitAsHint(nameOf(as))}
          value={as}
          options={[{ value: null, label: t.nobody }, ...lost.map((other) => ({ value: other.id, label: other.name }))]}
          onChange={setAs}
        />
      )}
      {as !== null && (
        <Button variant="primary" onClick={order({ type: 'admit', member: id, as })}>
          {t.admitAs(nameOf(as))}
        </Button>
      )}
    </Dialog>
  );
}
