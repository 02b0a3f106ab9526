/** A device's connection to a table. It reconnects by itself, and repeats what has not been answered. */
import {
  CLOSE_CODES,
  type ClientMessage,
  type Command,
  PROTOCOL,
  type ServerMessage,
  type TableRefusal,
} from '../table/protocol/protocol.ts';
import { type Ending, endingFor } from './endings.ts';
import { randomHex } from './entropy.ts';
import { signal } from './signal.ts';

/** A WebSocket, or the channel to a table in a worker. */
export interface Wire {
  send(text: string): void;
  close(): void;
}

export interface WireListener {
  opened(): void;
  received(text: string): void;
  closed(code: number): void;
}

/** Opens a wire. It must not call the listener before it has returned. */
export type Dial = (listener: WireListener) => Wire;

export type ConnectionState = 'connecting' | 'online' | 'reconnecting' | Ending;

export type News = Extract<ServerMessage, { type: 'state' | 'update' }>;
type Answer = Extract<ServerMessage, { type: 'history' | 'record' | 'refused' }>;
type LookBack = Extract<ClientMessage, { type: 'history' | 'record' }>;

interface Sending {
  readonly message: Extract<ClientMessage, { type: 'command' }>;
  readonly settle: (refusal: TableRefusal | null) => void;
}

export interface ConnectionOptions {
  readonly dial: Dial;
  readonly token: string;
  /** Whether the wire can die without closing, as a network's can. It is then pinged. */
  readonly watched: boolean;
  /** `own` is the command of this device that the news acknowledges. */
  hear(news: News, own: Command | null): void;
  /** Goes with each command, for the next shuffle. */
  entropy(): string;
}

const QUIET_MS = 15_000;
const ANSWER_MS = 3_000;
const PONG_MS = 6_000;
const DIAL_MS = 10_000;
const SLOW_DOWN_MS = 5_000;
/** WebSocket's own close code. */
const TOO_LONG = 1009;

/** Spread out, so that a restarted server is not met by everybody at once. */
const retryDelay = (failures: number): number => Math.min(250 * 2 ** failures, 5_000) * (0.5 + Math.random() / 2);

export type Connection = ReturnType<typeof connect>;

export function connect({ dial, token: firstToken, watched, hear, entropy }: ConnectionOptions) {
  let token = firstToken;
  const state = signal<ConnectionState>('connecting');
  const pending = signal<readonly Command[]>([]);
  const outbox: Sending[] = [];
  const asked = new Map<string, { message: LookBack; settle: (answer: Answer) => void }>();
  let wire: Wire | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let pinged = false;
  let clockAhead = 0;

  const online = () => state.get() === 'online';
  const post = (message: ClientMessage) => wire?.send(JSON.stringify(message));

  function after(milliseconds: number, ring: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(ring, milliseconds);
  }

  function ping(): void {
    pinged = true;
    post({ type: 'ping' });
    after(PONG_MS, lost);
  }

  function watch(): void {
    if (watched && wire && online() && !pinged) after(outbox.length > 0 ? ANSWER_MS : QUIET_MS, ping);
  }

  function hangUp(): void {
    clearTimeout(timer);
    const old = wire;
    wire = null;
    old?.close();
  }

  function lost(code?: number): void {
    hangUp();
    const ending = endingFor(code);
    state.set(ending ?? 'reconnecting');
    // Sent again, it would end every later connection too.
    if (code === TOO_LONG) settle(null, { code: 'badMessage', detail: 'The message is too long' });
    if (!ending) after(retryDelay(failures++) + (code === CLOSE_CODES.slowDown ? SLOW_DOWN_MS : 0), call);
  }

  function call(): void {
    hangUp();
    const mine: Wire = dial({
      opened: () => wire === mine && post({ type: 'hello', token, protocol: PROTOCOL }),
      received: (text) => wire === mine && receive(JSON.parse(text) as ServerMessage),
      closed: (code) => wire === mine && lost(code),
    });
    wire = mine;
    if (watched) after(DIAL_MS, lost);
  }

  function settle(id: string | null | undefined, refusal: TableRefusal | null): Command | null {
    const [first] = outbox;
    // With no id, the table could not read the last message.
    if (!first || (id !== null && first.message.id !== id)) return null;
    outbox.shift();
    if (!refusal && first.message.command.type === 'newToken') token = first.message.command.token;
    pending.set(outbox.map(({ message }) => message.command));
    first.settle(refusal);
    if (outbox[0]) post(outbox[0].message);
    return first.message.command;
  }

  function resume(): void {
    failures = 0;
    state.set('online');
    if (outbox[0]) post(outbox[0].message);
    for (const { message } of asked.values()) post(message);
  }

  function receive(message: ServerMessage): void {
    pinged = false;
    if ('now' in message) clockAhead = message.now - Date.now();
    if (message.type === 'state') {
      const unanswered = outbox[0]?.message.command;
      if (message.access === 'signedOut' && unanswered?.type === 'newToken' && unanswered.token !== token) {
        // The token was changed, and the answer was lost with the connection.
        token = unanswered.token;
        lost();
        return;
      }
      hear(message, null);
      if (wire && !online()) resume();
    } else if (message.type === 'update') {
      hear(message, settle(message.done, null));
    } else if (message.type === 'done') {
      settle(message.id, null);
    } else if (message.type !== 'pong') {
      const request = message.id === null ? undefined : asked.get(message.id);
      if (request) {
        asked.delete(request.message.id);
        request.settle(message);
      } else if (message.type === 'refused') settle(message.id, message.refusal);
    }
    watch();
  }

  call();
  return {
    state,
    pending,
    /** It changes once a `newToken` is done. */
    token: (): string => token,
    /** A moment on the table's clock, on this device's. */
    localTime: (moment: number): number => moment - clockAhead,
    send: (command: Command) =>
      new Promise<TableRefusal | null>((resolve) => {
        const message = { type: 'command', id: randomHex(12), command, entropy: entropy() } as const;
        outbox.push({ message, settle: resolve });
        pending.set([...pending.get(), command]);
        if (outbox.length > 1 || !online()) return;
        post(message);
        watch();
      }),
    ask: (request: Omit<LookBack, 'id'>) =>
      new Promise<Answer>((resolve) => {
        const message = { ...request, id: randomHex(12) };
        asked.set(message.id, { message, settle: resolve });
        if (online()) post(message);
      }),
    /** After the phone was locked or the network changed: finds out at once whether the connection is alive. */
    wake(): void {
      if (state.get() === 'reconnecting') call();
      else if (watched && online()) ping();
    },
    close: hangUp,
  };
}
