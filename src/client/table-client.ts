/** A program's place at a table. It keeps the room and the view current, across any reconnection. */
import type { Player } from '../core/game.ts';
import { nearMiss } from '../core/near-miss.ts';
import { checkOptionsOf, shown } from '../core/slips.ts';
import type {
  Access,
  Command,
  History,
  MemberView,
  Notice,
  Question,
  RoomView,
  TableRefusal,
} from '../table/protocol/protocol.ts';
import { type Connection, connect, type Dial, type News } from './connection.ts';
import { ENDINGS } from './endings.ts';
import { randomHex } from './entropy.ts';
import { GAMES, type TableMove, type TableView } from './games.ts';
import { TableError } from './table-error.ts';

/** Finished deals: one, those from `deal` to `through`, or without either the whole evening. */
export interface Deals {
  readonly deal?: number;
  readonly through?: number;
  readonly evening?: number;
}

export interface Strategy {
  /** Answers a question during a deal. */
  move(question: Question, view: TableView): TableMove | Promise<TableMove>;
  /** At blackjack, the bets for the next deal. Without it, or if it gives none, the seat stakes the minimum. */
  bets?(question: Question, view: TableView): readonly TableMove[] | Promise<readonly TableMove[]>;
  /** Play ends as soon as this holds. */
  until?(table: TableClient): boolean;
}

/** Keeps a quick program under the server's limit of messages a second. */
const BETWEEN_MESSAGES_MS = 22;
const RETRY_MS = 1000;

/** After these the table has simply moved on, or will take the command later. */
const PASSING = ['tooLate', 'notStored', 'betsClosed', 'notSeated'];

const sleep = (milliseconds: number): Promise<void> => new Promise((wake) => setTimeout(wake, milliseconds));

/** An offer to insure or to add can be sent as it is: without its range, it means the largest amount. */
function answerTo(question: string, move: TableMove): Command {
  if (typeof move !== 'object' || move === null)
    throw new TypeError(`A move is an object with a type, not ${shown(move)}`);
  const isOffer = 'amount' in move && typeof move.amount === 'object';
  return { type: 'move', question, move: isOffer ? { type: move.type } : move };
}

/** A strategy may have fields of its own. But with `bet` for `bets`, it would stake the minimum and nobody would know. */
function checkStrategy(strategy: Strategy): void {
  const slip = nearMiss(Object(strategy), ['move', 'bets', 'until']);
  // A field that is no function, such as `bet: 500` beside a `move`, is the strategy's own state.
  if (slip && typeof Object(strategy)[slip.found] === 'function') {
    throw new TypeError(`A strategy has no function ${shown(slip.found)}. Did you mean ${slip.meant}?`);
  }
  if (typeof strategy?.move !== 'function')
    throw new TypeError('play takes { move }, a function that answers a question');
}

export class TableClient {
  /** The invitation, for friends and other programs. */
  readonly link: string;
  readonly #connection: Connection;
  readonly #listeners = new Set<(notices: readonly Notice[]) => void>();
  readonly #failures = new Set<(error: TableError) => void>();
  #state: Omit<News & { type: 'state' }, 'now'> | null = null;
  #ended: TableError | null = null;
  #nextMessageAt = 0;

