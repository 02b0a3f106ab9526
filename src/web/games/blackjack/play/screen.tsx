import { lazy, Suspense, useEffect, useState } from 'react';
import type { BlackjackSeen } from '../../../../blackjack/events.ts';
import { stakeOf } from '../../../../blackjack/felt.ts';
import { questionFor, questionId } from '../../../../blackjack/next.ts';
import type { BlackjackView } from '../../../../blackjack/state.ts';
import { InBar, InMenu } from '../../../table/frame/slots.tsx';
import { useBeats } from '../../../table/session/session.ts';
import { useText, withText } from '../../../text/index.ts';
import { announce, Dialog, IconButton, Loading, MenuItem, playSound } from '../../../ui/index.ts';
import { useCoach } from '../dock/status.tsx';
import { Review } from '../review/review.tsx';
import type { BlackjackSession } from '../session.ts';
import { describe } from '../table/calls.ts';
import { companions } from './company.ts';
import { Live } from './live.tsx';
import { soundOf } from './pacing.ts';
import { Purse } from './purse.tsx';
import { useBets } from './use-bets.ts';

export const RulesText = lazy(async () => ({
  default: (await import('../rules/rules-page.tsx').then(withText)).RulesText,
}));

/** Other people's cards and payments would drown out my own; they can be read on the table. */
function concernsMe(event: BlackjackSeen, { felt, viewer }: BlackjackView): boolean {
  if (viewer === null) return true;
  if (event.type === 'settled' || event.type === 'sideBetSettled') return event.player === viewer;
  return !('to' in event) || event.to === 'dealer' || stakeOf(felt, viewer, event.to.box) !== undefined;
}

export function BlackjackScreen({ session }: { session: BlackjackSession }) {
  const t = useText('blackjack');
  const { view, room, you, me, mayMove, pending } = session;
  const bets = useBets(session);
  const coach = useCoach(session);
  const [reviewing, setReviewing] = useState(false);
  const [rules, setRules] = useState(false);

  const answering = pending.some(({ type }) => type === 'move');
  const question =
    (you !== null && mayMove && !answering && !me?.standIn && !me?.left && questionFor(view.felt, you)) || null;
  const asked = question && questionId(view.felt, question.player);
  const withFriends = companions(session).length > 0;
  useEffect(() => {
    if (!asked) return;
    // The others should not wait for somebody who is looking at an old deal.
    setReviewing(false);
    if (withFriends) playSound('turn');
  }, [asked, withFriends]);

  useBeats(session, ({ event, view: after, hurried, movedFor }) => {
    if (hurried || reviewing) return;
    const sound = soundOf(event, you);
    if (sound) playSound(sound);
    const words = concernsMe(event, after) && describe(t, event, after.felt, session.nameOf);
    const moved = movedFor && 'player' in event && event.player === movedFor.member;
    if (words) announce(moved ? `${words} (${t.calls.by[movedFor.by]})` : words);
  });

  const openRules = () => setRules(true);

  return (
    <>
      <Purse session={session} felt={bets.felt} />
      <InBar>
        <IconButton
          icon="history"
          label={t.review.open}
          aria-pressed={reviewing}
          disabled={view.felt.deal === 1}
          onClick={() => setReviewing(!reviewing)}
        />
      </InBar>
      {!session.solo && me && me.seat !== null && (
        <InMenu>
          <MenuItem
            icon={me.sittingOut ? 'play' : 'pause'}
            onClick={() => session.send({ type: 'sitOut', out: !me.sittingOut })}
          >
            {me.sittingOut ? t.dock.sitIn : t.dock.sitOut}
          </MenuItem>
        </InMenu>
      )}
      {reviewing ? (
        <Review session={session} onRules={openRules} onClose={() => setReviewing(false)} />
      ) : (
        <Live session={session} bets={bets} question={question} coach={coach} onRules={openRules} />
      )}
      {rules && (
        <Dialog title={t.rules} wide onClose={() => setRules(false)}>
          <Suspense fallback={<Loading />}>
            <RulesText {...room} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
