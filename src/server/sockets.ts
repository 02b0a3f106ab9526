/** Carries messages between WebSockets and tables, within the limits. */
import type { WebSocket } from '@fastify/websocket';
import { parseMessage } from '../table/protocol/messages.ts';
import { CLOSE_CODES } from '../table/protocol/protocol.ts';
import { type AnswerLookBack, answerTo, type Connection, type Table } from '../table/table.ts';
import type { Hall } from './hall.ts';
import { Allowance, type Limits, type Timings } from './limits.ts';
import type { Log } from './log.ts';
import type { LookBacks } from './look-back/look-backs.ts';
import { Traffic } from './traffic.ts';
import { Lock } from './turns.ts';

/** The standard codes ask a device to connect again. */
const CLOSINGS = { ...CLOSE_CODES, textOnly: 1003, noHello: 1008, restarting: 1012, notStored: 1013 } as const;
type Closing = keyof typeof CLOSINGS;

interface Context {
  readonly hall: Hall;
  readonly log: Log;
  readonly limits: Limits;
  readonly timings: Timings;
  readonly lookBacks: LookBacks;
}

function isHello(text: string): boolean {
  const message = parseMessage(text);
  return 'type' in message && message.type === 'hello';
}

/** A table tells one text to many sockets in a row, so the latest long one is kept as bytes. */
let latest = { text: '', bytes: Buffer.alloc(0) };
const LONG_TEXT = 16_384;

function encoded(text: string | Uint8Array): string | Uint8Array {
  if (typeof text !== 'string' || text.length < LONG_TEXT) return text;
  if (text !== latest.text) latest = { text, bytes: Buffer.from(text) };
  return latest.bytes;
}

/** One device's socket. */
class DeviceSocket {
  readonly #socket: WebSocket;
  readonly #id: string;
  readonly #address: string;
  readonly #traffic: Traffic;
  readonly #context: Context;
  readonly #messages: Allowance;
  readonly #lookBackLock = new Lock();
  readonly #gone = new AbortController();
  #at: { readonly table: Table; readonly connection: Connection } | null = null;
  /** Messages wait here while the table is being loaded, and while the address is past its share. */
  readonly #inbox: string[] = [];
  #greeted = false;
  #answered = true;
  #beats = 0;
  #timeToJoin: NodeJS.Timeout | undefined;
  #lookBacksWaiting = 0;
  #lastAnswerBytes = 0;

