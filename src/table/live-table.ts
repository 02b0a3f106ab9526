import type { Player } from '../core/game.ts';
import { recordText } from '../record/write/write.ts';
import type { TableDraft } from './croupiers/croupier.ts';
import { hashOf } from './fairness/fair-shuffle.ts';
import { Draft } from './log/draft.ts';
import { type DealRange, readHistory } from './log/history.ts';
import { DamagedLog, type Entry } from './log/log.ts';
import type { Pace } from './log/pages.ts';
import type { TableGame, TableState } from './log/state.ts';
import type { TableLog } from './log/table-log.ts';
import { Audience, changesRoomView, type Device, newDevice, type Receipt, tell } from './people/audience.ts';
import { accessOf, checkAccess } from './people/door.ts';
import { Presence } from './people/presence.ts';
import type { Moment } from './people/waiting.ts';
import { Conflict, InDoubt, type Ports, StoreFull } from './ports.ts';
import { badMessage, parseMessage } from './protocol/messages.ts';
import type { ClientMessage, History, RoomRefusal, RoomView, TableRefusal } from './protocol/protocol.ts';
import { type AnswerLookBack, answerTo, type Connection, type Hooks, type LookBack, type Table } from './table.ts';
import { Autopilot } from './turns/autopilot.ts';
import { doChores } from './turns/chores.ts';
import { answerTurn, carryOut } from './turns/commands.ts';
import { JumpDetector } from './turns/jump-detector.ts';
import { forgetTimes } from './turns/turn-clock.ts';

const NOT_STORED: RoomRefusal = { code: 'notStored' };
const RETRY_MILLISECONDS = 500;

/** One table's life. It does one thing at a time, and tells nobody of anything until it is stored. */
export class LiveTable<T extends TableGame> implements Table {
  readonly id: string;
  readonly #log: TableLog<T>;
  readonly #ports: Ports;
  readonly #hooks: Hooks;
  readonly #presence: Presence;
  readonly #audience: Audience<T>;
  readonly #autopilot: Autopilot<T>;
  /** The commands that may have been stored at the end of the log. The next entry settles them. */
  readonly #inDoubt = new Set<string>();
  /** The next try of each unanswered command, by its sender's token and its id. */
  readonly #retries = new Map<string, () => Promise<void>>();
  readonly #jumps: JumpDetector;
  /** How often the stored times have lost their meaning since the last entry. The next one then sets them afresh. */
  #voidings = 0;
  #queue: Promise<void> = Promise.resolve();
  #stopped = false;
  #crashed = false;

