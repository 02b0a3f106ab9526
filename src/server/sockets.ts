/** Carries messages between WebSockets and tables, within the limits. */
import type { WebSocket } from '@fastify/websocket';
import { parseMessage } from '../table/protocol/messages.ts';
import { CLOSE_CODES } from '../table/protocol/protocol.ts';
import type { Connection, Table } from '../table/table.ts';
import type { Hall } from './hall.ts';
import { Allowance, type Limits, type Timings } from './limits.ts';
import type { Log } from './log.ts';

/** The standard codes ask a device to connect again. */
const CLOSINGS = { ...CLOSE_CODES, textOnly: 1003, noHello: 1008, restarting: 1012, notStored: 1013 } as const;
type Closing = keyof typeof CLOSINGS;

/** What the sockets of one address share. */
interface AddressUsage {
  readonly address: string;
  readonly lookBacks: Allowance;
  sockets: number;
}

interface Context {
  readonly hall: Hall;
  readonly log: Log;
  readonly limits: Limits;
}

function typeOf(text: string): string | null {
  const message = parseMessage(text);
  return 'type' in message ? message.type : null;
}

/** One device's socket. */
class DeviceSocket {
  readonly #socket: WebSocket;
  readonly #id: string;
  readonly #usage: AddressUsage;
  readonly #context: Context;
  readonly #messages: Allowance;
  #at: { readonly table: Table; readonly connection: Connection } | null = null;
  /** What arrives while the table is being loaded. */
  #early: string[] = [];
  #greeted = false;
  #answered = true;
  #beats = 0;

  constructor(socket: WebSocket, id: string, usage: AddressUsage, context: Context) {
    this.#socket = socket;
    this.#id = id;
    this.#usage = usage;
    this.#context = context;
    this.#messages = new Allowance(context.limits.messagesAtOnce, context.limits.messagesPerSecond);
    const onCrash = (): void => this.close('tableDamaged');
    socket.on('message', (data, isBinary) => (isBinary ? this.close('textOnly') : this.#hear(String(data))));
    socket.on('pong', () => {
      this.#answered = true;
    });
    socket.on('ping', () => this.#messages.take() || this.drop('slowDown'));
    socket.on('close', () => {
      this.#at?.connection.close();
      context.hall.release(id, onCrash);
    });
    void context.hall
      .find(id, onCrash)
      .then((table) => (typeof table === 'string' ? this.close(table) : this.#attach(table)));
  }

  close(why: Closing): void {
    if (!this.#isOpen()) return;
    if (why === 'slowDown' || why === 'tooManyWatchers') this.#report(why);
    this.#socket.close(CLOSINGS[why], why);
  }

  /** Closes without a closing frame, which this device would not read. */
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
    this.#context.log.info({ table: this.#id, address: this.#usage.address, why }, 'socket closed');
  }

  #attach(table: Table): void {
    if (!this.#isOpen()) return;
    this.#at = { table, connection: table.connect((text) => this.#send(text)) };
    for (const text of this.#early.splice(0)) this.#pass(text);
  }

  #send(text: string): void {
    if (!this.#isOpen()) return;
    if (this.#socket.bufferedAmount > this.#context.limits.unreadBytes) this.drop('notReading');
    else this.#socket.send(text);
  }

  #hear(text: string): void {
    if (!this.#isOpen()) return;
    const looksBack = ['history', 'record'].includes(typeOf(text) ?? '');
    if (this.#messages.take() && (!looksBack || this.#usage.lookBacks.take())) this.#pass(text);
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
      const crowded = table.watchers() > this.#context.limits.watchersPerTable;
      if (crowded && connection.member() === null) this.close('tooManyWatchers');
    });
  }
}

export class Sockets {
  readonly #context: Context;
  readonly #devices = new Set<DeviceSocket>();
  readonly #addresses = new Map<string, AddressUsage>();
  readonly #heartbeat: NodeJS.Timeout;

  constructor(context: Context, timings: Timings) {
    this.#context = context;
    this.#heartbeat = setInterval(() => {
      for (const device of this.#devices) device.beat();
      // Not sooner, or connecting again would renew the allowance.
      for (const { address, sockets, lookBacks } of this.#addresses.values()) {
        if (sockets === 0 && lookBacks.isFull()) this.#addresses.delete(address);
      }
    }, timings.heartbeat);
  }

  get size(): number {
    return this.#devices.size;
  }

  accept(socket: WebSocket, table: string, address: string): void {
    const { limits, log } = this.#context;
    const usage = this.#addresses.get(address) ?? {
      address,
      lookBacks: new Allowance(limits.lookBacksPerMinute, limits.lookBacksPerMinute / 60),
      sockets: 0,
    };
    if (usage.sockets >= limits.socketsPerAddress || this.#devices.size >= limits.sockets) {
      log.info({ address, why: 'tooManySockets' }, 'socket closed');
      socket.close(CLOSINGS.slowDown, 'slowDown');
      return;
    }
    const device = new DeviceSocket(socket, table, usage, this.#context);
    this.#devices.add(device);
    this.#addresses.set(address, usage);
    usage.sockets++;
    socket.on('close', () => {
      this.#devices.delete(device);
      usage.sockets--;
    });
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const device of this.#devices) device.close('restarting');
  }
}
