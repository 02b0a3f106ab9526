/** Opens a new table, or one from its log. */

import { hashOf } from './fairness/fair-shuffle.ts';
import { GAMES } from './games.ts';
import { Draft } from './log/draft.ts';
import { DamagedLog, type Header, LOG_VERSION, parseHeader, readingEntry } from './log/log.ts';
import { beginning } from './log/state.ts';
import { parseSnapshot, TableLog } from './log/table-log.ts';
import { addBot } from './people/seating.ts';
import type { Ports } from './ports.ts';
import { parseOpening } from './protocol/opening.ts';
import type { OpeningRefusal } from './protocol/protocol.ts';
import { type Hooks, LiveTable, type Table } from './table.ts';
import { doChores } from './turns/chores.ts';
import { join } from './turns/commands.ts';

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
  const draft = new Draft(croupier, start.state, { now: header.at, shuffler: ports.shuffler, awayFor: () => null });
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

/** `null` for an unknown table. Rejects with a `DamagedLog` or a `NewerLog`, or as the store does. */
export async function loadTable(ports: Ports, id: string, hooks: Hooks = {}): Promise<Table | null> {
  const snapshot = parseSnapshot(await ports.store.loadSnapshot(id));
  const texts = await ports.store.read(id, snapshot?.seq ?? 0);
  const headerText = snapshot ? undefined : texts.shift();
  const start =
    headerText === undefined
      ? snapshot
      : readingEntry(0, () => {
          const header = parseHeader(headerText);
          return beginning(GAMES[header.setup.game].croupier, header);
        });
  if (!start) return null;
  const log = new TableLog(id, GAMES[start.state.room.setup.game].croupier, ports.store, start);
  for (const text of texts) log.absorb(text);
  if (!log.position.state.room.nextShuffle) throw new DamagedLog("The table's log ends too early.");
  return new LiveTable(log, ports, hooks);
}
