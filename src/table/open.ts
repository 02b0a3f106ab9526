/** Opens a new table, or one from its log. */

import { hashOf } from './fairness/fair-shuffle.ts';
import { GAMES } from './games.ts';
import { LiveTable } from './live-table.ts';
import { Draft } from './log/draft.ts';
import { DamagedLog, type Header, LOG_VERSION, parseHeader, readingEntry } from './log/log.ts';
import { pagesOf } from './log/pages.ts';
import { beginning, type Position, type TableGame } from './log/state.ts';
import { parseSnapshot, TableLog } from './log/table-log.ts';
import { join } from './people/door.ts';
import { addBot } from './people/seating.ts';
import type { Ports, Store } from './ports.ts';
import { parseOpening } from './protocol/opening.ts';
import type { OpeningRefusal } from './protocol/protocol.ts';
import type { Hooks, Table } from './table.ts';
import { doChores } from './turns/chores.ts';

/** `opening` is checked here. Rejects as the store does, with a `Conflict` if the id is taken. */
export async function openTable(
  ports: Ports,
  id: string,
  opening: unknown,
  hooks: Hooks = {},
): Promise<Table | OpeningRefusal> {
  const parsed = parseOpening(opening);
  if ('code' in parsed) return parsed;
  const { name, token, bots, settings, ...setup } = parsed;
  const header: Header = { version: LOG_VERSION, at: ports.clock.now(), setup, settings };
  const { croupier } = GAMES[setup.game];
  const start = beginning(croupier, header);
  const draft = new Draft(croupier, start.state, {
    now: header.at,
    shuffler: ports.shuffler,
    disconnectedFor: () => null,
    entries: 1,
    isFull: false,
  });
  draft.commitToSecret();
  const refusal = join(draft, hashOf(token), name);
  if (refusal) return refusal;
  for (let bot = 0; bot < Math.min(bots, croupier.seats(draft.game) - 1); bot++) addBot(draft);
  doChores(draft);

  const first = JSON.stringify(draft.entry());
  await ports.store.append(id, 0, [JSON.stringify(header), first]);
  const log = new TableLog(id, croupier, ports.store, start);
  log.absorb(first);
  return new LiveTable(log, ports, hooks);
}

async function readBeginning(store: Store, id: string): Promise<Position<TableGame> | null> {
  const [text] = await store.read(id, 0, 1);
  if (text === undefined) return null;
  return readingEntry(0, () => {
    const header = parseHeader(text);
    return beginning(GAMES[header.setup.game].croupier, header);
  });
}

/** `null` for an unknown table. Rejects with a `DamagedLog` or a `NewerLog`, or as the store does. */
export async function loadTable(ports: Ports, id: string, hooks: Hooks = {}): Promise<Table | null> {
  const start = parseSnapshot(await ports.store.loadSnapshot(id)) ?? (await readBeginning(ports.store, id));
  if (!start) return null;
  const log = new TableLog(id, GAMES[start.state.room.setup.game].croupier, ports.store, start);
  for await (const page of pagesOf(ports.store, id, { from: start.seq, pace: hooks.pace })) {
    for (const text of page) {
      log.absorb(text);
      log.saveBookmark(log.position);
    }
  }
  if (!log.position.state.room.nextShuffle) throw new DamagedLog("The table's log ends too early.");
  log.saveSnapshot();
  return new LiveTable(log, ports, hooks);
}
