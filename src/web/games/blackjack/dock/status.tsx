import { lazy, Suspense, useState } from 'react';
import type { BlackjackMove } from '../../../../blackjack/moves.ts';
import { useText, withText } from '../../../text/index.ts';
import { memory } from '../play/memory.ts';
import type { BlackjackSession } from '../session.ts';
import { Prompt, Tool } from './dock.tsx';

const Coach = lazy(() => import('../coach/coach.tsx').then(withText));

/** The coach is off until asked for, and stays on from visit to visit only in solo play. */
export function useCoach({ solo }: BlackjackSession) {
  const [on, setOn] = useState(() => solo && memory.get().coach);
  const [advice, setAdvice] = useState<BlackjackMove['type'] | null>(null);
  function toggle(): void {
    setOn(!on);
    if (solo) memory.set({ ...memory.get(), coach: !on });
  }
  return { on, toggle, advice, setAdvice };
}

export type CoachSwitch = ReturnType<typeof useCoach>;

interface StatusProps {
  session: BlackjackSession;
  coach: CoachSwitch;
  prompt: string;
  isResult: boolean;
  cardsOut: boolean;
}

/** The line above the controls. While cards are out, a coach who is on takes its place. */
export function Status({ session, coach, prompt, isResult, cardsOut }: StatusProps) {
  const t = useText('blackjack');
  const seated = session.me?.seat != null;
  const coaching = seated && coach.on;
  return (
    <>
      {!(coaching && cardsOut) && <Prompt strong={isResult}>{prompt}</Prompt>}
      {coaching && (
        <div hidden={!cardsOut}>
          <Suspense>
            <Coach session={session} onAdvice={coach.setAdvice} />
          </Suspense>
        </div>
      )}
      {seated && (
        <Tool icon="bulb" aria-pressed={coach.on} onClick={coach.toggle}>
          {t.dock.coach}
        </Tool>
      )}
    </>
  );
}