  private constructor(link: string, token: string, dial: Dial) {
    this.link = link;
    const hear = (news: News): void => this.#hear(news);
    this.#connection = connect({ dial, token, watched: true, hear, entropy: () => randomHex(16) });
    this.#connection.state.subscribe(() => {
      const code = this.#connection.state.get();
      if (code in ENDINGS) this.#end(code);
    });
  }

  /** @internal */
  static connect(link: string, token: string, dial: Dial): Promise<TableClient> {
    const table = new TableClient(link, token, dial);
    return table.until(() => table.#state !== null);
  }

  get #known() {
    if (!this.#state) throw new Error('The table has not answered yet');
    return this.#state;
  }

  /** The secret of this seat. */
  get token(): string {
    return this.#connection.token();
  }

  get access(): Access {
    return this.#known.access;
  }

  /** `null` watches. */
  get you(): Player | null {
    return this.#known.you;
  }

  get me(): MemberView | null {
    return this.room.members.find(({ id }) => id === this.you) ?? null;
  }

  get room(): RoomView {
    return this.#known.room;
  }

  get view(): TableView {
    return this.#known.view;
  }

  /** `null` while this seat is not asked. */
  get question(): Question | null {
    return this.#known.question;
  }

  /** Calls the listener after every change, until the function that it gives is called. */
  subscribe(listener: (notices: readonly Notice[]) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Resolves once the condition holds, which may be at once. */
  async until(holds: (table: TableClient) => unknown): Promise<TableClient> {
    let unsubscribe = (): void => {};
    await this.#whileOpen(
      () =>
        new Promise<void>((resolve, reject) => {
          const look = (): void => {
            try {
              if (holds(this)) resolve();
            } catch (error) {
              reject(error);
            }
          };
          unsubscribe = this.subscribe(look);
          look();
        }),
    ).finally(() => unsubscribe());
    return this;
  }

  /** Gives `null` once the command is stored. It happens once, however often the connection breaks. */
  async send(command: Command): Promise<TableRefusal | null> {
    await this.#turn();
    return this.#whileOpen(() => this.#connection.send(command));
  }

  /** Answers the present question. */
  async move(move: TableMove): Promise<TableRefusal | null> {
    return this.question ? this.send(answerTo(this.question.id, move)) : { code: 'tooLate' };
  }

  async history(deals: Deals | number = {}): Promise<History> {
    const answer = await this.#lookBack('history', deals);
    return (answer as typeof answer & { type: 'history' }).history;
  }

  /** In YAML, as `spieltisch replay` reads it. */
  async record(deals: Deals | number = {}): Promise<string> {
    const answer = await this.#lookBack('record', deals);
    return (answer as typeof answer & { type: 'record' }).text;
  }

  /**
   * Gets ready for each deal and answers each question, until dawn, until this member has left or is expelled, or
   * until the client is closed. Rejects if a move of the strategy is refused.
   */
  async play(strategy: Strategy): Promise<void> {
    checkStrategy(strategy);
    const game = GAMES[this.room.game];
    const isOver = (): boolean =>
      Boolean(this.access !== 'member' || this.me?.left || game.isOver(this.view) || strategy.until?.(this));
    const isDue = ({ me, room, question }: TableClient): boolean =>
      Boolean(me?.standIn || (room.nextDeal === null ? question : me?.seat && !me.ready));
    try {
      while (!isOver()) {
        if (isDue(this)) await this.#act(strategy);
        else await this.until(() => isOver() || isDue(this));
      }
    } catch (error) {
      if (error !== this.#ended || this.#ended?.refusal.code !== 'closed') throw error;
    }
  }

  /** Hangs up, and keeps the seat. To give it up, send `leave` first. */
  close(): void {
    this.#end('closed');
  }

  async #act(strategy: Strategy): Promise<void> {
    const { question, view, room } = this;
    const deal = room.nextDeal;
    const answer = (id: string, move: TableMove) => this.#attempt(answerTo(id, move));
    if (this.me?.standIn) {
      await this.#attempt({ type: 'resume' });
    } else if (deal === null) {
      if (question) await answer(question.id, await strategy.move(question, view));
    } else {
      for (const bet of question ? ((await strategy.bets?.(question, view)) ?? []) : []) {
        if (!question || !(await answer(question.id, bet))) return;
      }
      if (!this.me || this.room.nextDeal !== deal) return;
      await this.#attempt(GAMES[room.game].preparation(this.question, this.me) ?? { type: 'ready', deal, ready: true });
    }
  }

  /** Tells whether the command was done. */
  async #attempt(command: Command): Promise<boolean> {
    const refusal = await this.send(command);
    if (refusal?.code === 'notStored') await sleep(RETRY_MS);
    const isStillHere = this.access === 'member' && !this.me?.left;
    if (refusal && isStillHere && !PASSING.includes(refusal.code)) {
      throw new TableError(`play ${JSON.stringify(command)}`, refusal);
    }
    return !refusal;
  }

  async #lookBack(type: 'history' | 'record', deals: Deals | number) {
    const range = typeof deals === 'number' ? { deal: deals } : deals;
    checkOptionsOf(type, range, ['deal', 'through', 'evening']);
    await this.#turn();
    const answer = await this.#whileOpen(() => this.#connection.ask({ ...range, type }));
    if (answer.type === 'refused') throw new TableError(`get the ${type}`, answer.refusal);
    return answer;
  }

  #turn(): Promise<void> {
    const now = performance.now();
    const at = Math.max(now, this.#nextMessageAt);
    this.#nextMessageAt = at + BETWEEN_MESSAGES_MS;
    return sleep(at - now);
  }

  /** Nothing waits for ever on a table that has gone. */
  #whileOpen<T>(start: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#ended) return reject(this.#ended);
      this.#failures.add(reject);
      start()
        .then(resolve, reject)
        .finally(() => this.#failures.delete(reject));
    });
  }

  #hear(news: News): void {
    if (news.type === 'state') this.#state = news;
    else {
      const { room = this.room, question = this.question } = news;
      let { view } = this;
      for (const event of news.events) view = GAMES[room.game].follow(view, event);
      this.#state = { ...this.#known, room, view, question };
    }
    for (const listener of [...this.#listeners]) listener((news.type === 'update' && news.notices) || []);
  }

  #end(code: string): void {
    this.#ended ??= new TableError('go on at the table', { code });
    this.#connection.close();
    for (const fail of this.#failures) fail(this.#ended);
  }
}
