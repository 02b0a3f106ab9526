/** Changes the room as its events say, and judges nothing. */
import type { Player } from '../../core/game.ts';
import { changed, known } from '../../core/lists.ts';
import { MINUTE } from '../limits.ts';
import type { RoomEvent } from '../log/log.ts';
import type { SettlementChange, SettlementTerms } from '../protocol/protocol.ts';
import { type Member, memberById, type Room } from './room.ts';

/** A device sends one command at a time, so a few are enough to know a repeat. */
const COMMANDS_REMEMBERED = 8;

type Event<Type extends RoomEvent['type']> = RoomEvent & { readonly type: Type };

const member = (room: Room, id: Player): Member => known(memberById(room, id), 'member');

const withMember = (room: Room, id: Player, change: Partial<Member>): Room => ({
  ...room,
  members: changed(
    room.members,
    (each) => each.id === id,
    (each) => ({ ...each, ...change }),
  ),
});

const withEveryone = (room: Room, change: (member: Member) => Partial<Member>): Room => ({
  ...room,
  members: room.members.map((each) => ({ ...each, ...change(each) })),
});

function add(room: Room, { type, member: id, name, tokenHash }: Event<'joined' | 'knocked'>): Room {
  const newcomer: Member = {
    id,
    name,
    bot: tokenHash === null,
    tokenHash,
    seat: null,
    lastSeat: null,
    ready: false,
    sittingOut: false,
    standIn: false,
    left: false,
    displaced: false,
    fillsIn: false,
    knocking: type === 'knocked',
    expelled: false,
    calledAt: null,
    played: false,
    purse: null,
    waitingBets: [],
    said: { since: 0, count: 0 },
    commands: [],
    entropy: null,
  };
  return { ...room, members: [...room.members, newcomer], joins: room.joins + 1 };
}

function forget(room: Room, id: Player): Room {
  const { name, lastSeat } = member(room, id);
  const forgotten = lastSeat === null ? room.forgotten : [...room.forgotten, { player: id, name }];
  return { ...room, members: room.members.filter((each) => each.id !== id), forgotten };
}

function takeOver(room: Room, id: Player, bot: Player): Room {
  const { name, tokenHash, commands, entropy } = member(room, id);
  const host = room.host === id ? bot : room.host;
  const members = room.members.filter((each) => each.id !== id);
  return withMember({ ...room, members, host }, bot, { name, bot: false, tokenHash, commands, entropy });
}

/** Bars the member's present token. One that is barred already keeps its reason. */
function bar(room: Room, id: Player, why: Room['barred'][number]['why']): Room {
  const { tokenHash, expelled } = member(room, id);
  return tokenHash === null || expelled ? room : { ...room, barred: [...room.barred, { tokenHash, why }] };
}

function admit(room: Room, id: Player): Room {
  const barred = room.barred.filter(({ tokenHash }) => tokenHash !== member(room, id).tokenHash);
  return withMember({ ...room, barred }, id, { knocking: false, expelled: false });
}

/** What the device has sent goes with its token, so that it can still repeat a command, and its entropy counts. */
function moveToken(room: Room, { from, to }: Event<'tokenMoved'>): Room {
  const { tokenHash, commands, entropy } = member(room, from);
  const released = withMember(bar(room, to, 'signedOut'), from, { tokenHash: null, entropy: null });
  return withMember(released, to, { tokenHash, commands, entropy, expelled: false, calledAt: null });
}

function rememberCommand(room: Room, event: Event<'commanded'>): Room {
  const { commands, entropy } = member(room, event.member);
  return withMember(room, event.member, {
    commands: [...commands.slice(1 - COMMANDS_REMEMBERED), event.id],
    entropy: event.entropy ?? entropy,
  });
}

/** The phrases that count against a member's limit at this moment. */
export const saidLately = ({ said }: Member, now: number): Member['said'] =>
  now >= said.since && now < said.since + MINUTE ? said : { since: now, count: 0 };

