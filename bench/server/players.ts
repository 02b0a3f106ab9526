/** Four devices to a table, over real sockets. */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Question } from '../../dist/table/protocol/protocol.js';

const SEATS = [0, 1, 2, 3];

/** How all tables play, and what they have measured. */
export interface Session {
  /** Milliseconds between the moves of one table; 0 is as fast as the answers come. */
  interval: number;
  /** From sending each move to its acknowledgement, in milliseconds. */
  delays: number[];
}

export interface Party {
  start(): void;
  leave(): void;
}

const hex = (): string => randomBytes(16).toString('hex');
const ENTROPY = hex();
let commands = 0;
let parties = 0;

const commandText = (command: object): string =>
  JSON.stringify({ type: 'command', id: `command-${++commands}`, command, entropy: ENTROPY });

async function dial(port: number | undefined, table: string, headers: Record<string, string>): Promise<WebSocket> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/tables/${table}/socket`, { headers });
  await once(socket, 'open');
  return socket.on('close', (code) => {
    throw new Error(`A socket was closed with ${code}, so the figures would be for fewer tables.`);
  });
}

/** Gives each move of one table its moment. Tables start out of step, as real ones are. */
function pacer(session: Session): (move: () => void) => void {
  let last = 0;
  return (move) => {
    if (session.interval === 0) return move();
    const now = performance.now();
    last = last === 0 ? now + Math.random() * session.interval : Math.max(now, last + session.interval);
    setTimeout(move, last - now);
  };
}

const leaving = (sockets: readonly WebSocket[]) => (): void => {
  for (const socket of sockets) socket.removeAllListeners('close').terminate();
};

/** Everyone goes in, and plays the first legal card. */
function answerTo({ id, legal }: Question): object {
  return { type: 'move', question: id, move: legal.find(({ type }) => type === 'in') ?? legal[0] };
}

/**
 * Resolves, once seated, to what starts this player off. A player keeps no view: collecting those of 4,000 players
 * would pause this process for longer than the server takes to answer.
 */
function sitDown(socket: WebSocket, seat: number, token: string, session: Session, pace: ReturnType<typeof pacer>) {
  let question: Question | null = null;
  let nextDeal: number | null = null;
  let readyFor = 0;
  let waiting = true;
  let sentAt = 0;
  const act = (): void => {
    const isDue = question || (nextDeal !== null && readyFor < nextDeal);
    if (waiting || !isDue) return;
    waiting = true;
    const command = question ? answerTo(question) : { type: 'ready', deal: nextDeal, ready: true };
    if (!question) readyFor = nextDeal ?? 0;
    pace(() => {
      sentAt = performance.now();
      socket.send(commandText(command));
    });
  };
  const start = (): void => {
    waiting = false;
    act();
  };
  return new Promise<() => void>((seated) => {
    socket.on('message', (data) => {
      const message = JSON.parse(String(data));
      if (message.type === 'refused') throw new Error(`A move was refused: ${String(data)}`);
      if (message.room) nextDeal = message.room.nextDeal;
      if ('question' in message) question = message.question;
      if (message.type === 'state' && message.you) seated(start);
      if (sentAt > 0 && (message.done || message.type === 'done')) {
        session.delays.push(performance.now() - sentAt);
        waiting = false;
      }
      act();
    });
    socket.send(JSON.stringify({ type: 'hello', token, protocol: 2 }));
    if (seat > 0) socket.send(commandText({ type: 'join', name: `Player ${seat}` }));
  });
}

export async function ramserParty(ports: readonly number[], session: Session): Promise<Party> {
  const token = hex();
  // Each table is at an address of its own, as a proxy would report it.
  const headers = { 'content-type': 'application/json', 'x-forwarded-for': `10.0.${++parties >> 8}.${parties & 255}` };
  const response = await fetch(`http://127.0.0.1:${ports[0]}/api/tables`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ game: 'ramser', name: 'Host', token }),
  });
  const { id } = (await response.json()) as { id: string };
  const sockets = await Promise.all(SEATS.map((seat) => dial(ports[seat % ports.length], id, headers)));
  const pace = pacer(session);
  const starts = await Promise.all(
    sockets.map((socket, seat) => sitDown(socket, seat, seat === 0 ? token : hex(), session, pace)),
  );
  return {
    start() {
      for (const start of starts) start();
    },
    leave: leaving(sockets),
  };
}