  constructor(log: TableLog<T>, ports: Ports, hooks: Hooks) {
    this.id = log.id;
    this.#log = log;
    this.#ports = ports;
    this.#hooks = hooks;
    this.#presence = new Presence(ports.clock.now());
    this.#audience = new Audience(log, () => this.#moment());
    this.#jumps = new JumpDetector(ports.clock);
    this.#autopilot = new Autopilot(log, ports, {
      moment: () => this.#moment(),
      answer: (turn, move) => this.#enqueue(() => this.#transact((draft) => answerTurn(draft, turn, move))),
      wake: () => this.#wake(),
      trouble: (error) => hooks.onTrouble?.(error),
    });
    // Nobody could move while no server had the table open.
    if ((log.position.state.room.deadline?.at ?? Infinity) <= ports.clock.now()) this.#voidings++;
    if (this.#voidings > 0) this.#wake();
    else this.#autopilot.steer();
  }

  connect(send: (text: string) => void, answer?: AnswerLookBack): Connection {
    const device = newDevice(send);
    const lookBack = async (request: LookBack): Promise<void> =>
      answer
        ? answer(request, (pace) => this.#history(request, pace))
        : tell(device, answerTo(request, await this.#history(request)));
    return {
      receive: async (text) => {
        const message = parseMessage(text);
        // Behind a slow write, a ping would make the line look dead. Protocol 1 answers everything in order.
        const overtakes = device.protocol > 1 && 'type' in message && message.type === 'ping';
        if (overtakes) return tell(device, { type: 'pong', now: this.#ports.clock.now() });
        let request: LookBack | undefined;
        await this.#enqueue(async () => {
          request = await this.#hear(device, message);
        });
        // Outside the queue, so that no move waits for it.
        if (request) await lookBack(request).catch((error: unknown) => this.#hooks.onTrouble?.(error));
      },
      member: () => device.viewer,
      close: () =>
        void this.#enqueue(async () => {
          this.#audience.remove(device);
          if (this.#countPresent()) await this.#afterComingOrGoing();
        }),
    };
  }

  room = (): RoomView => this.#audience.roomView();
  seq = (): number => this.#log.position.seq;
  watchers = (): number => this.#audience.watchers();
  presentHere = (): readonly Player[] => this.#presence.here;
  drained = (): Promise<void> => this.#queue;
  catchUp = (): Promise<void> => this.#enqueue(() => this.#readNewEntries());

  presentElsewhere(elsewhere: readonly Player[]): void {
    void this.#enqueue(async () => {
      if (this.#presence.update(this.#moment().now, { elsewhere })) await this.#afterComingOrGoing();
    });
  }

  async history(range: DealRange, pace?: Pace): Promise<History | RoomRefusal> {
    return checkAccess(accessOf(this.#log.position.state.room, '')) ?? this.#history(range, pace);
  }

  async record(range: DealRange = {}): Promise<string | RoomRefusal> {
    const history = await this.history(range);
    return 'code' in history ? history : recordText(history);
  }

  stop(): Promise<void> {
    this.#stopped = true;
    this.#autopilot.stop();
    return this.#queue;
  }

  #enqueue(job: () => Promise<unknown>): Promise<void> {
    if (this.#stopped) return this.#queue;
    this.#queue = this.#queue.then(async () => {
      if (this.#crashed) return;
      try {
        await job();
        this.#autopilot.steer();
      } catch (error) {
        this.#crashed = true;
        void this.stop();
        this.#hooks.onCrash?.(error);
      }
    });
    return this.#queue;
  }

  #moment(): Moment {
    const { now, jump } = this.#jumps.read();
    if (jump !== 0) {
      this.#presence.shift(jump);
      this.#autopilot.shift(jump);
      this.#voidings++;
      void this.#enqueue(() => {
        this.#audience.tellTime();
        return this.#afterComingOrGoing();
      });
    }
    return { now, disconnectedFor: (member) => this.#presence.disconnectedFor(member, now) };
  }

  #wake(): void {
    void this.#enqueue(async () => {
      await this.#transact(() => null);
      this.#audience.tellRoomIfChanged();
    });
  }

  /** Answers a message, or gives it back if it is a look back that the device may have. */
  async #hear(device: Device, message: ReturnType<typeof parseMessage>): Promise<LookBack | undefined> {
    if ('refusal' in message) tell(device, { type: 'refused', ...message });
    else if (message.type === 'ping') tell(device, { type: 'pong', now: this.#ports.clock.now() });
    else if ((message.type === 'hello') !== (device.tokenHash === null)) {
      const id = 'id' in message ? message.id : null;
      tell(device, { type: 'refused', id, refusal: badMessage('hello comes first, and only once') });
    } else if (message.type === 'hello') await this.#welcome(device, message);
    else if (message.type === 'command') await this.#obey(device, message);
    else {
      const refusal = checkAccess(device.access);
      if (!refusal) return message;
      tell(device, { type: 'refused', id: message.id, refusal });
    }
  }

  async #obey(device: Device, message: ClientMessage & { type: 'command' }): Promise<void> {
    const { id, command } = message;
    if (command.type === 'newToken') device.nextTokenHash = hashOf(command.token);
    const sender = { tokenHash: device.tokenHash ?? '', protocol: device.protocol };
    const key = `${sender.tokenHash} ${id}`;
    this.#retries.delete(key);
    const refusal = await this.#transact((draft) => carryOut(draft, sender, message), { device, id });
    if (!refusal) return;
    if (refusal !== NOT_STORED && command.type === 'newToken') device.nextTokenHash = null;
    if (refusal !== NOT_STORED || !this.#inDoubt.has(id)) return tell(device, { type: 'refused', id, refusal });
    // A refusal might be untrue, so the command gets no answer until the log shows what became of it.
    const retry = async (): Promise<void> => {
      // Once its sender may have been refused on a new connection, the command must not happen after all.
      if (this.#retries.get(key) !== retry) return;
      if (this.#audience.has(device)) await this.#obey(device, message);
      else this.#retries.delete(key);
    };
    this.#retries.set(key, retry);
    this.#ports.clock.after(RETRY_MILLISECONDS, () => void this.#enqueue(retry));
  }

  async #welcome(device: Device, { token, protocol = 1 }: ClientMessage & { type: 'hello' }): Promise<void> {
    // The device may have seen a later state on another server.
    await this.#readNewEntries();
    device.tokenHash = hashOf(token);
    device.protocol = protocol;
    this.#audience.add(device);
    const arrived = this.#countPresent();
    this.#audience.tellState(device);
    if (arrived) await this.#afterComingOrGoing(device);
  }

  async #history(range: DealRange, pace?: Pace): Promise<History | RoomRefusal> {
    try {
      return await readHistory(this.#log, range, pace);
    } catch (error) {
      // Damage far back in the log spoils the look back, and not the game.
      this.#hooks.onTrouble?.(error);
      return error instanceof DamagedLog ? { code: 'historyDamaged' } : NOT_STORED;
    }
  }

  /** Tells whether anyone has come or gone. */
  #countPresent(): boolean {
    const here = this.#audience.members();
    if (here.join() === this.#presence.here.join()) return false;
    const changed = this.#presence.update(this.#moment().now, { here });
    this.#hooks.onPresence?.();
    return changed;
  }

  async #afterComingOrGoing(alreadyTold?: Device): Promise<void> {
    this.#audience.tellRoom(alreadyTold);
    await this.#transact(() => null);
  }

  /** Judges, does the chores, stores, tells. Where another server has been quicker, it judges again. */
  async #transact(
    judge: (draft: TableDraft<T>) => TableRefusal | null,
    receipt?: Receipt,
  ): Promise<TableRefusal | null> {
    for (;;) {
      const { state, seq } = this.#log.position;
      const context = { ...this.#moment(), shuffler: this.#ports.shuffler, entries: seq, isFull: this.#log.isFull() };
      const draft = new Draft(this.#log.croupier, state, context);
      const voidings = this.#voidings;
      if (voidings > 0) forgetTimes(draft);
      const refusal = judge(draft);
      if (refusal) return refusal;
      doChores(draft);
      const entry = draft.entry();
      if (!entry) {
        this.#voidings -= voidings;
        if (receipt) tell(receipt.device, { type: 'done', id: receipt.id });
        return null;
      }
      try {
        await this.#log.append(entry, { room: draft.room, game: draft.game });
      } catch (error) {
        // The entry that another server was quicker with may be this very command, sent there before.
        if (receipt && (error instanceof InDoubt || error instanceof Conflict)) this.#inDoubt.add(receipt.id);
        if (!(error instanceof Conflict)) this.#hooks.onTrouble?.(error);
        // A write whose answer was lost may have been stored after all, and is then found here.
        if (await this.#readNewEntries()) continue;
        this.#autopilot.pause();
        return error instanceof StoreFull && this.#inDoubt.size === 0 ? { code: 'storeFull' } : NOT_STORED;
      }
      this.#voidings -= voidings;
      this.#publish(entry, state, receipt);
      this.#hooks.onAppend?.(this.seq());
      return null;
    }
  }

  /** Takes in the entries that others have stored, and tells whether there were any. */
  async #readNewEntries(): Promise<boolean> {
    const texts = await this.#log.store.read(this.id, this.seq()).catch((error: unknown) => {
      this.#hooks.onTrouble?.(error);
      return [];
    });
    for (const text of texts) {
      const { state } = this.#log.position;
      this.#publish(this.#log.absorb(text), state);
    }
    return texts.length > 0;
  }

  #publish(entry: Entry<T>, before: TableState<T>, receipt?: Receipt): void {
    this.#inDoubt.clear();
    const afresh = changesRoomView(entry) ? this.#audience.identifyAfter(entry) : [];
    // A newcomer's device counts as present only now, and an overdue role of host may be waiting for that.
    if (afresh.length > 0 && this.#countPresent()) this.#wake();
    this.#audience.tellEntry(entry, before, afresh, receipt);
  }
}
