/** A device on a real socket. Like the app, it follows the updates, connects again and repeats an unanswered command. */
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { blackjack } from '../../src/blackjack/game.ts';
import { questionId as blackjackQuestion } from '../../src/blackjack/next.ts';
import { ramser, questionId as ramserQuestion } from '../../src/ramser/game.ts';
import { tokenOf } from './table.ts';

export const socketUrl = (url, id) => `${url.replace('http', 'ws')}/api/tables/${id}/socket`;

let commandsSent = 0;

export class Client extends EventEmitter {
  you = null;
  room = null;
  view = null;
  socket: WebSocket;
  /** Every message so far. */
  readonly heard = [];
  /** The code of every closing so far. */
  readonly closings: number[] = [];
  /** The ids of the commands that were acknowledged. */
  readonly acknowledged: string[] = [];
  readonly #urls: string[];
  readonly #hello: string;
  readonly #waiting = new Map();
  #closed = false;

  /** With several addresses, each reconnection tries the next. */
  constructor(urls: string | string[], table: string, name: string) {
    super();
    this.#urls = [urls].flat().map((url) => socketUrl(url, table));
    this.#hello = JSON.stringify({ type: 'hello', token: tokenOf(name) });
    this.#connect();
  }

  get #isRamser() {
    return this.room.game === 'ramser';
  }

  get #engine() {
    return this.#isRamser ? ramser : blackjack;
  }

  legal = () => this.#engine.legal(this.view);
  question = () => (this.#isRamser ? ramserQuestion(this.view, this.you) : blackjackQuestion(this.view.felt, this.you));
  nextDeal = () => (this.#isRamser ? this.view.evening.deals + 1 : this.view.felt.deal);
  member = (name) => this.room.members.find((member) => member.name === name);
  move = (move) => this.insist({ type: 'move', question: this.question(), move });
  ready = () => this.insist({ type: 'ready', deal: this.nextDeal(), ready: true });

  /** Resolves to the answer. */
  request(message) {
    if (this.#closed) return Promise.resolve({ refusal: { code: 'closed' } });
    return new Promise((resolve) => {
      const text = JSON.stringify(message);
      this.#waiting.set(message.id, { text, resolve });
      if (this.socket.readyState === WebSocket.OPEN) this.socket.send(text);
    });
  }

  /** Resolves to the refusal, or to `null` once acknowledged. */
  async send(command, id = `command-${++commandsSent}`) {
    const { refusal = null } = await this.request({ type: 'command', id, command });
    return refusal;
  }

  /** Repeats a command that was not stored, or whose fate the server does not know. */
  async insist(command, id = `command-${++commandsSent}`) {
    const refusal = await this.send(command, id);
    return refusal?.code === 'notStored' ? sleep(50).then(() => this.insist(command, id)) : refusal;
  }

  async until(holds) {
    while (!holds(this)) await once(this, 'change');
    return this;
  }

  /** At Ramser: makes the first legal move, or gets ready for the next deal, until `done`. */
  async play(done, pause = 0) {
    const isDue = () => this.question() || (!this.view.mat && !this.view.evening.reached.length && !isReady());
    const isReady = () => this.room.members.find(({ id }) => id === this.you).ready;
    while (!this.#closed && !done(this)) {
      if (!isDue()) {
        await once(this, 'change');
        continue;
      }
      const moves = this.legal();
      const refusal = await (this.question()
        ? this.move(moves.find(({ type }) => type === 'in') ?? moves[0])
        : this.ready());
      if (refusal && !['tooLate', 'closed'].includes(refusal.code)) throw new Error(JSON.stringify(refusal));
      if (pause > 0 || refusal) await sleep(refusal ? 20 : pause);
    }
  }

  close() {
    this.#closed = true;
    this.socket.terminate();
    for (const { resolve } of this.#waiting.values()) resolve({ refusal: { code: 'closed' } });
    this.emit('change');
  }

  #connect() {
    if (this.#closed) return;
    const socket = new WebSocket(this.#urls[this.closings.length % this.#urls.length]);
    this.socket = socket;
    socket.on('error', () => {});
    socket.on('open', () => {
      socket.send(this.#hello);
      for (const { text } of this.#waiting.values()) socket.send(text);
    });
    socket.on('message', (data) => this.#hear(JSON.parse(String(data))));
    socket.on('close', (code) => {
      this.closings.push(code);
      this.emit('change');
      if (code < 4000 && !this.#closed) setTimeout(() => this.#connect(), 100);
    });
  }

  #hear(message) {
    this.heard.push(message);
    if (message.type === 'state') Object.assign(this, { you: message.you, room: message.room, view: message.view });
    if (message.type === 'update') {
      this.view = message.events.reduce(this.#engine.follow, this.view);
      this.room = message.room ?? this.room;
    }
    const id = message.done ?? message.id;
    if (this.#waiting.has(id) && ['update', 'done'].includes(message.type)) this.acknowledged.push(id);
    this.#waiting.get(id)?.resolve(message);
    this.#waiting.delete(id);
    this.emit('change');
  }
}

/** Watches, or takes up the seat that this name holds. */
export const connect = (urls, table, name) => new Client(urls, table, name).until(({ room }) => room);

export async function joinTable(urls, table, name) {
  const client = await connect(urls, table, name);
  const refusal = client.you ? null : await client.send({ type: 'join', name });
  if (refusal) throw new Error(`${name} cannot join: ${refusal.code}`);
  return client.until(({ you }) => you);
}
