import { useMemo } from 'react';
import type { Command, TableRefusal } from '../../../table/protocol/protocol.ts';
import { currentLanguage } from '../../platform/language.ts';
import { useSignal } from '../../platform/signal.ts';
import { useHasCome } from '../../platform/time.ts';
import { download, playSound, toast } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import { refusalWords } from '../refusal-words.ts';
import type { Arrival, Visit } from './visit.ts';

interface Range {
  readonly deal?: number;
  readonly through?: number;
  readonly evening?: number;
}

/** The parts of a session that stay the same. */
function actionsOf({ connection, nameOf }: Visit, { game, playback }: Arrival) {
  const { shown, skip, goOn, subscribe } = playback;

  function tell(refusal: TableRefusal): null {
    if (refusal.code === 'tooLate') return null;
    toast(refusalWords(game, refusal, currentLanguage(), nameOf), 'error');
    playSound('refuse');
    return null;
  }

  async function send(command: Command) {
    const refusal = await connection.send(command);
    if (refusal) tell(refusal);
    return refusal;
  }

  async function history(range: Range) {
    const answer = await connection.ask({ type: 'history', ...range });
    if (answer.type === 'refused') return tell(answer.refusal);
    return answer.type === 'history' ? answer.history : null;
  }

  async function record(deal?: number, evening?: number) {
    const answer = await connection.ask({ type: 'record', deal, evening });
    if (answer.type === 'refused') return tell(answer.refusal);
    return answer.type === 'record' ? answer.text : null;
  }

  return {
    game,
    nameOf,
    send,
    record,
    skip,
    goOn,
    subscribe,
    move: (move) => send({ type: 'move', question: game.question(shown.get().view) ?? 'none', move }),
    history: (deal, through) => history({ deal, through }),
    earlierEvening: (evening) => history({ evening }),
    async exportRecord(deal, evening) {
      const yaml = await record(deal, evening);
      const { room } = shown.get();
      // Swedish writes dates as ISO 8601 does, in local time.
      const day = new Date(room.eveningBegunAt).toLocaleDateString('sv');
      const part = evening === undefined ? day : `evening-${evening}`;
      if (yaml !== null) download(`${room.game}-${part}${deal === undefined ? '' : `-deal-${deal}`}.yaml`, yaml);
    },
  } satisfies Partial<AnySession>;
}

export function useSession(visit: Visit, arrival: Arrival): AnySession {
  const actions = useMemo(() => actionsOf(visit, arrival), [visit, arrival]);
  const shown = useSignal(arrival.playback.shown);
  const pending = useSignal(visit.connection.pending);
  const talk = useSignal(visit.talk);
  const { guestsGoOnAt } = shown.room;
  const guestsMayLead = useHasCome(guestsGoOnAt === null ? null : visit.connection.localTime(guestsGoOnAt));
  return useMemo(() => {
    const { room, you } = shown;
    const me = room.members.find(({ id, knocking }) => id === you && !knocking) ?? null;
    const isHost = me !== null && room.host === you;
    return {
      ...actions,
      ...shown,
      pending,
      talk,
      me,
      isHost,
      mayLead: isHost || (guestsMayLead && me !== null && !me.left),
      solo: visit.venue.solo,
      lesson: visit.venue.lesson ?? false,
      deadline: room.deadline === null ? null : visit.connection.localTime(room.deadline),
    };
  }, [actions, shown, pending, talk, visit, guestsMayLead]);
}
