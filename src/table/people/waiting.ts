/** Who is waited for, and for how long. */
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { GameReader, TableGame, TableState } from '../log/state.ts';
import type { Wait } from '../protocol/protocol.ts';
import { activeHumans, type Member, memberById, type Room } from './room.ts';

/** Long enough for a reload, so that no deal starts without somebody who is on the way back. */
export const RETURN_MILLISECONDS = 10_000;

/** After this the others may go on without the host. They get no other right, since one of them may be a stranger. */
const GO_ON_MILLISECONDS = 20_000;

/** Long enough to send the invitation from another app. */
export const HOST_AWAY_MILLISECONDS = 120_000;

/** The time, and who is at the table then. */
export interface Moment {
  readonly now: number;
  /** Milliseconds since the member last had a device at the table; `null` while they have one. */
  awayFor(member: Player): number | null;
}

export const isPlayedByBot = (member: Member): boolean => member.bot || member.standIn || member.left;

export function awaySince(member: Player | null, moment: Moment): number | null {
  const away = member === null ? null : moment.awayFor(member);
  return away === null ? null : moment.now - away;
}

/** Whether the next deal waits until this member is ready. */
export function isAwaited(member: Member, moment: Moment): boolean {
  if (member.seat === null || member.sittingOut || isPlayedByBot(member)) return false;
  return (moment.awayFor(member.id) ?? 0) < RETURN_MILLISECONDS;
}

/** Somebody is ready, so the next deal waits only for the others. */
export const isStarting = <T extends TableGame>(reader: GameReader<T>, state: TableState<T>, moment: Moment): boolean =>
  reader.betweenDeals(state.game) && state.room.members.some((member) => member.ready && isAwaited(member, moment));

export const notYetReady = (room: Room, moment: Moment): Member[] =>
  room.members.filter((member) => !member.ready && isAwaited(member, moment));

export function guestsGoOnAt(room: Room, moment: Moment): number | null {
  const since = awaySince(room.host, moment);
  return since === null ? null : since + GO_ON_MILLISECONDS;
}

function waitForReady(member: Player, deadline: number | null, moment: Moment): Wait {
  const since = awaySince(member, moment);
  if (since !== null && (deadline === null || since + RETURN_MILLISECONDS < deadline)) {
    return { member, for: 'ready', outcome: 'notWaitedFor', at: since + RETURN_MILLISECONDS };
  }
  return { member, for: 'ready', outcome: deadline === null ? null : 'dealStarts', at: deadline };
}

function waitForHost(room: Room, moment: Moment): Wait[] {
  const since = awaySince(room.host, moment);
  if (room.host === null || since === null || activeHumans(room).every(({ id }) => moment.awayFor(id) !== null))
    return [];
  return [{ member: room.host, for: 'host', outcome: 'hostPasses', at: since + HOST_AWAY_MILLISECONDS }];
}

export function waitsOf<T extends TableGame>(reader: GameReader<T>, state: TableState<T>, moment: Moment): Wait[] {
  const { room, game } = state;
  const at = room.deadline?.at ?? null;
  const moves = reader
    .waitingFor(game)
    .filter((id) => moment.awayFor(id) !== null && !isPlayedByBot(known(memberById(room, id), 'member')))
    .map((member): Wait => ({ member, for: 'move', outcome: at === null ? null : 'clockMoves', at }));
  const unready = isStarting(reader, state, moment) ? notYetReady(room, moment) : [];
  return [...moves, ...unready.map(({ id }) => waitForReady(id, at, moment)), ...waitForHost(room, moment)];
}
