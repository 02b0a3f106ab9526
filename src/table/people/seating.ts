/** Who gets which seat. */
import type { Player } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { Draft } from '../log/draft.ts';
import type { GameReader, TableGame, TableState } from '../log/state.ts';
import type { MemberView } from '../protocol/protocol.ts';
import { memberByName } from './names.ts';
import { activeHumans, activeMembers, type Member, memberById, type Room, seatedMembers } from './room.ts';

const BOT_NAMES = ['Pizol', 'Säntis', 'Rigi', 'Pilatus', 'Tödi', 'Calanda', 'Eiger'];

export const nextMemberId = (room: Room): Player => `p${room.joins + 1}`;

/** A person always goes before a bot. */
export const hasSeatForPerson = (room: Room, seats: number): boolean => activeHumans(room).length < seats;

function botName(room: Room): string {
  for (let index = 0; ; index++) {
    const name = BOT_NAMES[index] ?? `Bot ${index + 1}`;
    if (!memberByName(room, name)) return name;
  }
}

/** A bot that has played before comes back to its own account. */
export function addBot<T extends TableGame>(draft: Draft<T>): Member {
  const { room } = draft;
  const id = room.members.find(({ bot, left }) => bot && left)?.id ?? nextMemberId(room);
  if (memberById(room, id)) draft.note({ type: 'resumed', member: id });
  else draft.note({ type: 'joined', member: id, name: botName(room), tokenHash: null });
  return known(memberById(draft.room, id), 'bot');
}

/** People come before bots. */
export const waitingMembers = (room: Room): Member[] =>
  activeMembers(room)
    .filter(({ seat }) => seat === null)
    .sort((a, b) => Number(a.bot) - Number(b.bot));

/** Whose seat a waiting member may take: a leaver's, and a person also a bot's. Their own old seat comes first. */
export function seatHolderFor(room: Room, member: Member): Member | undefined {
  const holders = seatedMembers(room).filter(({ left, bot }) => left || (bot && !member.bot));
  return holders.find(({ seat }) => seat === member.lastSeat) ?? holders.find(({ left }) => left) ?? holders.at(-1);
}

export function takeSeatOf<T extends TableGame>(draft: Draft<T>, member: Member, holder: Member): void {
  if (!holder.left) draft.note({ type: 'left', member: holder.id });
  draft.note({ type: 'seated', member: holder.id, seat: null });
  draft.note({ type: 'seated', member: member.id, seat: holder.seat });
  draft.note({ type: 'tookSeat', member: member.id, from: holder.id });
}

/**
 * Frees the seats of those who have left, and seats those who wait, trying `seats` in order.
 * Once `enough` are seated, a person takes a bot's place rather than a further seat.
 */
export function reseat<T extends TableGame>(draft: Draft<T>, seats: readonly number[], enough: number): void {
  for (const { id, left } of seatedMembers(draft.room)) {
    if (left) draft.note({ type: 'seated', member: id, seat: null });
  }
  for (const member of waitingMembers(draft.room)) {
    const seated = seatedMembers(draft.room);
    const bot = seated.length >= enough ? seatHolderFor(draft.room, member) : undefined;
    const free = seats.filter((seat) => seated.every((other) => other.seat !== seat));
    const seat = free.find((each) => each === member.lastSeat) ?? free[0];
    if (bot) takeSeatOf(draft, member, bot);
    else if (seat !== undefined) draft.note({ type: 'seated', member: member.id, seat });
    else if (member.bot) draft.note({ type: 'left', member: member.id });
  }
}

export function seatAfter<T extends TableGame>(
  reader: GameReader<T>,
  { room, game }: TableState<T>,
  member: Member,
): MemberView['seatAfter'] {
  const ahead = member.seat === null && !member.left ? waitingMembers(room).indexOf(member) : -1;
  if (ahead < 0) return null;
  const seated = seatedMembers(room);
  const staying = seated.filter(({ left, bot }) => !left && (!bot || member.bot)).length;
  if (staying + ahead >= reader.seats(game)) return 'vacancy';
  return staying + ahead < seated.length ? 'deal' : reader.addsSeatsAfter;
}
