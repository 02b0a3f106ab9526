/** All of a table but its game: the members, the clock and the shuffled cards. */
import type { Card } from '../../core/cards.ts';
import type { Player } from '../../core/game.ts';
import { changed, known } from '../../core/lists.ts';
import type { Deadline, Header, RoomEvent } from '../log/log.ts';
import type { History, Proof, Settings, Setup } from '../protocol/protocol.ts';

/** A device sends one command at a time, so a few are enough to know a repeat. */
const COMMANDS_REMEMBERED = 8;

export interface Member {
  readonly id: Player;
  readonly name: string;
  /** `null` for a bot. */
  readonly tokenHash: string | null;
  readonly seat: number | null;
  readonly ready: boolean;
  readonly sittingOut: boolean;
  readonly standIn: boolean;
  readonly left: boolean;
  /** The ids of the member's latest commands. */
  readonly commands: readonly string[];
  /** What this member last sent for the next shuffle. */
  readonly entropy: string | null;
}

export interface Room {
  readonly setup: Setup;
  readonly openedAt: number;
  readonly settings: Settings;
  readonly host: Player | null;
  readonly members: readonly Member[];
  /** How many have ever joined, from which the next id is made. */
  readonly joins: number;
  readonly started: boolean;
  readonly deadline: Deadline | null;
  readonly nextShuffle: { readonly secret: string; readonly commitment: string } | null;
  /** The shuffles whose cards are still in use, with their secrets. */
  readonly liveShuffles: readonly Proof[];
  readonly shoe: readonly Card[];
  readonly drawn: number;
}

export const emptyRoom = ({ setup, at, settings }: Header): Room => ({
  setup,
  openedAt: at,
  settings,
  host: null,
  members: [],
  joins: 0,
  started: false,
  deadline: null,
  nextShuffle: null,
  liveShuffles: [],
  shoe: [],
  drawn: 0,
});

export const isBot = (member: Member): boolean => member.tokenHash === null;

export const memberById = (room: Room, id: Player): Member | undefined => room.members.find((m) => m.id === id);

export const memberByToken = (room: Room, tokenHash: string): Member | undefined =>
  room.members.find((member) => member.tokenHash === tokenHash);

/** The name of everybody who has been at this table, for the history. */
export const namesOf = (room: Room): History['names'] => room.members.map(({ id, name }) => ({ player: id, name }));

/** Seated, or waiting for a seat. */
export const activeMembers = (room: Room): Member[] => room.members.filter(({ left }) => !left);

export const activeHumans = (room: Room): Member[] => activeMembers(room).filter((member) => !isBot(member));

export const seatedMembers = (room: Room): Member[] =>
  room.members.filter(({ seat }) => seat !== null).sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));

const withMember = (room: Room, id: Player, change: Partial<Member>): Room => ({
  ...room,
  members: changed(
    room.members,
    (member) => member.id === id,
    (member) => ({ ...member, ...change }),
  ),
});

const withEveryone = (room: Room, change: Partial<Member>): Room => ({
  ...room,
  members: room.members.map((member) => ({ ...member, ...change })),
});

const NEWCOMER = { seat: null, ready: false, sittingOut: false, standIn: false, left: false, entropy: null } as const;

function takeOver(room: Room, id: Player, bot: Player): Room {
  const { name, tokenHash, commands, entropy } = known(memberById(room, id), 'member');
  const members = room.members.filter((member) => member.id !== id);
  const host = room.host === id ? bot : room.host;
  return withMember({ ...room, members, host }, bot, { name, tokenHash, commands, entropy });
}

function rememberCommand(room: Room, event: RoomEvent & { type: 'commanded' }): Room {
  const { commands, entropy } = known(memberById(room, event.member), 'member');
  return withMember(room, event.member, {
    commands: [...commands.slice(1 - COMMANDS_REMEMBERED), event.id],
    entropy: event.entropy ?? entropy,
  });
}

function useSecret(room: Room, { deal, entropy, cards }: RoomEvent & { type: 'shuffled' }): Room {
  const liveShuffles = [...room.liveShuffles, { deal, entropy, ...known(room.nextShuffle, 'secret') }];
  return { ...withEveryone(room, { entropy: null }), nextShuffle: null, liveShuffles, shoe: cards, drawn: 0 };
}

export function applyToRoom(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case 'joined': {
      const member = { ...NEWCOMER, id: event.member, name: event.name, tokenHash: event.tokenHash, commands: [] };
      return { ...room, members: [...room.members, member], joins: room.joins + 1 };
    }
    case 'renamed':
      return withMember(room, event.member, { name: event.name });
    case 'seated':
      return withMember(room, event.member, { seat: event.seat });
    case 'tookOver':
      return takeOver(room, event.member, event.bot);
    case 'left':
      return withMember(room, event.member, { left: true, ready: false });
    case 'resumed':
      return withMember(room, event.member, { left: false, standIn: false, sittingOut: false });
    case 'standIn':
      return withMember(room, event.member, { standIn: true, ready: false });
    case 'ready':
    case 'sittingOut':
      return withMember(room, event.member, { [event.type]: event.value });
    case 'host':
      return { ...room, host: event.member };
    case 'settings':
      return { ...room, settings: event.settings, deadline: null };
    case 'dealBegun':
      return { ...withEveryone(room, { ready: false }), started: true };
    case 'deadline':
      return { ...room, deadline: event.deadline };
    case 'commanded':
      return rememberCommand(room, event);
    case 'said':
    case 'movedFor':
      return room;
    case 'committed':
      return { ...room, nextShuffle: { secret: event.secret, commitment: event.commitment } };
    case 'shuffled':
      return useSecret(room, event);
    case 'drew':
      return { ...room, drawn: room.drawn + event.count };
    case 'revealed':
      return { ...room, liveShuffles: [], shoe: [], drawn: 0 };
  }
}
