/** Finished deals, read back from the log: from the nearest bookmark before them, and no further than they reach. */
import { known } from '../../core/lists.ts';
import { applyToRoom, namesOf } from '../people/room.ts';
import type { History, Proof, RoomRefusal } from '../protocol/protocol.ts';
import { parseEntry, readingEntry } from './log.ts';
import { type Pace, pagesOf } from './pages.ts';
import type { TableGame } from './state.ts';
import type { TableLog } from './table-log.ts';

export interface DealRange {
  readonly deal?: number;
  readonly through?: number;
}

export async function readHistory<T extends TableGame>(
  log: TableLog<T>,
  range: DealRange,
  pace?: Pace,
): Promise<History | RoomRefusal> {
  const { croupier, position } = log;
  const finished = croupier.dealsFinished(position.state.game);
  const first = range.deal ?? 0;
  const last = range.through ?? range.deal ?? Math.max(1, finished);
  if (Math.max(first, last) > finished) return { code: 'dealNotFinished', deal: finished + 1 };
  if (last < first) return { code: 'badMessage', detail: 'through: comes before deal' };

  const from = await log.positionBefore(first);
  let { seq } = from;
  let { room, game } = from.state;
  let past = false;
  let start: T['state'] | undefined;
  const events: T['event'][] = [];
  const proofs: Proof[] = [];
  for await (const page of pagesOf(log.store, log.id, { from: seq, end: position.seq, pace })) {
    for (const text of page) {
      const entry = readingEntry(seq++, () => parseEntry<T>(text));
      for (const event of entry.room) {
        if (event.type === 'revealed' && event.deal >= first) proofs.push(...room.liveShuffles);
        room = applyToRoom(room, event);
      }
      for (const event of past ? [] : entry.game) {
        const deal = croupier.dealOf(game, event);
        past = deal > last;
        if (past) break;
        if (deal >= first) {
          start ??= game;
          events.push(event);
        }
        game = croupier.game.apply(game, event);
      }
      // A bookmark on the way to the first deal was missing or outdated, or the reading would have begun there.
      if (!start) log.saveBookmark({ seq, state: { room, game } });
    }
    // A shoe's secret comes out some deals after the last one that was asked for.
    if (past && room.liveShuffles.every(({ deal }) => deal > last)) break;
  }
  proofs.push(...room.liveShuffles.map((proof) => ({ ...proof, secret: null })));
  // The game's name, its state and its events belong together, which the compiler cannot see through `T`.
  return {
    game: room.setup.game,
    start: known(start, 'deal in the log'),
    events,
    names: namesOf(position.state.room),
    proofs: proofs.filter(({ deal }) => deal <= last),
  } as History;
}
