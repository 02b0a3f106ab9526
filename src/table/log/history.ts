/** Finished deals, read back from the log. */
import { known } from '../../core/lists.ts';
import { applyToRoom, namesOf } from '../people/room.ts';
import type { History, Proof, RoomRefusal } from '../protocol/protocol.ts';
import { LOG_VERSION, parseEntry, readingEntry } from './log.ts';
import type { TableGame } from './state.ts';
import { beginning, type Position } from './state.ts';
import type { TableLog } from './table-log.ts';

export interface DealRange {
  readonly deal?: number;
  readonly through?: number;
}

/** A position from before anything of deal `first` had happened. */
function positionBefore<T extends TableGame>(log: TableLog<T>, first: number): Position<T> {
  const { croupier, bookmarks, position } = log;
  const bookmark = bookmarks.findLast(({ state }) => croupier.dealsFinished(state.game) < first - 1);
  const { setup, openedAt, settings } = position.state.room;
  return bookmark ?? beginning(croupier, { version: LOG_VERSION, at: openedAt, setup, settings });
}

export async function readHistory<T extends TableGame>(
  log: TableLog<T>,
  range: DealRange,
): Promise<History | RoomRefusal> {
  const { croupier, position } = log;
  const finished = croupier.dealsFinished(position.state.game);
  const first = range.deal ?? 0;
  const last = range.through ?? range.deal ?? Math.max(1, finished);
  if (Math.max(first, last) > finished) return { code: 'dealNotFinished', deal: finished + 1 };
  if (last < first) return { code: 'badMessage', detail: 'through: comes before deal' };

  const from = positionBefore(log, first);
  const texts = (await log.store.read(log.id, from.seq)).slice(0, position.seq - from.seq);
  let { room, game } = from.state;
  let past = false;
  let start: T['state'] | undefined;
  const events: T['event'][] = [];
  const proofs: Proof[] = [];
  for (const [index, text] of texts.entries()) {
    const entry = readingEntry(from.seq + index, () => parseEntry<T>(text));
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
  }
  proofs.push(...room.liveShuffles.map((proof) => ({ ...proof, secret: null })));
  // The game's name, its state and its events belong together, which the compiler cannot see through `T`.
  return {
    game: room.setup.game,
    start: known(start, 'deal in the log'),
    events,
    names: namesOf(room),
    proofs: proofs.filter(({ deal }) => deal <= last),
  } as History;
}
