/** What devices are shown of a room. Every field is named here, so that tokens and secrets cannot slip in. */
import { known } from '../../core/lists.ts';
import type { RoomEvent } from '../log/log.ts';
import { type GameReader, nextDealOf, type TableGame, type TableState } from '../log/state.ts';
import type { MemberView, Notice, RoomView } from '../protocol/protocol.ts';
import { applyToRoom } from './bookkeeping.ts';
import { emptyRoom, eveningOf, type Room } from './room.ts';
import { hasSeatForPerson, seatAfter } from './seating.ts';
import { awaySince, guestsGoOnAt, type Moment, waitsOf } from './waiting.ts';

export function roomViewOf<T extends TableGame>(
  id: string,
  reader: GameReader<T>,
  state: TableState<T>,
  moment: Moment,
): RoomView {
  const { room, game } = state;
  const members = room.members.map((member): MemberView => {
    const since = awaySince(member, moment);
    return {
      id: member.id,
      name: member.name,
      bot: member.bot,
      seat: member.seat,
      seatAfter: seatAfter(reader, state, member),
      present: since === null,
      awaySince: since,
      calledAt: member.calledAt,
      ready: member.ready,
      sittingOut: member.sittingOut,
      standIn: member.standIn,
      left: member.left,
      knocking: member.knocking,
      expelled: member.expelled,
      waitingBets: member.waitingBets,
    };
  });
  return {
    id,
    openedAt: room.openedAt,
    evening: eveningOf(room),
    eveningBegunAt: room.eveningBegunAt,
    host: room.host,
    settings: room.settings,
    members,
    started: room.started,
    open: hasSeatForPerson(room, reader.seats(game)),
    doorOpen: room.doorOpen,
    nextDeal: nextDealOf(reader, game),
    deadline: room.deadline?.at ?? null,
    waits: waitsOf(reader, state, moment),
    guestsGoOnAt: guestsGoOnAt(room, moment),
    settlement: room.settlement,
    commitment: known(room.nextShuffle, 'commitment').commitment,
    ...room.setup,
  };
}

/** The table as it looks from outside: its game and its rules, and of the people only the one who knocks. */
export function seenFromOutside<T extends TableGame>(reader: GameReader<T>, room: Room, knocker: string | null) {
  const { setup, openedAt, settings, doorOpen, nextShuffle } = room;
  const members = room.members.filter(({ id }) => id === knocker);
  return {
    room: { ...emptyRoom({ setup, at: openedAt, settings }), members, doorOpen, nextShuffle },
    game: reader.initialState(setup.rules),
  };
}

function noticeOf(event: RoomEvent): Notice | null {
  switch (event.type) {
    case 'movedFor':
    case 'tookSeat':
    case 'door':
    case 'settlement':
    case 'betReturned':
    case 'standIn':
      return event;
    case 'called':
      return { type: 'called', member: event.member, by: event.by };
    case 'said':
      return { type: 'said', member: event.member, phrase: event.phrase };
    case 'knocked':
    case 'expelled':
    case 'host':
      return event.member === null ? null : { type: event.type, member: event.member };
    case 'admitted':
      return { type: 'admitted', member: event.member, as: null };
    case 'tokenMoved':
      return { type: 'admitted', member: event.from, as: event.to };
    default:
      return null;
  }
}

export function noticesOf(before: Room, events: readonly RoomEvent[]): Notice[] {
  const notices: Notice[] = [];
  let room = before;
  for (const event of events) {
    const notice = noticeOf(event);
    if (notice) notices.push(notice);
    if (event.type === 'revealed') {
      notices.push(...room.liveShuffles.map((proof) => ({ type: 'shuffle', proof }) as const));
    }
    if (event.type === 'shuffled') {
      const { commitment } = known(room.nextShuffle, 'commitment');
      notices.push({ type: 'shuffle', proof: { deal: event.deal, commitment, entropy: event.entropy, secret: null } });
    }
    if (event.type === 'committed' || event.type === 'shuffled' || event.type === 'revealed') {
      room = applyToRoom(room, event);
    }
  }
  return notices;
}
