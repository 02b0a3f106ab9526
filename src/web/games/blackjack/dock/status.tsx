import { lazy, Suspense, useState } from 'react';
import type { BlackjackMove } from '../../../../blackjack/moves.ts';
import { useText, withText } from '../../../text/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { memory } from '../play/memory.ts';
import type { BlackjackSession } from '../session.ts';
import { Prompt, Tool } from './dock.tsx';

const Coach = lazy(() => import('../coach/coach.tsx').then(withText));

/** The coach is off until asked for, and stays on from visit to visit only in solo play. */
export function useCoach({ solo, lesson }: BlackjackSession) {
  const [on, setOn] = useState(() => solo && !lesson && memory.get().coach);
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
}

/** The line above the controls. */
export function Status({ session, coach, prompt, isResult }: StatusProps) {
  const t = useText('blackjack');
  return (
    <>
      <Prompt strong={isResult}>
        <Terms of="blackjack">{prompt}</Terms>
      </Prompt>
      {session.me?.seat != null && !session.lesson && (
        <Tool icon="bulb" aria-pressed={coach.on} onClick={coach.toggle}>
          {t.dock.coach}
        </Tool>
      )}
    </>
  );
}

export const CoachStrip = ({ session, coach }: Pick<StatusProps, 'session' | 'coach'>) => (
  <Suspense>
    <Coach session={session} onAdvice={coach.setAdvice} />
  </Suspense>
);
