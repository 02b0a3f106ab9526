/** Carries messages between WebSockets and tables, within the limits. */
import type { Writable } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import { parseMessage } from '../table/protocol/messages.ts';
import { CLOSE_CODES } from '../table/protocol/protocol.ts';
import type { Connection, Table } from '../table/table.ts';
import type { Hall } from './hall.ts';
import { Allowance, type Limits, type Timings } from './limits.ts';
import type { Log } from './log.ts';
import { framer } from './text-frame.ts';

/** The standard codes ask a device to connect again. */
const CLOSINGS = { ...CLOSE_CODES, textOnly: 1003, noHello: 1008, restarting: 1012, notStored: 1013 } as const;
type Closing = keyof typeof CLOSINGS;

/** What the sockets of one address share. */
interface Household {
  readonly address: string;
  readonly lookBacks: Allowance;
  sockets: number;
}

interface Surroundings {
  readonly hall: Hall;
  readonly log: Log;
  readonly limits: Limits;
}

/** A WebSocket and the stream under it. Without compression `ws` holds nothing back, so frames of both stay in order. */
interface Wire {
  readonly socket: WebSocket;
  readonly stream: Writable;
}

const frameOf = framer();

/** Spares the common messages a second reading. Only an escape could spell these words differently. */
const MAY_LOOK_BACK = /history|record|\\/;

function typeOf(text: string): string | null {
  const message = parseMessage(text);
  return 'type' in message ? message.type : null;
}

/** One device's socket. */
class Line {
  readonly #socket: WebSocket;
  readonly #stream: Writable;
  readonly #id: string;
  readonly #household: Household;
  readonly #around: Surroundings;
  readonly #messages: Allowance;
  #at: { readonly table: Table; readonly connection: Connection } | null = null;
  /** What arrives while the table is being loaded. */
  #early: string[] = [];
  #greeted = false;
  #answered = true;
  #beats = 0;

  constructor({ socket, stream }: Wire, id: string, household: Household, around: Surroundings) {
    this.#socket = socket;
    this.#stream = stream;
    this.#id = id;
    this.#household = household;
    this.#around = around;
    this.#messages = new Allowance(around.limits.messagesAtOnce, around.limits.messagesPerSecond);
    const guest = (): void => this.close('tableDamaged');
    socket.on('message', (data, isBinary) => (isBinary ? this.close('textOnly') : this.#hear(String(data))));
    socket.on('pong', () => {
      this.#answered = true;
    });
    socket.on('ping', () => this.#messages.take() || this.drop('slowDown'));
    socket.on('close', () => {
      this.#at?.connection.close();
      around.hall.leave(id, guest);
    });
    void around.hall
      .find(id, guest)
      .then((table) => (typeof table === 'string' ? this.close(table) : this.#sit(table)));
  }

  close(why: Closing): void {
    if (!this.#isOpen()) return;
    if (why === 'slowDown' || why === 'tooManyWatchers') this.#report(why);
    this.#socket.close(CLOSINGS[why], why);
  }

  /** For a device that would not read a goodbye. */
  drop(why: string): void {
    if (this.#isOpen()) this.#report(why);
    this.#socket.terminate();
  }

  beat(): void {
    if (!this.#answered) this.drop('noAnswer');
    else if (!this.#greeted && this.#beats > 0) this.close('noHello');
    else if (this.#isOpen()) this.#socket.ping();
    this.#answered = false;
    this.#beats++;
  }

  #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #report(why: string): void {
    this.#around.log.info({ table: this.#id, address: this.#household.address, why }, 'socket closed');
  }

  #sit(table: Table): void {
    if (!this.#isOpen()) return;
    this.#at = { table, connection: table.connect((text) => this.#send(text)) };
    for (const text of this.#early.splice(0)) this.#pass(text);
  }

  #send(text: string): void {
    if (!this.#isOpen()) return;
    if (this.#socket.bufferedAmount > this.#around.limits.unreadBytes) this.drop('notReading');
    else this.#stream.write(frameOf(text), 'latin1');
  }

  #hear(text: string): void {
    if (!this.#isOpen()) return;
    const looksBack = MAY_LOOK_BACK.test(text) && ['history', 'record'].includes(typeOf(text) ?? '');
    if (this.#messages.take() && (!looksBack || this.#household.lookBacks.take())) this.#pass(text);
    else this.close('slowDown');
  }

  #pass(text: string): void {
    if (!this.#at) return void this.#early.push(text);
    const { table, connection } = this.#at;
    const answered = connection.receive(text);
    if (this.#greeted || typeOf(text) !== 'hello') return;
    this.#greeted = true;
    // Only the hello tells a watcher from a player, and a player is never kept out.
    void answered.then(() => {
      const crowded = table.watchers() > this.#around.limits.watchersPerTable;
      if (crowded && connection.member() === null) this.close('tooManyWatchers');
    });
  }
}

export class Switchboard {
  readonly #around: Surroundings;
  readonly #lines = new Set<Line>();
  readonly #households = new Map<string, Household>();
  readonly #heartbeat: NodeJS.Timeout;

  constructor(around: Surroundings, timings: Timings) {
    this.#around = around;
    this.#heartbeat = setInterval(() => {
      for (const line of this.#lines) line.beat();
      // Not sooner, or connecting again would renew the allowance.
      for (const { address, sockets, lookBacks } of this.#households.values()) {
        if (sockets === 0 && lookBacks.isFull()) this.#households.delete(address);
      }
    }, timings.heartbeat);
  }

  get size(): number {
    return this.#lines.size;
  }

  accept(wire: Wire, table: string, address: string): void {
    const { socket } = wire;
    const { limits, log } = this.#around;
    const household = this.#households.get(address) ?? {
      address,
      lookBacks: new Allowance(limits.lookBacksPerMinute, limits.lookBacksPerMinute / 60),
      sockets: 0,
    };
    if (household.sockets >= limits.socketsPerAddress || this.#lines.size >= limits.sockets) {
      log.info({ address, why: 'tooManySockets' }, 'socket closed');
      socket.close(CLOSINGS.slowDown, 'slowDown');
      return;
    }
    const line = new Line(wire, table, household, this.#around);
    this.#lines.add(line);
    this.#households.set(address, household);
    household.sockets++;
    socket.on('close', () => {
      this.#lines.delete(line);
      household.sockets--;
    });
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const line of this.#lines) line.close('restarting');
  }
}
