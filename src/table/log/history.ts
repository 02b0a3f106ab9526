/** Finished deals, read back from the log: from the nearest bookmark before them, and no further than they reach. */
import { hashOf } from '../fairness/fair-shuffle.ts';
import { applyToRoom } from '../people/bookkeeping.ts';
import { eveningOf, namesOf, type Room } from '../people/room.ts';
import type { GameName, History, Proof, RoomRefusal } from '../protocol/protocol.ts';
import { parseEntry, readingEntry } from './log.ts';
import { type Pace, pagesOf } from './pages.ts';
import { beginsEvening, type TableGame } from './state.ts';
import type { TableLog } from './table-log.ts';

export interface DealRange {
  readonly deal?: number;
  readonly through?: number;
  /** From 1; the present one if it is left out. */
  readonly evening?: number;
}

/** Swedish writes a day as records do. */
const DAYS = new Intl.DateTimeFormat('sv-SE', { timeZone: 'Europe/Zurich' });

/** The table's id opens the table, so a record shows only a hash of it. */
const headingOf = (table: string, evening: number, begunAt: number) => ({
  id: hashOf(`evening:${evening}:${table}`).slice(0, 16),
  date: DAYS.format(begunAt),
});

/** A table has no language, and these read the same in all. */
const CAPTIONS: Record<GameName, string> = { ragaz: 'Bad Ragaz Black Jack', classic: 'Blackjack', ramser: 'Ramser' };

/** The game, and the people who took part in these events. */
function titleOf({ setup, members }: Room, events: readonly object[]): string {
  const players = new Set(events.map(playerIn));
  const people = members.filter(({ id, bot }) => !bot && players.has(id)).map(({ name }) => name);
  return people.length > 0 ? `${CAPTIONS[setup.game]}: ${people.join(', ')}` : CAPTIONS[setup.game];
}

const playerIn = (event: object): unknown => ('player' in event ? event.player : null);

export async function readHistory<T extends TableGame>(
  log: TableLog<T>,
  range: DealRange,
  pace?: Pace,
): Promise<History | RoomRefusal> {
  const { croupier, position } = log;
  const { earlierEvenings, eveningBegunAt } = position.state.room;
  const evenings = [
    ...earlierEvenings,
    { begunAt: eveningBegunAt, deals: croupier.dealsFinished(position.state.game) },
  ];
  const { evening = evenings.length } = range;
  const wanted = evenings[evening - 1];
  if (!wanted) return { code: 'noSuchEvening' };
  const finished = wanted.deals;
  const first = range.deal ?? 0;
  const last = range.through ?? range.deal ?? Math.max(1, finished);
  if (Math.max(first, last) > finished) return { code: 'dealNotFinished', deal: finished + 1 };
  if (last < first) return { code: 'badMessage', detail: 'through: comes before deal' };

  const from = await log.positionBefore(evening, first);
  let { seq } = from;
  let { room, game } = from.state;
  let past = false;
  let start: T['state'] | undefined;
  const events: T['event'][] = [];
  const proofs: Proof[] = [];
  const movedFor: number[] = [];
  for await (const page of pagesOf(log.store, log.id, { from: seq, end: position.seq, pace })) {
    for (const text of page) {
      const entry = readingEntry(seq++, () => parseEntry<T>(text));
      for (const event of entry.room) {
        const isWanted = event.type === 'revealed' && event.deal >= first && eveningOf(room) === evening;
        if (isWanted) proofs.push(...room.liveShuffles);
        room = applyToRoom(room, event);
      }
      if (beginsEvening(entry)) game = croupier.initialState(room.setup.rules);
      past ||= eveningOf(room) > evening;
      const absent = entry.room.find((event) => event.type === 'movedFor')?.member;
      for (const event of past ? [] : entry.game) {
        const deal: number = eveningOf(room) < evening ? -1 : croupier.dealOf(game, event);
        past = deal > last;
        if (past) break;
        if (deal >= first) {
          start ??= game;
          if (playerIn(event) === absent) movedFor.push(events.length);
          events.push(event);
        }
        game = croupier.game.apply(game, event);
      }
      // A bookmark on the way to the first deal was missing or outdated, or the reading would have begun there.
      if (!start && !past) log.saveBookmark({ seq, state: { room, game } });
    }
    // A shoe's secret comes out some deals after the last one that was asked for.
    if (past && (eveningOf(room) > evening || room.liveShuffles.every(({ deal }) => deal > last))) break;
  }
  if (!start) return { code: 'dealNotFinished', deal: 1 };
  if (eveningOf(room) === evening) proofs.push(...room.liveShuffles.map((proof) => ({ ...proof, secret: null })));
  // The game's name, its state and its events belong together, which the compiler cannot see through `T`.
  return {
    game: room.setup.game,
    ...headingOf(log.id, evening, wanted.begunAt),
    title: titleOf(position.state.room, events),
    start,
    events,
    ...(movedFor.length > 0 && { movedFor }),
    names: namesOf(position.state.room),
    proofs: proofs.filter(({ deal }) => deal <= last),
  } as History;
}
