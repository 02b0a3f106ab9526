/** The devices at a table, and what each of them is told. */
import type { Player, Viewer } from '../../core/game.ts';
import { known } from '../../core/lists.ts';
import type { TableGame } from '../croupiers/croupier.ts';
import type { Ledger } from '../log/ledger.ts';
import type { Entry, RoomEvent } from '../log/log.ts';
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

const NOT_IN_THE_VIEW: readonly RoomEvent['type'][] = ['commanded', 'drew', 'said', 'movedFor', 'revealed'];

function noticesOf(before: Room, events: readonly RoomEvent[]): Notice[] {
  const notices: Notice[] = [];
  let room = before;
  for (const event of events) {
    if (event.type === 'said' || event.type === 'movedFor') notices.push(event);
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
  readonly #ledger: Ledger<T>;
  readonly #presence: Presence;

  constructor(ledger: Ledger<T>, presence: Presence) {
    this.#ledger = ledger;
    this.#presence = presence;
  }

  members(): Player[] {
    return [...new Set([...this.#devices].flatMap(({ viewer }) => viewer ?? []))].sort();
  }

  watchers(): number {
    return [...this.#devices].filter(({ viewer }) => viewer === null).length;
  }

  /** Lists what is shown, so that tokens and secrets cannot slip in. */
  roomView(): RoomView {
    const { id, croupier, position } = this.#ledger;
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
      // Last, since V8 is many times slower at adding fields after a spread.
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
      device.viewer = memberByToken(this.#ledger.position.state.room, device.tokenHash ?? '')?.id ?? null;
      return device.viewer !== before;
    });
  }

  tellState(device: Device, now: number): void {
    const { croupier, position } = this.#ledger;
    const view = croupier.game.view(position.state.game, device.viewer);
    tell(device, { type: 'state', now, you: device.viewer, room: this.roomView(), view });
  }

  tellRoom(except?: Device): void {
    const text = JSON.stringify({ type: 'update', events: [], room: this.roomView() } satisfies ServerMessage);
    for (const device of this.#devices) if (device !== except) device.send(text);
  }

  /** Tells every device but `except` of an entry. Those who see the same share one text. */
  tellEntry(entry: Entry<T>, before: Room, except: readonly Device[], receipt?: Receipt): void {
    const { game } = this.#ledger.croupier;
    const notices = noticesOf(before, entry.room);
    const roomChanged =
      entry.room.some(({ type }) => !NOT_IN_THE_VIEW.includes(type)) || entry.game.some(({ type }) => type === 'dawn');
    const rest =
      (roomChanged ? `,"room":${JSON.stringify(this.roomView())}` : '') +
      (notices.length > 0 ? `,"notices":${JSON.stringify(notices)}` : '');
    const open = entry.game.map((event) => game.see(event, null));
    const update = (events: string, done = ''): string => `{"type":"update","events":${events}${rest}${done}}`;
    const openEvents = JSON.stringify(open);
    const openUpdate = update(openEvents);
    const tellOne = ({ send, viewer }: Device, done?: string): void => {
      const seen = entry.game.map((event) => game.see(event, viewer));
      if (!seen.every((event, index) => event === open[index])) send(update(JSON.stringify(seen), done));
      else send(done ? update(openEvents, done) : openUpdate);
    };
    if (receipt && this.#devices.has(receipt.device) && !except.includes(receipt.device)) {
      tellOne(receipt.device, `,"done":${JSON.stringify(receipt.id)}`);
    }
    for (const device of this.#devices) if (device !== receipt?.device && !except.includes(device)) tellOne(device);
  }
}
