/** The devices at a table, and what each of them is told. */
import type { Player, Viewer } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { Entry, RoomEvent } from '../log/log.ts';
import type { TableGame, TableState } from '../log/state.ts';
import type { TableLog } from '../log/table-log.ts';
import type { Notice, RoomView, ServerMessage } from '../protocol/protocol.ts';
import type { Presence } from './presence.ts';
import { applyToRoom, isBot, memberByToken, type Room } from './room.ts';
import { takesNewcomers } from './seating.ts';

export interface Device {
  readonly send: (text: string) => void;
  /** `null` before its hello. */
  tokenHash: string | null;
  viewer: Viewer;
}

/** The command that an entry answers. */
export interface Receipt {
  readonly device: Device;
  readonly id: string;
}

export const tell = (device: Device, message: ServerMessage): void => device.send(JSON.stringify(message));

type Update = ServerMessage & { type: 'update' };

const NOT_IN_THE_VIEW: readonly RoomEvent['type'][] = ['commanded', 'drew', 'said', 'movedFor', 'revealed'];

function noticesOf(before: Room, events: readonly RoomEvent[]): Notice[] {
  const notices: Notice[] = [];
  let room = before;
  for (const event of events) {
    if (event.type === 'said') notices.push({ type: 'said', member: event.member, phrase: event.phrase });
    if (event.type === 'movedFor') notices.push(event);
    if (event.type === 'revealed')
      notices.push(...room.liveShuffles.map((proof) => ({ type: 'shuffle', proof }) as const));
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

export class Audience<T extends TableGame> {
  readonly #devices = new Set<Device>();
  readonly #log: TableLog<T>;
  readonly #presence: Presence;

  constructor(log: TableLog<T>, presence: Presence) {
    this.#log = log;
    this.#presence = presence;
  }

  members(): Player[] {
    return [...new Set([...this.#devices].flatMap(({ viewer }) => viewer ?? []))].sort();
  }

  watchers(): number {
    return [...this.#devices].filter(({ viewer }) => viewer === null).length;
  }

  /** Every field is named here, so that tokens and secrets cannot slip in. */
  roomView(): RoomView {
    const { id, croupier, position } = this.#log;
    const { room, game } = position.state;
    return {
      id,
      openedAt: room.openedAt,
      host: room.host,
      settings: room.settings,
      members: room.members.map((member) => ({
        id: member.id,
        name: member.name,
        bot: isBot(member),
        seat: member.seat,
        present: isBot(member) || this.#presence.has(member.id),
        ready: member.ready,
        sittingOut: member.sittingOut,
        standIn: member.standIn,
        left: member.left,
      })),
      started: room.started,
      open: takesNewcomers(room, croupier.seats(game)),
      deadline: room.deadline?.at ?? null,
      commitment: known(room.nextShuffle, 'commitment').commitment,
      ...room.setup,
    };
  }

  admit(device: Device): void {
    this.#devices.add(device);
  }

  dismiss(device: Device): void {
    this.#devices.delete(device);
  }

  /** Looks up who each device is now, and returns those that have become somebody else. */
  identify(): Device[] {
    return [...this.#devices].filter((device) => {
      const before = device.viewer;
      device.viewer = memberByToken(this.#log.position.state.room, device.tokenHash ?? '')?.id ?? null;
      return device.viewer !== before;
    });
  }

  tellState(device: Device, now: number): void {
    const { croupier, position } = this.#log;
    const view = croupier.game.view(position.state.game, device.viewer);
    tell(device, { type: 'state', now, you: device.viewer, room: this.roomView(), view });
  }

  tellRoom(except?: Device): void {
    const text = JSON.stringify({ type: 'update', events: [], room: this.roomView() } satisfies ServerMessage);
    for (const device of this.#devices) if (device !== except) device.send(text);
  }

  /** Tells every device but `except` of an entry, the sender of its command first. */
  tellEntry(entry: Entry<T>, before: TableState<T>, except: readonly Device[], receipt?: Receipt): void {
    const { croupier, position } = this.#log;
    const notices = noticesOf(before.room, entry.room);
    const roomChanged =
      entry.room.some(({ type }) => !NOT_IN_THE_VIEW.includes(type)) ||
      croupier.seats(before.game) !== croupier.seats(position.state.game);
    const rest = { ...(roomChanged && { room: this.roomView() }), ...(notices.length > 0 && { notices }) };
    const devices = [...this.#devices].filter((device) => !except.includes(device));
    for (const device of devices.sort((a, b) => Number(b === receipt?.device) - Number(a === receipt?.device))) {
      // All events are of this table's game, which the compiler cannot see through `T`.
      const events = entry.game.map((event) => croupier.game.see(event, device.viewer)) as Update['events'];
      tell(device, { type: 'update', events, ...rest, ...(device === receipt?.device && { done: receipt.id }) });
    }
  }
}
