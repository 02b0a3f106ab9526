import { useMemo, useState } from 'react';
import type { GameName } from '../../../table/protocol/protocol.ts';
import { rememberTable, soloId } from '../../platform/my-tables.ts';
import { preferences } from '../../platform/preferences.ts';
import type { Dial } from '../../table/connection.ts';
import type { Venue } from '../../table/session/visit.ts';
import { TableScreen } from '../../table/table-screen.tsx';
import { textOf } from '../../text/index.ts';
import { toast } from '../../ui/index.ts';
import { type Report, SOLO_TOKEN, type Summons } from './messages.ts';
import { usualSetup, type Wish, wishes, wishFor } from './wishes.ts';

const WORKER_FAILED = 1006;

const dialWorker =
  (game: GameName): Dial =>
  ({ opened, received, closed }) => {
    const t = textOf('table');
    const wish = wishes.get(game);
    const opening = { ...(wish ?? wishFor(usualSetup(game))), name: preferences().name || t.guest, token: SOLO_TOKEN };
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => closed(WORKER_FAILED);
    worker.onmessage = ({ data }: MessageEvent<Report | string>) => {
      if (typeof data === 'string') return received(data);
      if (data.type === 'closed') return closed(data.code);
      if (!data.kept) toast(t.notKept, 'error');
      wishes.delete(game);
      opened();
    };
    worker.postMessage({ opening, afresh: wish !== undefined } satisfies Summons);
    return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
  };

export default function SoloTable({ game }: { game: GameName }) {
  const [attempt, setAttempt] = useState(0);
  const venue = useMemo((): Venue => {
    const id = soloId(game);
    rememberTable(id, { token: SOLO_TOKEN, game });
    const startAfresh = (wish: Wish = wishFor(usualSetup(game))) => {
      wishes.set(game, wish);
      setAttempt((count) => count + 1);
    };
    return { id, token: SOLO_TOKEN, dial: dialWorker(game), startAfresh };
  }, [game]);
  return <TableScreen key={attempt} venue={venue} />;
}
