/** Histories and records, served so that no move waits for them and no reader waits long for another. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Tinypool } from 'tinypool';
import { ENTRIES_PER_PAGE, type Pace } from '../../table/log/pages.ts';
import type { History, RoomRefusal } from '../../table/protocol/protocol.ts';
import { Allowance, type Limits } from '../limits.ts';
import { inPackage } from '../package.ts';
import { Lock } from '../turns.ts';
import type { WriteJob } from '../workers/write.ts';
import { type Format, written } from './format.ts';

/** Past this many entries a look back is long. Long ones go one at a time, as each holds all its events in memory. */
const SHORT_ENTRIES = 3000;
/** So many events are written in a few milliseconds. More than that go to the thread. */
const EVENTS_PER_SLICE = 500;

/** One address has one look back under way at a time, and pays for it by the entries that it reads. */
interface Account {
  readonly lock: Lock;
  readonly entries: Allowance;
  requests: number;
}

interface LookBackRequest {
  readonly address: string;
  readonly format: Format;
  read(pace: Pace): Promise<History | RoomRefusal>;
  /** Whether to wait, and not be refused, while the address has used up its share. */
  readonly patient: boolean;
  /** Ends the wait once nobody is there for the answer. */
  readonly signal: AbortSignal;
}

type SlowDown = { readonly code: 'slowDown'; readonly retrySeconds: number };

export class LookBacks {
  readonly #limits: Limits;
  readonly #turn: Pace;
  readonly #accounts = new Map<string, Account>();
  readonly #longLane = new Lock();
  readonly #writer = new Tinypool({
    filename: inPackage('dist/server/workers/write.js').href,
    execArgv: [],
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
  });

  constructor(limits: Limits, turn: Pace) {
    this.#limits = limits;
    this.#turn = turn;
    // A thread that fails rejects its job.
    this.#writer.on('error', () => {});
  }

  /** Gives the answer's bytes. `null` if the request is aborted before its turn. */
  async serve(request: LookBackRequest): Promise<Uint8Array | RoomRefusal | SlowDown | null> {
    const account = this.#accountOf(request.address);
    account.requests++;
    const release = await account.lock.acquire();
    try {
      const wait = account.entries.millisecondsInDebt();
      if (wait > 0 && !request.patient) return { code: 'slowDown', retrySeconds: Math.ceil(wait / 1000) };
      if (wait > 0) await sleep(wait, null, { signal: request.signal }).catch(() => {});
      return request.signal.aborted ? null : await this.#readAndWrite(request, account.entries);
    } finally {
      account.requests--;
      release();
    }
  }

  /** An account stays until it is full again, or connecting anew would renew it. */
  forgetIdleAddresses(): void {
    for (const [address, { requests, entries }] of this.#accounts) {
      if (requests === 0 && entries.isFull()) this.#accounts.delete(address);
    }
  }

  close(): Promise<void> {
    return this.#writer.destroy();
  }

  #accountOf(address: string): Account {
    const { entriesReadAtOnce, entriesReadPerSecond } = this.#limits;
    const account = this.#accounts.get(address) ?? {
      lock: new Lock(),
      entries: new Allowance(entriesReadAtOnce, entriesReadPerSecond),
      requests: 0,
    };
    this.#accounts.set(address, account);
    return account;
  }

  async #readAndWrite({ read, format }: LookBackRequest, allowance: Allowance): Promise<Uint8Array | RoomRefusal> {
    let entries = 0;
    let leaveLongLane: (() => void) | undefined;
    try {
      const history = await read(async () => {
        entries += ENTRIES_PER_PAGE;
        if (entries > SHORT_ENTRIES) leaveLongLane ??= await this.#longLane.acquire();
        await this.#turn();
      });
      return 'code' in history ? history : await this.#write(format, history);
    } finally {
      allowance.charge(entries);
      leaveLongLane?.();
    }
  }

  async #write(format: Format, history: History): Promise<Uint8Array> {
    const { events } = history;
    await this.#turn();
    if (events.length <= EVENTS_PER_SLICE) return Buffer.from(written(format, history));
    // Handing all the events to the thread in one piece would itself hold up the server.
    const slices: string[] = [];
    for (let from = 0; from < events.length; from += EVENTS_PER_SLICE) {
      slices.push(JSON.stringify(events.slice(from, from + EVENTS_PER_SLICE)));
      await this.#turn();
    }
    return this.#writer.run({ format, history: { ...history, events: [] }, slices } satisfies WriteJob);
  }
}
