/** Opens a new table, or one from its log. */
import { blackjackCroupier } from './croupiers/blackjack.ts';
import type { Croupier, TableGame } from './croupiers/croupier.ts';
import { ramserCroupier } from './croupiers/ramser.ts';
import { hashOf } from './fairness/fair-shuffle.ts';
import { Draft } from './log/draft.ts';
import { beginning, Ledger, parseSnapshot } from './log/ledger.ts';
import { DamagedLog, type Header, LOG_VERSION, parseHeader, readingEntry } from './log/log.ts';
import { addBot } from './people/seating.ts';
import type { Ports } from './ports.ts';
import { parseOpening } from './protocol/messages.ts';
import type { OpeningRefusal, Setup } from './protocol/protocol.ts';
import { type Hooks, LiveTable, type Table } from './table.ts';
import { doChores } from './turns/chores.ts';
import { join } from './turns/commands.ts';

const croupierFor = ({ game }: Setup): Croupier<TableGame> => (game === 'ramser' ? ramserCroupier : blackjackCroupier);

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
  const croupier = croupierFor(setup);
  const start = beginning(croupier, header);
  const draft = new Draft(croupier, start.state, { now: header.at, shuffler: ports.shuffler, awayFor: () => null });
  draft.commitToSecret();
  const refusal = join(draft, hashOf(token), name);
  if (refusal) return refusal;
  for (let bot = 0; bot < Math.min(bots, croupier.seats(draft.game) - 1); bot++) addBot(draft);
  doChores(draft);

  const first = JSON.stringify(draft.entry());
  await ports.store.append(id, 0, [JSON.stringify(header), first]);
  const ledger = new Ledger(id, croupier, ports.store, start);
  ledger.absorb(first);
  return new LiveTable(ledger, ports, hooks);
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
          return beginning(croupierFor(header.setup), header);
        });
  if (!start) return null;
  const ledger = new Ledger(id, croupierFor(start.state.room.setup), ports.store, start);
  for (const text of texts) ledger.absorb(text);
  if (!ledger.position.state.room.nextShuffle) throw new DamagedLog("The table's log ends too early.");
  return new LiveTable(ledger, ports, hooks);
}