  constructor(socket: WebSocket, id: string, address: string, traffic: Traffic, context: Context) {
    this.#socket = socket;
    this.#id = id;
    this.#address = address;
    this.#traffic = traffic;
    this.#context = context;
    this.#messages = new Allowance(context.limits.messagesAtOnce, context.limits.messagesPerSecond);
    // Each socket has a beat of its own, as pinging thousands at once would hold up every table.
    const heartbeat = setInterval(() => this.#beat(), context.timings.heartbeat);
    const onCrash = (): void => this.close('tableDamaged');
    socket.on('message', (data, isBinary) => (isBinary ? this.close('textOnly') : this.#hear(String(data))));
    socket.on('pong', () => {
      this.#answered = true;
    });
    socket.on('ping', () => this.#messages.take() || this.drop('slowDown'));
    socket.on('close', () => {
      this.#gone.abort();
      clearInterval(heartbeat);
      clearTimeout(this.#timeToJoin);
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

  #beat(): void {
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
    this.#context.log.info({ table: this.#id, address: this.#address, why }, 'socket closed');
  }

  #attach(table: Table): void {
    if (!this.#isOpen()) return;
    this.#at = { table, connection: table.connect((text) => this.#send(text), this.#lookBack) };
    if (this.#inbox.length > 0) this.#traffic.enqueue(this.#hearOne);
  }

  #send(message: string | Uint8Array): void {
    if (!this.#isOpen()) return;
    // Only a look back comes as bytes, and that is paid for by the entries that it has read.
    this.#traffic.countSent(typeof message === 'string' ? message.length : 1);
    // A slow phone may still be reading one long record.
    if (this.#socket.bufferedAmount > this.#context.limits.unreadBytes + this.#lastAnswerBytes) this.drop('notReading');
    else this.#socket.send(encoded(message), { binary: false });
  }

  /** A socket asks for one at a time, so that the sockets of one address take turns. */
  readonly #lookBack: AnswerLookBack = async (request, read) => {
    const { lookBacks, limits, log } = this.#context;
    if (++this.#lookBacksWaiting > limits.lookBacksWaiting) this.close('slowDown');
    const release = await this.#lookBackLock.acquire();
    try {
      const { signal } = this.#gone;
      const answer = await lookBacks.serve({ address: this.#address, format: request, read, patient: true, signal });
      if (!answer) return;
      if ('code' in answer) return this.#send(JSON.stringify({ type: 'refused', id: request.id, refusal: answer }));
      this.#send(answer);
      this.#lastAnswerBytes = answer.length;
    } catch (error) {
      log.error({ table: this.#id, err: error }, 'look back failed');
      this.#send(JSON.stringify(answerTo(request, { code: 'historyDamaged' })));
    } finally {
      this.#lookBacksWaiting--;
      release();
    }
  };

  #hear(text: string): void {
    if (!this.#isOpen()) return;
    if (!this.#messages.take() || this.#inbox.push(text) > this.#context.limits.messagesAtOnce) this.close('slowDown');
    else if (this.#at) this.#traffic.enqueue(this.#hearOne);
  }

  readonly #hearOne = (): boolean => {
    const text = this.#inbox.shift();
    if (text === undefined || !this.#at || !this.#isOpen()) return false;
    this.#pass(text, this.#at.table, this.#at.connection);
    return this.#inbox.length > 0;
  };

  #pass(text: string, table: Table, connection: Connection): void {
    const answered = connection.receive(text);
    this.#traffic.countUnderWay(table.drained());
    if (this.#greeted || !isHello(text)) return;
    this.#greeted = true;
    const { limits, timings } = this.#context;
    const isOneTooMany = (): boolean => table.watchers() > limits.watchersPerTable && connection.member() === null;
    // An invited friend looks like a watcher until they have typed their name.
    void answered.then(() => {
      if (!isOneTooMany() || !this.#isOpen()) return;
      this.#timeToJoin = setTimeout(() => isOneTooMany() && this.close('tooManyWatchers'), timings.timeToJoin);
    });
  }
}

export class Sockets {
  readonly #context: Context;
  readonly #devices = new Set<DeviceSocket>();
  readonly #addresses = new Map<string, Traffic>();
  readonly #tidying: NodeJS.Timeout;

  constructor(context: Context) {
    this.#context = context;
    this.#tidying = setInterval(() => {
      for (const [address, { isIdle }] of this.#addresses) if (isIdle) this.#addresses.delete(address);
      context.lookBacks.forgetIdleAddresses();
    }, context.timings.heartbeat);
  }

  get size(): number {
    return this.#devices.size;
  }

  accept(socket: WebSocket, table: string, address: string): void {
    const { limits, log } = this.#context;
    const traffic = this.#addresses.get(address) ?? new Traffic(limits);
    if (traffic.sockets >= limits.socketsPerAddress || this.size >= limits.sockets) {
      log.info({ address, why: 'tooManySockets' }, 'socket closed');
      socket.close(CLOSINGS.slowDown, 'slowDown');
      return;
    }
    const device = new DeviceSocket(socket, table, address, traffic, this.#context);
    this.#devices.add(device);
    this.#addresses.set(address, traffic);
    traffic.sockets++;
    socket.on('close', () => {
      this.#devices.delete(device);
      traffic.sockets--;
    });
  }

  close(): void {
    clearInterval(this.#tidying);
    for (const device of this.#devices) device.close('restarting');
  }
}
