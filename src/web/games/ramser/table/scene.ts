/** What the parts of the table need to know about this moment. */
import { useEffect, useEffectEvent, useState } from 'react';
import type { Player } from '../../../../core/game.ts';
import { playersOf } from '../../../../ramser/evening.ts';
import type { RamserEvent, RamserSeen } from '../../../../ramser/events.ts';
import { nextInRamser } from '../../../../ramser/game.ts';
import type { Topic } from '../../../../ramser/moves.ts';
import type { Evening } from '../../../../ramser/state.ts';
import { PACE_FACTOR, usePreferences } from '../../../platform/preferences.ts';
import { useBeats } from '../../../table/session/session.ts';
import type { RamserSession } from '../session.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { type Side, sideOf } from './seating.ts';
import { dealTime } from './timing.ts';

export interface Scene {
  readonly session: RamserSession;
  /** The event that is being acted out, if any. */
  readonly event: RamserSeen | null;
  /** The cards are still flying, and the trump is not yet turned. */
  readonly dealing: boolean;
  readonly waitingFor: { readonly player: Player; readonly topic: Topic } | null;
  /** What the viewer may answer now. */
  readonly asked: Topic | null;
  /** The viewer has a line on the slate. */
  readonly seated: boolean;
  /** Of the deal just finished. */
  readonly outcome: Outcome | null;
  side(player: Player): Side;
}

function useDealing({ last, caughtUp }: RamserSession): boolean {
  const { pace } = usePreferences();
  const [dealt, setDealt] = useState<typeof last>(null);
  const moving = !caughtUp && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const beat = moving && last?.event.type === 'dealt' && !last.hurried ? last : null;
  useEffect(() => {
    if (!beat?.view.mat) return;
    const timer = setTimeout(() => setDealt(beat), dealTime(beat.view.mat) * PACE_FACTOR[pace]);
    return () => clearTimeout(timer);
  }, [beat, pace]);
  return beat !== null && beat !== dealt;
}

/** From the events seen, or, where a load or a lost connection has left a gap in them, from the table's history. */
function useOutcome(session: RamserSession): Outcome | null {
  const { view, history } = session;
  const [seen, setSeen] = useState<{ upTo: Evening | null; events: readonly (RamserSeen | RamserEvent)[] }>({
    upTo: null,
    events: [],
  });
  useBeats(session, ({ event, before, view: { evening } }) =>
    setSeen(({ upTo, events }) => ({
      upTo: evening,
      events: event.type !== 'dealt' && upTo === before.evening ? [...events, event] : [event],
    })),
  );
  const { evening, mat } = view;
  const finished = !mat && evening.deals > 0;
  const outcome = finished && seen.upTo === evening ? outcomeOf(seen.events) : null;
  const load = useEffectEvent(history);
  const lacking = finished && !evening.over && outcome === null ? evening : null;
  useEffect(() => {
    if (!lacking) return;
    let wanted = true;
    load(lacking.deals).then((found) => {
      if (wanted && found) setSeen({ upTo: lacking, events: found.events });
    });
    return () => {
      wanted = false;
    };
  }, [lacking]);
  return outcome;
}

export function useScene(session: RamserSession): Scene {
  const { view, last, caughtUp, mayMove, pending, you, me } = session;
  const dealing = useDealing(session);
  const outcome = useOutcome(session);
  const players = playersOf(view.evening);
  const event = last && !last.hurried && !caughtUp ? last.event : null;
  const next = nextInRamser(view);
  const [player] = next.kind === 'moves' ? next.players : [];
  const waitingFor = next.kind === 'moves' && player !== undefined && !dealing ? { player, topic: next.topic } : null;
  const answering = pending.some(({ type }) => type === 'move');
  return {
    session,
    event,
    dealing,
    waitingFor,
    asked: mayMove && !me?.left && !answering && waitingFor?.player === you ? waitingFor.topic : null,
    seated: you !== null && !me?.left && players.includes(you),
    outcome,
    side: (of) => sideOf(players, you, of),
  };
}
