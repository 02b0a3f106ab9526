import { useMemo } from 'react';
import type { Command, TableRefusal } from '../../../table/protocol/protocol.ts';
import { currentLanguage } from '../../platform/language.ts';
import { useSignal } from '../../platform/signal.ts';
import { download, playSound, toast } from '../../ui/index.ts';
import type { AnySession } from '../game.ts';
import { refusalWords } from '../refusal-words.ts';
import type { Arrival, Visit } from './visit.ts';

/** The parts of a session that stay the same. */
function actionsOf({ connection, nameOf }: Visit, { game, playback }: Arrival) {
  const { shown, skip, subscribe } = playback;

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

  async function ask(type: 'history' | 'record', deal?: number, through?: number) {
    const answer = await connection.ask({ type, deal, through });
    return answer.type === 'refused' ? tell(answer.refusal) : answer;
  }

  async function record(deal?: number) {
    const answer = await ask('record', deal);
    return answer?.type === 'record' ? answer.text : null;
  }

  return {
    game,
    nameOf,
    send,
    record,
    skip,
    subscribe,
    move: (move) => send({ type: 'move', question: game.question(shown.get().view) ?? 'none', move }),
    async history(deal, through) {
      const answer = await ask('history', deal, through);
      return answer?.type === 'history' ? answer.history : null;
    },
    async exportRecord(deal) {
      const yaml = await record(deal);
      // Swedish writes dates as ISO 8601 does, in local time.
      const day = new Date(shown.get().room.openedAt).toLocaleDateString('sv');
      if (yaml !== null)
        download(`${shown.get().room.game}-${day}${deal === undefined ? '' : `-deal-${deal}`}.yaml`, yaml);
    },
  } satisfies Partial<AnySession>;
}

export function useSession(visit: Visit, arrival: Arrival): AnySession {
  const actions = useMemo(() => actionsOf(visit, arrival), [visit, arrival]);
  const shown = useSignal(arrival.playback.shown);
  const pending = useSignal(visit.connection.pending);
  const talk = useSignal(visit.talk);
  return useMemo(() => {
    const { room, you } = shown;
    return {
      ...actions,
      ...shown,
      pending,
      talk,
      me: room.members.find(({ id }) => id === you) ?? null,
      isHost: you !== null && room.host === you,
      solo: visit.venue.solo,
      deadline: room.deadline === null ? null : visit.connection.localTime(room.deadline),
    };
  }, [actions, shown, pending, talk, visit]);
}
