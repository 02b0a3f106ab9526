/** A phone can be connected while nobody looks at it. Whoever does not answer a call counts as away. */
import { useEffect } from 'react';
import type { MemberView } from '../../../table/protocol/protocol.ts';
import { useText } from '../../text/index.ts';
import { Button, Dialog, playSound } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';

export const holdsUp = ({ game, view, room }: AnySession, { id }: MemberView): boolean =>
  game.waitingFor(view).includes(id) || room.waits.some(({ member }) => member === id);

export function mayCall(session: AnySession, member: MemberView): boolean {
  const { me, room } = session;
  const { id, bot, present, standIn, left, calledAt } = member;
  if (!me || me.left || id === me.id || bot || standIn || left || !present || calledAt !== null) return false;
  return id === room.host || holdsUp(session, member);
}

export function AreYouThere({ session: { send } }: { session: AnySession }) {
  const { calling: t } = useText('people');
  const answer = () => send({ type: 'say', phrase: 'oneMoment' });
  useEffect(() => {
    playSound('turn');
    // Browsers refuse to buzz, with an error in the console, until the page has been touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  }, []);
  return (
    <Dialog title={t.title} onClose={answer}>
      <p>{t.hint}</p>
      <Button variant="primary" size="large" data-autofocus onClick={answer}>
        {t.here}
      </Button>
    </Dialog>
  );
}
