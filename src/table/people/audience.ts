/** The devices at a table, and what each of them is told. */
import type { Player, Viewer } from '../../core/game.ts';
import type { Entry, RoomEvent } from '../log/log.ts';
import { beginsEvening, nextDealOf, type TableGame, type TableState } from '../log/state.ts';
import type { TableLog } from '../log/table-log.ts';
import type { Access, Question, RoomView, ServerMessage } from '../protocol/protocol.ts';
import { accessOf } from './door.ts';
import { memberByToken } from './room.ts';
import { noticesOf, roomViewOf, seenFromOutside } from './room-view.ts';
import { isPresent, type Moment, waitsOf } from './waiting.ts';

export interface Device {
  readonly send: (text: string) => void;
  /** `null` before its hello. */
  tokenHash: string | null;
  /** The token that it has asked to go on with. */
  nextTokenHash: string | null;
  protocol: number;
  access: Access;
  viewer: Viewer;
  /** The question that it was last told, as JSON. */
  question: string;
}

export const newDevice = (send: Device['send']): Device => ({
  send,
  tokenHash: null,
  nextTokenHash: null,
  protocol: 1,
  access: 'outside',
  viewer: null,
  question: 'null',
});

/** The command that an entry answers. */
export interface Receipt {
  readonly device: Device;
  readonly id: string;
}

type Update = Extract<ServerMessage, { type: 'update' }>;

export const tell = (device: Device, message: ServerMessage): void => device.send(JSON.stringify(message));

/** Remembers texts for the length of one telling, since a crowd of devices is mostly told the same. */
type Texts = Map<string, string>;

function once(texts: Texts, key: string, message: () => ServerMessage): string {
  const text = texts.get(key) ?? JSON.stringify(message());
  texts.set(key, text);
  return text;
}

const NOT_IN_THE_VIEW: readonly RoomEvent['type'][] = ['commanded', 'drew', 'said', 'movedFor', 'revealed'];

export const changesRoomView = (entry: Entry<TableGame>): boolean =>
  entry.room.some(({ type }) => !NOT_IN_THE_VIEW.includes(type));

const seesTable = ({ access }: Device): boolean => access === 'member' || access === 'watcher';

export class Audience<T extends TableGame> {
  readonly #devices = new Set<Device>();
  readonly #log: TableLog<T>;
  readonly #moment: () => Moment;
  /** What devices last heard of those parts of the room's view that can change without an event of the room. */
  #derived = '';

  constructor(log: TableLog<T>, moment: () => Moment) {
    this.#log = log;
    this.#moment = moment;
  }

