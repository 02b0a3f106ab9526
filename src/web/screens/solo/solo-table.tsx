import { useEffect, useMemo, useState } from 'react';
import type { Dial } from '../../../client/connection.ts';
import { connect } from '../../../client/connection.ts';
import type { GameName, RoomView } from '../../../table/protocol/protocol.ts';
import { loadGame } from '../../games/index.ts';
import { nextSolo, setupLike, soloSetup, usualSetup } from '../../games/setups.ts';
import { rememberTable, soloId } from '../../platform/my-tables.ts';
import { preferences } from '../../platform/preferences.ts';
import type { Venue } from '../../table/session/visit.ts';
import { TableScreen } from '../../table/table-screen.tsx';
import { textOf } from '../../text/index.ts';
import { toast } from '../../ui/index.ts';
import { SOLO_TOKEN, type WorkerReport, type WorkerRequest } from './worker-messages.ts';

const WORKER_FAILED = 1006;

const dialWorker =
  (game: GameName): Dial =>
  ({ opened, received, closed }) => {
    const t = textOf('table');
    const setup = nextSolo.get(game);
    const opening = {
      ...(setup ?? soloSetup(usualSetup(game))),
      name: preferences().name || t.you,
      token: SOLO_TOKEN,
    };
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => closed(WORKER_FAILED);
    worker.onmessage = ({ data }: MessageEvent<WorkerReport | string>) => {
      if (typeof data === 'string') return received(data);
      if (data.type === 'closed') return closed(data.code);
      if (data.type === 'simplerBots') return toast(textOf('table').simplerBots);
      if (!data.kept) toast(t.notKept, 'error');
      nextSolo.delete(game);
      opened();
    };
    worker.postMessage({ opening, afresh: setup !== undefined } satisfies WorkerRequest);
    return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
  };

export default function SoloTable({ game }: { game: GameName }) {
  const [attempt, setAttempt] = useState(0);
  const venue = useMemo((): Venue => {
    const id = soloId(game);
    rememberTable(id, { token: SOLO_TOKEN, game });
    const startAfresh = (like?: RoomView) => {
      nextSolo.set(game, like ? setupLike(like) : soloSetup(usualSetup(game)));
      setAttempt((count) => count + 1);
    };
    return {
      id,
      token: SOLO_TOKEN,
      solo: true,
      // A reload finds the mark, and shows the bill again.
      playNow: !history.state?.visited,
      connect: (listener) => connect({ ...listener, dial: dialWorker(game), token: SOLO_TOKEN, watched: false }),
      loadGame,
      startAfresh,
    };
  }, [game]);
  useEffect(() => history.replaceState({ ...history.state, visited: true }, ''), []);
  return <TableScreen key={attempt} venue={venue} />;
}
