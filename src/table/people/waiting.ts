/** Who is waited for, and for how long. */
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { GameReader, TableGame, TableState } from '../log/state.ts';
import { CALL_SECONDS, type Wait } from '../protocol/protocol.ts';
import { activeHumans, type Member, memberById, type Room } from './room.ts';

/** Long enough for a reload, so that no deal starts without somebody who is on the way back. */
const RETURN_MILLISECONDS = 10_000;

/** After this the others may go on without the host. They get no other right, since one of them may be a stranger. */
const GO_ON_MILLISECONDS = 20_000;

/** Long enough to send the invitation from another app. */
export const HOST_AWAY_MILLISECONDS = 120_000;

/** The time, and who is at the table then. */
export interface Moment {
  readonly now: number;
  /** Milliseconds since the member last had a device at the table; `null` while they have one. */
  disconnectedFor(member: Player): number | null;
}

export const isPlayedByBot = (member: Member): boolean => member.bot || member.standIn || member.left;

/** When the member went away; `null` while they are present. Ignoring a call counts as going away. */
export function awaySince(member: Member | undefined, { now, disconnectedFor }: Moment): number | null {
  if (!member || member.bot) return null;
  const gone = disconnectedFor(member.id);
  const silentFrom = (member.calledAt ?? Infinity) + CALL_SECONDS * 1000;
  const since = Math.min(gone === null ? Infinity : now - gone, silentFrom);
  return since <= now ? since : null;
}

export const isPresent = (member: Member, moment: Moment): boolean => awaySince(member, moment) === null;

export const awayFor = (member: Member, moment: Moment): number =>
  moment.now - (awaySince(member, moment) ?? moment.now);

/** The moments at which an absence begins, or has lasted long enough to matter. */
export const alarmsOf = (room: Room, moment: Moment): number[] =>
  activeHumans(room).flatMap((member) => {
    const since = awaySince(member, moment);
    if (since === null) return member.calledAt === null ? [] : [member.calledAt + CALL_SECONDS * 1000];
    return [since + RETURN_MILLISECONDS, ...(member.id === room.host ? [since + HOST_AWAY_MILLISECONDS] : [])];
  });

/** Whether the next deal waits until this member is ready. */
export function isAwaited(member: Member, moment: Moment): boolean {
  if (member.seat === null || member.sittingOut || isPlayedByBot(member)) return false;
  return awayFor(member, moment) < RETURN_MILLISECONDS;
}

/** Somebody is ready, so the next deal waits only for the others. */
export const isStarting = <T extends TableGame>(reader: GameReader<T>, state: TableState<T>, moment: Moment): boolean =>
  reader.betweenDeals(state.game) && state.room.members.some((member) => member.ready && isAwaited(member, moment));

export const notYetReady = (room: Room, moment: Moment): Member[] =>
  room.members.filter((member) => !member.ready && isAwaited(member, moment));

export function guestsGoOnAt(room: Room, moment: Moment): number | null {
  const since = awaySince(memberById(room, room.host), moment);
  return since === null ? null : since + GO_ON_MILLISECONDS;
}

function waitForReady(awaited: Member, deadline: number | null, moment: Moment): Wait {
  const member = awaited.id;
  const since = awaySince(awaited, moment);
  if (since !== null && (deadline === null || since + RETURN_MILLISECONDS < deadline)) {
    return { member, for: 'ready', outcome: 'notWaitedFor', at: since + RETURN_MILLISECONDS };
  }
  return { member, for: 'ready', outcome: deadline === null ? null : 'dealStarts', at: deadline };
}

function waitForHost(room: Room, moment: Moment): Wait[] {
  const since = awaySince(memberById(room, room.host), moment);
  if (room.host === null || since === null || !activeHumans(room).some((member) => isPresent(member, moment)))
    return [];
  return [{ member: room.host, for: 'host', outcome: 'hostPasses', at: since + HOST_AWAY_MILLISECONDS }];
}

export function waitsOf<T extends TableGame>(reader: GameReader<T>, state: TableState<T>, moment: Moment): Wait[] {
  const { room, game } = state;
  const at = room.deadline?.at ?? null;
  const moves = reader
    .waitingFor(game)
    .map((id) => known(memberById(room, id), 'member'))
    .filter((member) => !isPresent(member, moment) && !isPlayedByBot(member))
    .map(({ id }): Wait => ({ member: id, for: 'move', outcome: at === null ? null : 'clockMoves', at }));
  const unready = isStarting(reader, state, moment) ? notYetReady(room, moment) : [];
  return [...moves, ...unready.map((member) => waitForReady(member, at, moment)), ...waitForHost(room, moment)];
}

/** Whether anything hangs on this member just now. Much always hangs on the host. */
export function isNeeded<T extends TableGame>(
  reader: GameReader<T>,
  state: TableState<T>,
  member: Member,
  moment: Moment,
): boolean {
  if (member.bot || member.left) return false;
  if (member.id === state.room.host || reader.waitingFor(state.game).includes(member.id)) return true;
  return isStarting(reader, state, moment) && !member.ready && isAwaited(member, moment);
}