  members(): Player[] {
    return [...new Set([...this.#devices].flatMap(({ viewer }) => viewer ?? []))].sort();
  }

  watchers(): number {
    return [...this.#devices].filter(({ viewer }) => viewer === null).length;
  }

  roomView(state = this.#log.position.state): RoomView {
    return roomViewOf(this.#log.id, this.#log.croupier, state, this.#moment());
  }

  add(device: Device): void {
    this.#devices.add(device);
    this.#identify(device);
  }

  has(device: Device): boolean {
    return this.#devices.has(device);
  }

  remove(device: Device): void {
    this.#devices.delete(device);
  }

  /** Looks up who each device is after an entry, and returns those that must be told everything afresh. */
  identifyAfter(entry: Entry<T>): Device[] {
    const newTokens = entry.room.flatMap((event) => (event.type === 'tokenChanged' ? [event.tokenHash] : []));
    const doorMoved = entry.room.some(({ type }) => type === 'door');
    return [...this.#devices].filter((device) => {
      if (newTokens.includes(device.nextTokenHash ?? '')) device.tokenHash = device.nextTokenHash;
      return this.#identify(device) || (seesTable(device) ? beginsEvening(entry) : doorMoved);
    });
  }

  tellState(device: Device, texts: Texts = new Map()): void {
    const { croupier, position } = this.#log;
    const { access, viewer } = device;
    const question = this.#questionFor(device);
    device.question = JSON.stringify(question);
    const text = once(texts, `state ${access} ${viewer}`, () => {
      const state = seesTable(device) ? position.state : seenFromOutside(croupier, position.state.room, viewer);
      const view = croupier.game.view(state.game, viewer);
      const { now } = this.#moment();
      return { type: 'state', now, you: viewer, access, room: this.roomView(state), view, question };
    });
    device.send(text);
  }

  tellRoom(except?: Device): void {
    this.#derivedHasChanged();
    const text = JSON.stringify({ type: 'update', events: [], room: this.roomView() } satisfies ServerMessage);
    for (const device of this.#devices) if (device !== except && seesTable(device)) device.send(text);
  }

  /** Time alone can end a wait. */
  tellRoomIfChanged(): void {
    if (this.#derivedHasChanged()) this.tellRoom();
  }

  tellTime(): void {
    for (const device of this.#devices) tell(device, { type: 'pong', now: this.#moment().now });
  }

  /** Tells of an entry, the sender of its command first. Those in `afresh` get a new `state` instead. */
  tellEntry(entry: Entry<T>, before: TableState<T>, afresh: readonly Device[], receipt?: Receipt): void {
    const notices = noticesOf(before.room, entry.room);
    const roomChanged = this.#derivedHasChanged() || changesRoomView(entry);
    const shared = { ...(roomChanged && { room: this.roomView() }), ...(notices.length > 0 && { notices }) };
    const texts: Texts = new Map();
    const isSender = (device: Device): number => Number(device === receipt?.device);
    for (const device of [...this.#devices].sort((a, b) => isSender(b) - isSender(a))) {
      const done = device === receipt?.device ? receipt.id : undefined;
      if (seesTable(device) && !afresh.includes(device)) {
        this.#tellEvents(device, entry.game, { ...shared, ...(done !== undefined && { done }) }, texts);
        continue;
      }
      if (afresh.includes(device)) this.tellState(device, texts);
      if (done !== undefined) tell(device, { type: 'done', id: done });
    }
  }

  #tellEvents(device: Device, all: Entry<T>['game'], rest: Omit<Update, 'type' | 'events'>, texts: Texts): void {
    const { croupier } = this.#log;
    const unknownAt = all.findIndex((event) => croupier.protocolOf(event) > device.protocol);
    const followable = unknownAt < 0 ? all : all.slice(0, unknownAt);
    // All events are of this table's game, which the compiler cannot see through `T`.
    const events = followable.map((event) => croupier.game.see(event, device.viewer)) as Update['events'];
    if (unknownAt >= 0) {
      // A device of an older protocol jumps over what it could not follow, before its command counts as done.
      const { done, ...others } = rest;
      device.send(once(texts, `before ${unknownAt} ${device.viewer}`, () => ({ type: 'update', events, ...others })));
      this.tellState(device, texts);
      if (done !== undefined) tell(device, { type: 'done', id: done });
      return;
    }
    const question = this.#questionFor(device);
    const told = device.question;
    device.question = JSON.stringify(question);
    const isNew = device.question !== told;
    const update = (): Update => ({ type: 'update', events, ...rest, ...(isNew && { question }) });
    if (rest.done === undefined) device.send(once(texts, `update ${device.viewer} ${isNew}`, update));
    else tell(device, update());
  }

  #questionFor({ access, viewer }: Device): Question | null {
    const { croupier, position } = this.#log;
    const { room, game } = position.state;
    const id = access === 'member' && viewer !== null ? croupier.questionId(game, viewer) : null;
    if (id === null || room.members.some((member) => member.id === viewer && member.left)) return null;
    const legal = croupier.game.legal(croupier.game.view(game, viewer)) as Question['legal'];
    return legal.length > 0 ? { id, legal } : null;
  }

  /** Tells whether the device has become somebody else. */
  #identify(device: Device): boolean {
    const { room } = this.#log.position.state;
    const { access, viewer } = device;
    device.access = accessOf(room, device.tokenHash ?? '');
    const isPerson = device.access === 'member' || device.access === 'knocking';
    device.viewer = isPerson ? (memberByToken(room, device.tokenHash ?? '')?.id ?? null) : null;
    return device.access !== access || device.viewer !== viewer;
  }

  #derivedHasChanged(): boolean {
    const { croupier, position } = this.#log;
    const { room, game } = position.state;
    const before = this.#derived;
    const moment = this.#moment();
    const waits = waitsOf(croupier, position.state, moment);
    const silent = room.members.filter((member) => member.calledAt !== null && !isPresent(member, moment)).length;
    this.#derived = JSON.stringify([croupier.seats(game), nextDealOf(croupier, game), waits, silent]);
    return this.#derived !== before;
  }
}