function countPhrase(room: Room, event: Event<'said'>): Room {
  const { since, count } = saidLately(member(room, event.member), event.at);
  return withMember(room, event.member, { said: { since, count: count + 1 } });
}

const subjectOf = (change: SettlementChange): string => (change.what === 'owe' ? `owe ${change.player}` : change.what);

function changeSettlement({ locked, peoplePayForBots, changes }: SettlementTerms, change: SettlementChange) {
  return {
    locked: change.what === 'lock' ? change.value : locked,
    peoplePayForBots: change.what === 'bots' ? change.value : peoplePayForBots,
    changes: [...changes.filter((earlier) => subjectOf(earlier) !== subjectOf(change)), change],
  };
}

const beginEvening = (room: Room, { at, dealsBefore }: Event<'eveningBegun'>): Room => ({
  ...withEveryone(room, () => ({ ready: false, played: false })),
  earlierEvenings: [...room.earlierEvenings, { begunAt: room.eveningBegunAt, deals: dealsBefore }],
  eveningBegunAt: at,
  settlement: { ...room.settlement, locked: false, changes: [] },
});

function useSecret(room: Room, { deal, entropy, cards }: Event<'shuffled'>): Room {
  const liveShuffles = [...room.liveShuffles, { deal, entropy, ...known(room.nextShuffle, 'secret') }];
  return { ...withEveryone(room, () => ({ entropy: null })), nextShuffle: null, liveShuffles, shoe: cards, drawn: 0 };
}

const GONE = { left: true, fillsIn: false, ready: false, waitingBets: [] } as const;

export function applyToRoom(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case 'joined':
    case 'knocked':
      return add(room, event);
    case 'admitted':
      return admit(room, event.member);
    case 'expelled':
      return withMember(bar(room, event.member, 'expelled'), event.member, { ...GONE, expelled: true });
    case 'forgotten':
      return forget(room, event.member);
    case 'tokenMoved':
      return moveToken(room, event);
    case 'tokenChanged':
      return withMember(bar(room, event.member, 'signedOut'), event.member, { tokenHash: event.tokenHash });
    case 'door':
      return { ...room, doorOpen: event.open };
    case 'renamed':
      return withMember(room, event.member, { name: event.name });
    case 'seated':
      return withMember(room, event.member, { seat: event.seat, ...(event.seat !== null && { lastSeat: event.seat }) });
    case 'tookOver':
      return takeOver(room, event.member, event.bot);
    case 'left':
      return withMember(room, event.member, GONE);
    case 'resumed':
      return withMember(room, event.member, { left: false, displaced: false, standIn: false, sittingOut: false });
    case 'fillsIn':
      return withMember(room, event.member, { fillsIn: true });
    case 'standIn':
      return withMember(room, event.member, { standIn: true, ready: false });
    case 'ready':
    case 'sittingOut':
      return withMember(room, event.member, { [event.type]: event.value });
    case 'purseKept':
      return withMember(room, event.member, { purse: event.purse });
    case 'betsWaiting':
      return withMember(room, event.member, { waitingBets: event.bets });
    case 'betReturned':
      return withMember(room, event.member, { ready: false });
    case 'host':
      return { ...room, host: event.member };
    case 'settings':
      return { ...room, settings: event.settings, deadline: null };
    case 'settlement':
      return { ...room, settlement: changeSettlement(room.settlement, event.change) };
    case 'eveningBegun':
      return beginEvening(room, event);
    case 'dealBegun':
      return { ...withEveryone(room, (m) => ({ ready: false, played: m.played || m.seat !== null })), started: true };
    case 'deadline':
      return { ...room, deadline: event.deadline };
    case 'commanded':
      return rememberCommand(room, event);
    case 'said':
      return countPhrase(room, event);
    case 'called':
      return withMember(room, event.member, { calledAt: event.at });
    case 'answered':
      return withMember(room, event.member, { calledAt: null });
    case 'tookSeat':
      return withMember(room, event.from, { displaced: member(room, event.from).bot });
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
