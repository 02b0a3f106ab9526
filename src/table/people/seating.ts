/** Who gets which seat. */
import type { Player } from '../../core/game.ts';
import { nameKey } from '../../core/names.ts';
import type { Draft } from '../log/draft.ts';
import type { TableGame } from '../log/state.ts';
import { activeHumans, activeMembers, isBot, type Member, type Room, seatedMembers } from './room.ts';

const BOT_NAMES = ['Pizol', 'Säntis', 'Rigi', 'Pilatus', 'Tödi', 'Calanda', 'Eiger'];

/** Everyone who ever joined stays in the room, so their number needs a bound. */
const MOST_MEMBERS = 100;

export const nextMemberId = (room: Room): Player => `p${room.joins + 1}`;

export const memberByName = (room: Room, name: string): Member | undefined =>
  room.members.find((member) => nameKey(member.name) === nameKey(name));

/** A person always goes before a bot. */
export const hasSeatForPerson = (room: Room, seats: number): boolean => activeHumans(room).length < seats;

export const takesNewcomers = (room: Room, seats: number): boolean =>
  hasSeatForPerson(room, seats) && room.members.length < MOST_MEMBERS;

function botName(room: Room): string {
  for (let index = 0; ; index++) {
    const name = BOT_NAMES[index] ?? `Bot ${index + 1}`;
    if (!memberByName(room, name)) return name;
  }
}

export function addBot<T extends TableGame>(draft: Draft<T>): void {
  const { room } = draft;
  const retired = room.members.find((member) => isBot(member) && member.left);
  if (retired) draft.note({ type: 'resumed', member: retired.id });
  else draft.note({ type: 'joined', member: nextMemberId(room), name: botName(room), tokenHash: null });
}

/** People first. */
export const waitingMembers = (room: Room): Member[] =>
  activeMembers(room)
    .filter(({ seat }) => seat === null)
    .sort((a, b) => Number(isBot(a)) - Number(isBot(b)));

export const lastSeatedBot = (room: Room): Member | undefined => seatedMembers(room).findLast(isBot);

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
    const bot = !isBot(member) && seated.length >= enough ? lastSeatedBot(draft.room) : undefined;
    const seat = bot?.seat ?? seats.find((free) => seated.every((other) => other.seat !== free));
    if (bot) {
      draft.note({ type: 'left', member: bot.id });
      draft.note({ type: 'seated', member: bot.id, seat: null });
    }
    if (seat !== undefined) draft.note({ type: 'seated', member: member.id, seat });
    else if (isBot(member)) draft.note({ type: 'left', member: member.id });
  }
}
